package story

import (
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/term"
)

const (
	gutter = "   " // between a grid and its words, and between brief lines
	indent = "  "
)

// beside sets lines to the right of a grid. From the first line that is too wide
// for that, they go below it instead: a sum is easier to check unbroken.
func (t *textView) beside(grid []string, lines []Line) []string {
	margin := term.Width(grid[0]) + len(gutter)
	rows := t.pack(lines, t.Width-margin)
	fitting := slices.IndexFunc(rows, func(r row) bool { return margin+term.Width(r.text) > t.Width })
	switch {
	case fitting < 0:
		fitting = len(rows)
	case fitting > len(grid):
		fitting = len(grid) // one margin for everything below the grid
	}
	out := make([]string, max(len(grid), fitting))
	copy(out, grid)
	for i := range out {
		if i < fitting {
			out[i] = term.Pad(out[i], margin) + t.paint(rows[i].tone)(rows[i].text)
		}
		out[i] = strings.TrimRight(out[i], " ")
	}
	for _, r := range rows[fitting:] {
		for _, line := range hang(r.text, t.Width-len(indent), t.paint(r.tone)) {
			out = append(out, indent+line)
		}
	}
	return out
}

// A row is one or more lines, translated.
type row struct {
	text string
	tone Tone
}

// pack translates lines, and joins brief ones while they fit in width columns.
func (t *textView) pack(lines []Line, width int) []row {
	var rows []row
	for _, line := range lines {
		text := line.Text.In(t.Lang)
		if last := len(rows) - 1; line.Tone == Brief && last >= 0 && rows[last].tone == Brief {
			if joined := rows[last].text + gutter + text; term.Width(joined) <= width {
				rows[last].text = joined
				continue
			}
		}
		rows = append(rows, row{text, line.Tone})
	}
	return rows
}

func (t *textView) paint(tone Tone) func(string) string {
	switch tone {
	case Strong:
		return t.Style.Yellow
	case Aside:
		return t.Style.Dim
	}
	return unstyled
}

func unstyled(text string) string { return text }

// hang breaks text at width columns, indents all lines but the first, and paints
// each on its own, so that a pager can start at any of them.
func hang(text string, width int, paint func(string) string) []string {
	var lines []string
	for margin := ""; text != ""; margin = indent {
		line := firstLine(text, width-len(margin))
		lines, text = append(lines, margin+paint(line)), strings.TrimLeft(text[len(line):], " \n")
	}
	return lines
}

// firstLine returns as much of text as fits. It ends at a full stop or else a comma, if one
// is in the line's second half, so that a number stays with its name.
func firstLine(text string, width int) string {
	line := term.Wrap(text, width)[0]
	for _, stop := range []string{". ", ", "} {
		if end := strings.LastIndex(line+" ", stop); len(line) < len(text) && end >= 0 && term.Width(line[:end]) >= width/2 {
			return line[:end+1]
		}
	}
	return line
}
