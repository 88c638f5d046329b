package sim

import (
	"cmp"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// An account is all that a model told of one turn.
type account struct {
	summary  i18n.Message
	passages []passage
	touched  map[story.Point]int // in what order, from 1
}

// A passage is a run of lines about one cell, or about none.
type passage struct {
	at     story.Point
	lines  []story.Line
	strong int // how many of the lines are
}

func newAccount() *account { return &account{touched: map[story.Point]int{}} }

func (a *account) add(at story.Point, line story.Line) {
	if len(a.passages) == 0 || a.passages[len(a.passages)-1].at != at {
		a.passages = append(a.passages, passage{at: at})
	}
	last := &a.passages[len(a.passages)-1]
	last.lines = append(last.lines, line)
	if line.Tone == story.Strong {
		last.strong++
	}
}

// narrate tells the turn in about limit lines, in the order in which it happened. The
// passages on the cell focus, which may be none, are the last to be left out.
func (a *account) narrate(limit int, focus story.Point, leftOut func(plain, strong int) i18n.Message) story.Narration {
	n, ranked := story.Narration{Summary: a.summary}, a.ranked(focus)
	if len(ranked) > 0 {
		n.Focus = a.passages[ranked[0]].at
	}
	omitted := make([]bool, len(a.passages))
	for _, i := range ranked[a.fitting(ranked, limit):] {
		omitted[i] = true
	}
	var plain, strong int
	for i, p := range a.passages {
		if omitted[i] {
			plain, strong = plain+len(p.lines)-p.strong, strong+p.strong
		} else {
			p.addTo(&n, limit)
		}
	}
	if plain+strong > 0 {
		shorten(&n, leftOut(plain, strong))
	}
	return n
}

// ranked returns the indexes of the passages about a cell, the most wanted first.
func (a *account) ranked(focus story.Point) (indexes []int) {
	for i, p := range a.passages {
		if p.at != (story.Point{}) {
			indexes = append(indexes, i)
		}
	}
	interest := func(p passage) int {
		if p.at == focus {
			return 2
		}
		return min(p.strong, 1)
	}
	slices.SortStableFunc(indexes, func(i, j int) int {
		p, q := a.passages[i], a.passages[j]
		return cmp.Or(interest(q)-interest(p), len(q.lines)-len(p.lines))
	})
	return indexes
}

// fitting returns how many of the ranked passages to show: all if there is room, and
// at least one. Otherwise those with no strong line get a quarter of the room at most: a
// sample of routine says little, and its lines are better spent on another turn.
func (a *account) fitting(ranked []int, limit int) int {
	lines, routine, sample := 0, 0, 1
	for _, p := range a.passages {
		if p.at == (story.Point{}) {
			lines += len(p.lines)
		}
	}
	for count, i := range ranked {
		p := a.passages[i]
		lines += len(p.lines)
		if lines > limit {
			return sample
		}
		if p.strong == 0 {
			routine += len(p.lines)
		}
		if routine <= limit/4 {
			sample = count + 1
		}
	}
	return len(ranked)
}

// examples is how many plain lines stand for all those of a passage that is too long.
const examples = 3

// addTo adds the passage's lines. If they alone are over the limit, its strong lines say
// more than the plain ones that lead up to them.
func (p passage) addTo(n *story.Narration, limit int) {
	plain := len(p.lines) - p.strong
	if len(p.lines) <= limit || plain <= examples || p.at == (story.Point{}) {
		n.Lines = append(n.Lines, p.lines...)
		return
	}
	seen := 0
	for _, line := range p.lines {
		if line.Tone != story.Strong {
			seen++
		}
		if line.Tone == story.Strong || seen <= examples {
			n.Lines = append(n.Lines, line)
		} else if seen == examples+1 {
			shorten(n, i18n.Text{En: "… and %d more for %s", Ko: "… %[2]s 칸에 대해 그 밖에 %[1]d건"}.With(plain-examples, p.at))
		}
	}
}

func shorten(n *story.Narration, leftOut i18n.Message) {
	n.Lines, n.Shortened = append(n.Lines, story.Line{Text: leftOut, Tone: story.Aside}), true
}
