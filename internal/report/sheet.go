package report

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/page"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/term"
)

// labelWidth is the column in which what follows a label starts.
const labelWidth = 11

// A sheet is terminal text under construction.
type sheet struct {
	View
	strings.Builder
}

func (s *sheet) line(text string) { s.WriteString(text + "\n") }

func (s *sheet) flush(w io.Writer) error {
	_, err := io.WriteString(w, s.String())
	return err
}

func (s *sheet) paint(t page.Tone, text string) string {
	switch t {
	case page.Good:
		return s.Style.Green(text)
	case page.Unsure:
		return s.Style.Yellow(text)
	}
	return s.Style.Red(text)
}

func (s *sheet) heading(r result.Result) {
	line := s.Style.Bold(oneLine(cmp.Or(r.File, r.Problem))) + ": " + s.Style.Bold(s.paint(tone(r), s.headline(r)))
	if context := s.context(r); context != "" {
		line += s.Style.Dim(" (" + context + ")")
	}
	s.line(line)
}

func (s *sheet) label(text string) string { return term.Pad(s.Style.Bold(text), labelWidth) }

// part writes sections after a blank line, if there are any.
func (s *sheet) part(sections []page.Section) {
	if len(sections) > 0 {
		s.line("")
		s.sections(sections)
	}
}

// sections writes each heading in the margin of its first block, unless that has a label of its own.
func (s *sheet) sections(sections []page.Section) {
	for _, section := range sections {
		for _, b := range section.Blocks {
			s.block(s.label(cmp.Or(b.Label, section.Heading)), b)
			section.Heading = ""
		}
	}
}

func (s *sheet) block(label string, b page.Block) {
	switch b.Kind {
	case page.Listing:
		s.listing(label, b.Lines)
	case page.Command:
		s.line(label + b.Text)
	case page.Point:
		s.wrap(label+"- ", b.Text)
	case page.Aside:
		s.wrapIn(s.Style.Dim, label, b.Text)
	default:
		if b.Lead != "" {
			b.Text = s.Style.Bold(s.Style.Yellow(b.Lead)) + " " + b.Text
		}
		s.wrap(label, b.Text)
	}
}

// wrap writes a paragraph after a label, and its further lines under its start.
func (s *sheet) wrap(label, text string) {
	s.wrapIn(func(line string) string { return line }, label, text)
}

func (s *sheet) wrapIn(paint func(string) string, label, text string) {
	const narrowest = 20
	indent := term.Pad("", term.Width(label))
	for _, line := range term.Wrap(text, max(s.Width-len(indent), narrowest)) {
		s.line(strings.TrimRight(label+paint(line), " "))
		label = indent
	}
}

// listing writes lines as they are. A marked token is underlined, since colour may be off.
func (s *sheet) listing(label string, lines []page.Line) {
	digits := 0
	for _, line := range lines {
		digits = max(digits, len(line.Number))
	}
	indent := term.Pad("", term.Width(label))
	for _, line := range lines {
		margin := ""
		if digits > 0 {
			margin = s.Style.Dim(fmt.Sprintf("%*s | ", digits, line.Number))
		}
		if line.Ours {
			line.Before = s.Style.Dim(line.Before)
		}
		s.line(strings.TrimRight(label+margin+line.Before+s.Style.Red(line.Marked)+line.After, " "))
		if line.Marked != "" && !line.Ours {
			s.line(indent + term.Pad("", term.Width(margin+line.Before)) + s.Style.Red(strings.Repeat("^", term.Width(line.Marked))))
		}
		label = indent
	}
}
