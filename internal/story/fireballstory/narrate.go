package fireballstory

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
)

// mergeLines is how many lines a meeting takes after those of its arrivals.
const mergeLines = 2

func (p *player) Narrate(limit int) story.Narration {
	if limit == 0 {
		limit = math.MaxInt
	}
	if p.right.turn == 0 {
		return p.narrateStart(limit)
	}
	before, after := p.right.before, p.right.state
	n := story.Narration{Summary: i18n.Text{
		En: "fireballs %d → %d, total mass %d → %d",
		Ko: "파이어볼 %d → %d개, 질량의 합 %d → %d",
	}.With(len(before), len(after), before.Mass(), after.Mass())}

	groups := groupBy(before.Sorted(), p.destination)
	cells := p.byInterest(groups)
	if n.Focus = p.departureCell(); n.Focus == (story.Point{}) && len(cells) > 0 {
		n.Focus = cells[0]
	}
	told := fitting(cells, groups, limit)
	moves, meetings := 0, 0
	for _, at := range cells[len(told):] {
		moves += len(groups[at])
		meetings += min(len(groups[at])-1, 1)
	}
	if len(told) == len(cells) {
		// With nothing left out, follow the rules' order: moves, and then merges.
		slices.SortFunc(told, func(a, b story.Point) int {
			return cmp.Or(min(len(groups[a]), 2)-min(len(groups[b]), 2), readingOrder(cellOf(groups[a][0]), cellOf(groups[b][0])), readingOrder(a, b))
		})
	}
	for _, at := range told {
		p.narrateCell(&n, at, groups[at], limit)
	}
	if moves > 0 {
		shorten(&n, i18n.Text{
			En: "… not shown: moves %d, collisions %d",
			Ko: "… 이동 %d건, 충돌 %d건 생략",
		}.With(moves, meetings))
	}
	return n
}

// departureCell returns the cell where the rival departs, if it does so now.
func (p *player) departureCell() story.Point {
	if d := p.departure; d != nil && d.Turn == p.right.turn {
		return story.Point{Row: d.Row, Col: d.Col}
	}
	return story.Point{}
}

// byInterest lists the cells that fireballs arrive on: that of the departure
// first, and then the most crowded.
func (p *player) byInterest(groups map[story.Point]fireball.State) []story.Point {
	departure := p.departureCell()
	interest := func(at story.Point) int {
		if at == departure {
			return math.MaxInt
		}
		return p.arrivals[p.index(at)]
	}
	return slices.SortedFunc(maps.Keys(groups), func(a, b story.Point) int {
		return cmp.Or(cmp.Compare(interest(b), interest(a)), readingOrder(a, b))
	})
}

func readingOrder(a, b story.Point) int {
	return cmp.Or(cmp.Compare(a.Row, b.Row), cmp.Compare(a.Col, b.Col))
}

// fitting returns the first cells that can be told in limit lines, and at least one.
// If that is not all, few are lone arrivals: a sample of moves says little, and
// their lines are better spent on another turn's merges.
func fitting(cells []story.Point, groups map[story.Point]fireball.State, limit int) []story.Point {
	lines, lone, sample := 0, 0, 1
	for i, at := range cells {
		if lines += len(groups[at]); len(groups[at]) > 1 {
			lines += mergeLines
		} else {
			lone++
		}
		if lines > limit {
			return cells[:sample]
		}
		if lone <= limit/4 {
			sample = i + 1
		}
	}
	return cells
}

// narrateCell adds the moves that end on one cell, and their merge.
func (p *player) narrateCell(n *story.Narration, at story.Point, group fireball.State, limit int) {
	shown := len(group)
	if shown > 1 && shown > limit-mergeLines {
		shown = min(3, shown-1) // a pile-up: its sums say more than its moves
	}
	for _, f := range group[:shown] {
		n.Lines = append(n.Lines, story.Line{Text: move(f, at)})
	}
	if shown < len(group) {
		shorten(n, i18n.Text{En: "… and %d more to %s", Ko: "… 그 밖에 %d개가 %s 칸으로 이동"}.With(len(group)-shown, at))
	}
	if len(group) > 1 {
		n.Lines = append(n.Lines, merge(at, group)...)
	}
}

func move(f fireball.Fireball, to story.Point) i18n.Message {
	if beyond := unwrapped(f); beyond != to {
		return i18n.Text{En: "%s → %s wraps to %s: %s", Ko: "%s → %s 경계 넘어 %s: %s"}.With(cellOf(f), beyond, to, traits(f))
	}
	return i18n.Text{En: "%s → %s: %s", Ko: "%s → %s: %s"}.With(cellOf(f), to, traits(f))
}

func traits(f fireball.Fireball) i18n.Message {
	return i18n.Text{
		En: "mass %d, speed %d, dir %d%s",
		Ko: "질량 %d, 속력 %d, 방향 %d%s",
	}.With(f.Mass, f.Speed, f.Dir, story.Arrow(f.Dir))
}

// narrateStart lists the input in its own order.
func (p *player) narrateStart(limit int) story.Narration {
	all := p.right.state
	n := story.Narration{Summary: totals(all)}
	if len(all) > 0 {
		n.Focus = cellOf(all[0])
	}
	for _, f := range all[:min(len(all), limit)] {
		n.Lines = append(n.Lines, story.Line{Text: i18n.Text{En: "%s: %s", Ko: "%s: %s"}.With(cellOf(f), traits(f))})
	}
	if len(all) > limit {
		shorten(&n, i18n.Text{En: "… and %d more", Ko: "… 그 밖에 %d개"}.With(len(all)-limit))
	}
	return n
}

func shorten(n *story.Narration, leftOut i18n.Message) {
	n.Lines, n.Shortened = append(n.Lines, story.Line{Text: leftOut, Tone: story.Aside}), true
}
