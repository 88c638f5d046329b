// Package fireball plugs the fireball problem into the engine: its
// generators, byte decoding, shrink moves, events and known faults.
package fireball

import (
	"fmt"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/naive"
	"github.com/sharkfuzz/sharkfuzz/optimized"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
	"github.com/sharkfuzz/sharkfuzz/reference"
)

type (
	input = fireball.Input
	ball  = fireball.Fireball
)

// naiveMaxCost keeps naive to some 50 ms. On the costliest input it takes 10 s.
const naiveMaxCost = 10_000_000

// Problem returns a new description of the problem, which the caller may change.
func Problem() *fuzz.Problem[fireball.Input, fireball.State] {
	return &fuzz.Problem[input, fireball.State]{
		Name:      "fireball",
		Number:    "20056",
		Read:      fireball.Read,
		Decode:    decode,
		Encode:    encode,
		Cost:      cost,
		CostBound: costBound,
		Size:      size,
		Summary: func(in input) string {
			return fmt.Sprintf("N=%d, M=%d, K=%d", in.N, len(in.Fireballs), in.K)
		},
		Solvers: []fuzz.Subject[input, fireball.State]{
			{Name: "naive", Solve: naive.Fireball, Steps: naive.FireballSteps, ReadOnly: true, MaxCost: naiveMaxCost},
			{Name: "reference", Solve: reference.Fireball, Steps: reference.FireballSteps, ReadOnly: true},
			{Name: "optimized", Solve: optimized.Fireball, Steps: optimized.FireballSteps, ReadOnly: true},
		},
		Faults:   faults(),
		Turns:    func(in input) int { return in.K },
		Equal:    fireball.State.Equal,
		Outline:  func(want, got fireball.State) (_, _ []string) { return outline(want), outline(got) },
		Families: families(),
		Reshape:  []fuzz.Move[input]{cutTurns, dropFireballs, isolateCollision, skipTurns, shrinkGrid, reunite},
		Polish:   []fuzz.Move[input]{lowerAll, lowerSpeeds, lowerMasses, lowerDirections, translate, sortLines},
		Below:    below,
		Vary:     vary,
		Events:   events(),
		Observe:  observe,
	}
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

// cost is the sum of all speeds over all turns, plus K·N².
func cost(in input) int64 {
	total := int64(in.K) * int64(in.N*in.N)
	for m := newModel(in, &rightRules); m.turn < in.K; m.step() {
		var speeds int64
		for _, f := range m.list {
			speeds += int64(f.Speed)
		}
		if m.settled() || m.turn == in.K-1 {
			return total + speeds*int64(in.K-m.turn)
		}
		total += speeds
	}
	return total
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
