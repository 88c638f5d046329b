package reference

import (
	"slices"

	"github.com/sharkfuzz/sharkfuzz/problem/firestorm"
)

// Firestorm returns the ice left, and the size of its largest group.
func Firestorm(in firestorm.Input) (answer firestorm.Answer) {
	var ice []int
	next := FirestormSteps(in)
	for range in.Levels {
		state, _ := next()
		ice = slices.Concat(state.Ice...)
	}
	// Union-find: each cell leads through its parents to the one that stands for its group.
	parent, size := make([]int, len(ice)), make([]int, len(ice))
	for i := range parent {
		parent[i] = i
	}
	root := func(i int) int {
		for parent[i] != i {
			i, parent[i] = parent[i], parent[parent[i]]
		}
		return i
	}
	eachIcyPair(ice, len(in.Ice), func(a, b int) { parent[root(b)] = root(a) })
	for i, amount := range ice {
		answer.Ice += amount
		size[root(i)] += min(amount, 1)
	}
	answer.Largest = slices.Max(size)
	return answer
}

// FirestormSteps returns a function that casts one more firestorm each time it is
// called, and reports false after the last. A state is valid until the next call.
func FirestormSteps(in firestorm.Input) func() (firestorm.State, bool) {
	side, ice := len(in.Ice), slices.Concat(in.Ice...)
	turned, touching := make([]int, len(ice)), make([]int, len(ice))
	state, cast := firestorm.State{Ice: slices.Collect(slices.Chunk(ice, side))}, 0
	return func() (firestorm.State, bool) {
		if cast == len(in.Levels) {
			return firestorm.State{}, false
		}
		// The high bits of a row or column name the block, and the low ones the place in it.
		low := 1<<in.Levels[cast] - 1
		cast++
		for r, row := range state.Ice {
			for c, amount := range row {
				turned[(r&^low|c&low)*side+(c&^low|^r&low)] = amount
			}
		}
		clear(touching)
		eachIcyPair(turned, side, func(a, b int) { touching[a]++; touching[b]++ })
		for i, amount := range turned {
			ice[i] = amount
			if touching[i] <= 2 {
				ice[i] = max(amount-1, 0)
			}
		}
		return state, true
	}
}

// eachIcyPair visits the pairs of cells that share a side and both have ice.
func eachIcyPair(ice []int, side int, visit func(a, b int)) {
	for i, amount := range ice {
		if amount != 0 && i&(side-1) != 0 && ice[i-1] != 0 {
			visit(i-1, i)
		}
		if amount != 0 && i >= side && ice[i-side] != 0 {
			visit(i-side, i)
		}
	}
}
