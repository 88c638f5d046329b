package builtin

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/sim/simtest"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

// foundWithin is how many generated cases it may take to expose a known fault. A
// check of a Python program gets through more than that in its default time.
const foundWithin = 500

// shrinking meets each fault as check does, by its answers alone. The long tests also
// start from larger inputs, and from a wrong state as fuzzing does.
func (e entry[I, S]) shrinking(t *testing.T) {
	p := e.sim.Problem
	right := p.Solvers[len(p.Solvers)-1]
	for _, f := range p.Faults {
		t.Run(f.Model.Name, func(t *testing.T) {
			smallest := e.corpusCase(t, f)
			byAnswer := func(_ context.Context, in I) (*fuzz.Finding[I], error) {
				if f.Model.Answer(in) == right.Answer(in) {
					return nil, nil
				}
				return &fuzz.Finding[I]{Input: in, Kind: fuzz.WrongAnswer}, nil
			}
			var stoppedShort []string
			// shrink reports whether it found the fault on a level between lowest and highest.
			shrink := func(seed int64, trial fuzz.Trial[I], lowest, highest fuzz.Level) bool {
				var found *fuzz.Finding[I]
				for n, s := 0, simtest.Stream(t, p, seed, ""); n < foundWithin && found == nil; n++ {
					if s.Level(n) >= lowest && s.Level(n) <= highest {
						found, _ = trial(t.Context(), s.Case(n).Input)
					}
				}
				if found == nil {
					return false
				}
				s, err := p.Shrink(t.Context(), found, trial, fuzz.ShrinkOptions{Seed: seed, MaxRuns: simtest.CheckRuns})
				if got := s.Finding; err != nil || got.Kind != fuzz.WrongAnswer {
					t.Errorf("seed %d: %v, %v", seed, got.Kind, err)
				} else if p.Summary(got.Input) != p.Summary(smallest) {
					stoppedShort = append(stoppedShort, fmt.Sprintf("seed %d: from %s to %s in %d runs", seed, p.Summary(found.Input), p.Summary(got.Input), s.Runs))
				}
				return true
			}
			for seed := range int64(simtest.Scale(2, 10)) {
				if !shrink(seed, byAnswer, fuzz.Small, fuzz.Focused) {
					t.Errorf("seed %d: not found in %d cases", seed, foundWithin)
				}
				if testenv.LongTests() {
					shrink(seed, p.Compare(right, e.sim.Model, f.Model), fuzz.Small, fuzz.Focused)
				}
				if testenv.LongTests() && seed < 2 {
					shrink(seed, byAnswer, fuzz.Large, fuzz.Large)
				}
			}
			// Some smallest shapes are reached only by a random search, which misses the hardest
			// about once in 30 times. So one of the long tests' 22 shrinks may stop short.
			if len(stoppedShort) > simtest.Scale(0, 1) {
				t.Errorf("the corpus has %s, but:\n%s", p.Summary(smallest), strings.Join(stoppedShort, "\n"))
			} else if len(stoppedShort) > 0 {
				t.Log(stoppedShort[0])
			}
		})
	}
}

func (e entry[I, S]) stories(t *testing.T) {
	p := e.sim
	s := simtest.Stream(t, p.Problem, 1, "")
	for i, f := range p.Faults {
		t.Run(f.Model.Name, func(t *testing.T) {
			e.story(t, e.corpusCase(t, f), f)
			for n := range simtest.Scale(3, 20) {
				n += 3 * i
				if s.Level(n) == fuzz.Small {
					e.story(t, s.Case(n).Input, f)
				}
			}
		})
	}
}

// A word of three letters in a Korean story is English that was left behind.
var englishWord = regexp.MustCompile(`[a-zA-Z]{3,}|%!`)

// story holds a story against a solver, and a plain comparison of every state.
func (e entry[I, S]) story(t *testing.T, in I, f fuzz.Fault[I, S]) {
	p, solver, name := e.sim, e.sim.Solvers[0], f.Model.Name
	s := p.Tell(in, name)
	oneLine := strings.NewReplacer("\n", " ").Replace
	if s.Answer != oneLine(solver.Answer(in)) || s.Fault.Answer != oneLine(f.Model.Answer(in)) {
		t.Fatalf("the answers are %s and %s, on\n%s", s.Answer, s.Fault.Answer, in)
	}
	nextRight, nextWrong := solver.Steps(in), f.Model.Steps(in)
	for turn, departed := 1, false; turn < s.Turns() && !departed; turn++ {
		right, _ := nextRight()
		wrong, ok := nextWrong()
		departed = !ok || !p.Equal(right, wrong)
		if departed != s.DepartsAt(turn) {
			t.Fatalf("turn %d differs: %v, but the departure is %+v, on\n%s", turn, departed, s.Departure(), in)
		}
	}
	if d := s.Departure(); d != nil {
		player, at := s.Play(), sim.At(d.Row, d.Col)
		player.Seek(d.Turn)
		right, wrong := player.Board(), player.FaultBoard()
		if d.Row != 0 && right.At(at).Same(wrong.At(at)) || d.Row == 0 && right.Caption.In(i18n.English) == wrong.Caption.In(i18n.English) {
			t.Errorf("the pictures do not show it: %s\n%s", d.What.In(i18n.English), in)
		}
	}
	for _, lang := range []i18n.Lang{i18n.English, i18n.Korean} {
		var b strings.Builder
		_, err := s.WriteText(&b, story.TextOptions{Lang: lang, MaxLines: 60})
		text := strings.ReplaceAll(b.String(), name, "")
		if err != nil || strings.Contains(text, "%!") || lang == i18n.Korean && englishWord.MatchString(text) || s.Departure() != nil && !strings.Contains(text, "≠") {
			t.Fatalf("badly told (%v):\n%s", err, &b)
		}
	}
}
