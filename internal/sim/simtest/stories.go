package simtest

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// Tell tells an input beside a known fault, or alone if fault is empty.
func Tell[I fuzz.Input[I], S any](t testing.TB, p *sim.Simulation[I, S], input, fault string) *story.Story {
	t.Helper()
	if _, err := p.Fault(fault); fault != "" && err != nil {
		t.Fatal(err)
	}
	return p.Tell(Read(t, p.Problem, input), fault)
}

// The inputs below fill a view. They come from no family, so that tuning a family changes
// no golden file.

// Crowd returns an input of fireball with m random lines, the same on every call.
func Crowd(n, m, k int) string {
	return fireballs(n, m, k, func(r *rand.Rand) (int, int) { return sim.Between(r, 1, 1000), r.IntN(8) })
}

// Convoy returns a full grid of fireballs that never meet.
func Convoy(n, k int) string {
	return fireballs(n, n*n, k, func(*rand.Rand) (int, int) { return 999, 3 })
}

func fireballs(n, m, k int, flight func(*rand.Rand) (speed, direction int)) string {
	r, lines := rand.New(rand.NewPCG(uint64(n), uint64(m))), []string{fmt.Sprintln(n, m, k)}
	for _, cell := range r.Perm(n * n)[:m] {
		mass := sim.Between(r, 1, 1000)
		speed, direction := flight(r)
		lines = append(lines, fmt.Sprintln(cell/n+1, cell%n+1, mass, speed, direction))
	}
	return strings.Join(lines, "")
}

// Desert returns an input of tornado that is full of random sand, the same on every call.
func Desert(n int) string {
	r, lines := rand.New(rand.NewPCG(uint64(n), 0)), []string{fmt.Sprintln(n)}
	sand := sim.Grid(n, func(_, _ int) int { return sim.Between(r, 0, 1000) })
	sand[n/2][n/2] = 0
	for _, row := range sand {
		lines = append(lines, sim.Join(row, " ")+"\n")
	}
	return strings.Join(lines, "")
}
