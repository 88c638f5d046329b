package tornadostory

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// Narrate needs no limit: a step never takes more than seven short lines.
func (p *player) Narrate(int) story.Narration {
	n := story.Narration{Focus: p.right.at()}
	if d := p.departure; d != nil && d.Turn == p.right.step && d.Row != 0 {
		if at := (story.Point{Row: d.Row, Col: d.Col}); !withinReach(at, n.Focus) {
			n.Focus = at
		}
	}
	if p.right.step == 0 {
		n.Summary = i18n.Text{En: "tornado on %s, total sand %d", Ko: "토네이도 위치 %s, 모래의 합 %d"}.With(p.right.at(), p.totalSand())
		return n
	}
	n.Summary = i18n.Text{
		En: "%s → %s, heading %s, sand there %d",
		Ko: "%s → %s %s, 그 칸의 모래 %d",
	}.With(p.right.from, p.right.at(), p.heading().name(), p.lifted)
	if p.lifted == 0 {
		n.Lines = []story.Line{{Text: i18n.Text{En: "No sand moves.", Ko: "흩날릴 모래가 없습니다."}.With()}}
		return n
	}
	var lost []int
	for _, s := range scatter(p.lifted, p.right.at(), p.heading()) {
		n.Lines = append(n.Lines, story.Line{Text: p.tellShare(s), Tone: story.Brief})
		for _, at := range s.cells {
			if s.amount > 0 && !at.Inside(p.in.N()) {
				lost = append(lost, s.amount)
			}
		}
	}
	if len(lost) > 0 {
		n.Lines = append(n.Lines, story.Line{Tone: story.Strong, Text: i18n.Text{
			En: "left the grid: %s, so far %d",
			Ko: "밖으로 나간 모래: %s, 누적 %d",
		}.With(sum(lost), p.right.Lost)})
	}
	return n
}

// tellShare shows a share before and after rounding, which is where several of
// the usual mistakes are made.
func (p *player) tellShare(s share) i18n.Message {
	working := "α: " + strconv.Itoa(p.lifted) + "-" + strconv.Itoa(p.lifted-s.amount) + " = "
	if s.percent != 0 {
		working = strconv.Itoa(s.percent) + "%: "
		if hundredths := p.lifted * s.percent; hundredths%100 != 0 {
			working += strconv.FormatFloat(float64(hundredths)/100, 'f', -1, 64) + " → "
		}
	}
	if s.amount == 0 {
		return i18n.Text{En: "%s0", Ko: "%s0"}.With(working)
	}
	inside := slices.DeleteFunc(slices.Clone(s.cells), func(at story.Point) bool { return !at.Inside(p.in.N()) })
	switch single := len(s.cells) == 1; {
	case single && len(inside) == 1:
		return i18n.Text{En: "%s%d to %s", Ko: "%s%d ⇒ %s"}.With(working, s.amount, inside[0])
	case single:
		return i18n.Text{En: "%s%d out", Ko: "%s%d ⇒ 격자 밖"}.With(working, s.amount)
	case len(inside) == 2:
		return i18n.Text{En: "%s%d each to %s and %s", Ko: "%s%d씩 ⇒ %s, %s"}.With(working, s.amount, inside[0], inside[1])
	case len(inside) == 1:
		return i18n.Text{En: "%s%d each to %s and out", Ko: "%s%d씩 ⇒ %s, 격자 밖"}.With(working, s.amount, inside[0])
	}
	return i18n.Text{En: "%s%d each, both out", Ko: "%s%d씩 ⇒ 둘 다 격자 밖"}.With(working, s.amount)
}

// sum writes out an addition, unless it has only one term.
func sum(amounts []int) string {
	terms, total := make([]string, len(amounts)), 0
	for i, amount := range amounts {
		terms[i], total = strconv.Itoa(amount), total+amount
	}
	if len(terms) == 1 {
		return terms[0]
	}
	return strings.Join(terms, "+") + " = " + strconv.Itoa(total)
}

func (p *player) totalSand() int {
	total := 0
	for _, row := range p.in.Sand {
		for _, amount := range row {
			total += amount
		}
	}
	return total
}

func (h heading) name() i18n.Text {
	return [...]i18n.Text{
		{En: "up", Ko: "위쪽으로"},
		{En: "right", Ko: "오른쪽으로"},
		{En: "down", Ko: "아래쪽으로"},
		{En: "left", Ko: "왼쪽으로"},
	}[h.dir()/2]
}
