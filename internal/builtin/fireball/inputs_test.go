package fireball

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/sim/simtest"
	"github.com/sharkfuzz/sharkfuzz/optimized"
)

var problem = New().Problem

func TestFamiliesReachTheirAimsCheaply(t *testing.T) {
	simtest.Aims(t, problem, "full-grid", 5_000, "full-grid", "over-three-grids")
	simtest.Aims(t, problem, "full-grid", 500_000, "max-n", "over-three-grids")
	simtest.Aims(t, problem, "pile-up", 300_000, "huge-crowd", "large-sum", "straight-pieces-move", "later-merge")
	simtest.Aims(t, problem, "pile-up", 300_000, "huge-crowd", "diagonal-pieces-move", "later-merge")
	simtest.Aims(t, problem, "vanish", 1_000, "empty")
	simtest.Aims(t, problem, "vanish", 1_000, "nothing-left-early", "merge")
	simtest.Aims(t, problem, "fast", 20_000, "speed-high", "wrap-top", "wrap-left")
	simtest.Aims(t, problem, "max-n", 20_000, "max-n", "merge-last-row")
	simtest.Aims(t, problem, "long-run", 100_000, "max-k")
	simtest.Aims(t, problem, "long-run", 1_500_000, "max-k", "late-merge")
}

func TestTinyKeepsItsLimits(t *testing.T) {
	s := simtest.Stream(t, problem, 5, "tiny")
	var most [3]int
	for n := range 2000 {
		in := s.Case(n).Input
		most = [3]int{max(most[0], in.N), max(most[1], len(in.Fireballs)), max(most[2], in.K)}
		if slices.ContainsFunc(in.Fireballs, func(f ball) bool { return f.Speed > 2*in.N }) {
			t.Fatalf("too fast:\n%s", in)
		}
	}
	if most != [3]int{6, 8, 5} {
		t.Errorf("the largest N, M and K are %v", most)
	}
}

func TestRandomBytesOftenCollide(t *testing.T) {
	r, colliding := rand.NewChaCha8([32]byte{1}), 0
	for range 500 {
		data := make([]byte, 24)
		r.Read(data)
		in := problem.Decode(data)
		if optimized.Fireball(in) != state(in.Fireballs).Mass() {
			colliding++
		}
	}
	if colliding < 400 {
		t.Errorf("only %d of 500 inputs have a collision", colliding)
	}
}

func TestCostAndEventsOfAKnownRun(t *testing.T) {
	// Two fireballs of speeds 2 and 1, then four pieces of speed 1, on 16 cells.
	in := simtest.Read(t, problem, "4 2 2  1 1 6 2 2  1 4 7 1 6")
	if got := problem.Cost(in); got != 3+4+2*16 {
		t.Errorf("cost %d", got)
	}
	want := []string{
		"lone", "merge", "all-even", "mass-rounded", "speed-rounded", "straight-pieces-move", "merge-first-line", "wrap", "wrap-top",
		"growth", "several-turns", "direction-0", "direction-2", "direction-4", "direction-6",
	}
	if got := simtest.Events(problem, in); !slices.Equal(got, want) {
		t.Errorf("fireball events %v", got)
	}
}
