package report

import (
	"io"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/page"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// pageLines is the longest listing that is whole on a page of its own, where
// nothing scrolls out of reach.
const pageLines = 120

// CheckPage writes the report on one program as a page.
func (v View) CheckPage(w io.Writer, r result.Result, next Commands) error {
	return page.Write(w, v.Lang, v.pageReport(r, next, pageLines))
}

func (v View) pageReport(r result.Result, next Commands, room int) page.Report {
	o := v.outline(r, room)
	p := page.Report{
		Title: oneLine(r.File), Headline: v.headline(r), Context: v.context(r), Tone: tone(r),
		Lead:   append(o.lead, v.trouble(r, room)...),
		Beside: slices.Concat(o.answers, o.diagnosis),
		End:    slices.Concat(v.notes(r), v.next(r, next), v.events(r.Exercised)),
	}
	c := r.Counterexample
	if c == nil {
		return p
	}
	p.Input = page.Input{Heading: v.inputHeading(r), Text: c.Input, Remark: strings.TrimSpace(oneLine(c.Call.In(v.Lang)) + " " + r.Validity.In(v.Lang)), Path: c.Path}
	var prints []page.Block
	for _, section := range o.prints {
		section.Blocks[0].Label = section.Heading
		prints = append(prints, section.Blocks...)
	}
	p.Prints = v.section(textOwnPrints, prints...)
	if c.Story != nil && r.Verdict != result.ExtraOutput {
		p.Run = page.Run{Story: c.Story, Remark: v.whoseRun(c), Clues: clueTurns(r.Clues), Explain: next.Explain}
	}
	return p
}

// events lists the situations that a pass went through, for whoever asks.
func (v View) events(counts []result.EventCount) []page.Section {
	had, never := v.eventLists(counts)
	sections := v.section(textExercised,
		page.Block{Kind: page.Prose, Lead: v.say(textNotExercised), Text: strings.Join(never, "; ")},
		page.Block{Kind: page.Aside, Text: strings.Join(had, "; ")})
	for i := range sections {
		sections[i].Closed = true
	}
	return sections
}
