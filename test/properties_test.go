package test

import (
	"context"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/leanovate/gopter"
	"github.com/leanovate/gopter/gen"
	"github.com/leanovate/gopter/prop"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
	"github.com/sharkfuzz/sharkfuzz/problem/tornado"
)

// These are what agreement cannot show, since all three solvers could share a misreading.

func parameters() *gopter.TestParameters { return gopter.DefaultTestParametersWithSeed(20056) }

// inputs gives gopter our generators, and our moves as its shrinker.
func inputs[I fuzz.Input[I], S any](p *fuzz.Problem[I, S]) gopter.Gen {
	generate := gopter.Gen(func(params *gopter.GenParameters) *gopter.GenResult {
		s, _ := p.Stream(params.NextInt64(), "")
		return gopter.NewGenResult(s.Case(params.Rng.Intn(4*len(p.Families))).Input, gopter.NoShrinker)
	})
	return generate.WithShrinker(func(value any) gopter.Shrink {
		var offered []I
		refuse := func(_ context.Context, in I) (*fuzz.Finding[I], error) {
			offered = append(offered, in)
			return nil, nil
		}
		p.Shrink(context.Background(), &fuzz.Finding[I]{Input: value.(I)}, refuse, fuzz.ShrinkOptions{MaxRuns: 200})
		return func() (next any, ok bool) {
			if ok = len(offered) > 0; ok {
				next, offered = offered[0], offered[1:]
			}
			return next, ok
		}
	})
}

type fireballSolver = fuzz.Subject[fireball.Input, fireball.State]

func finalState(s fireballSolver, in fireball.Input) (last fireball.State) {
	next := s.Steps(in)
	for state, ok := next(); ok; state, ok = next() {
		last = slices.Clone(state)
	}
	return last
}

// commutes reports whether moving every fireball before the run is the same as after it.
func commutes(s fireballSolver, in fireball.Input, change func(*fireball.Fireball)) bool {
	moved, after := in.Clone(), finalState(s, in)
	for _, list := range [][]fireball.Fireball{moved.Fireballs, after} {
		for i := range list {
			change(&list[i])
		}
	}
	return finalState(s, moved).Equal(after) && s.Solve(moved) == s.Solve(in)
}

func fireballProperties(s fireballSolver) map[string]gopter.Prop {
	return map[string]gopter.Prop{
		"translation": prop.ForAll(func(in fireball.Input, down, right int) bool {
			return commutes(s, in, func(f *fireball.Fireball) { f.Row, f.Col = (f.Row+down)%in.N+1, (f.Col+right)%in.N+1 })
		}, inputs(fireballs), gen.IntRange(0, 49), gen.IntRange(0, 49)),
		"rotation": prop.ForAll(func(in fireball.Input) bool {
			return commutes(s, in, func(f *fireball.Fireball) { f.Row, f.Col, f.Dir = f.Col, in.N+1-f.Row, (f.Dir+2)%8 })
		}, inputs(fireballs)),
		"reflection": prop.ForAll(func(in fireball.Input) bool {
			return commutes(s, in, func(f *fireball.Fireball) { f.Col, f.Dir = in.N+1-f.Col, (8-f.Dir)%8 })
		}, inputs(fireballs)),
		"order of lines": prop.ForAll(func(in fireball.Input, seed uint64) bool {
			shuffled := in.Clone()
			list := shuffled.Fireballs
			rand.New(rand.NewPCG(seed, 0)).Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
			return finalState(s, shuffled).Equal(finalState(s, in))
		}, inputs(fireballs), gen.UInt64()),
		"mass never grows": prop.ForAll(func(in fireball.Input) bool {
			mass, next := fireball.State(in.Fireballs).Mass(), s.Steps(in)
			for state, ok := next(); ok; state, ok = next() {
				if state.Mass() > mass {
					return false
				}
				mass = state.Mass()
			}
			return s.Solve(in) == mass
		}, inputs(fireballs)),
	}
}

func tornadoProperties(s fuzz.Subject[tornado.Input, tornado.State]) map[string]gopter.Prop {
	total := func(sand [][]int) (sum int) {
		for _, amount := range slices.Concat(sand...) {
			sum += amount
		}
		return sum
	}
	return map[string]gopter.Prop{
		"sand is conserved": prop.ForAll(func(in tornado.Input) bool {
			all, next := total(in.Sand), s.Steps(in)
			for step := 0; ; step++ {
				if state, ok := next(); !ok {
					return true
				} else if step%in.N() == 0 && total(state.Sand)+state.Lost != all {
					return false
				}
			}
		}, inputs(tornadoes)),
		"the spiral visits every cell once, and ends on (1,1)": prop.ForAll(func(in tornado.Input) bool {
			at := [2]int{in.N()/2 + 1, in.N()/2 + 1}
			visited, next := map[[2]int]bool{at: true}, s.Steps(in)
			for state, ok := next(); ok; state, ok = next() {
				at = [2]int{state.Row, state.Col}
				if visited[at] || state.Sand[at[0]-1][at[1]-1] != 0 {
					return false
				}
				visited[at] = true
			}
			return len(visited) == in.N()*in.N() && at == [2]int{1, 1}
		}, inputs(tornadoes)),
	}
}

func hold(t *testing.T, owner string, properties map[string]gopter.Prop) {
	for name, p := range properties {
		t.Run(owner+"/"+name, func(t *testing.T) {
			t.Parallel()
			if r := p.Check(parameters()); !r.Passed() {
				t.Errorf("%v after %d passes: %v\n%v", r.Status, r.Succeeded, r.Error, r.Args[0].Arg)
			}
		})
	}
}

func TestPropertiesOfTheRules(t *testing.T) {
	for i := range fireballs.Solvers {
		hold(t, "fireball/"+fireballs.Solvers[i].Name, fireballProperties(fireballs.Solvers[i]))
		hold(t, "tornado/"+tornadoes.Solvers[i].Name, tornadoProperties(tornadoes.Solvers[i]))
	}
}

func TestPropertiesCanFail(t *testing.T) {
	for property, name := range map[string]string{
		"translation": "key-decode", "rotation": "last-line", "reflection": "last-line", "order of lines": "odd-group", "mass never grows": "odd-group",
		"sand is conserved": "alpha-55", "the spiral visits every cell once, and ends on (1,1)": "clockwise",
	} {
		var p gopter.Prop
		if f, err := fireballs.Fault(name); err == nil {
			p = fireballProperties(f.Model)[property]
		} else if f, err := tornadoes.Fault(name); err == nil {
			p = tornadoProperties(f.Model)[property]
		}
		if r := p.Check(parameters()); r.Status != gopter.TestFailed {
			t.Errorf("%s does not break %q: %v", name, property, r.Status)
		}
	}
}

func TestPropertiesOfTheTools(t *testing.T) {
	hold(t, "fireball", toolProperties(fireballs))
	hold(t, "tornado", toolProperties(tornadoes))
}

func toolProperties[I fuzz.Input[I], S any](p *fuzz.Problem[I, S]) map[string]gopter.Prop {
	return map[string]gopter.Prop{
		"read undoes write": prop.ForAll(func(in I) bool {
			again, err := p.Read(strings.NewReader(in.String()), nil)
			return err == nil && again.String() == in.String() && !strings.Contains(in.String(), " \n")
		}, inputs(p)),
		"decode undoes encode": prop.ForAll(func(in I) bool { return p.Decode(p.Encode(in)).String() == in.String() }, inputs(p)),
		"any bytes decode to a valid input": prop.ForAll(func(data []byte) bool { return p.Decode(data).Validate() == nil },
			gen.SliceOf(gen.OneGenOf(gen.UInt8(), gen.Const(uint8(0xf3))))),
		"relatives are valid": prop.ForAll(func(in I, seed uint64) bool {
			r := rand.New(rand.NewPCG(seed, 0))
			smaller, ok := p.Below(r, in)
			return p.Vary(r, in).Validate() == nil && (!ok || smaller.Validate() == nil && p.Size(smaller).CompareShape(p.Size(in)) < 0)
		}, inputs(p), gen.UInt64()),
		"the shrinker keeps its rules for any predicate": prop.ForAll(func(in I, salt uint8) bool { return keepsRules(p, in, salt) }, inputs(p), gen.UInt8()),
	}
}

// keepsRules shrinks under a random predicate. Every candidate must be valid, new
// and smaller than the best so far; the result must be the last that failed the
// same way; and nothing may be changed in place.
func keepsRules[I fuzz.Input[I], S any](p *fuzz.Problem[I, S], start I, salt uint8) bool {
	const maxRuns = 150
	original, best, tried, kept := start.String(), start, map[string]bool{}, true
	trial := func(_ context.Context, in I) (*fuzz.Finding[I], error) {
		text := in.String()
		kept = kept && in.Validate() == nil && !tried[text] && p.Size(in).Compare(p.Size(best)) < 0
		tried[text] = true
		hash := fnv.New32a()
		hash.Write(append([]byte(text), salt))
		switch hash.Sum32() >> 8 % 6 {
		case 0:
			best = in.Clone()
			return &fuzz.Finding[I]{Input: in, Kind: fuzz.WrongAnswer}, nil
		case 1:
			return &fuzz.Finding[I]{Input: in, Kind: fuzz.Panic}, nil
		}
		return nil, nil
	}
	s, err := p.Shrink(context.Background(), &fuzz.Finding[I]{Input: start, Kind: fuzz.WrongAnswer}, trial, fuzz.ShrinkOptions{MaxRuns: maxRuns})
	return err == nil && kept && s.Runs == len(tried) && s.Runs <= maxRuns && s.Finding.Input.String() == best.String() && start.String() == original
}

func TestTheLargestInputsCanBeEncoded(t *testing.T) {
	f, s := stream(t, fireballs, 1, "random").Case(15).Input, stream(t, tornadoes, 1, "max-n").Case(15).Input
	if fireballs.Decode(fireballs.Encode(f)).String() != f.String() || tornadoes.Decode(tornadoes.Encode(s)).String() != s.String() {
		t.Error("an input at the limits does not survive encoding")
	}
}
