// Package report shows a result in a terminal, as JSON and as a page. Whatever
// came from a user or their program stays text in all three.
package report

import (
	"fmt"
	"io"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/term"
)

// A View holds the settings of one output stream.
type View struct {
	Lang  i18n.Lang
	Style term.Style
	Width int // columns
}

// A sheet is terminal text under construction.
type sheet struct {
	View
	strings.Builder
}

func (s *sheet) line(text string) { s.WriteString(text + "\n") }

// say returns a sentence that is safe to print, whatever its arguments hold.
func (v View) say(t i18n.Text, args ...any) string { return term.Safe(v.Lang.Format(t, args...)) }

// wrap writes a paragraph after a label, and its further lines under its start.
func (s *sheet) wrap(label, text string) {
	indent := strings.Repeat(" ", term.Width(label))
	for _, line := range term.Wrap(text, max(s.Width-len(indent), 20)) {
		s.line(label + line)
		label = indent
	}
}

// block writes untrusted lines as they are, after a label.
func (s *sheet) block(label, text string) {
	indent := strings.Repeat(" ", term.Width(label))
	for line := range strings.SplitSeq(strings.TrimRight(text, "\n"), "\n") {
		s.line(strings.TrimRight(label+term.Safe(strings.TrimSuffix(line, "\r")), " "))
		label = indent
	}
}

// table writes rows in aligned columns.
func (s *sheet) table(rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], term.Width(cell))
		}
	}
	for _, row := range rows {
		line := ""
		for i, cell := range row {
			line += term.Pad(cell, widths[i]+2)
		}
		s.line(strings.TrimRight(line, " "))
	}
}

func (s *sheet) flush(w io.Writer) error {
	_, err := io.WriteString(w, s.String())
	return err
}

// oneLine makes a name safe where a line break would pass for our own output.
func oneLine(name string) string {
	return strings.NewReplacer("\n", `\n`, "\t", `\t`).Replace(term.Safe(name))
}

// Notes writes notes, which belong on standard error.
func (v View) Notes(w io.Writer, notes []result.Note) {
	for _, n := range notes {
		fmt.Fprintln(w, v.Style.Yellow(v.say(textNote)), oneLine(n.Message.In(v.Lang)))
	}
}

// why returns the compiler's words, or why the job could not be done.
func (v View) why(r result.Result) string {
	if r.Err == nil {
		return ""
	}
	return v.Lang.Error(r.Err)
}
