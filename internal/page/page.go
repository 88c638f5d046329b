// Package page writes a report as one HTML file that works offline.
package page

import (
	"io"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// A Page is a report. Its strings are already translated, and are shown as text
// whatever they hold.
type Page struct {
	Lang     i18n.Lang
	Title    string // such as the name of the user's file
	Headline string
	Input    string
	Facts    []Fact
	Sections []Section
	Story    *story.Story // nil if there is no run to show
	From, To int          // only these turns of the Story; 0 leaves an end open
}

// A Fact is a short value with its name, such as the expected answer.
type Fact struct{ Label, Value string }

// A Section is a heading with its paragraphs, or with lines of program output.
type Section struct {
	Heading      string
	Lines        []string
	Preformatted bool
}

// Write writes p as a whole HTML document.
func Write(w io.Writer, p Page) error {
	_, err := io.WriteString(w, "<!doctype html>\n")
	return err
}
