package naive

import (
	"slices"

	"github.com/sharkfuzz/sharkfuzz/problem/firestorm"
)

// Firestorm returns the ice left, and the size of its largest group.
func Firestorm(in firestorm.Input) firestorm.Answer {
	ice := glacier(in.Clone().Ice)
	for _, level := range in.Levels {
		ice.storm(level)
	}
	var answer firestorm.Answer
	for r := range ice {
		for c := range ice {
			cells, amount := ice.removeGroup(r, c)
			answer.Ice += amount
			answer.Largest = max(answer.Largest, cells)
		}
	}
	return answer
}

// FirestormSteps returns a function that casts one more firestorm each time it is
// called, and reports false after the last. A state is valid until the next call.
func FirestormSteps(in firestorm.Input) func() (firestorm.State, bool) {
	ice, levels := glacier(in.Clone().Ice), in.Levels
	return func() (firestorm.State, bool) {
		if len(levels) == 0 {
			return firestorm.State{}, false
		}
		ice.storm(levels[0])
		levels = levels[1:]
		return firestorm.State{Ice: ice}, true
	}
}

type glacier [][]int

func (g glacier) storm(level int) {
	side := 1 << level
	for top := 0; top < len(g); top += side {
		for left := 0; left < len(g); left += side {
			g.turnBlock(top, left, side)
		}
	}
	var melting []*int
	for r := range g {
		for c := range g {
			if g.hasIce(r, c) && g.icyNeighbours(r, c) < 3 {
				melting = append(melting, &g[r][c])
			}
		}
	}
	for _, amount := range melting {
		*amount--
	}
}

// turnBlock makes a quarter turn clockwise of two reflections: in the main
// diagonal, then left to right.
func (g glacier) turnBlock(top, left, side int) {
	for i := range side {
		for j := range i {
			g[top+i][left+j], g[top+j][left+i] = g[top+j][left+i], g[top+i][left+j]
		}
	}
	for i := range side {
		slices.Reverse(g[top+i][left : left+side])
	}
}

func (g glacier) hasIce(r, c int) bool {
	return 0 <= r && r < len(g) && 0 <= c && c < len(g) && g[r][c] > 0
}

func (g glacier) icyNeighbours(r, c int) (count int) {
	for _, icy := range []bool{g.hasIce(r-1, c), g.hasIce(r+1, c), g.hasIce(r, c-1), g.hasIce(r, c+1)} {
		if icy {
			count++
		}
	}
	return count
}

// removeGroup clears the group that holds a cell, and returns its cells and its ice.
func (g glacier) removeGroup(r, c int) (cells, amount int) {
	if !g.hasIce(r, c) {
		return 0, 0
	}
	cells, amount, g[r][c] = 1, g[r][c], 0
	for _, next := range [][2]int{{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}} {
		moreCells, moreIce := g.removeGroup(next[0], next[1])
		cells, amount = cells+moreCells, amount+moreIce
	}
	return cells, amount
}
