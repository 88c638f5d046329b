package report

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/sharkfuzz/sharkfuzz/internal/page"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/term"
)

// longestLine is in bytes: a row of fifty numbers is still whole.
const longestLine = 300

// clip drops the middle of a text that has more than n bytes.
func clip(text string, n int) string {
	if len(text) <= n {
		return text
	}
	return firstBytes(text, n/2) + " … " + lastBytes(text, n/2)
}

// firstBytes and lastBytes cut between characters.
func firstBytes(text string, n int) string {
	if len(text) <= n {
		return text
	}
	for back := 1; back < utf8.UTFMax && n > 0 && !utf8.RuneStart(text[n]); back++ {
		n--
	}
	return text[:n]
}

func lastBytes(text string, n int) string {
	return text[len(firstBytes(text, max(len(text)-n, 0))):]
}

// clippedLine makes someone's text into one safe line of bounded length.
func clippedLine(text string) string { return oneLine(clip(text, longestLine)) }

// listing returns someone's text, of which it keeps the first head lines and the last tail.
func (v View) listing(text string, head, tail int) page.Block {
	b := page.Block{Kind: page.Listing}
	if strings.TrimSpace(text) == "" {
		return b
	}
	lines := strings.Split(strings.TrimLeft(strings.TrimRight(text, " \t\r\n"), "\r\n"), "\n")
	show := func(lines []string) {
		for _, line := range lines {
			b.Lines = append(b.Lines, page.Line{Before: term.Safe(clip(strings.TrimSuffix(line, "\r"), longestLine))})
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
	for i, text := range e.Lines {
		line := page.Line{Number: strconv.Itoa(e.First + i), Before: clippedLine(text)}
		if i == e.At {
			before, marked, after := text[:e.From], text[e.From:e.To], text[e.To:]
			if len(before) > 2*context {
				before = "…" + lastBytes(before, context)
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
