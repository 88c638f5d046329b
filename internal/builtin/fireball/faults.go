package fireball

import (
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
)

type fault = fuzz.Fault[input, fireball.State]

// newFault returns the fault named by id, NAME or NAME:VARIANT, whose model
// follows the right rules but for what override changes.
func newFault(id, cause, hint string, override func(*rules)) fault {
	r := rightRules
	override(&r)
	solve := func(in input) int {
		m := newModel(in, &r)
		for m.turn < in.K {
			m.step()
		}
		return m.answer
	}
	steps := func(in input) func() (fireball.State, bool) {
		m := newModel(in, &r)
		return func() (fireball.State, bool) {
			if m.turn == in.K {
				return nil, false
			}
			m.step()
			return m.list, true
		}
	}
	return fuzz.NewFault(fuzz.Subject[input, fireball.State]{Name: id, Solve: solve, Steps: steps, ReadOnly: true}, cause, hint)
}

func faults() []fault {
	return []fault{
		newFault("odd-group",
			"Merged fireballs are removed two at a time, so the last of an odd group of three or more stays.",
			"Remove every fireball of the cell, or build a new list each turn instead of deleting from the old one.",
			func(r *rules) {
				r.stay = func(group []ball, merged bool) []ball {
					if merged {
						return group[len(group)&^1:]
					}
					return group
				}
			}),
		newFault("pair-stride",
			"The scan of the sorted list advances by two past a lone fireball, so the next one is kept unmerged.",
			"Advance by the size of the group just seen: one for a lone fireball.",
			func(r *rules) {
				r.scan = func(n int, sorted []ball) (int, bool) {
					if size, merges := scanCell(n, sorted); merges {
						return size, true
					}
					return min(2, len(sorted)), false
				}
			}),
		newFault("parity-sum",
			"\"All even or all odd\" is judged by whether the sum of the directions is even.",
			"Count the odd directions: pieces go 0 2 4 6 only if that count is 0 or the size of the group.",
			func(r *rules) {
				r.straight = func(group []ball) bool {
					sum := 0
					for _, f := range group {
						sum += f.Dir
					}
					return sum%2 == 0
				}
			}),
		newFault("zero-mass-kept",
			"Pieces of mass 0 stay on the grid and keep colliding.",
			"When the sum of the masses divided by 5 is 0, make no pieces.",
			func(r *rules) { r.vanishes = func(int) bool { return false } }),
		newFault("speed-mod",
			"Speed is stored modulo N, so the average speed of a merge is wrong.",
			"Keep the real speed, and take s % N only when computing the move.",
			func(r *rules) {
				r.load = func(n int, f ball) ball {
					f.Speed %= n
					return f
				}
			}),
		newFault("key-decode",
			"A cell key r·N+c is decoded with / and %, so pieces born in column N land one row down.",
			"Count rows and columns from 0 before making the key, or multiply by N+1.",
			func(r *rules) {
				r.born = func(n int, f ball) ball {
					f.Row = wrap(n, (f.Row*n+f.Col)/n)
					return f
				}
			}),
		newFault("split-swapped",
			"The two sets of directions for the pieces are exchanged.",
			"All even or all odd gives 0 2 4 6; a mix gives 1 3 5 7.",
			func(r *rules) { r.straight = func(group []ball) bool { return !sameParity(group) } }),
		newFault("split-moves",
			"Pieces make a full move as they are born.",
			"Leave the four pieces on the cell of the merge; they first move on the next turn.",
			func(r *rules) { r.born = move }),
		newFault("split-adjacent",
			"Pieces are born one cell away, each in its own direction.",
			"Put all four pieces on the cell of the merge itself.",
			func(r *rules) { r.born = func(n int, f ball) ball { return travel(n, f, 1) } }),
		newFault("edge-stop",
			"Each coordinate stops at the edge instead of wrapping.",
			"Row 1 joins row N, and column 1 column N: from 0, use ((x + dx·s) % N + N) % N.",
			func(r *rules) {
				r.move = func(n int, f ball) ball {
					f.Row = min(max(f.Row+rowStep[f.Dir]*f.Speed, 1), n)
					f.Col = min(max(f.Col+colStep[f.Dir]*f.Speed, 1), n)
					return f
				}
			}),
		newFault("lone-split",
			"A lone fireball is treated as a collision.",
			"Merge and split only on cells that hold two or more.",
			func(r *rules) {
				r.scan = func(n int, sorted []ball) (int, bool) {
					size, _ := scanCell(n, sorted)
					return size, true
				}
			}),
		newFault("lone-dropped",
			"A lone fireball is not carried into the next turn.",
			"Add a fireball that is alone on its cell to the next list unchanged.",
			func(r *rules) { r.stay = func([]ball, bool) []ball { return nil } }),
		newFault("stale-list",
			"When a turn leaves nothing, the list from before that turn is kept.",
			"Replace the list after every turn, even with an empty one.",
			func(r *rules) { r.carry = func(before, _, after []ball) []ball { return orIfEmpty(after, before) } }),
		newFault("stale-list:after-move",
			"When a turn leaves nothing, the list from after the move is kept.",
			"Replace the list after every turn, even with an empty one.",
			func(r *rules) { r.carry = func(_, moved, after []ball) []ball { return orIfEmpty(after, moved) } }),
		newFault("mass-each-turn",
			"The masses are added to the answer after every turn.",
			"Add up the masses once, after the last turn.",
			func(r *rules) { r.score = func(answer, mass int) int { return answer + mass } }),
		newFault("last-line",
			"Fireballs in row N and column N are never merged.",
			"Make the merging loops cover every cell: 1 to N, or 0 to N-1, as the moves count them.",
			func(r *rules) {
				r.scan = func(n int, sorted []ball) (int, bool) {
					size, merges := scanCell(n, sorted)
					return size, merges && sorted[0].Row != n && sorted[0].Col != n
				}
			}),
	}
}

func orIfEmpty(list, fallback []ball) []ball {
	if len(list) == 0 {
		return fallback
	}
	return list
}
