package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/crash"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/page"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/term"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// An outline is what was found of one program, in the order of reading. The terminal
// and the page both draw it, with the input after lead and the run after prints.
type outline struct {
	lead      []page.Section // what is plainly true, and what the verdict means here
	answers   []page.Section
	prints    []page.Section
	diagnosis []page.Section
}

// outline words a result. A listing of someone's text is whole up to room lines.
func (v View) outline(r result.Result, room int) (o outline) {
	var facts []page.Block
	for _, fact := range r.Facts {
		facts = append(facts, v.message(page.Prose, fact.Message))
	}
	o.lead = v.section(textFacts, facts...)

	switch c := r.Counterexample; {
	case c != nil:
		o.lead = append(o.lead, v.explanation(r, room)...)
		o.answers = v.answers(r)
		o.prints = v.prints(r, room)
		o.diagnosis = slices.Concat(v.diagnosis(r), v.clues(r))
	case r.Verdict == result.CompileError:
		// Later errors often follow from the first, and would scroll it out of sight.
		o.lead = append(o.lead, v.section(textCompiler, v.listing(v.why(r), room/2, 0))...)
	case r.Verdict == result.Pass:
		o.lead = append(v.worth(r), o.lead...)
	}
	return o
}

// section returns a section of the blocks that are not empty, or none if all are.
func (v View) section(heading i18n.Text, blocks ...page.Block) []page.Section {
	blocks = slices.DeleteFunc(blocks, func(b page.Block) bool { return b.Text == "" && len(b.Lines) == 0 })
	if len(blocks) == 0 {
		return nil
	}
	return []page.Section{{Heading: v.say(heading), Blocks: blocks}}
}

// longestSentence is in bytes. Ours are far shorter, but one may quote a program.
const longestSentence = 2000

func (v View) message(kind page.Kind, m i18n.Message) page.Block {
	return page.Block{Kind: kind, Text: term.Safe(text.Ends(m.In(v.Lang), longestSentence))}
}

func (v View) prose(t i18n.Text, args ...any) page.Block {
	return v.message(page.Prose, t.With(args...))
}

func (v View) aside(t i18n.Text, args ...any) page.Block {
	return v.message(page.Aside, t.With(args...))
}

func (v View) labelled(label i18n.Text, b page.Block) page.Block {
	b.Label = v.say(label)
	return b
}

// trouble says why a program could not be checked. A terminal has that on standard error.
func (v View) trouble(r result.Result, room int) []page.Section {
	if r.Verdict != result.Error || r.Interrupted {
		return nil
	}
	// What follows the first line may be laid out in columns, as a traceback is.
	cause, details, _ := strings.Cut(v.why(r), "\n")
	return v.section(textWhat, page.Block{Kind: page.Prose, Text: term.Safe(text.Ends(cause, longestSentence))}, v.listing(details, room/2, room/2))
}

func (v View) notes(r result.Result) []page.Section {
	var points []page.Block
	for _, n := range FurtherNotes(r) {
		points = append(points, v.message(page.Point, n.Message))
	}
	return v.section(textNotes, points...)
}

// explanation says what the verdict means on the counterexample.
func (v View) explanation(r result.Result, room int) []page.Section {
	c := r.Counterexample
	ending := v.message(page.Prose, c.Ending)
	switch {
	case r.Verdict == result.RuntimeError:
		return v.crash(c, room)
	case r.Verdict == result.Unstable:
		return v.section(textWhat, v.prose(textUnstable), ending)
	case r.Verdict == result.ExtraOutput:
		return v.section(textWhat, v.prose(textExtraOutput))
	case c.Difference == nil:
		return v.section(textWhat, ending)
	}
	d := c.Difference
	blocks := []page.Block{ending, v.message(page.Prose, d.What)}
	if hasContext(d) {
		blocks = append(blocks, v.labelled(textExpected, v.excerpt(d.Expected)), v.labelled(textGot, v.excerpt(d.Got)))
	}
	return v.section(textDifference, blocks...)
}

func hasContext(d *result.Difference) bool {
	return d != nil && len(d.Expected.Lines)+len(d.Got.Lines) > 0
}

// differenceShown reports whether the lines around a difference stand for both answers.
func differenceShown(r result.Result) bool {
	return r.Verdict == result.WrongAnswer && hasContext(r.Counterexample.Difference)
}

// crash gives the kind of a crash, its line, and the traceback.
func (v View) crash(c *result.Counterexample, room int) []page.Section {
	blocks := []page.Block{v.message(page.Prose, c.Ending)}
	at := cmp.Or(c.Crash, &result.Crash{})
	if at.Line > 0 {
		place := v.prose(textCrashedAt, place(at))
		if at.Kind != "" {
			place.Lead = clippedLine(at.Kind) + ":"
		}
		source := page.Block{Kind: page.Listing}
		if text := strings.TrimSpace(at.Text); text != "" {
			source.Lines = []page.Line{{Number: strconv.Itoa(at.Line), Before: clippedLine(text)}}
		}
		blocks = []page.Block{place, source, v.aside(textCauseElsewhere)}
		if at.Sanitized {
			blocks = append(blocks, v.aside(textSanitized, c.Ending))
		}
	}
	// Python names the error below its traceback, and the others above. The middle of a
	// long one repeats itself, or dumps memory.
	_, trace := crash.Split(c.Stderr)
	return v.section(textCrash, append(blocks, v.labelled(textTrace, v.listing(trace, room/4, room/8)))...)
}

func place(c *result.Crash) string { return oneLine(c.File) + ":" + strconv.Itoa(c.Line) }

// answers gives the right answer and the program's, unless the difference has shown them.
func (v View) answers(r result.Result) []page.Section {
	c := r.Counterexample
	authority := v.message(page.Aside, c.Authority)
	switch {
	case c.Dialogue != "":
		return v.section(textDialogue, v.listing(c.Dialogue, answerLines/2, answerLines), v.aside(textDialogueKey))
	case differenceShown(r), r.Verdict == result.TimeLimit:
		return v.section(i18n.Text{}, authority)
	}
	output := func(label i18n.Text, text string) page.Block {
		b := v.listing(text, answerLines/2, answerLines/2)
		if len(b.Lines) == 0 {
			b.Lines = []page.Line{{Before: v.say(textNothing), Ours: true}}
		}
		return v.labelled(label, b)
	}
	var blocks []page.Block
	if r.Verdict == result.Disputed {
		for _, side := range c.Sides {
			answer := output(textLoneSide, side.Answer)
			if len(side.Files) > 1 {
				answer.Label = v.say(textSide, len(side.Files))
			}
			blocks = append(blocks, answer, page.Block{Kind: page.Aside, Text: clippedLine(strings.Join(side.Files, ", "))})
		}
		return v.section(i18n.Text{}, append(blocks, authority)...)
	}
	if !c.NoExpected {
		blocks = append(blocks, output(textExpected, c.Expected))
	}
	blocks = append(blocks, output(textGot, c.Got))
	if r.Verdict == result.Unstable {
		blocks = append(blocks, output(textGotAgain, c.OtherGot))
	}
	return v.section(i18n.Text{}, append(blocks, authority)...)
}

// answerLines is enough of an answer to see its shape. Where it is wrong is shown apart.
const answerLines = 12

// prints gives what the program wrote besides its answer.
func (v View) prints(r result.Result, room int) []page.Section {
	c := r.Counterexample
	stderr, extra := c.Stderr, c.Extra
	if r.Verdict == result.RuntimeError { // which shows the traceback with the crash
		stderr, _ = crash.Split(stderr)
	}
	if !differenceShown(r) && strings.Count(c.Got, "\n") < answerLines && strings.Contains(c.Got, strings.TrimSpace(extra)) {
		extra = "" // it is all in view already
	}
	return append(v.section(textExtra, v.listing(extra, room/2, room/2)), v.section(textStderr, v.listing(stderr, room/2, room/2))...)
}

func (v View) diagnosis(r result.Result) []page.Section {
	var blocks []page.Block
	d := r.Diagnosis
	switch {
	case d == nil:
		return nil
	case len(d.Fits) > 1:
		blocks = append(blocks, v.prose(textSeveralFit))
	case len(d.Fits) == 1:
	case d.Near != nil:
		return v.nearFit(d.Near)
	case r.Verdict != result.WrongAnswer || len(r.Facts) > 0: // something better has been said
	case d.Undecided:
		blocks = append(blocks, v.prose(textUndecided))
	default:
		blocks = append(blocks, v.prose(textNoFault))
	}
	for i, fit := range d.Fits {
		blocks = append(blocks, v.fault(fit.KnownFault)...)
		if i > 0 && fit.Departure != nil { // the run shows the first one's
			blocks = append(blocks, v.message(page.Prose, fit.Departure.What))
		}
		blocks = append(blocks, v.aside(textEvidence, d.Probes, fit.Telling))
	}
	return v.section(textDiagnosis, blocks...)
}

func (v View) nearFit(near *result.NearFit) []page.Section {
	evidence := v.message(page.Prose, near.Sentence)
	return v.section(textResembles, evidence, v.fault(near.KnownFault)[0]) // with no fix, which the program may have already
}

func (v View) fault(f result.KnownFault) []page.Block {
	cause := v.prose(f.Cause)
	cause.Lead = f.Name + ":"
	return []page.Block{cause, v.prose(textFix, f.Hint)}
}

func (v View) clues(r result.Result) []page.Section {
	var blocks []page.Block
	for _, c := range r.Clues {
		sentence := v.message(page.Prose, c.Sentence)
		if s := r.Counterexample.Story; s != nil && c.Turn > 0 {
			sentence.Text += " " + v.say(textClueTurn, s.Words.Turn.With(c.Turn))
		}
		blocks = append(blocks, sentence, v.aside(textClueCounts, c.FailedWith, c.With, c.FailedWithout, c.Without))
	}
	return v.section(textClues, blocks...)
}

func clueTurns(clues []result.Clue) (turns []int) {
	for _, c := range clues {
		if c.Turn > 0 {
			turns = append(turns, c.Turn)
		}
	}
	return turns
}

// worth says how much a pass shows, and what it does not.
func (v View) worth(r result.Result) []page.Section {
	// More than a few missed situations are a list that nobody reads.
	const mostMissed = 4

	blocks := []page.Block{v.message(page.Prose, matched(r)), v.message(page.Prose, r.Validity)}
	for _, gap := range r.Gaps {
		blocks = append(blocks, v.message(page.Prose, gap.Message))
	}
	if len(r.Untried) > 0 {
		blocks = append(blocks, v.prose(textUntried))
	}
	_, never := v.eventLists(r.Exercised)
	if all := len(r.Exercised); len(never) > 0 {
		missed := strings.Join(never[:min(len(never), mostMissed)], "; ")
		if len(never) > mostMissed {
			missed = v.say(textAndMore, missed, len(never)-mostMissed)
		}
		blocks = append(blocks, v.prose(textSomeEvents, all-len(never), all, missed))
	} else if all > 0 {
		blocks = append(blocks, v.prose(textAllEvents, all))
	}
	return v.section(textWorth, blocks...)
}

// eventLists returns the events that some case had, with counts, and the rest.
func (v View) eventLists(counts []result.EventCount) (had, never []string) {
	for _, e := range counts {
		if e.Cases > 0 {
			had = append(had, v.say(e.About)+" ("+strconv.Itoa(e.Cases)+")")
		} else {
			never = append(never, v.say(e.About))
		}
	}
	return had, never
}

// matched says on how many inputs the answer was judged.
func matched(r result.Result) i18n.Message {
	switch {
	case r.Exhaustive:
		return textExhaustive.With(r.Distinct)
	case r.Distinct == 0:
		return i18n.Message{}
	case r.Distinct == 1:
		return textMatchedOne.With(r.Largest)
	}
	return textMatched.With(r.Distinct, r.Largest)
}
