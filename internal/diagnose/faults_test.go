package diagnose_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/blizzard"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/clone"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/fireball"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/firestorm"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/rain"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/tornado"
	"github.com/sharkfuzz/sharkfuzz/internal/diagnose"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

// A knownFault is the model of one, as a program.
type knownFault struct {
	// unlisted is the problem without its known faults.
	problem, unlisted *judge.Problem
	name              string
	program           program
}

func faultsOf[I fuzz.Input[I], S any](p *sim.Simulation[I, S]) (faults []knownFault) {
	problem, unlisted, bare := builtIn(p), builtIn(p), *p.Problem
	bare.Faults = nil
	problem.Events, problem.Happened = p.EventWords, func(in judge.Input) uint64 { return p.Observe(in.(I)) }
	unlisted.Explainers = diagnose.ForModel(diagnose.Model[I, S]{
		Problem: &bare, Events: p.EventWords, Tell: func(I, *fuzz.Fault[I, S]) *story.Story { return nil },
	})
	for _, f := range p.Faults {
		faults = append(faults, knownFault{problem, unlisted, f.Name, func(text string) string {
			in, err := p.Read(strings.NewReader(text), nil)
			if err != nil {
				return ""
			}
			return f.Model.Answer(in)
		}})
	}
	return faults
}

var knownFaults = [][]knownFault{
	faultsOf(fireball.New()), faultsOf(tornado.New()),
	faultsOf(firestorm.New()), faultsOf(rain.New()), faultsOf(blizzard.New()), faultsOf(clone.New()),
}

func TestEveryKnownFaultIsNamed(t *testing.T) {
	if len(knownFaults) != len(builtin.All()) {
		t.Error("a built-in problem is missing from knownFaults")
	}
	for _, faults := range knownFaults {
		for i, f := range faults {
			t.Run(f.problem.Name+" "+f.name, func(t *testing.T) {
				if i > 0 {
					testenv.Sweep(t)
				}
				t.Parallel()
				if r := explain(t, f.problem, f.program); !slices.Equal(r.named(), []string{f.name}) {
					t.Errorf("named %v: %+v", r.named(), r.Diagnosis)
				}
			})
		}
	}
}

// Without its model, a fault stands for a mistake that nobody has listed. The first two
// problems have such mistakes of their own, in TestClues.
func TestMostUnlistedFaultsGetAClue(t *testing.T) {
	testenv.Sweep(t)
	for _, faults := range knownFaults[2:] {
		t.Run(faults[0].problem.Name, func(t *testing.T) {
			t.Parallel()
			explained := 0
			for _, f := range faults {
				t.Log(f.name)
				clues := explain(t, f.unlisted, f.program).Clues
				if len(clues) > 0 && !refuted(t, f, clues) {
					explained++
				}
			}
			if 2*explained <= len(faults) {
				t.Errorf("only %d of %d got a clue that holds", explained, len(faults))
			}
		})
	}
}

// refuted reports whether the fault fails on a fresh input that lacks the event of some clue.
func refuted(t *testing.T, f knownFault, clues []result.Clue) bool {
	var needed uint64
	for _, clue := range clues {
		needed |= 1 << slices.IndexFunc(f.problem.Events, func(e result.Event) bool { return e.Name == clue.Name })
	}
	const seed, cases = 99, 2000
	tried := 0
	for in := range judge.SmallInputs(t.Context(), f.problem.Inputs, seed) {
		answer, _ := f.problem.Oracle.Answer(t.Context(), in)
		if f.program(in.String()) != answer.Text && f.problem.Happened(in)&needed != needed {
			t.Logf("%s: %v is refuted by %q", f.name, clues[0].Name, in)
			return true
		}
		tried++
		if tried == cases {
			break
		}
	}
	return false
}
