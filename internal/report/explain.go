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
	Fault    *result.KnownFault // the story's rival, if it has one
	From, To int                // only these turns; 0 leaves an end open
	Command  string             // shows this run, once flags that choose its turns are added
	All      bool               // fold nothing
}

const explainLines = 100

// Explain writes a run turn by turn.
func (v View) Explain(w io.Writer, run Run) error {
	s := &sheet{View: v}
	s.line(v.Style.Bold(run.Problem) + " (" + v.Lang.Format(run.Summary) + ")")
	if run.Fault != nil {
		for _, b := range v.fault(*run.Fault) {
			s.block("", b)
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
	p := page.Report{
		Title: run.Problem, Headline: v.Lang.Format(run.Summary),
		Input: page.Input{Heading: v.say(textInput), Text: run.Input},
		Run:   page.Run{Story: run.Story, From: run.From, To: run.To, Explain: run.Command},
	}
	if run.Fault != nil {
		p.Beside = []page.Section{{Heading: run.Fault.ID(), Blocks: []page.Block{v.prose(run.Fault.Cause), v.prose(textFix, run.Fault.Hint)}}}
	}
	return page.Write(w, v.Lang, p)
}
