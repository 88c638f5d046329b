// Package clone is the built-in problem BOJ 23290: its model, known faults, events
// and words, and the inputs that are aimed at it.
package clone

import (
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/naive"
	"github.com/sharkfuzz/sharkfuzz/optimized"
	"github.com/sharkfuzz/sharkfuzz/problem/clone"
	"github.com/sharkfuzz/sharkfuzz/reference"
)

type (
	input = clone.Input
	state = clone.State
	text  = i18n.Text
)

// The work of moving and copying one fish, and of trying the shark's 64 paths, in the
// unit of Problem.Cost.
const (
	fishCost = 10
	huntCost = 400
)

// naiveMaxCost keeps a list of single fish to a few milliseconds.
const naiveMaxCost = 500_000

// New returns the problem. The caller may change the result.
func New() *sim.Simulation[clone.Input, clone.State] {
	return sim.New(sim.Definition[input, state, rules]{
		Problem: fuzz.Problem[input, state]{
			Name: "clone", Number: "23290", Read: clone.Read, Promise: keepsToMillion,
			Solvers: []fuzz.Subject[input, state]{
				{Name: "naive", Solve: naive.Clone, Steps: naive.CloneSteps, ReadOnly: true, MaxCost: naiveMaxCost},
				{Name: "reference", Solve: reference.Clone, Steps: reference.CloneSteps, ReadOnly: true},
				{Name: "optimized", Solve: optimized.Clone, Steps: optimized.CloneSteps, ReadOnly: true},
			},
			Turns: func(in input) int { return in.Rounds }, Equal: state.Equal, Families: families, Below: below,
		},
		Inputs: sim.Described[input]{
			Description: clone.Description, FromValue: clone.FromValue, Value: input.Value,
			Repair: func(in input) input { return cut(in, clone.MaxFish) },
		},
		Keywords: []string{"복제"},
		// A hundred fish take five rounds, in which most mistakes change the answer. The
		// middle probes have one round with no turn and no tie, and count only together.
		Probes: []string{
			"9 5\n4 1 6\n1 2 6\n1 2 4\n1 3 3\n1 3 7\n3 1 2\n4 2 8\n2 4 1\n2 4 6\n1 1\n",
			"10 1\n3 2 7\n3 3 7\n3 4 7\n2 2 3\n2 3 3\n2 4 3\n1 2 5\n1 4 1\n1 3 7\n1 4 7\n4 1\n",
			"9 1\n2 3 5\n3 3 5\n4 3 5\n3 3 6\n3 2 1\n4 2 1\n4 1 3\n3 1 7\n2 1 7\n1 4\n",
			"10 5\n2 3 3\n4 2 2\n2 2 5\n2 4 1\n2 2 4\n3 4 3\n2 3 2\n2 4 7\n2 4 4\n1 3 2\n3 2\n",
		},
		Start: start, Rules: rightRules, Faults: faults, Events: events, Words: words,
		Shape: func(in input) i18n.Message {
			return text{En: "M=%d, S=%d", Ko: "M=%d, S=%d"}.With(len(in.Fish), in.Rounds)
		},
	})
}

// keepsToMillion is the part of validity that takes a run. It uses the model, so that
// a mistake in a solver cannot hide the inputs that would show it.
func keepsToMillion(in input) error {
	if rounds, _ := lasts(in, clone.MaxFish); rounds < in.Rounds {
		return text{
			En: "S is %d, but round %d would leave more than the 1,000,000 fish that the problem allows; with these fish and this shark, S can be at most %d",
			Ko: "S가 %d인데, %d번째 연습에서 물고기가 문제의 제한인 1,000,000마리를 넘습니다. 이 물고기와 상어로는 S가 %d 이하여야 합니다",
		}.Errorf(in.Rounds, rounds+1, rounds)
	}
	return nil
}
