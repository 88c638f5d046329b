package firestorm

import (
	"fmt"
	"slices"
	"testing"

	"github.com/leanovate/gopter/prop"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/sim/simtest"
)

var problem = New().Problem

func properties(s fuzz.Subject[input, state]) simtest.Properties {
	return simtest.Properties{
		"a block's top row becomes its right column, less at most 1": prop.ForAll(func(in input) bool {
			after, _ := s.Steps(in)()
			side := 1 << in.Levels[0]
			for top := 0; top < len(in.Ice); top += side {
				for c, amount := range in.Ice[top] {
					if lost := amount - after.Ice[top+c%side][c-c%side+side-1]; lost < 0 || lost > min(amount, 1) {
						return false
					}
				}
			}
			return true
		}, simtest.Inputs(problem)),
		"turning the whole input does not change the answer": prop.ForAll(func(in input) bool {
			turned := sim.Grid(len(in.Ice), func(r, c int) int { return in.Ice[c][len(in.Ice)-1-r] })
			return s.Answer(input{Ice: turned, Levels: in.Levels}) == s.Answer(in)
		}, simtest.Inputs(problem)),
		"there is a group just if there is ice, with 1 or more on each cell": prop.ForAll(func(in input) bool {
			var ice, largest int
			_, err := fmt.Sscan(s.Answer(in), &ice, &largest)
			return err == nil && largest <= ice && (largest == 0) == (ice == 0)
		}, simtest.Inputs(problem)),
	}
}

func TestPropertiesOfTheRules(t *testing.T) {
	simtest.Rules(t, problem, properties, map[string]string{
		"a block's top row becomes its right column, less at most 1":         "anticlockwise",
		"turning the whole input does not change the answer":                 "melt-in-place",
		"there is a group just if there is ice, with 1 or more on each cell": "lone-cell",
	})
}

func TestFamiliesOftenReachTheirAims(t *testing.T) {
	answer := problem.Solvers[2].Answer
	simtest.Often(t, problem, "melt-away", fuzz.Small, 20, func(in input) bool { return sim.Sum(in.Ice) > 0 && answer(in) == "0\n0" })
	simtest.Often(t, problem, "one-group", fuzz.Focused, 10, func(in input) bool {
		return answer(in) == fmt.Sprint(sim.Sum(in.Ice)-4*len(in.Levels), "\n", 64*64)
	})
	simtest.Often(t, problem, "one-group", fuzz.Focused, 40, func(in input) bool {
		return len(in.Levels) == 1000 && in.N() == 3 && answer(in) != answer(input{Ice: in.Ice, Levels: in.Levels[:999]})
	})
	simtest.Often(t, problem, "patterns", fuzz.Small, 30, simtest.Has(problem, "several-groups"))
}

func TestEventsOfAKnownRun(t *testing.T) {
	want := []string{"big-block", "whole-grid", "inner-melt", "cell-emptied", "lone-cells", "several-groups"}
	if got := simtest.Events(problem, simtest.Read(t, problem, "2 1  2 0 0 2  0 1 0 0  0 0 0 0  0 0 0 0  2")); !slices.Equal(got, want) {
		t.Errorf("events %v", got)
	}
}
