// Package rain is the built-in problem BOJ 21610: its model, known faults, events
// and words, and the inputs that are aimed at it.
package rain

import (
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/naive"
	"github.com/sharkfuzz/sharkfuzz/optimized"
	"github.com/sharkfuzz/sharkfuzz/problem/rain"
	"github.com/sharkfuzz/sharkfuzz/reference"
)

type (
	input = rain.Input
	state = rain.State
	text  = i18n.Text
	move  = rain.Move
)

// cellCost is one cell's share of a move, in the unit of Problem.Cost. Every other
// cell has a cloud, which many solutions move a cell at a time.
const cellCost = 16

// New returns the problem. The caller may change the result.
func New() *sim.Simulation[rain.Input, rain.State] {
	return sim.New(sim.Definition[input, state, rules]{
		Problem: fuzz.Problem[input, state]{
			Name: "rain", Number: "21610", Read: rain.Read,
			Solvers: []fuzz.Subject[input, state]{
				{Name: "naive", Solve: naive.Rain, Steps: naive.RainSteps, ReadOnly: true},
				{Name: "reference", Solve: reference.Rain, Steps: reference.RainSteps, ReadOnly: true},
				{Name: "optimized", Solve: optimized.Rain, Steps: optimized.RainSteps, ReadOnly: true},
			},
			Turns: func(in input) int { return len(in.Moves) }, Equal: state.Equal, Families: families,
			Cost: func(in input) int64 { return cellCost * int64(in.N()*in.N()*len(in.Moves)) },
		},
		Inputs:   sim.Described[input]{Description: rain.Description, FromValue: rain.FromValue, Value: input.Value},
		Keywords: []string{"비바라기"},
		// No cloud wraps in the first two, and the answer to the last is the same for any move.
		Probes: []string{
			"5 1\n31 47 59 26 53\n58 97 93 23 84\n62 64 33 83 27\n95 12 88 41 97\n16 93 99 37 51\n4 1\n",
			"3 1\n27 18 28\n18 28 45\n90 45 23\n5 1\n",
			"2 1\n61 80\n33 98\n7 1\n",
		},
		Start: start, Rules: rightRules, Faults: faults, Events: events, Words: words,
	})
}
