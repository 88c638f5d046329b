package fuzz_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
)

func TestCompare(t *testing.T) {
	offAt := func(name string, place, by int) subject {
		return adder(name, func(i, d int) int {
			if i == place {
				return d + by
			}
			return d
		})
	}
	with := func(s subject, change func(*subject)) subject {
		change(&s)
		return s
	}
	sitsOut := with(right("slow"), func(s *subject) { s.MaxCost = 1 })

	for _, c := range []struct {
		reason   string
		subjects []subject
		want     string
		turn     int
	}{
		{"agreement", []subject{right("a"), right("b"), right("c")}, "", 0},
		{"the odd one out may come first", []subject{offAt("x", 1, 1), right("b"), right("c")},
			"x disagrees with b, c: it answers 7, not 6", 2},
		{"a wrong state that the answer hides", []subject{right("a"), with(offAt("x", 0, 1), func(s *subject) { s.Solve = toy.sum }), right("c")},
			"x disagrees with a, c (state-only: all answer 6)", 1},
		{"a wrong shortcut with right states", []subject{right("a"), right("b"), with(right("x"), func(s *subject) { s.Solve = func(toy) int { return 0 } })},
			"x disagrees with a, b: it answers 0, not 6", 0},
		{"a run that stops early", []subject{right("a"), right("b"), with(right("x"), func(s *subject) {
			s.Steps = func(t toy) func() (int, bool) { return right("").Steps(t[:2]) }
		})}, "x disagrees with a, b (state-only: all answer 6)", 3},
		{"a run that goes on too long", []subject{right("a"), right("b"), with(right("x"), func(s *subject) {
			s.Steps = func(t toy) func() (int, bool) { return right("").Steps(append(t, 0)) }
		})}, "x disagrees with a, b (state-only: all answer 6)", 4},
		{"no majority", []subject{right("a"), offAt("x", 0, 1), offAt("y", 0, 2)},
			"a, x, y disagree, with no majority (a answers 6, x answers 7, y answers 8)", 1},
		{"a solver that sits out is not run", []subject{with(offAt("slow", 0, 1), func(s *subject) { s.MaxCost = 1 }), right("b"), right("c")}, "", 0},
		{"but it is called in to break a tie", []subject{sitsOut, offAt("x", 2, 1), right("c")},
			"x disagrees with slow, c: it answers 7, not 6", 3},
		{"a panic", []subject{right("a"), adder("x", func(i, _ int) int { panic("boom") })}, "x panics: boom", 0},
		{"a subject that changes its input harms no other", []subject{{Name: "x", Solve: func(t toy) int { defer clear(t); return t.sum() }}, right("b"), right("c")}, "", 0},
	} {
		t.Run(c.reason, func(t *testing.T) {
			f, err := toyProblem().Compare(c.subjects...)(t.Context(), toy{1, 2, 3})
			switch {
			case err != nil:
				t.Fatal(err)
			case f == nil && c.want != "":
				t.Fatalf("no finding, want %q", c.want)
			case f != nil && (strings.TrimSuffix(f.String(), " (at "+f.Origin+")") != c.want || f.Turn != c.turn || slices.Equal(f.States().Want, f.States().Got) != (c.turn == 0)):
				t.Errorf("got %q on turn %d with states %q, want %q on turn %d", f, f.Turn, f.States(), c.want, c.turn)
			}
		})
	}
}

func TestCompareFindsTheFirstTurnBetweenStrides(t *testing.T) {
	p := toyProblem()
	p.Stride = func(toy) int { return 500 }
	p.Glance = func(int, int) bool { return true }
	for _, place := range []int{0, 498, 499, 500, 777, 1199} {
		wrong := adder("x", func(i, d int) int {
			if i == place {
				return d + 1
			}
			return d
		})
		f, _ := p.Compare(right("a"), right("b"), wrong)(t.Context(), make(toy, 1200))
		if f == nil || f.Turn != place+1 {
			t.Errorf("a slip on turn %d gave %+v", place+1, f)
		}
	}
}

func TestHangsAndSlowness(t *testing.T) {
	if flagIsSet("test.fuzz") {
		t.Skip("takes seconds, and fuzzing is waiting")
	}
	t.Run("a hang is a finding, and is not shrunk", func(t *testing.T) {
		t.Parallel()
		p, release := toyProblem(), make(chan struct{})
		defer close(release)
		trial := p.Compare(right("a"), subject{Name: "x", Solve: func(toy) int { <-release; return 0 }})
		f, _ := trial(t.Context(), toy{1, 2})
		if f == nil || f.Kind != fuzz.Hang || f.Subject != "x" {
			t.Fatalf("got %v", f)
		}
		if s, _ := p.Shrink(t.Context(), f, trial, fuzz.ShrinkOptions{}); s.Runs != 0 || !slices.Equal(s.Finding.Input, toy{1, 2}) {
			t.Errorf("shrank to %v in %d runs", s.Finding.Input, s.Runs)
		}
	})
	t.Run("a costly input buys time", func(t *testing.T) {
		t.Parallel()
		p := toyProblem()
		p.Cost = func(toy) int64 { return 2e9 }
		slow := subject{Name: "x", Solve: func(t toy) int { time.Sleep(3500 * time.Millisecond); return t.sum() }}
		if f, err := p.Compare(right("a"), slow)(t.Context(), toy{1}); f != nil || err != nil {
			t.Errorf("got %v, %v", f, err)
		}
	})
}

func TestAnswerNeedsTwoSolvers(t *testing.T) {
	p := toyProblem()
	p.Solvers[2] = adder("c", func(int, int) int { return 9 })
	if got, err := p.Answer(toy{1, 2}, ""); got != "3" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := p.Answer(toy{1, 2}, "a"); err == nil || !strings.Contains(err.Error(), "no two") {
		t.Errorf("with only b and a wrong c: %v", err)
	}
}
