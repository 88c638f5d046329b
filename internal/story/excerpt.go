package story

import (
	"cmp"
	"maps"
	"slices"
)

// Range returns the turns from..to that exist, where 0 leaves an end open. If
// none does, first is greater than last.
func (s *Story) Range(from, to int) (first, last int) {
	if to <= 0 || to > s.Turns() {
		to = s.Turns()
	}
	return max(from, 1), to
}

// worthTelling returns the turns of a range that are not idle, in order. A fault
// can depart in a turn that is idle for the right run, so that one counts too,
// as do those in keep.
func (s *Story) worthTelling(first, last int, keep []int) []int {
	var turns []int
	for turn := first; turn <= last; turn++ {
		if s.Weights[turn] != Idle || s.DepartsAt(turn) || slices.Contains(keep, turn) {
			turns = append(turns, turn)
		}
	}
	return turns
}

// Ranked returns the turns of a range that have something to tell, the most
// wanted first: those in keep, the departure or else the first event, then the last
// turn and the first, then the rest by weight. Among equals, turns near those three
// come first, so that what is shown forms unbroken stretches.
func (s *Story) Ranked(first, last int, keep ...int) []int {
	turns := s.worthTelling(first, last, keep)
	if len(turns) == 0 {
		return nil
	}
	key := slices.IndexFunc(turns, s.DepartsAt)
	if key < 0 {
		key = max(0, slices.IndexFunc(turns, func(turn int) bool { return s.Weights[turn] >= Event }))
	}
	anchors := []int{turns[key], turns[len(turns)-1], turns[0]}
	rank := make([]int, last+1)
	for _, turn := range turns {
		if slices.Contains(keep, turn) {
			rank[turn] = -1
		} else {
			rank[turn] = slices.Index(anchors, turn)
			if rank[turn] < 0 {
				distance := min(abs(turn-anchors[0]), anchors[1]-turn, turn-anchors[2])
				rank[turn] = len(anchors) + int(Highlight-s.Weights[turn])*last + distance
			}
		}
	}
	slices.SortFunc(turns, func(a, b int) int { return cmp.Or(rank[a]-rank[b], a-b) })
	return turns
}

func abs(x int) int { return max(x, -x) }

// Excerpt draws the longest prefix of wanted whose sizes add up to at most
// budget, and always the first. It returns the drawings in order of turn.
//
// A run only plays forwards and a size is known only once drawn, so Excerpt draws
// turns as it reaches them, and gives up the least wanted when it runs over.
func Excerpt[T any](s *Story, wanted []int, budget int, draw func(p Player, turn int) (drawing T, size int)) []T {
	wanted = wanted[:min(len(wanted), max(budget, 1))]
	rank := make([]int, len(s.Weights))
	for i, turn := range wanted {
		rank[turn] = i
	}
	drawings, sizes := map[int]T{}, make([]int, len(wanted))
	player, prefix := s.Play(), len(wanted)
	for _, turn := range slices.Sorted(slices.Values(wanted)) {
		if rank[turn] >= prefix {
			continue
		}
		player.Seek(turn)
		drawings[turn], sizes[rank[turn]] = draw(player, turn)
		for budget -= sizes[rank[turn]]; budget < 0 && prefix > 1; {
			prefix--
			budget += sizes[prefix]
			delete(drawings, wanted[prefix])
		}
	}
	kept := make([]T, 0, len(drawings))
	for _, turn := range slices.Sorted(maps.Keys(drawings)) {
		kept = append(kept, drawings[turn])
	}
	return kept
}
