package fireball

import (
	"cmp"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// Contrast words a departure by the fireballs on one cell.
func (m *model) Contrast(other state, name string) (story.Point, i18n.Message) {
	right, wrong := byCell(m.list), byCell(other)
	cells := m.differing(right, wrong)
	at := cells[0]
	if i := slices.IndexFunc(cells, func(c story.Point) bool { return sameTraits(right[at], wrong[c]) }); i >= 0 && len(wrong[at]) == 0 {
		return at, text{
			En: "After turn %d, %s should hold %s, which %s puts on %s.",
			Ko: "%d번째 턴이 끝나면 %s 칸에 %s가 있어야 하지만, %s 실수가 있으면 %s 칸에 놓입니다.",
		}.With(m.turn, at, describe(right[at]), name, cells[i])
	}
	return at, contrast(m.turn, at, name, right[at], wrong[at])
}

// differing lists the cells whose fireballs differ, the most telling first: a cell that
// the story has a merge for, then one that it has a move for.
func (m *model) differing(right, wrong map[story.Point]state) (cells []story.Point) {
	for at, group := range right {
		if !slices.Equal(group, wrong[at]) {
			cells = append(cells, at)
		}
	}
	for at := range wrong {
		if right[at] == nil {
			cells = append(cells, at)
		}
	}
	arrived := byCell(m.moved)
	slices.SortFunc(cells, func(a, b story.Point) int {
		return cmp.Or(min(len(arrived[b]), 2)-min(len(arrived[a]), 2), a.Row-b.Row, a.Col-b.Col)
	})
	return cells
}

// sameTraits reports whether two sorted groups differ at most in their cell.
func sameTraits(a, b state) bool {
	return slices.EqualFunc(a, b, func(f, g ball) bool {
		return f.Mass == g.Mass && f.Speed == g.Speed && f.Dir == g.Dir
	})
}

// contrast says how two sorted groups on one cell differ.
func contrast(turn int, at story.Point, name string, right, wrong state) i18n.Message {
	switch extra := without(wrong, right); {
	case len(right) == 0:
		return text{
			En: "After turn %d, %s should be empty, but %s has %s there.",
			Ko: "%d번째 턴이 끝나면 %s 칸은 비어 있어야 하지만, %s 실수가 있으면 %s가 있습니다.",
		}.With(turn, at, name, describe(wrong))
	case len(wrong) == 0:
		return text{
			En: "After turn %d, %s should hold %s, but %s leaves it empty.",
			Ko: "%d번째 턴이 끝나면 %s 칸에 %s가 있어야 하지만, %s 실수가 있으면 비어 있습니다.",
		}.With(turn, at, describe(right), name)
	case len(extra) == len(wrong)-len(right):
		return text{
			En: "After turn %d, %s should hold only %s, but %s also has %s.",
			Ko: "%d번째 턴이 끝나면 %s 칸에 %s만 있어야 하지만, %s 실수가 있으면 %s가 더 있습니다.",
		}.With(turn, at, describe(right), name, describe(extra))
	}
	return text{
		En: "After turn %d, %s should hold %s, but %s has %s.",
		Ko: "%d번째 턴이 끝나면 %s 칸에 %s가 있어야 하지만, %s 실수가 있으면 %s가 있습니다.",
	}.With(turn, at, describe(right), name, describe(wrong))
}

// without returns the multiset s less the multiset t.
func without(s, t state) state {
	s = slices.Clone(s)
	for _, f := range t {
		if i := slices.Index(s, f); i >= 0 {
			s = slices.Delete(s, i, i+1)
		}
	}
	return s
}

// describe sums up a sorted group that is not empty. In Korean it always ends in
// 개 and a bracket, so that the particle after it is always the same.
func describe(group state) i18n.Message {
	first := alike(group)
	var detail i18n.Message
	switch rest := group[len(first):]; {
	case len(group) > maxTerms || len(alike(rest)) < len(rest):
		detail = text{En: "total mass %d", Ko: "질량의 합 %d"}.With(group.Mass())
	case len(rest) > 0:
		detail = text{En: "%s; %s", Ko: "%s; %s"}.With(describeAlike(first), describeAlike(rest))
	case len(group) == 1:
		return text{En: "a fireball (%s)", Ko: "파이어볼 1개(%s)"}.With(describeAlike(group))
	default:
		detail = describeAlike(group)
	}
	return text{En: "%d fireballs (%s)", Ko: "파이어볼 %d개(%s)"}.With(len(group), detail)
}

func describeAlike(group state) i18n.Message {
	dirs := make([]int, len(group))
	for i, f := range group {
		dirs[i] = f.Dir
	}
	return text{
		En: "mass %d, speed %d, dir %s",
		Ko: "질량 %d, 속력 %d, 방향 %s",
	}.With(group[0].Mass, group[0].Speed, sim.Join(dirs, " "))
}
