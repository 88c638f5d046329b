package spec

import (
	"strings"

	"github.com/rivo/uniseg"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// A place is a stretch of one line of a description.
type place struct {
	line     int    // from 1
	source   []rune // the whole line
	from, to int    // indexes into source
	text     string
}

// through returns the place from the start of p to the end of q.
func (p place) through(q place) place {
	p.to = max(p.from, q.to)
	p.text = string(p.source[p.from:p.to])
	return p
}

// mistake returns an error at p, with the line shown below it and a mark under the place.
func (p place) mistake(cause i18n.Text, args ...any) error {
	if p.source == nil { // an empty description has no line to show
		return i18n.Text{En: "line %d, column %d: %s", Ko: "%d번째 줄, %d번째 글자: %s"}.Errorf(p.line, p.from+1, cause.With(args...))
	}
	const around = 60 // characters either side, so that a very long line does not fill the screen
	before := string(p.source[max(0, p.from-around):p.from])
	line := before + string(p.source[p.from:min(len(p.source), p.from+around)])
	return i18n.Text{En: "line %d, column %d: %s\n    %s\n    %s^", Ko: "%d번째 줄, %d번째 글자: %s\n    %s\n    %s^"}.
		Errorf(p.line, p.from+1, cause.With(args...), printable(line), strings.Repeat(" ", uniseg.StringWidth(printable(before))))
}

// printable keeps a terminal from obeying what a file holds.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || 0x7f <= r && r < 0xa0 {
			return ' '
		}
		return r
	}, text)
}

// nearest returns the name that a misspelt one most likely stands for, or "".
func nearest(name string, names []string) string {
	best, least := "", 1+len(name)/4 // one slip, and another for every four letters
	for _, other := range names {
		if strings.EqualFold(name, other) {
			return other
		}
		// Any two short names are one slip apart, which says nothing.
		if d := editDistance(name, other); d <= least && d < min(len(name), len(other)) {
			best, least = other, d-1
		}
	}
	return best
}

// editDistance counts the insertions, deletions, changes and swaps between two names.
func editDistance(a, b string) int {
	const longest = 64
	a, b = a[:min(len(a), longest)], b[:min(len(b), longest)]
	var d [longest + 1][longest + 1]int
	for i := range len(a) + 1 {
		for j := range len(b) + 1 {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			default:
				d[i][j] = 1 + min(d[i-1][j], d[i][j-1], d[i-1][j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					d[i][j] = min(d[i][j], d[i-2][j-2]+1)
				}
			}
		}
	}
	return d[len(a)][len(b)]
}
