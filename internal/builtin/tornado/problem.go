// Package tornado is the built-in problem BOJ 20057: its model, known faults, events
// and words, and the inputs that are aimed at it.
package tornado

import (
	"slices"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/naive"
	"github.com/sharkfuzz/sharkfuzz/optimized"
	"github.com/sharkfuzz/sharkfuzz/problem/tornado"
	"github.com/sharkfuzz/sharkfuzz/reference"
)

type (
	input = tornado.Input
	state = tornado.State
	text  = i18n.Text
)

// stepCost is one step's ten additions, in the unit of Problem.Cost.
const stepCost = 20

// New returns the problem. The caller may change the result.
func New() *sim.Simulation[tornado.Input, tornado.State] {
	return sim.New(sim.Definition[input, state, rules]{
		Problem: fuzz.Problem[input, state]{
			Name: "tornado", Number: "20057", Read: tornado.Read, Families: families,
			Reshape: []fuzz.Move[input]{clearSand}, Polish: []fuzz.Move[input]{roundAmounts},
			Solvers: []fuzz.Subject[input, state]{
				{Name: "naive", Solve: naive.Tornado, Steps: naive.TornadoSteps, ReadOnly: true},
				{Name: "reference", Solve: reference.Tornado, Steps: reference.TornadoSteps, ReadOnly: true},
				{Name: "optimized", Solve: optimized.Tornado, Steps: optimized.TornadoSteps, ReadOnly: true},
			},
			Turns: func(in input) int { return in.N()*in.N() - 1 }, Equal: state.Equal, Stride: stride, Glance: glance,
			Cost: func(in input) int64 { return stepCost * int64(in.N()*in.N()) },
		},
		Inputs:   sim.Described[input]{Description: tornado.Description, FromValue: tornado.FromValue, Value: input.Value},
		Keywords: []string{"토네이도"},
		// A fireball program takes the zeros after N for M and K, and ends at once.
		Probes: []string{
			"3\n0 0 0\n731 0 0\n0 0 0\n",
			"3\n0 0 0\n0 0 0\n0 0 853\n",
			"3\n0 0 947\n0 0 0\n0 0 0\n",
		},
		Start: start, Rules: rightRules, Faults: faults, Events: events, Words: words, Experiment: traceShares,
		Empty: func(in input) bool { return sim.Sum(in.Sand) == 0 }, NotEmpty: text{En: "with sand", Ko: "모래가 있는"},
		Shape: func(in input) i18n.Message {
			piles := slices.DeleteFunc(slices.Concat(in.Sand...), func(amount int) bool { return amount == 0 })
			return text{En: "N=%d, sand cells=%d", Ko: "N=%d, 모래가 있는 칸=%d"}.With(in.N(), len(piles))
		},
	})
}

// stride keeps the whole-grid comparisons of one run to some eight million
// cells. Up to N=63 that is every step; at N=499 every step would be 62 billion.
func stride(in input) int {
	cells := int64(in.N() * in.N())
	return int(max(1, cells*cells/8_000_000))
}

// glance compares all that one step may change: the tornado's cell, the sand
// lost, and the 5×5 cells around it.
func glance(a, b state) bool {
	if a.Row != b.Row || a.Col != b.Col || a.Lost != b.Lost || len(a.Sand) != len(b.Sand) {
		return false
	}
	for r := max(a.Row-3, 0); r < min(a.Row+2, len(a.Sand)); r++ {
		if !slices.Equal(window(a.Sand[r], a.Col), window(b.Sand[r], a.Col)) {
			return false
		}
	}
	return true
}

func window(row []int, col int) []int {
	to := min(max(col+2, 0), len(row))
	return row[min(max(col-3, 0), to):to]
}
