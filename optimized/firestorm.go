package optimized

import (
	"math/bits"

	"github.com/sharkfuzz/sharkfuzz/problem/firestorm"
)

// Firestorm returns the ice left, and the size of its largest group.
func Firestorm(in firestorm.Input) (answer firestorm.Answer) {
	ice := sliceGrid(in.Ice)
	for _, level := range in.Levels {
		turnBlocks(ice, level)
		melt(ice)
	}
	answer.Ice = ice.sum()
	icy := ice.nonZero()
	for r := range ice {
		for icy[r+1] != 0 {
			answer.Largest = max(answer.Largest, flood(&icy, r+1, icy[r+1]&-icy[r+1]))
		}
	}
	return answer
}

// FirestormSteps returns a function that casts one more firestorm each time it is
// called, and reports false after the last. A state is valid until the next call.
func FirestormSteps(in firestorm.Input) func() (firestorm.State, bool) {
	ice, rest := sliceGrid(in.Ice), in.Clone()
	return func() (firestorm.State, bool) {
		if len(rest.Levels) == 0 {
			return firestorm.State{}, false
		}
		turnBlocks(ice, rest.Levels[0])
		melt(ice)
		rest.Levels = rest.Levels[1:]
		ice.copyTo(rest.Ice)
		return firestorm.State{Ice: rest.Ice}, true
	}
}

// iceDigits are enough for 100, and ice never grows.
const iceDigits = 7

// turnBlocks uses that a block turns when its quarters go round one place and then
// each of them turns. So it sends quarters round at every scale up to the level's.
func turnBlocks(ice slicedGrid, level int) {
	for scale := range level {
		half := 1 << scale & 63
		left := ^uint64(0) / (1<<half + 1) // the left half of every block: …0101, …0011 and so on
		for r := range ice {
			if r&half != 0 {
				top, bottom := &ice[r-half], &ice[r]
				for d := range iceDigits {
					t, b := top[d], bottom[d]
					top[d], bottom[d] = b&left|(t&left)<<half, (b>>half)&left|t&^left
				}
			}
		}
	}
}

func melt(ice slicedGrid) {
	icy := ice.nonZero()
	for r := range ice {
		up, down, left, right := icy[r], icy[r+2], icy[r+1]<<1, icy[r+1]>>1
		sheltered := up&down&(left|right) | left&right&(up|down)
		ice[r].subtract(0, icy[r+1]&^sheltered)
	}
}

// flood clears the groups that hold the given cells of a row, and counts their cells.
func flood(icy *rowMasks, r int, cells uint64) int {
	cells &= icy[r]
	if cells == 0 {
		return 0
	}
	for before := uint64(0); cells != before; {
		before, cells = cells, (cells|cells<<1|cells>>1)&icy[r]
	}
	icy[r] &^= cells
	return bits.OnesCount64(cells) + flood(icy, r-1, cells) + flood(icy, r+1, cells)
}
