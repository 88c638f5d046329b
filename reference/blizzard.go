package reference

import "github.com/sharkfuzz/sharkfuzz/problem/blizzard"

// Blizzard returns the sum of the marbles that explode.
func Blizzard(in blizzard.Input) int {
	score, next := 0, BlizzardSteps(in)
	for state, ok := next(); ok; state, ok = next() {
		score = state.Score
	}
	return score
}

// BlizzardSteps returns a function that makes one more cast each time it is
// called, and reports false after the last. A state is valid until the next call.
//
// It works on runs rather than marbles, and finds the cells that a cast hits by formula.
func BlizzardSteps(in blizzard.Input) func() (blizzard.State, bool) {
	s, played, room := blizzard.State{Line: peel(in.Marbles)}, 0, in.N()*in.N()-1
	var runs []run
	return func() (blizzard.State, bool) {
		if played == len(in.Casts) {
			return blizzard.State{}, false
		}
		cast := in.Casts[played]
		played++
		// The cell k steps from the centre is number 4k²+3k upwards, 4k²-k downwards, and so on.
		slope, k := [4]int{3, -1, -3, 1}[cast.Dir-1], 1
		runs = runs[:0]
		for i, kind := range s.Line {
			if k <= cast.Distance && i+1 == 4*k*k+slope*k {
				k++
			} else if kind != 0 {
				runs = extend(runs, run{1, kind})
			}
		}
		for before := -1; s.Score != before; {
			kept := runs[:0]
			before = s.Score
			for _, r := range runs {
				if r.length > 3 {
					s.Score += r.length * r.kind
				} else {
					kept = extend(kept, r)
				}
			}
			runs = kept
		}
		s.Line = s.Line[:0]
		for _, r := range runs[:min(len(runs), room/2)] {
			s.Line = append(s.Line, r.length, r.kind)
		}
		return s, true
	}
}

type run struct{ length, kind int }

// extend adds a run to a list, joining it to the last if they are alike.
func extend(runs []run, r run) []run {
	if last := len(runs) - 1; last >= 0 && runs[last].kind == r.kind {
		runs[last].length += r.length
		return runs
	}
	return append(runs, r)
}

// peel lists the cells ring by ring. Each ring starts under its top left corner.
func peel(grid [][]int) (line []int) {
	mid := len(grid) / 2
	for k := 1; k <= mid; k++ {
		for side := range 4 {
			for along := 1 - k; along <= k; along++ {
				at := [4][2]int{{along, -k}, {k, along}, {-along, k}, {-k, -along}}[side]
				line = append(line, grid[mid+at[0]][mid+at[1]])
			}
		}
	}
	return line
}
