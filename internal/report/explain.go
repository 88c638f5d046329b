package report

import (
	"io"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/page"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// A Run is what the command explain shows.
type Run struct {
	Problem  string
	Input    string
	Summary  i18n.Text
	Story    *story.Story
	Fault    *result.Fault // the story's rival, if it has one
	From, To int           // only these turns; 0 leaves an end open
	All      bool          // fold nothing
}

const explainLines = 100

// Explain writes a run turn by turn.
func (v View) Explain(w io.Writer, run Run) error {
	s := &sheet{View: v}
	s.line(v.Style.Bold(run.Problem) + " (" + v.Lang.Format(run.Summary) + ")")
	if run.Fault != nil {
		for _, line := range v.faultLines(*run.Fault, v.Style.Yellow) {
			s.wrap("", line)
		}
	}
	s.line("")
	if err := s.flush(w); err != nil {
		return err
	}
	opts := story.TextOptions{Lang: v.Lang, Style: v.Style, Width: v.Width, From: run.From, To: run.To}
	if !run.All {
		opts.MaxLines = explainLines
	}
	folded, err := run.Story.WriteText(w, opts)
	if folded && err == nil {
		_, err = io.WriteString(w, v.Style.Dim(v.say(textSeeRest))+"\n")
	}
	return err
}

// ExplainPage writes a run as a page.
func (v View) ExplainPage(w io.Writer, run Run) error {
	p := page.Page{Lang: v.Lang, Title: run.Problem, Headline: v.Lang.Format(run.Summary), Input: run.Input, Story: run.Story, From: run.From, To: run.To}
	if run.Fault != nil {
		p.Sections = []page.Section{{Heading: run.Fault.ID(), Lines: []string{v.say(run.Fault.Cause), v.say(textFix, run.Fault.Hint)}}}
	}
	return page.Write(w, p)
}
