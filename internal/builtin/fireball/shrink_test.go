package fireball

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/sim/simtest"
)

// crowded returns N=50 with hundreds of problem. If doomed, they are light and
// fly at each other in pairs, so that none survives the first turn.
func crowded(seed int64, doomed bool) input {
	r := rand.New(rand.NewPCG(uint64(seed), 0))
	in := input{N: 50, K: 20}
	if doomed {
		for _, place := range r.Perm(50 * 16)[:200] {
			row, col := place/16+1, place%16*3+1
			in.Fireballs = append(in.Fireballs,
				ball{Row: row, Col: col, Mass: 2, Speed: 1 + 50*r.IntN(19), Dir: 2},
				ball{Row: row, Col: col + 2, Mass: 2, Speed: 1 + 50*r.IntN(19), Dir: 6})
		}
		return in
	}
	for _, cell := range r.Perm(50 * 50)[:400] {
		in.Fireballs = append(in.Fireballs,
			ball{Row: cell/50 + 1, Col: cell%50 + 1, Mass: 1 + r.IntN(1000), Speed: 1 + r.IntN(1000), Dir: r.IntN(8)})
	}
	return in
}

// smallest are M, K and N of the smallest known case for each fault.
var smallest = map[string][3]int{
	"odd-group": {3, 1, 4}, "pair-stride": {3, 1, 4}, "parity-sum": {3, 2, 4}, "zero-mass-kept": {3, 2, 4},
	"speed-mod": {2, 2, 4}, "key-decode": {2, 3, 4}, "split-swapped": {2, 2, 4}, "split-moves": {2, 2, 4},
	"split-adjacent": {2, 2, 4}, "edge-stop": {2, 1, 4}, "lone-split": {1, 1, 4}, "lone-dropped": {1, 1, 4},
	"stale-list": {2, 1, 4}, "mass-each-turn": {1, 2, 4}, "last-line": {2, 1, 4},
}

func TestShrinksEveryFaultFromHundredsOfFireballs(t *testing.T) {
	for _, f := range problem.Faults[:simtest.Scale(2, len(problem.Faults))] {
		trial := problem.Compare(problem.Solvers[1], problem.Solvers[2], f.Model)
		for seed := range int64(simtest.Scale(1, 3)) {
			var found *fuzz.Finding[input]
			for n := int64(0); found == nil; n++ {
				found, _ = trial(t.Context(), crowded(seed*1000+n, f.Name == "stale-list"))
			}
			s, err := problem.Shrink(t.Context(), found, trial, fuzz.ShrinkOptions{Seed: seed, MaxRuns: simtest.CheckRuns})
			if got := s.Finding; err != nil || got.Kind != fuzz.WrongAnswer || got.Subject != f.Model.Name || size(got.Input).Shape != smallest[f.Name] {
				t.Errorf("%s, seed %d: to %s: %v (%v)", f.Model.Name, seed, problem.Summary(got.Input), got, err)
			}
		}
	}
}

func TestShrinksAFaultThatNeedsACrowd(t *testing.T) {
	trial := func(_ context.Context, in input) (*fuzz.Finding[input], error) {
		if slices.Contains(simtest.Events(problem, in), "crowd") {
			return &fuzz.Finding[input]{Input: in, Kind: fuzz.WrongAnswer}, nil
		}
		return nil, nil
	}
	start, _ := trial(t.Context(), simtest.Stream(t, problem, 1, "pile-up").Case(15).Input)
	s, _ := problem.Shrink(t.Context(), start, trial, fuzz.ShrinkOptions{MaxRuns: simtest.CheckRuns})
	if in := s.Finding.Input; len(in.Fireballs) > 16 || in.N > 7 {
		t.Errorf("from %s to %s", problem.Summary(start.Input), problem.Summary(in))
	}
}

// The fault takes a crowd's directions for the other kind, which shows only in what its pieces meet.
func TestShrinksACrowdThatMattersATurnLater(t *testing.T) {
	const crowd = 24
	solver := problem.Solvers[1]
	trial := func(_ context.Context, in input) (*fuzz.Finding[input], error) {
		if in.K != 2 {
			return nil, nil
		}
		arrived := map[[2]int]int{}
		for _, f := range in.Fireballs {
			alone, _ := solver.Steps(input{N: in.N, K: 1, Fireballs: []ball{f}})()
			arrived[[2]int{alone[0].Row, alone[0].Col}]++
		}
		state, _ := solver.Steps(in)()
		wrong := input{N: in.N, K: 1, Fireballs: slices.Clone(state)}
		for i, f := range state {
			if arrived[[2]int{f.Row, f.Col}] >= crowd {
				wrong.Fireballs[i].Dir ^= 1
			}
		}
		if solver.Solve(wrong) == solver.Solve(in) {
			return nil, nil
		}
		return &fuzz.Finding[input]{Input: in, Kind: fuzz.WrongAnswer}, nil
	}
	for seed := range int64(simtest.Scale(1, 5)) {
		var start *fuzz.Finding[input]
		for n := 0; start == nil || start.Input.N < 40; n++ {
			start, _ = trial(t.Context(), simtest.Stream(t, problem, seed, "pile-up").Case(n).Input)
		}
		s, _ := problem.Shrink(t.Context(), start, trial, fuzz.ShrinkOptions{Seed: seed, MaxRuns: simtest.CheckRuns})
		if in := s.Finding.Input; len(in.Fireballs) > crowd || in.N > 14 {
			t.Errorf("seed %d: from %s to %s", seed, problem.Summary(start.Input), problem.Summary(in))
		}
	}
}
