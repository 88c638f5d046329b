package fireball

import (
	"context"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
	"github.com/sharkfuzz/sharkfuzz/optimized"
)

func answerUnder(r *rules, in input) int {
	m := newModel(in, r)
	for m.Step() {
	}
	return m.answer
}

// productOverflows judges "all odd" by a 32-bit product of the directions.
func productOverflows(in input) bool {
	wrong := rightRules
	wrong.straight = func(group []ball) bool {
		product := int32(1)
		for _, f := range group {
			product *= int32(f.Dir)
		}
		return product%2 == 1 || sameParity(group) && group[0].Dir%2 == 0
	}
	return answerUnder(&wrong, in) != optimized.Fireball(in)
}

func outgrows2500(in input) bool {
	for m := newModel(in, &rightRules); m.Step() && !m.settled(); {
		if len(m.list) > 2500 {
			return true
		}
	}
	return false
}

func stopsAt999(in input) bool {
	short := in
	short.K = 999
	return in.K > 999 && optimized.Fireball(short) != optimized.Fireball(in)
}

var costlyFaults = []struct {
	name, family string
	fails        func(input) bool
	fireballs    int // the fewest known
}{
	{"a product that overflows", "pile-up", productOverflows, 12},
	{"an array of 2500", "full-grid", outgrows2500, 1251},
	{"999 turns at most", "long-run", stopsAt999, 2},
}

// shrinker returns a function that shrinks an input which fails, and one such input.
func shrinker(t *testing.T, family string, seed int64, fails func(input) bool) (func(in input, runs int) fuzz.Shrunk[input], input) {
	p := New().Problem
	trial := func(_ context.Context, in input) (*fuzz.Finding[input], error) {
		if !fails(in) {
			return nil, nil
		}
		return &fuzz.Finding[input]{Input: in, Kind: fuzz.WrongAnswer}, nil
	}
	shrink := func(in input, runs int) fuzz.Shrunk[input] {
		start, _ := trial(t.Context(), in)
		s, _ := p.Shrink(t.Context(), start, trial, fuzz.ShrinkOptions{Seed: seed, MaxRuns: runs})
		return s
	}
	stream, _ := p.Stream(seed, family)
	for n := range 2000 {
		if in := stream.Case(n).Input; fails(in) {
			return shrink, in
		}
	}
	t.Fatalf("seed %d: no member of %s fails", seed, family)
	return nil, input{}
}

func TestShrinksCostlyFaultsInTheRunsOfCheck(t *testing.T) {
	seeds := int64(1)
	if testenv.LongTests() {
		seeds = 5
	}
	for _, c := range costlyFaults {
		for seed := range seeds {
			shrink, start := shrinker(t, c.family, seed, c.fails)
			s := shrink(start, 2400)
			if in := s.Finding.Input; len(in.Fireballs) > c.fireballs {
				t.Errorf("%s, seed %d: from %v to %v in %d runs", c.name, seed, size(start).Shape, size(in).Shape, s.Runs)
			}
			t.Logf("%s, seed %d: from %v to %v in %d runs", c.name, seed, size(start).Shape, size(s.Finding.Input), s.Runs)
		}
	}
}

// On a busy machine, or with a slow program, a shrink gets few runs and is repeated.
func TestEachShortShrinkGetsFurther(t *testing.T) {
	for _, c := range costlyFaults {
		shrink, in := shrinker(t, c.family, 1, c.fails)
		for round := 1; len(in.Fireballs) > c.fireballs; round++ {
			next := shrink(in, 300).Finding.Input
			if size(next).Compare(size(in)) >= 0 {
				t.Errorf("%s: round %d is stuck at %v", c.name, round, size(in).Shape)
				break
			}
			in = next
		}
	}
}
