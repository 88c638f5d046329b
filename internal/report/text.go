package report

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/internal/term"
)

// Commands are what a report suggests running next, quoted for the shell.
type Commands struct {
	Reproduce string
	Explain   string
}

const (
	labelWidth  = 11
	traceLines  = 24 // with the rest, about one screen
	stderrLines = 12
	inputLines  = 40
)

// Check writes the report on one program, without its notes.
func (v View) Check(w io.Writer, r result.Result, next Commands) error {
	s := &sheet{View: v}
	s.heading(r)
	switch {
	case r.Counterexample != nil:
		s.counterexample(r, next)
	case r.Verdict == result.CompileError:
		s.block("", v.why(r))
	case r.Verdict == result.Pass:
		had, never := v.eventLists(r.Exercised)
		s.list(textExercised, had)
		s.list(textNotExercised, never)
	}
	return s.flush(w)
}

func (s *sheet) heading(r result.Result) {
	paint := s.Style.Red
	if r.Verdict == result.Pass {
		paint = s.Style.Green
	}
	line := s.Style.Bold(oneLine(cmp.Or(r.File, r.Problem))) + ": " + s.Style.Bold(paint(s.headline(r)))
	switch {
	case r.File == "" && r.Seed == 0:
	case r.File == "":
		line += s.Style.Dim(fmt.Sprintf(" (seed %d, %s)", r.Seed, i18n.Seconds(r.Elapsed).In(s.Lang)))
	case r.Problem != "" && r.Verdict != result.CompileError:
		line += s.Style.Dim(" (" + s.say(textSearch, r.Problem, r.Seed, i18n.Seconds(r.Elapsed)) + ")")
	}
	s.line(line)
}

// list fills lines with whole items.
func (s *sheet) list(title i18n.Text, items []string) {
	if len(items) == 0 {
		return
	}
	s.line(s.Style.Bold(s.say(title)))
	line := " "
	for i, item := range items {
		if i < len(items)-1 {
			item += ","
		}
		if term.Width(line+" "+item) > s.Width {
			s.line(line)
			line = " "
		}
		line += " " + item
	}
	s.line(line)
}

func (s *sheet) label(t i18n.Text) string { return term.Pad(s.Style.Bold(s.say(t)), labelWidth) }

// paragraphs writes several under one label.
func (s *sheet) paragraphs(title i18n.Text, paragraphs []string) {
	label := s.label(title)
	for _, p := range paragraphs {
		s.wrap(label, p)
		label = term.Pad("", labelWidth)
	}
}

func (s *sheet) counterexample(r result.Result, next Commands) {
	c := r.Counterexample
	s.input(c)
	s.outputs(r)

	folded := false
	if c.Story != nil && (r.Verdict == result.WrongAnswer || r.Verdict == result.RuntimeError) {
		s.line("")
		folded, _ = c.Story.WriteText(s, story.TextOptions{Lang: s.Lang, Style: s.Style, Width: s.Width, MaxLines: traceLines})
	}
	if c.Path != "" || r.Diagnosis != nil || len(r.Clues) > 0 {
		s.line("")
	}
	s.paragraphs(textDiagnosis, s.diagnosisLines(r.Diagnosis, func(name string) string { return s.Style.Bold(s.Style.Yellow(name)) }))
	s.paragraphs(textClues, s.clueLines(r.Clues))
	if c.Path == "" {
		return
	}
	s.line(s.label(textSaved) + oneLine(c.Path))
	s.line(s.label(textReproduce) + next.Reproduce)
	if folded {
		s.line(s.label(textFullTrace) + next.Explain)
	}
}

// input writes the input with no indent, ready to copy.
func (s *sheet) input(c *result.Counterexample) {
	title := textSmallest
	if c.ShrinkRuns == 0 && (c.Story == nil || c.OtherGot != "" || c.CutShort) {
		title = textUnshrunk
	}
	s.line(s.say(title, c.Summary) + "\n")
	if lines := strings.Count(c.Input, "\n"); lines > inputLines && c.Path != "" {
		header, _, _ := strings.Cut(c.Input, "\n")
		s.line(header + "\n" + s.Style.Dim(oneLine(s.say(textLongInput, lines, c.Path))) + "\n")
	} else {
		s.line(c.Input)
	}
}

func (s *sheet) outputs(r result.Result) {
	c := r.Counterexample
	s.block(s.label(textExpected), c.Expected)
	s.block(s.label(textGot), s.output(c.Got))
	if ending := c.Ending.In(s.Lang); ending != "" {
		s.wrap(term.Pad("", labelWidth), term.Safe(ending))
	}
	if r.Verdict == result.Unstable {
		s.block(s.label(textGotAgain), s.output(c.OtherGot))
		s.wrap("", s.say(textUnstable))
	}
	if strings.TrimSpace(c.Stderr) != "" {
		s.block(s.label(textStderr), stderrExcerpt(c.Stderr))
	}
}

// stderrExcerpt keeps the end, where Python names the error, and the start, where
// Java and the sanitizers do.
func stderrExcerpt(stderr string) string {
	lines := strings.Split(strings.TrimSpace(stderr), "\n")
	for i, line := range lines {
		if len(line) > 300 {
			lines[i] = strings.ToValidUTF8(line[:150]+"…"+line[len(line)-150:], "")
		}
	}
	if len(lines) > stderrLines {
		lines = append(append(lines[:stderrLines/2:stderrLines/2], "…"), lines[len(lines)-stderrLines/2:]...)
	}
	return strings.Join(lines, "\n")
}

// Summary writes a table with a row for each program.
func (v View) Summary(w io.Writer, results []result.Result) error {
	s := &sheet{View: v}
	rows := [][]string{nil}
	for _, title := range []i18n.Text{textFile, textProblem, textVerdict, textCases, textDiagnosis} {
		rows[0] = append(rows[0], v.Style.Bold(v.say(title)))
	}
	for _, r := range results {
		rows = append(rows, []string{
			oneLine(r.File), cmp.Or(r.Problem, "-"), v.say(verdictText(r.Verdict)), strconv.Itoa(r.Cases),
			cmp.Or(strings.Join(faultNames(r.Diagnosis), ", "), "-"),
		})
	}
	s.table(rows)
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
	if s.heading(r); r.Counterexample != nil {
		s.block("", r.Counterexample.Account)
	}
	return s.flush(w)
}

// Faults lists a problem's known faults.
func (v View) Faults(w io.Writer, problem string, faults []result.Fault) error {
	s := &sheet{View: v}
	s.line(v.Style.Bold(problem))
	for _, f := range faults {
		s.line("  " + v.Style.Yellow(f.ID()))
		s.wrap("      ", v.say(f.Cause))
		s.wrap("      ", v.say(textFix, f.Hint))
	}
	return s.flush(w)
}
