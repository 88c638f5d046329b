// Package blizzard is the built-in problem BOJ 21611: its model, known faults, events
// and words, and the inputs that are aimed at it.
package blizzard

import (
	"slices"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/naive"
	"github.com/sharkfuzz/sharkfuzz/optimized"
	"github.com/sharkfuzz/sharkfuzz/problem/blizzard"
	"github.com/sharkfuzz/sharkfuzz/reference"
)

type (
	input = blizzard.Input
	state = blizzard.State
	text  = i18n.Text
	cast  = blizzard.Cast
)

// passCost is one cell's share of finding runs and closing up, in the unit of Problem.Cost.
const passCost = 4

// New returns the problem. The caller may change the result.
func New() *sim.Simulation[blizzard.Input, blizzard.State] {
	return sim.New(sim.Definition[input, state, rules]{
		Problem: fuzz.Problem[input, state]{
			Name: "blizzard", Number: "21611", Read: blizzard.Read,
			Solvers: []fuzz.Subject[input, state]{
				{Name: "naive", Solve: naive.Blizzard, Steps: naive.BlizzardSteps, ReadOnly: true},
				{Name: "reference", Solve: reference.Blizzard, Steps: reference.BlizzardSteps, ReadOnly: true},
				{Name: "optimized", Solve: optimized.Blizzard, Steps: optimized.BlizzardSteps, ReadOnly: true},
			},
			Turns: func(in input) int { return len(in.Casts) }, Equal: state.Equal, Families: families,
			Reshape: []fuzz.Move[input]{crop}, Below: below,
		},
		Inputs: sim.Described[input]{
			Description: blizzard.Description, FromValue: blizzard.FromValue, Value: input.Value,
			Repair: func(in input) input { return lay(in.N(), in.Line(), in.Casts) },
		},
		Keywords: []string{"블리자드"},
		Probes:   []string{probe(13, 1), probe(15, 4), probe(17, 2)},
		Start:    start, Rules: rightRules, Faults: faults, Events: events, Words: words,
		Empty: func(in input) bool { return sim.Sum(in.Marbles) == 0 }, NotEmpty: text{En: "with marbles", Ko: "구슬이 있는"},
	})
}

// probe returns one cast in which every hit joins up to six 3s. Nothing else
// happens, and a few cells stay empty. No smaller grid scores 100 without a chain.
func probe(n, dir int) string {
	c, line, kind := cast{Dir: dir, Distance: n / 2}, []int{}, 1
	for _, i := range newSpiral(n).hits(c) {
		for ; len(line) < i-3; kind = 3 - kind {
			line = append(line, slices.Repeat([]int{kind}, min(2, i-3-len(line)))...)
		}
		line = append(line, []int{3, 3, 3, 1, 3, 3, 3}[max(3-i, 0):]...)
	}
	return blizzard.New(n, append(line, 2), []cast{c}).String()
}
