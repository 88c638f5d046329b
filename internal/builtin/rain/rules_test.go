package rain

import (
	"slices"
	"testing"

	"github.com/leanovate/gopter/prop"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/sim/simtest"
)

var problem = New().Problem

func lastState(s fuzz.Subject[input, state], in input) (last state) {
	next := s.Steps(in)
	for range in.Moves {
		last, _ = next()
	}
	return last
}

// mirror reflects a grid in the diagonal on which the first clouds lie.
func mirror(grid [][]int) [][]int {
	n := len(grid)
	return sim.Grid(n, func(r, c int) int { return grid[n-1-c][n-1-r] })
}

func properties(s fuzz.Subject[input, state]) simtest.Properties {
	return simtest.Properties{
		"each cloud fills one cell, and the rest lose 2 to a new cloud if they can": prop.ForAll(func(in input) bool {
			before, clouds, next := slices.Concat(in.Water...), 4, s.Steps(in)
			for after, ok := next(); ok; after, ok = next() {
				water, formed := slices.Concat(after.Water...), 0
				for i, cloudy := range slices.Concat(after.Clouds...) {
					switch gain := water[i] - before[i]; {
					case cloudy && gain == -2:
						formed++
					case !cloudy && gain > 0:
						clouds--
					case cloudy || gain != 0 || water[i] >= 2:
						return false
					}
				}
				if clouds != 0 {
					return false
				}
				before, clouds = water, formed
			}
			return true
		}, simtest.Inputs(problem)),
		"a cell on the edge gains at most 3": prop.ForAll(func(in input) bool {
			after, _ := s.Steps(in)()
			for c, amount := range after.Water[0] {
				if amount > in.Water[0][c]+3 {
					return false
				}
			}
			return true
		}, simtest.Inputs(problem)),
		"a mirrored input ends in the mirrored grid": prop.ForAll(func(in input) bool {
			other := input{Water: mirror(in.Water)}
			for _, m := range in.Moves {
				other.Moves = append(other.Moves, move{Dir: (15-m.Dir)%8 + 1, Distance: m.Distance})
			}
			return slices.EqualFunc(mirror(lastState(s, in).Water), lastState(s, other).Water, slices.Equal[[]int])
		}, simtest.Inputs(problem)),
	}
}

func TestPropertiesOfTheRules(t *testing.T) {
	simtest.Rules(t, problem, properties, map[string]string{
		"each cloud fills one cell, and the rest lose 2 to a new cloud if they can": "stale-marks",
		"a cell on the edge gains at most 3":                                        "wrap-diagonals",
		"a mirrored input ends in the mirrored grid":                                "early-copy",
	})
}

func TestFamiliesOftenReachTheirAims(t *testing.T) {
	simtest.Often(t, problem, "dry", fuzz.Small, 15, simtest.Has(problem, "no-clouds", "rain-on-dry"))
	simtest.Often(t, problem, "laps", fuzz.Small, 40, simtest.Has(problem, "in-place", "laps"))
	// 512 takes the last of the optimized solver's ten binary digits.
	simtest.Often(t, problem, "flood", fuzz.Focused, 10, func(in input) bool {
		return slices.Max(slices.Concat(lastState(problem.Solvers[1], in).Water...)) >= 512
	})
}

func TestEventsOfAKnownRun(t *testing.T) {
	want := []string{"wrap-high", "laps", "in-place", "rain-on-dry", "water-across-edge", "dry-diagonal", "exactly-two"}
	if got := simtest.Events(problem, simtest.Read(t, problem, "3 1  0 0 2  0 0 0  0 0 0  5 6")); !slices.Equal(got, want) {
		t.Errorf("events %v", got)
	}
}
