package story

import (
	"math/bits"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/term"
)

// drawGrid returns a window of a board as lines of one width, under a line of
// column numbers. Marked cells stand in brackets.
func (t *textView) drawGrid(b Board, w Window, marked map[Point]bool) []string {
	lines := make([]string, w.Side+1)
	axis := len(strconv.Itoa(w.Top + w.Side - 1))
	lines[0] = padLeft("", axis)
	for row := range w.Side {
		lines[row+1] = t.Style.Dim(padLeft(strconv.Itoa(w.Top+row), axis))
	}
	for col := range w.Side {
		for i, text := range t.drawColumn(b, w, col, marked) {
			lines[i] += " " + text
		}
	}
	return lines
}

// drawColumn returns a column's number and cells. Each column is only as wide as
// it must be, which is what lets the words stand beside the grid.
func (t *textView) drawColumn(b Board, w Window, col int, marked map[Point]bool) []string {
	texts, marks := make([]string, w.Side+1), make([]bool, w.Side+1)
	texts[0] = t.Style.Dim(strconv.Itoa(w.Left + col))
	width, anyMark := max(2, term.Width(texts[0])), false
	for row := range w.Side {
		at := w.At(row, col)
		texts[row+1], marks[row+1] = t.drawCell(b.At(at)), marked[at]
		width, anyMark = max(width, term.Width(texts[row+1])), anyMark || marks[row+1]
	}
	for i, text := range texts {
		switch text = padLeft(text, width); {
		case marks[i]:
			texts[i] = t.Style.Red("[") + text + t.Style.Red("]")
		case anyMark:
			texts[i] = " " + text + " "
		default:
			texts[i] = text
		}
	}
	return texts
}

func (t *textView) drawCell(c Cell) string {
	text := c.Label + arrowSign(c.Arrows)
	if c.Role == Actor && (c.Arrows == 0 || c.Label != "") {
		text = "@" + text // a lone arrow is the actor already
	}
	if c.Mark > 0 {
		text += t.Words.Marks[c.Mark-1].Sign
	}
	switch {
	case text == "":
		return t.Style.Dim(".")
	case c.Role == Actor:
		return t.Style.Bold(text)
	case c.Role == Touched:
		return t.Style.Yellow(text)
	default:
		return text
	}
}

// arrowSign draws a set of directions in one character, where that can be done.
func arrowSign(arrows uint8) string {
	switch {
	case bits.OnesCount8(arrows) == 1:
		return Arrow(bits.TrailingZeros8(arrows))
	case arrows == 0b01010101:
		return "+"
	case arrows == 0b10101010:
		return "×"
	}
	return ""
}

func padLeft(s string, width int) string {
	return strings.Repeat(" ", max(0, width-term.Width(s))) + s
}
