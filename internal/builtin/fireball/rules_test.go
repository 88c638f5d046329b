package fireball

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/leanovate/gopter/gen"
	"github.com/leanovate/gopter/prop"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/sim/simtest"
)

type solver = fuzz.Subject[input, state]

func finalState(s solver, in input) (last state) {
	next := s.Steps(in)
	for state, ok := next(); ok; state, ok = next() {
		last = slices.Clone(state)
	}
	return last
}

// commutes reports whether moving every fireball before the run is the same as after it.
func commutes(s solver, in input, change func(*ball)) bool {
	moved, after := in.Clone(), finalState(s, in)
	for _, list := range [][]ball{moved.Fireballs, after} {
		for i := range list {
			change(&list[i])
		}
	}
	return finalState(s, moved).Equal(after) && s.Solve(moved) == s.Solve(in)
}

func properties(s solver) simtest.Properties {
	return simtest.Properties{
		"translation": prop.ForAll(func(in input, down, right int) bool {
			return commutes(s, in, func(f *ball) { f.Row, f.Col = (f.Row+down)%in.N+1, (f.Col+right)%in.N+1 })
		}, simtest.Inputs(problem), gen.IntRange(0, 49), gen.IntRange(0, 49)),
		"rotation": prop.ForAll(func(in input) bool {
			return commutes(s, in, func(f *ball) { f.Row, f.Col, f.Dir = f.Col, in.N+1-f.Row, (f.Dir+2)%8 })
		}, simtest.Inputs(problem)),
		"reflection": prop.ForAll(func(in input) bool {
			return commutes(s, in, func(f *ball) { f.Col, f.Dir = in.N+1-f.Col, (8-f.Dir)%8 })
		}, simtest.Inputs(problem)),
		"order of lines": prop.ForAll(func(in input, seed uint64) bool {
			shuffled := in.Clone()
			list := shuffled.Fireballs
			rand.New(rand.NewPCG(seed, 0)).Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
			return finalState(s, shuffled).Equal(finalState(s, in))
		}, simtest.Inputs(problem), gen.UInt64()),
		"mass never grows": prop.ForAll(func(in input) bool {
			mass, next := state(in.Fireballs).Mass(), s.Steps(in)
			for state, ok := next(); ok; state, ok = next() {
				if state.Mass() > mass {
					return false
				}
				mass = state.Mass()
			}
			return s.Solve(in) == mass
		}, simtest.Inputs(problem)),
	}
}

func TestPropertiesOfTheRules(t *testing.T) {
	simtest.Rules(t, problem, properties, map[string]string{
		"translation": "key-decode", "rotation": "last-line", "reflection": "last-line", "order of lines": "odd-group", "mass never grows": "odd-group",
	})
}
