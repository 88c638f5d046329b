package match

import (
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// Spacing says when the space between tokens is part of an answer. Space at the end of a
// line or of the output never is, and a line break always passes for one space.
type Spacing int

const (
	// CountsInPictures minds it where the right output has indentation or a run of spaces.
	CountsInPictures Spacing = iota
	// AlwaysCounts is BOJ's rule.
	AlwaysCounts
	// NeverCounts compares tokens alone.
	NeverCounts
)

var (
	textSpacingNote = i18n.Text{
		En: "Spacing was not compared, and it differs: line %d is %q, where the right answer has %q. Some judges reject that.",
		Ko: "공백과 줄바꿈은 비교하지 않았는데, 정답과 다릅니다. %d번째 줄이 %q이고 정답은 %q입니다. 채점기에 따라 틀릴 수 있습니다."}
	textSpacingDiffers = i18n.Text{
		En: "The spacing differs: line %d is %q, where the right answer has %q.",
		Ko: "공백이나 줄바꿈이 다릅니다. %d번째 줄이 %q이고 정답은 %q입니다."}
)

// TrimLineEnds removes the space at the end of each line, and of the text.
func TrimLineEnds(output string) string {
	var b strings.Builder
	b.Grow(len(output))
	for line := range strings.Lines(output) {
		b.WriteString(trimEnd(line))
		b.WriteByte('\n')
	}
	return trimEnd(b.String())
}

// judgeSpacing judges an output that has the right tokens.
func (t Rule) judgeSpacing(expected, output string) judge.Judgement {
	j := judge.Judgement{Verdict: result.Pass, Answer: Spaced(output)}
	if trimEnd(output) == expected {
		return j
	}
	want, got := cursor{selection: whole(TrimLineEnds(expected))}, cursor{selection: whole(TrimLineEnds(output))}
	for {
		wantedGap, gap := want.nextGap(), got.nextGap()
		if want.token() == "" {
			return j
		}
		if wantedGap != gap {
			break
		}
	}
	const characters = 60
	line, wantedLine, gotLine := differingLines(want, got)
	where := []any{line, text.Head(gotLine, characters), text.Head(wantedLine, characters)}
	if t.Spacing == AlwaysCounts || t.Spacing == CountsInPictures && isPicture(want.text) {
		j.Verdict, j.Origin = result.WrongAnswer, judge.WrongSpacing
		j.Difference = &result.Difference{What: textSpacingDiffers.With(where...)}
	} else {
		j.Spacing = new(textSpacingNote.With(where...))
	}
	return j
}

// nextGap moves to the next token, and returns the space before it with line breaks as spaces.
func (c *cursor) nextGap() string {
	from := c.to
	c.next()
	return strings.ReplaceAll(c.text[from:c.from], "\n", " ")
}

// differingLines returns the lines to show for two tokens whose gaps differ. Where one has
// more blank lines before it, those are the first blank line and the line in its place.
func differingLines(want, got cursor) (number int, wanted, printed string) {
	gapOf := func(c cursor) string { return c.text[len(trimEnd(c.text[:c.from])):c.from] }
	wantedBreaks, breaks := strings.Count(gapOf(want), "\n"), strings.Count(gapOf(got), "\n")
	wantedLine := want.line - max(0, wantedBreaks-breaks)
	line := got.line - max(0, breaks-wantedBreaks)
	return line + 1, lineAt(want.text, wantedLine), lineAt(got.text, line)
}

func lineAt(text string, n int) string {
	for range n {
		_, text, _ = strings.Cut(text, "\n")
	}
	line, _, _ := strings.Cut(text, "\n")
	return line
}

// isPicture reports whether an output, with its line ends trimmed, has indentation or a run of spaces.
func isPicture(output string) bool {
	return strings.HasPrefix(output, " ") || strings.Contains(output, "\n ") || strings.Contains(output, "  ")
}
