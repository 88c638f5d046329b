package fireballstory

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
)

// depart plays the rival up to the right run's turn, and describes how their
// states differ. It returns nil if they do not.
func (p *player) depart(name string) *story.Departure {
	d := &story.Departure{Turn: p.right.turn}
	if p.wrong.seek(d.Turn); p.wrong.over {
		d.What = i18n.Text{
			En: "Turn %d should be played, but %s has already stopped.",
			Ko: "%d번째 턴도 진행해야 하지만, %s 실수가 있으면 그 전에 멈춥니다.",
		}.With(d.Turn, name)
		return d
	}
	if p.right.state.Equal(p.wrong.state) {
		return nil
	}
	right, wrong := groupBy(p.right.state.Sorted(), cellOf), groupBy(p.wrong.state.Sorted(), cellOf)
	cells := p.differing(right, wrong)
	at := cells[0]
	if at.Inside(p.n) {
		d.Row, d.Col = at.Row, at.Col
	}
	d.What = contrast(d.Turn, at, name, right[at], wrong[at])
	if len(wrong[at]) > 0 {
		return d
	}
	if i := slices.IndexFunc(cells, func(c story.Point) bool { return sameTraits(right[at], wrong[c]) }); i >= 0 {
		d.What = i18n.Text{
			En: "After turn %d, %s should hold %s, which %s puts on %s.",
			Ko: "%d번째 턴이 끝나면 %s 칸에 %s가 있어야 하지만, %s 실수가 있으면 %s 칸에 놓입니다.",
		}.With(d.Turn, at, describe(right[at]), name, cells[i])
	}
	return d
}

// differing lists the cells whose fireballs differ, the most telling first: a
// cell that the narration has a merge for, then one it has a move for.
func (p *player) differing(right, wrong map[story.Point]fireball.State) []story.Point {
	var cells []story.Point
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
	telling := func(at story.Point) int {
		if !at.Inside(p.n) {
			return -1
		}
		return min(p.arrivals[p.index(at)], 2)
	}
	slices.SortFunc(cells, func(a, b story.Point) int { return cmp.Or(telling(b)-telling(a), readingOrder(a, b)) })
	return cells
}

// sameTraits reports whether two sorted groups differ at most in their cell.
func sameTraits(a, b fireball.State) bool {
	return slices.EqualFunc(a, b, func(f, g fireball.Fireball) bool {
		return f.Mass == g.Mass && f.Speed == g.Speed && f.Dir == g.Dir
	})
}

// contrast says how two sorted groups on one cell differ.
func contrast(turn int, at story.Point, name string, right, wrong fireball.State) i18n.Message {
	switch extra := without(wrong, right); {
	case len(right) == 0:
		return i18n.Text{
			En: "After turn %d, %s should be empty, but %s has %s there.",
			Ko: "%d번째 턴이 끝나면 %s 칸은 비어 있어야 하지만, %s 실수가 있으면 %s가 있습니다.",
		}.With(turn, at, name, describe(wrong))
	case len(wrong) == 0:
		return i18n.Text{
			En: "After turn %d, %s should hold %s, but %s leaves it empty.",
			Ko: "%d번째 턴이 끝나면 %s 칸에 %s가 있어야 하지만, %s 실수가 있으면 비어 있습니다.",
		}.With(turn, at, describe(right), name)
	case len(extra) == len(wrong)-len(right):
		return i18n.Text{
			En: "After turn %d, %s should hold only %s, but %s also has %s.",
			Ko: "%d번째 턴이 끝나면 %s 칸에 %s만 있어야 하지만, %s 실수가 있으면 %s가 더 있습니다.",
		}.With(turn, at, describe(right), name, describe(extra))
	}
	return i18n.Text{
		En: "After turn %d, %s should hold %s, but %s has %s.",
		Ko: "%d번째 턴이 끝나면 %s 칸에 %s가 있어야 하지만, %s 실수가 있으면 %s가 있습니다.",
	}.With(turn, at, describe(right), name, describe(wrong))
}

// without returns the multiset s less the multiset t.
func without(s, t fireball.State) fireball.State {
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
func describe(group fireball.State) i18n.Message {
	first := alike(group)
	var detail i18n.Message
	switch rest := group[len(first):]; {
	case len(group) > maxTerms || len(alike(rest)) < len(rest):
		detail = i18n.Text{En: "total mass %d", Ko: "질량의 합 %d"}.With(group.Mass())
	case len(rest) > 0:
		detail = i18n.Text{En: "%s; %s", Ko: "%s; %s"}.With(describeAlike(first), describeAlike(rest))
	case len(group) == 1:
		return i18n.Text{En: "a fireball (%s)", Ko: "파이어볼 1개(%s)"}.With(describeAlike(group))
	default:
		detail = describeAlike(group)
	}
	return i18n.Text{En: "%d fireballs (%s)", Ko: "파이어볼 %d개(%s)"}.With(len(group), detail)
}

func describeAlike(group fireball.State) i18n.Message {
	dirs := make([]string, len(group))
	for i, f := range group {
		dirs[i] = strconv.Itoa(f.Dir)
	}
	return i18n.Text{
		En: "mass %d, speed %d, dir %s",
		Ko: "질량 %d, 속력 %d, 방향 %s",
	}.With(group[0].Mass, group[0].Speed, strings.Join(dirs, " "))
}
