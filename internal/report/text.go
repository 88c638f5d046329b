package report

import (
	"io"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/page"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/internal/term"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// The room of each part of a report in a terminal.
const (
	traceLines = 24 // of a long run; with the rest, about one screen
	printLines = 40 // a 7×7 grid printed five times
	inputLines = 40
	inputBytes = 4000 // forty full lines
	inputStart = 5    // lines of a longer input: enough to show its shape
)

// Check writes what was found of one program. Its notes and its error, which belong on
// standard error, should follow, and then Next.
func (v View) Check(w io.Writer, r result.Result, next Commands) error {
	s, o := &sheet{View: v}, v.outline(r, printLines)
	s.heading(r)
	if c := r.Counterexample; c != nil && !c.Call.IsZero() {
		s.line("\n" + oneLine(c.Call.In(s.Lang))) // on one line, to be copied whole
	}
	s.part(o.lead)
	if r.Counterexample != nil {
		s.input(r)
		s.part(append(o.answers, v.section(textValidity, v.message(page.Aside, r.Validity))...))
		if len(o.prints) > 0 {
			s.line("\n" + s.say(textOwnPrints) + ":")
			s.sections(o.prints)
		}
		s.run(r, next)
	}
	s.part(o.diagnosis)
	return s.flush(w)
}

// Next writes the end of the report on one program: what to do now.
func (v View) Next(w io.Writer, r result.Result, next Commands) error {
	s := &sheet{View: v}
	s.part(v.next(r, next))
	return s.flush(w)
}

// input writes the input with no indent, ready to copy. One that is saved nowhere is always whole.
func (s *sheet) input(r result.Result) {
	c := r.Counterexample
	s.line("\n" + s.inputHeading(r) + ":\n")
	input := strings.TrimSuffix(c.Input, "\n")
	lines := strings.Count(input, "\n") + 1
	if c.Path == "" || !isLong(c.Input) {
		s.line(term.Safe(input))
		return
	}
	for _, line := range strings.SplitN(input, "\n", inputStart+1)[:min(lines, inputStart)] {
		s.line(term.Safe(text.Ends(line, s.Width-len(" … "))))
	}
	s.line(s.Style.Dim(oneLine(s.say(textLongInput, lines, len(c.Input), c.Path))))
}

// isLong reports whether an input is too long to read through.
func isLong(input string) bool {
	return len(input) > inputBytes || strings.Count(input, "\n") > inputLines
}

// run draws the right run where it can explain the verdict.
func (s *sheet) run(r result.Result, next Commands) {
	c := r.Counterexample
	if c.Story == nil || r.Verdict != result.WrongAnswer && r.Verdict != result.RuntimeError {
		return
	}
	s.line("")
	s.wrap("", s.whoseRun(c))
	opts := story.TextOptions{Lang: s.Lang, Style: s.Style, Width: s.Width, MaxLines: traceLines, Clues: clueTurns(r.Clues)}
	folded, _ := c.Story.WriteText(s, opts) // a sheet takes all that is written
	if folded && next.Explain != "" {
		s.line(s.label(s.say(textFullTrace)) + next.Explain + " --all")
	}
}

// Saved writes a whole report to be read later, and so with its notes and its error.
func (v View) Saved(w io.Writer, r result.Result, next Commands) error {
	if err := v.Check(w, r, next); err != nil {
		return err
	}
	s := &sheet{View: v}
	s.part(append(v.trouble(r, printLines), v.notes(r)...))
	s.part(v.next(r, next))
	return s.flush(w)
}

func faultNames(d *result.Diagnosis) (names []string) {
	if d != nil {
		for _, fit := range d.Fits {
			names = append(names, fit.Name)
		}
	}
	return names
}

// CrossCheck writes the report of fuzz or replay on one problem, without its notes.
func (v View) CrossCheck(w io.Writer, r result.Result) error {
	s := &sheet{View: v}
	s.heading(r)
	if r.Counterexample != nil {
		s.line(term.Safe(strings.TrimRight(r.Counterexample.Account, "\n")))
	}
	return s.flush(w)
}

// Faults lists a problem's known faults.
func (v View) Faults(w io.Writer, problem string, faults []result.KnownFault) error {
	s := &sheet{View: v}
	s.line(v.Style.Bold(problem))
	for _, f := range faults {
		s.line("  " + v.Style.Yellow(f.ID()))
		s.wrap("      ", v.say(f.Cause))
		s.wrap("      ", v.say(textFix, f.Hint))
	}
	return s.flush(w)
}
