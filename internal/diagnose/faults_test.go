package diagnose_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/fireball"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin/tornado"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

// A knownFault is the model of one, as a program.
type knownFault struct {
	problem *judge.Problem
	name    string
	program program
}

func faultsOf[I fuzz.Input[I], S any](p *sim.Problem[I, S]) (faults []knownFault) {
	problem := builtIn(p)
	for _, f := range p.Faults {
		faults = append(faults, knownFault{problem, f.Name, func(text string) string {
			in, err := p.Read(strings.NewReader(text), nil)
			if err != nil {
				return ""
			}
			return f.Model.Answer(in)
		}})
	}
	return faults
}

var knownFaults = [][]knownFault{faultsOf(fireball.New()), faultsOf(tornado.New())}

func TestEveryKnownFaultIsNamed(t *testing.T) {
	if len(knownFaults) != len(builtin.All()) {
		t.Error("a built-in problem is missing from knownFaults")
	}
	for _, faults := range knownFaults {
		for i, f := range faults {
			t.Run(f.problem.Name+" "+f.name, func(t *testing.T) {
				if i > 0 {
					testenv.Long(t)
				}
				t.Parallel()
				if r := explain(t, f.problem, f.program); !slices.Equal(r.named(), []string{f.name}) {
					t.Errorf("named %v: %+v", r.named(), r.Diagnosis)
				}
			})
		}
	}
}
