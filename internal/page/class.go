package page

import (
	"html/template"
	"io"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// A Class is a table of programs, in which each row opens to its report.
type Class struct {
	Title, Headline string
	Groups          []Group
}

// A Group is the programs with one verdict and one mistake.
type Group struct {
	Heading string
	Tone    Tone
	Rows    []Row
}

// A Row is one program of a Class.
type Row struct {
	File, Problem, Cases, Detail string
	Report                       Fragment
}

// A Fragment is a report that has been drawn, and so holds on to no input or story.
type Fragment = template.HTML

// classBudget is about how many bytes the inputs and runs of a whole class may take.
// It can be more than one report's, since a run is drawn only when it is opened.
const classBudget = 8_000_000

// Draw returns r as one of count reports that share a page.
func Draw(lang i18n.Lang, r Report, count int) (Fragment, error) {
	var html strings.Builder
	err := execute(&html, "report", lang, fit(lang, r, min(reportBudget, classBudget/count)))
	return Fragment(html.String()), err
}

// WriteClass writes c as a whole HTML document.
func WriteClass(w io.Writer, lang i18n.Lang, c Class) error {
	return write(w, lang, document{Title: c.Title, Class: &c})
}
