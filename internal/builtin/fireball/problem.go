// Package fireball is the built-in problem BOJ 20056: its model, known faults, events
// and words, and the inputs that are aimed at it.
package fireball

import (
	"fmt"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/naive"
	"github.com/sharkfuzz/sharkfuzz/optimized"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
	"github.com/sharkfuzz/sharkfuzz/reference"
)

type (
	input = fireball.Input
	ball  = fireball.Fireball
	state = fireball.State
	text  = i18n.Text
)

// naiveMaxCost keeps naive to some 50 ms. On the costliest input it takes 10 s.
const naiveMaxCost = 10_000_000

// New returns the problem. The caller may change the result.
func New() *sim.Simulation[fireball.Input, fireball.State] {
	described := sim.Described[input]{Description: fireball.Description, FromValue: fireball.FromValue, Value: input.Value}
	return sim.New(sim.Definition[input, state, rules]{
		Problem: fuzz.Problem[input, state]{
			Name:      "fireball",
			Number:    "20056",
			Read:      fireball.Read,
			Decode:    decode,
			Encode:    encode,
			CostBound: costBound,
			Size:      size,
			Solvers: []fuzz.Subject[input, fireball.State]{
				{Name: "naive", Solve: naive.Fireball, Steps: naive.FireballSteps, ReadOnly: true, MaxCost: naiveMaxCost},
				{Name: "reference", Solve: reference.Fireball, Steps: reference.FireballSteps, ReadOnly: true},
				{Name: "optimized", Solve: optimized.Fireball, Steps: optimized.FireballSteps, ReadOnly: true},
			},
			Turns:    func(in input) int { return in.K },
			Equal:    fireball.State.Equal,
			Outline:  func(want, got fireball.State) (_, _ []string) { return outline(want), outline(got) },
			Families: families(),
			Reshape:  []fuzz.Move[input]{cutTurns, rechain, pairUp, dropLines, isolateCollision, skipTurns, shrinkGrid, reunite, thinCrowd},
			Polish:   []fuzz.Move[input]{dropLaps, described.Move, reaim, translate, sortLines},
			Below:    below,
			Vary:     vary,
		},
		Keywords: []string{"파이어볼", "파이어 볼", "fire_ball"},
		// N is odd because a tornado program may never finish its spiral on an even one.
		Probes: []string{
			"5 2 1\n2 2 731 1 2\n4 2 146 1 2\n",
			"5 2 1\n3 2 731 1 2\n3 4 146 1 6\n",
			"5 3 2\n3 2 431 1 2\n3 4 146 1 6\n1 1 263 1 3\n",
		},
		Start: start, Rules: rightRules, Faults: faults, Events: events, Words: words,
		Empty: func(in input) bool { return len(in.Fireballs) == 0 }, NotEmpty: text{En: "with a fireball", Ko: "파이어볼이 있는"},
		Shape: func(in input) i18n.Message {
			return text{En: "N=%d, M=%d, K=%d", Ko: "N=%d, M=%d, K=%d"}.With(in.N, len(in.Fireballs), in.K)
		},
	})
}

func outline(s fireball.State) []string {
	lines := make([]string, len(s))
	for i, f := range s.Sorted() {
		lines[i] = fmt.Sprintf("(%d,%d) mass %d, speed %d, dir %d", f.Row, f.Col, f.Mass, f.Speed, f.Dir)
	}
	return lines
}

// size prefers fewer fireballs, then fewer turns, a smaller grid, smaller values,
// and lines in reading order.
func size(in input) fuzz.Size {
	var amounts, directions, cells, disorder int
	for i, f := range in.Fireballs {
		amounts += f.Mass + f.Speed
		directions += f.Dir
		cells += cellOf(in.N, f)
		if i > 0 && cellOf(in.N, f) < cellOf(in.N, in.Fireballs[i-1]) {
			disorder++
		}
	}
	return fuzz.Size{Shape: [3]int{len(in.Fireballs), in.K, in.N}, Values: [4]int{amounts, directions, cells, disorder}}
}

// costBound rests on two facts: a cell yields at most four fireballs, and no
// average exceeds the highest speed.
func costBound(in input) int64 {
	fastest := 0
	for _, f := range in.Fireballs {
		fastest = max(fastest, f.Speed)
	}
	return int64(in.K*in.N*in.N) * int64(1+4*fastest)
}
