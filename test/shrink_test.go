package test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
	"github.com/sharkfuzz/sharkfuzz/problem/tornado"
)

func parse[I fuzz.Input[I], S any](t *testing.T, p *fuzz.Problem[I, S], text string) I {
	t.Helper()
	in, err := p.Read(strings.NewReader(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	return in
}

// fireballMinima are M, K and N of the smallest known case for each fault.
var fireballMinima = map[string][3]int{
	"odd-group": {3, 1, 4}, "pair-stride": {3, 1, 4}, "parity-sum": {3, 2, 4}, "zero-mass-kept": {3, 2, 4},
	"speed-mod": {2, 2, 4}, "key-decode": {2, 3, 4}, "split-swapped": {2, 2, 4}, "split-moves": {2, 2, 4},
	"split-adjacent": {2, 2, 4}, "edge-stop": {2, 1, 4}, "lone-split": {1, 1, 4}, "lone-dropped": {1, 1, 4},
	"stale-list": {2, 1, 4}, "mass-each-turn": {1, 2, 4}, "last-line": {2, 1, 4},
}

func TestShrinksEveryFaultToItsMinimum(t *testing.T) {
	for _, f := range fireballs.Faults {
		t.Run(f.Model.Name, func(t *testing.T) {
			shrinksTo(t, fireballs, f, fireballMinima[f.Name], func(seed int64) any { return crowded(seed, f.Name == "stale-list") })
		})
	}
	for _, f := range tornadoes.Faults {
		t.Run(f.Model.Name, func(t *testing.T) {
			shrinksTo(t, tornadoes, f, [3]int{3, 1}, func(seed int64) any { return dunes(seed) })
		})
	}
}

func shrinksTo[I fuzz.Input[I], S any](t *testing.T, p *fuzz.Problem[I, S], fault fuzz.Fault[I, S], want [3]int, large func(int64) any) {
	t.Parallel()
	trial := p.Compare(p.Solvers[1], p.Solvers[2], fault.Model)
	shrink := func(seed int64, input func(n int) I) {
		found, _, err := fuzz.Search(t.Context(), fuzz.SearchOptions{Jobs: 1, Cases: 500},
			func(ctx context.Context, n int) (*fuzz.Finding[I], error) { return trial(ctx, input(n)) })
		if found == nil {
			t.Fatalf("seed %d: nothing found (%v)", seed, err)
		}
		s, err := p.Shrink(t.Context(), found, trial, fuzz.ShrinkOptions{Seed: seed})
		got := s.Finding
		if err != nil || got.Kind != fuzz.WrongAnswer || got.Subject != fault.Model.Name || p.Size(got.Input).Shape != want {
			t.Errorf("seed %d: from %s to %s: %v (%v)", seed, p.Summary(found.Input), p.Summary(got.Input), got, err)
		}
	}
	for seed := range int64(20) {
		s := stream(t, p, seed, "")
		shrink(seed, func(n int) I { return s.Case(n).Input })
	}
	for seed := range int64(3) {
		shrink(seed, func(n int) I { return large(seed*1000 + int64(n)).(I) })
	}
}

func TestShrinksAFaultThatNeedsACrowd(t *testing.T) {
	trial := func(_ context.Context, in fireballInput) (*fuzz.Finding[fireballInput], error) {
		if slices.Contains(eventsOf(fireballs, in), "crowd") {
			return &fuzz.Finding[fireballInput]{Input: in, Kind: fuzz.WrongAnswer}, nil
		}
		return nil, nil
	}
	start, _ := trial(t.Context(), stream(t, fireballs, 1, "pile-up").Case(15).Input)
	s, _ := fireballs.Shrink(t.Context(), start, trial, fuzz.ShrinkOptions{MaxRuns: 2400})
	if in := s.Finding.Input; len(in.Fireballs) > 16 || in.N > 7 {
		t.Errorf("from %s to %s", fireballs.Summary(start.Input), fireballs.Summary(in))
	}
}

func TestSplitIsFoundExactlyOnTheLargestGrid(t *testing.T) {
	const slip = 200_123
	stray := tornadoes.Solvers[1]
	stray.Name, stray.Steps = "stray", func(in tornado.Input) func() (tornado.State, bool) {
		next, step := tornadoes.Solvers[1].Steps(in), 0
		return func() (tornado.State, bool) {
			s, ok := next()
			if step++; step == slip {
				s.Sand[249][249]++ // far behind the tornado, where no glance looks
			}
			return s, ok
		}
	}
	f, _ := tornadoes.Compare(tornadoes.Solvers[0], tornadoes.Solvers[2], stray)(t.Context(), stream(t, tornadoes, 1, "random").Case(15).Input)
	if f == nil || f.Subject != "stray" || f.Turn != slip || !strings.HasPrefix(f.States().Got[2], "(250,250)") {
		t.Errorf("got %+v", f)
	}
}

// The fault takes a crowd's directions for the other kind, which shows only in what its pieces meet.
func TestShrinksACrowdThatMattersATurnLater(t *testing.T) {
	const crowd = 24
	solver := fireballs.Solvers[1]
	trial := func(_ context.Context, in fireballInput) (*fuzz.Finding[fireballInput], error) {
		if in.K != 2 {
			return nil, nil
		}
		arrived := map[[2]int]int{}
		for _, f := range in.Fireballs {
			alone, _ := solver.Steps(fireballInput{N: in.N, K: 1, Fireballs: []fireball.Fireball{f}})()
			arrived[[2]int{alone[0].Row, alone[0].Col}]++
		}
		state, _ := solver.Steps(in)()
		wrong := fireballInput{N: in.N, K: 1, Fireballs: slices.Clone(state)}
		for i, f := range state {
			if arrived[[2]int{f.Row, f.Col}] >= crowd {
				wrong.Fireballs[i].Dir ^= 1
			}
		}
		if solver.Solve(wrong) == solver.Solve(in) {
			return nil, nil
		}
		return &fuzz.Finding[fireballInput]{Input: in, Kind: fuzz.WrongAnswer}, nil
	}
	for seed := range int64(5) {
		var start *fuzz.Finding[fireballInput]
		for n := 0; start == nil || start.Input.N < 40; n++ {
			start, _ = trial(t.Context(), stream(t, fireballs, seed, "pile-up").Case(n).Input)
		}
		s, _ := fireballs.Shrink(t.Context(), start, trial, fuzz.ShrinkOptions{Seed: seed, MaxRuns: 2400})
		if in := s.Finding.Input; len(in.Fireballs) > crowd || in.N > 14 {
			t.Errorf("seed %d: from %s to %s", seed, fireballs.Summary(start.Input), fireballs.Summary(in))
		}
	}
}
