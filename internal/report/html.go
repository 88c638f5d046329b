package report

import (
	"io"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/page"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/term"
)

// CheckPage writes the report on one program as a page.
func (v View) CheckPage(w io.Writer, r result.Result, next Commands) error {
	p := page.Page{Lang: v.Lang, Title: oneLine(r.File), Headline: v.headline(r)}
	fact := func(label i18n.Text, value string) {
		if value != "" {
			p.Facts = append(p.Facts, page.Fact{Label: v.say(label), Value: term.Safe(value)})
		}
	}
	section := func(heading i18n.Text, preformatted bool, lines ...string) {
		if text := strings.Join(lines, "\n"); strings.TrimSpace(text) != "" {
			p.Sections = append(p.Sections, page.Section{Heading: v.say(heading), Lines: strings.Split(term.Safe(text), "\n"), Preformatted: preformatted})
		}
	}

	fact(textProblem, r.Problem)
	section(textDiagnosis, false, v.diagnosisLines(r.Diagnosis, func(name string) string { return name })...)
	section(textClues, false, v.clueLines(r.Clues)...)
	if c := r.Counterexample; c != nil {
		p.Input, p.Story = c.Input, c.Story
		fact(textExpected, c.Expected)
		fact(textGot, v.output(c.Got))
		if r.Verdict == result.Unstable {
			fact(textGotAgain, v.output(c.OtherGot))
			section(textDiagnosis, false, v.say(textUnstable))
		}
		section(textVerdict, false, c.Ending.In(v.Lang))
		section(textStderr, true, c.Stderr)
		section(textReproduce, true, next.Reproduce)
	} else {
		fact(textCases, strconv.Itoa(r.Cases))
	}
	section(verdictText(r.Verdict), true, v.why(r))

	had, never := v.eventLists(r.Exercised)
	section(textExercised, false, strings.Join(had, ", "))
	section(textNotExercised, false, strings.Join(never, ", "))
	var notes []string
	for _, n := range r.Notes {
		notes = append(notes, n.Message.In(v.Lang))
	}
	section(textNotes, false, notes...)
	return page.Write(w, p)
}
