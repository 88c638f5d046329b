package sim

import (
	"math/rand/v2"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
)

// Between draws a number from lo to hi.
func Between(r *rand.Rand, lo, hi int) int { return lo + r.IntN(hi-lo+1) }

// OneOf draws one of some choices. Repeat a choice to make it likelier.
func OneOf[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// ByLevel draws a size up to the level's limit: from lo for Small, and otherwise from above
// the limit of the level before. For Extreme it is that level's limit.
func ByLevel(r *rand.Rand, level fuzz.Level, lo int, limits [4]int) int {
	if level == fuzz.Extreme {
		return limits[level]
	} else if level > fuzz.Small {
		lo = limits[level-1] + 1
	}
	return Between(r, min(lo, limits[level]), limits[level])
}
