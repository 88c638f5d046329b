// Package firestorm is the built-in problem BOJ 20058: its model, known faults, events
// and words, and the inputs that are aimed at it.
package firestorm

import (
	"strings"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/naive"
	"github.com/sharkfuzz/sharkfuzz/optimized"
	"github.com/sharkfuzz/sharkfuzz/problem/firestorm"
	"github.com/sharkfuzz/sharkfuzz/reference"
)

type (
	input = firestorm.Input
	state = firestorm.State
	text  = i18n.Text
)

// cellCost is turning one cell and looking at its neighbours, in the unit of Problem.Cost.
const cellCost = 8

// New returns the problem. The caller may change the result.
func New() *sim.Simulation[firestorm.Input, firestorm.State] {
	return sim.New(sim.Definition[input, state, rules]{
		Problem: fuzz.Problem[input, state]{
			Name: "firestorm", Number: "20058", Read: firestorm.Read, AnswerNumbers: 2,
			Solvers: []fuzz.Subject[input, state]{
				{Name: "naive", Print: printed(naive.Firestorm), Steps: naive.FirestormSteps, ReadOnly: true},
				{Name: "reference", Print: printed(reference.Firestorm), Steps: reference.FirestormSteps, ReadOnly: true},
				{Name: "optimized", Print: printed(optimized.Firestorm), Steps: optimized.FirestormSteps, ReadOnly: true},
			},
			Turns: func(in input) int { return len(in.Levels) }, Equal: state.Equal, Families: families,
			Reshape: []fuzz.Move[input]{oneCast},
			Cost:    func(in input) int64 { return cellCost * int64(len(in.Levels)) << (2 * in.N()) },
		},
		Inputs:   sim.Described[input]{Description: firestorm.Description, FromValue: firestorm.FromValue, Value: input.Value},
		Keywords: []string{"파이어스톰"},
		// On the first two only the corners melt, whichever way the blocks turn.
		Probes: []string{
			"2 1\n31 47 59 26\n53 58 97 93\n23 84 62 64\n33 83 27 95\n1\n",
			"3 1\n" + strings.Repeat("14 41 42 13 56 23 73 95\n", 8) + "2\n",
			"2 1\n27 18 28 18\n28 45 0 45\n23 53 60 28\n74 71 35 26\n0\n",
		},
		Start: start, Rules: rightRules, Faults: faults, Events: events, Words: words,
		Empty: func(in input) bool { return sim.Sum(in.Ice) == 0 }, NotEmpty: text{En: "with ice", Ko: "얼음이 있는"},
	})
}

func printed(solve func(input) firestorm.Answer) func(input) string {
	return func(in input) string { return solve(in).String() }
}
