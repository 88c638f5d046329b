package match

import (
	"iter"
	"strings"
)

// isSpace reports what parts tokens for a judge. Other Unicode spaces do not.
func isSpace(c byte) bool { return c == ' ' || '\t' <= c && c <= '\r' }

// A selection is some of the lines of an output. Nothing is split into a slice of
// strings, which for the largest outputs would take eight times their size.
type selection struct {
	text string
	keep []bool // by line, from 0; nil keeps all
}

func whole(text string) selection { return selection{text: text} }

func (s selection) keeps(line int) bool { return s.keep == nil || s.keep[line] }

// linesOf yields the lines that are not blank, with their numbers from 0.
func linesOf(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		n := 0
		for line := range strings.Lines(text) {
			line = trimEnd(line)
			if line != "" && !yield(n, line) {
				return
			}
			n++
		}
	}
}

func trimEnd(line string) string {
	for line != "" && isSpace(line[len(line)-1]) {
		line = line[:len(line)-1]
	}
	return line
}

// answer returns the selected tokens, with single spaces.
func (s selection) answer() string {
	var b strings.Builder
	b.Grow(len(s.text))
	for c := (cursor{selection: s}); c.next() != ""; {
		if b.Len() > 0 {
			b.WriteByte(' ')
		}
		b.WriteString(c.token())
	}
	return b.String()
}

// kept returns the selected lines, and rest the others.
func (s selection) kept() string { return s.join(true) }
func (s selection) rest() string { return strings.TrimSuffix(s.join(false), "\n") }

func (s selection) join(kept bool) string {
	var b strings.Builder
	for n, line := range linesOf(s.text) {
		if s.keeps(n) == kept {
			b.WriteString(line)
			b.WriteByte('\n')
		}
	}
	return b.String()
}

// A cursor reads the tokens of a selection.
type cursor struct {
	selection
	from, to int // the current token, which is empty at the end
	line     int // its line, from 0
}

func (c *cursor) token() string { return c.text[c.from:c.to] }

func (c *cursor) next() string {
	for c.from = c.to; c.from < len(c.text) && (isSpace(c.text[c.from]) || !c.keeps(c.line)); c.from++ {
		if c.text[c.from] == '\n' {
			c.line++
		}
	}
	for c.to = c.from; c.to < len(c.text) && !isSpace(c.text[c.to]); {
		c.to++
	}
	return c.token()
}
