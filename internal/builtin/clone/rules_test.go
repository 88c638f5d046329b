package clone

import (
	"slices"
	"strings"
	"testing"

	"github.com/leanovate/gopter"
	"github.com/leanovate/gopter/prop"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/sim/simtest"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/problem/clone"
)

var problem = New().Problem

// everyRound reports whether something holds of each round, as a pair of states.
func everyRound(s fuzz.Subject[input, state], in input, holds func(before, after *model) bool) bool {
	before, next := start(in, &rightRules, nil).(*model), s.Steps(in)
	for after, ok := next(); ok; after, ok = next() {
		if !holds(before, &model{state: after}) {
			return false
		}
		before.state = after
	}
	return true
}

// meal returns how many fish were eaten in a round: without the shark they would double.
func meal(before, after *model) int { return 2*before.total() - after.total() }

func properties(s fuzz.Subject[input, state]) simtest.Properties {
	ofRounds := func(holds func(before, after *model) bool) gopter.Prop {
		return prop.ForAll(func(in input) bool { return everyRound(s, cut(in, crowds[fuzz.Focused]), holds) }, simtest.Inputs(problem))
	}
	return simtest.Properties{
		"a meal leaves fresh smells on up to three cells, with only copies under them": ofRounds(func(before, after *model) bool {
			fresh := 0
			for i := range clone.Side * clone.Side {
				if at := cell(i); *after.smell(at) == 2 && *after.fish(at) == *before.fish(at) {
					fresh++
				} else if *after.smell(at) != max(*before.smell(at)-1, 0) {
					return false
				}
			}
			return fresh <= 3 && (fresh > 0) == (meal(before, after) > 0)
		}),
		"no path of the shark has more fish left than it ate": ofRounds(func(before, after *model) bool {
			for code := range 64 {
				at, left := story.Point(before.Shark), map[story.Point]int{}
				for step := 0; step < 3 && at.Inside(clone.Side); step++ {
					at = next(at, code>>(2*step)%4*2)
					if at.Inside(clone.Side) {
						left[at] = after.count(at) - before.count(at)
					}
				}
				spared := 0
				for _, n := range left {
					spared += n
				}
				if spared > meal(before, after) {
					return false
				}
			}
			return true
		}),
		"each fish twice gives twice the answer": prop.ForAll(func(in input) bool {
			in = cut(input{Fish: in.Fish[:min(len(in.Fish), 5)], Shark: in.Shark, Rounds: in.Rounds}, crowds[fuzz.Focused])
			return s.Solve(input{Fish: slices.Repeat(in.Fish, 2), Shark: in.Shark, Rounds: in.Rounds}) == 2*s.Solve(in)
		}, simtest.Inputs(problem)),
	}
}

func TestPropertiesOfTheRules(t *testing.T) {
	simtest.Rules(t, problem, properties, map[string]string{
		"a meal leaves fresh smells on up to three cells, with only copies under them": "short-smell",
		"no path of the shark has more fish left than it ate":                          "count-twice",
	})
	oneTooMany := problem.Solvers[2]
	oneTooMany.Solve = func(in input) int { return problem.Solvers[2].Solve(in) + 1 }
	if properties(oneTooMany)["each fish twice gives twice the answer"].Check(gopter.DefaultTestParametersWithSeed(1)).Passed() {
		t.Error("an answer that is one too high still doubles")
	}
}

func TestFamiliesOftenReachTheirAims(t *testing.T) {
	simtest.Often(t, problem, "million", fuzz.Large, 75, func(in input) bool { return problem.Solvers[2].Solve(in) > 900_000 })
	simtest.Often(t, problem, "long-run", fuzz.Focused, 35, simtest.Has(problem, "max-s"))
	simtest.Often(t, problem, "corner", fuzz.Small, 20, simtest.Has(problem, "stuck"))
	simtest.Often(t, problem, "corner", fuzz.Small, 50, simtest.Has(problem, "under-shark"))
}

// The gate would refuse an invalid candidate, but a move that offers them wastes its turn.
func TestEveryShrinkStepIsValid(t *testing.T) { simtest.OffersValid(t, problem) }

func TestAMillionFishAreAllowedAndNoMore(t *testing.T) {
	const fishAndShark = "3 4 5  2 1 7  3 1 1  3 1 3  3 2 6  1 3 1  2 4 7  4 1 3  4 1 5  4 3 5  2 2"
	if got := problem.Solvers[1].Solve(simtest.Read(t, problem, "10 25  "+fishAndShark)); got != clone.MaxFish {
		t.Errorf("%d fish", got)
	}
	for _, rounds := range []string{"26", "100"} {
		_, err := problem.Read(strings.NewReader("10 "+rounds+"  "+fishAndShark), nil)
		if err == nil || !strings.Contains(err.Error(), "S can be at most 25") || !strings.Contains(i18n.Korean.Error(err), "25 이하") {
			t.Errorf("S=%s: %v", rounds, err)
		}
	}
}

func TestEventsOfAKnownRun(t *testing.T) {
	want := []string{"fish-turns", "shark-blocks", "tie", "through-start", "twins"}
	if got := simtest.Events(problem, simtest.Read(t, problem, "2 1  3 1 7  3 1 7  4 1")); !slices.Equal(got, want) {
		t.Errorf("events %v", got)
	}
}
