package tornado

import "iter"

// A pattern is a table of shares as a solution writes one, for each heading. Unlike the
// rules, each entry can be changed alone, which is how such tables go wrong.
type pattern [4]struct {
	facing heading
	slots  [slotCount]slot
}

// A slot is one cell of the pattern. Its side is to the tornado's left if positive.
type slot = share

// The slots are the nine percentages in the order of shares, left before right, then α.
const (
	slotCount = 10
	alphaSlot = slotCount - 1
)

func rightPattern() (p pattern) {
	var slots []slot
	for _, s := range shares {
		slots = append(slots, s)
		if s.side != 0 {
			slots = append(slots, slot{s.percent, s.ahead, -s.side})
		}
	}
	for h := range p {
		p[h].facing, p[h].slots = heading(h), [slotCount]slot(append(slots, alpha))
	}
	return p
}

// offset returns the row and column of a slot, counted from the emptied cell.
func offset(s slot, facing heading) (row, col int) {
	dr, dc := rowStep[facing], colStep[facing]
	return s.ahead*dr - s.side*dc, s.ahead*dc + s.side*dr
}

// A step is one move of the spiral: where it arrives, counted from 0, and its heading.
type step struct {
	row, col int
	going    heading
}

func spiral(n int) (steps []step) {
	at := step{row: n / 2, col: n / 2}
	for leg := 0; len(steps) < n*n-1; leg++ {
		for range min(leg/2+1, n-1) {
			at = step{at.row + rowStep[leg%4], at.col + colStep[leg%4], heading(leg % 4)}
			steps = append(steps, at)
		}
	}
	return steps
}

// lost returns the answer of a solution with this pattern, for one pile of sand.
func (p *pattern) lost(pile singlePile) (lost int) {
	var sand [widestPile][widestPile]int
	sand[pile.ahead[0].row][pile.ahead[0].col] = pile.amount
	for _, at := range pile.ahead {
		whole := sand[at.row][at.col]
		if whole == 0 {
			continue
		}
		rest := whole
		for i, s := range &p[at.going].slots {
			amount := whole * s.percent / 100
			if i == alphaSlot {
				amount = rest
			}
			rest -= amount
			row, col := offset(s, p[at.going].facing)
			row, col = row+at.row, col+at.col
			if row < 0 || col < 0 || row >= pile.n || col >= pile.n {
				lost += amount
			} else {
				sand[row][col] += amount // on the emptied cell it is never moved again
			}
		}
	}
	return lost
}

// slipReach is how far from the emptied cell a mistyped offset is looked for: one more
// than any right one.
const slipReach = 3

// slipPercents are what a mistyped percentage becomes: a neighbouring one, or one whose
// decimal point has moved.
var slipPercents = []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 20, 50, 70}

// slipHeadings are the headings that one slip affects: a table may be written for each,
// rotated from one, or mirrored for the opposite heading.
var slipHeadings = [][]heading{{left}, {down}, {right}, {up}, {left, down, right, up}, {left, right}, {down, up}}

// slipSlots are the slots that one slip affects: any one, or the two sides of a share.
func slipSlots() (groups [][]int) {
	for i, s := range rightPattern()[left].slots {
		groups = append(groups, []int{i})
		if s.side > 0 {
			groups = append(groups, []int{i, i + 1})
		}
	}
	return groups
}

// slips yields the patterns that are one slip of the pen away.
func (p pattern) slips() iter.Seq[pattern] {
	return func(yield func(pattern) bool) {
		for h := range p {
			for facing := range heading(4) {
				q := p
				q[h].facing = facing
				if !yield(q) {
					return
				}
			}
		}
		edits := slotEdits()
		for _, headings := range slipHeadings {
			for _, edit := range edits {
				q := p
				for _, h := range headings {
					edit(&q[h].slots)
				}
				if !yield(q) {
					return
				}
			}
		}
	}
}

// slotEdits change a percentage, exchange two, or move a share.
func slotEdits() (edits []func(*[slotCount]slot)) {
	add := func(group []int, edit func(slots *[slotCount]slot, nth, i int)) {
		edits = append(edits, func(slots *[slotCount]slot) {
			for nth, i := range group {
				edit(slots, nth, i)
			}
		})
	}
	groups := slipSlots()
	for g, group := range groups[:len(groups)-1] { // α has no percentage
		for _, percent := range slipPercents {
			add(group, func(slots *[slotCount]slot, _, i int) { slots[i].percent = percent })
		}
		for _, other := range groups[:g] {
			if len(other) == len(group) {
				add(group, func(slots *[slotCount]slot, nth, i int) {
					slots[i].percent, slots[other[nth]].percent = slots[other[nth]].percent, slots[i].percent
				})
			}
		}
	}
	for _, group := range groups {
		for to := range slipPlaces {
			add(group, func(slots *[slotCount]slot, nth, i int) {
				slots[i].ahead, slots[i].side = to.ahead, to.side*(1-2*nth) // the second side mirrors the first
			})
		}
	}
	return edits
}

// slipPlaces yields every place within reach.
func slipPlaces(yield func(slot) bool) {
	for ahead := -slipReach; ahead <= slipReach; ahead++ {
		for side := -slipReach; side <= slipReach; side++ {
			if !yield(slot{ahead: ahead, side: side}) {
				return
			}
		}
	}
}
