package report

import (
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/page"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/term"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// longestLine is in bytes: a row of fifty numbers is still whole.
const longestLine = 300

// clippedLine makes someone's text into one safe line of bounded length.
func clippedLine(content string) string { return oneLine(text.Ends(content, longestLine)) }

// listing returns someone's text, of which it keeps the first head lines and the last tail.
func (v View) listing(content string, head, tail int) page.Block {
	b := page.Block{Kind: page.Listing}
	if strings.TrimSpace(content) == "" {
		return b
	}
	lines := strings.Split(strings.TrimLeft(strings.TrimRight(content, " \t\r\n"), "\r\n"), "\n")
	show := func(lines []string) {
		for _, line := range lines {
			b.Lines = append(b.Lines, page.Line{Before: term.Safe(text.Ends(strings.TrimSuffix(line, "\r"), longestLine))})
		}
	}
	if len(lines) <= head+tail+1 { // saying that one line is left out takes a line too
		show(lines)
		return b
	}
	show(lines[:head])
	b.Lines = append(b.Lines, page.Line{Before: v.say(textLinesLeftOut, len(lines)-head-tail), Ours: true})
	show(lines[len(lines)-tail:])
	return b
}

// excerpt returns the numbered lines around a difference, with its token marked.
func (v View) excerpt(e result.Excerpt) page.Block {
	// Bytes on each side of the mark, which must stay on its line in a terminal.
	const context = 24

	b := page.Block{Kind: page.Listing}
	for i, content := range e.Lines {
		line := page.Line{Number: strconv.Itoa(e.First + i), Before: clippedLine(content)}
		if i == e.At {
			before, marked, after := content[:e.From], content[e.From:e.To], content[e.To:]
			if len(before) > 2*context {
				before = "…" + text.LastBytes(before, context)
			}
			line.Before, line.Marked, line.After = oneLine(before), clippedLine(marked), clippedLine(after)
		}
		b.Lines = append(b.Lines, line)
	}
	if e.At >= len(e.Lines) {
		b.Lines = append(b.Lines, page.Line{Number: " ", Marked: v.say(textEndsHere), Ours: true})
	}
	return b
}
