package test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/fuzz/fireballfuzz"
	"github.com/sharkfuzz/sharkfuzz/fuzz/tornadofuzz"
	"github.com/sharkfuzz/sharkfuzz/optimized"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
)

var (
	fireballs = fireballfuzz.Problem()
	tornadoes = tornadofuzz.Problem()
)

func stream[I fuzz.Input[I], S any](t *testing.T, p *fuzz.Problem[I, S], seed int64, family string) fuzz.Stream[I] {
	t.Helper()
	s, err := p.Stream(seed, family)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func eventsOf[I fuzz.Input[I], S any](p *fuzz.Problem[I, S], in I) (names []string) {
	seen := p.Observe(in)
	for i, e := range p.Events {
		if seen>>i&1 == 1 {
			names = append(names, e.Name)
		}
	}
	return names
}

func TestSolversAgreeOnEveryFamily(t *testing.T) {
	t.Run("fireball", func(t *testing.T) { agree(t, fireballs) })
	t.Run("tornado", func(t *testing.T) { agree(t, tornadoes) })
}

func agree[I fuzz.Input[I], S any](t *testing.T, p *fuzz.Problem[I, S]) {
	t.Parallel()
	s, trial := stream(t, p, 1, ""), p.Compare(p.Solvers...)
	unseen := map[string]bool{}
	for _, e := range p.Events {
		unseen[e.Name] = true
	}
	for n := range 3 * s.Opening() {
		in := s.Case(n).Input
		if err := in.Validate(); err != nil || s.Case(n).Input.String() != in.String() {
			t.Fatalf("case %d is invalid or does not repeat: %v", n, err)
		}
		if p.CostBound != nil && p.CostBound(in) < p.Cost(in) {
			t.Errorf("case %d costs %d, above its bound", n, p.Cost(in))
		}
		before := in.String()
		if f, err := trial(t.Context(), in); f != nil || err != nil || in.String() != before {
			t.Fatalf("case %d: %v, %v, or a solver changed it", n, f, err)
		}
		for _, name := range eventsOf(p, in) {
			delete(unseen, name)
		}
	}
	if len(unseen) > 0 {
		t.Errorf("no case had these events: %v", unseen)
	}
}

// aims checks that, with any of a few seeds, a family's opening has a member with
// some events at no more than some cost.
func aims[I fuzz.Input[I], S any](t *testing.T, p *fuzz.Problem[I, S], family string, maxCost int64, events ...string) {
	t.Helper()
	for seed := range int64(3) {
		s, found := stream(t, p, seed, family), false
		for n := 0; n < 4*s.Opening() && !found; n++ {
			if in := s.Case(n).Input; p.Cost(in) <= maxCost {
				had := eventsOf(p, in)
				found = !slices.ContainsFunc(events, func(e string) bool { return !slices.Contains(had, e) })
			}
		}
		if !found {
			t.Errorf("%s, seed %d: no member up to cost %d has %v", family, seed, maxCost, events)
		}
	}
}

func TestFamiliesReachTheirAimsCheaply(t *testing.T) {
	t.Parallel()
	aims(t, fireballs, "full-grid", 5_000, "full-grid", "over-three-grids")
	aims(t, fireballs, "full-grid", 500_000, "max-n", "over-three-grids")
	aims(t, fireballs, "pile-up", 300_000, "huge-crowd", "large-sum", "straight-pieces-move", "later-merge")
	aims(t, fireballs, "pile-up", 300_000, "huge-crowd", "diagonal-pieces-move", "later-merge")
	aims(t, fireballs, "vanish", 1_000, "empty")
	aims(t, fireballs, "vanish", 1_000, "nothing-left-early", "merge")
	aims(t, fireballs, "fast", 20_000, "speed-high", "wrap-top", "wrap-left")
	aims(t, fireballs, "max-n", 20_000, "max-n", "merge-last-row")
	aims(t, fireballs, "long-run", 100_000, "max-k")
	aims(t, fireballs, "long-run", 1_500_000, "max-k", "late-merge")
	aims(t, tornadoes, "single", 1_000, "all-shares-up")
	aims(t, tornadoes, "full", 20_000, "large-total")
	aims(t, tornadoes, "max-n", 5_000_000, "max-n", "last-step")
}

func TestTinyKeepsItsLimits(t *testing.T) {
	f, s := stream(t, fireballs, 5, "tiny"), stream(t, tornadoes, 5, "tiny")
	var most [4]int
	for n := range 2000 {
		in := f.Case(n).Input
		most = [4]int{max(most[0], in.N), max(most[1], len(in.Fireballs)), max(most[2], in.K), max(most[3], s.Case(n).Input.N())}
		if slices.ContainsFunc(in.Fireballs, func(b fireball.Fireball) bool { return b.Speed > 2*in.N }) {
			t.Fatalf("too fast:\n%s", in)
		}
	}
	if most != [4]int{6, 8, 5, 7} {
		t.Errorf("the largest N, M, K and tornado N are %v", most)
	}
}

func TestRandomBytesOftenCollide(t *testing.T) {
	r, colliding := rand.NewChaCha8([32]byte{1}), 0
	for range 500 {
		data := make([]byte, 24)
		r.Read(data)
		in := fireballs.Decode(data)
		if optimized.Fireball(in) != fireball.State(in.Fireballs).Mass() {
			colliding++
		}
	}
	if colliding < 400 {
		t.Errorf("only %d of 500 inputs have a collision", colliding)
	}
}

func TestCostAndEventsOfAKnownRun(t *testing.T) {
	// Two fireballs of speeds 2 and 1, then four pieces of speed 1, on 16 cells.
	in := parse(t, fireballs, "4 2 2  1 1 6 2 2  1 4 7 1 6")
	if got := fireballs.Cost(in); got != 3+4+2*16 {
		t.Errorf("cost %d", got)
	}
	want := []string{
		"lone", "merge", "all-even", "mass-rounded", "speed-rounded", "straight-pieces-move", "merge-first-line", "wrap-top",
		"growth", "several-turns", "direction-0", "direction-2", "direction-4", "direction-6",
	}
	if got := eventsOf(fireballs, in); !slices.Equal(got, want) {
		t.Errorf("fireball events %v", got)
	}
	want = []string{"heading-left", "leave-left", "alpha-leaves", "rounded", "last-leg", "last-step"}
	if got := eventsOf(tornadoes, parse(t, tornadoes, "3  1 0 0  0 0 0  0 0 0")); !slices.Equal(got, want) {
		t.Errorf("tornado events %v", got)
	}
}
