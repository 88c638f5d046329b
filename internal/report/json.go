package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"unicode"

	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// Scripts rely on these fields: add to them, and never rename or remove one.

type jsonResult struct {
	File           *string             `json:"file"`
	Problem        *string             `json:"problem"`
	Verdict        result.Verdict      `json:"verdict"`
	Outcome        outcome             `json:"outcome"`
	Seed           int64               `json:"seed"`
	Cases          int                 `json:"cases"`
	Distinct       *int                `json:"distinct,omitempty"`
	Largest        string              `json:"largest,omitempty"`
	Exhaustive     *bool               `json:"exhaustive,omitempty"`
	Seconds        float64             `json:"seconds"`
	Abandoned      int                 `json:"abandoned,omitempty"`
	Untried        []string            `json:"untried,omitempty"`
	Validity       string              `json:"validity,omitempty"`
	Facts          []jsonNote          `json:"facts,omitempty"`
	Counterexample *jsonCounterexample `json:"counterexample"`
	Diagnosis      *jsonDiagnosis      `json:"diagnosis"`
	Fix            *jsonFix            `json:"fix"`
	SuspectLine    int                 `json:"suspect_line,omitempty"`
	NearFit        *jsonNearFit        `json:"near_fit,omitempty"`
	Clues          []jsonClue          `json:"clues,omitempty"`
	Events         map[string]int      `json:"events,omitempty"`
	Notes          []jsonNote          `json:"notes"`
	Next           []string            `json:"next,omitzero"`
	Error          string              `json:"error,omitempty"`
	Interrupted    bool                `json:"interrupted,omitempty"`
}

type jsonCounterexample struct {
	Input      string          `json:"input"`
	Expected   *string         `json:"expected"`
	Got        string          `json:"got"`
	Path       *string         `json:"path"`
	ShrinkRuns int             `json:"shrink_runs"`
	CutShort   bool            `json:"cut_short"`
	OtherGot   string          `json:"other_got,omitempty"`
	Stderr     string          `json:"stderr,omitempty"`
	Reproduce  string          `json:"reproduce,omitempty"`
	Extra      string          `json:"extra,omitempty"`
	Ending     string          `json:"ending,omitempty"`
	Crash      *jsonCrash      `json:"crash,omitempty"`
	Difference *jsonDifference `json:"difference,omitempty"`
	Sides      []jsonSide      `json:"sides,omitempty"`
	Dialogue   string          `json:"dialogue,omitempty"`
	Call       string          `json:"call,omitempty"`
	*jsonDisagreement
}

type jsonSide struct {
	Answer string   `json:"answer"`
	Files  []string `json:"files"`
}

type jsonFix struct {
	Line   int    `json:"line"`
	Before string `json:"before"`
	After  string `json:"after"`
	Cases  int    `json:"cases"`
}

type jsonCrash struct {
	Kind      string  `json:"kind"`
	File      *string `json:"file"`
	Line      *int    `json:"line"`
	Text      *string `json:"text"`
	Sanitized bool    `json:"sanitized"`
}

type jsonDifference struct {
	Message  string     `json:"message"`
	Expected *jsonToken `json:"expected"`
	Got      *jsonToken `json:"got"`
}

type jsonToken struct {
	Line int    `json:"line"`
	Text string `json:"text"`
}

type jsonNearFit struct {
	Fault     string `json:"fault"`
	Cause     string `json:"cause"`
	Hint      string `json:"hint"`
	Explained int    `json:"explained"`
	Failures  int    `json:"failures"`
	Spared    int    `json:"spared"`
}

type jsonDisagreement struct {
	Solver    *string `json:"solver"`
	Turn      *int    `json:"turn"`
	StateOnly bool    `json:"state_only"`
}

type jsonDiagnosis struct {
	Faults  []string  `json:"faults"`
	Probes  int       `json:"probes"`
	Details []jsonFit `json:"details"`
}

type jsonFit struct {
	Fault   string `json:"fault"`
	Cause   string `json:"cause"`
	Hint    string `json:"hint"`
	Telling int    `json:"wrong_probes"`
	Turn    *int   `json:"turn"`
	Cell    []int  `json:"cell"`
}

type jsonClue struct {
	Event         string `json:"event"`
	FailedWith    int    `json:"failed_with"`
	With          int    `json:"with"`
	FailedWithout int    `json:"failed_without"`
	Without       int    `json:"without"`
	Message       string `json:"message"`
	Turn          *int   `json:"turn"`
}

type jsonNote struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

func orNull[T comparable](v T) *T {
	if v == *new(T) {
		return nil
	}
	return &v
}

// JSON writes a result as one object on one line.
func (v View) JSON(w io.Writer, r result.Result, next Commands) error {
	out := jsonResult{
		File: orNull(r.File), Problem: orNull(r.Problem), Verdict: r.Verdict, Outcome: outcomeOf(r), Seed: r.Seed, Cases: r.Cases,
		Seconds: float64(r.Elapsed.Milliseconds()) / 1000, Diagnosis: v.jsonDiagnosis(r.Diagnosis),
		Events: map[string]int{}, Notes: v.jsonNotes(slices.Concat(r.Gaps, r.Notes)), Error: v.why(r), Interrupted: r.Interrupted,
		Abandoned: r.Abandoned, Untried: r.Untried, Validity: r.Validity.In(v.Lang), Facts: v.jsonNotes(r.Facts),
	}
	if r.Verdict == result.Pass && r.File != "" {
		out.Distinct, out.Exhaustive, out.Largest = &r.Distinct, &r.Exhaustive, v.say(r.Largest)
	}
	if c := r.Counterexample; c != nil {
		out.Counterexample = v.jsonCounterexample(c, next)
		if r.File == "" {
			out.Counterexample.jsonDisagreement = &jsonDisagreement{orNull(c.Solver), orNull(c.Turn), c.StateOnly}
		}
	}
	if f := r.Fix; f != nil && f.Blunt {
		out.SuspectLine = f.Line
	} else if f != nil {
		out.Fix = &jsonFix{f.Line, f.Before, f.After, f.Cases}
	}
	for _, c := range r.Clues {
		out.Clues = append(out.Clues, jsonClue{c.Name, c.FailedWith, c.With, c.FailedWithout, c.Without, c.Sentence.In(v.Lang), orNull(c.Turn)})
	}
	for _, e := range r.Exercised {
		out.Events[e.Name] = e.Cases
	}
	if d := r.Diagnosis; d != nil && d.Near != nil {
		out.NearFit = &jsonNearFit{d.Near.ID(), v.say(d.Near.Cause), v.say(d.Near.Hint), d.Near.Explained, d.Near.Failures, d.Near.Spared}
	}
	if r.File != "" {
		out.Next = []string{}
		for _, step := range v.nextSteps(r, next) {
			out.Next = append(out.Next, step.Text)
		}
	}

	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(out); err != nil {
		return err
	}
	_, err := w.Write(escapeControls(text.String()))
	return err
}

// An outcome is what a verdict says of the program. A compile error is the program's
// failure, while the verdict error says nothing of it.
type outcome string

const (
	failed       outcome = "failed"
	passed       outcome = "passed"
	passedInPart outcome = "passed-in-part"
	notChecked   outcome = "not-checked"
)

func outcomeOf(r result.Result) outcome {
	switch {
	case r.Verdict == result.Error:
		return notChecked
	case r.InPart():
		return passedInPart
	case r.Verdict == result.Pass:
		return passed
	}
	return failed
}

func (v View) jsonNotes(notes []note.Note) []jsonNote {
	out := []jsonNote{}
	for _, n := range notes {
		out = append(out, jsonNote{string(n.Code), n.Message.In(v.Lang)})
	}
	return out
}

func (v View) jsonCounterexample(c *result.Counterexample, next Commands) *jsonCounterexample {
	out := &jsonCounterexample{
		Input: c.Input, Expected: &c.Expected, Dialogue: c.Dialogue, Call: c.Call.In(v.Lang), Got: c.Got, Path: orNull(c.Path), ShrinkRuns: c.ShrinkRuns, CutShort: c.CutShort,
		OtherGot: c.OtherGot, Stderr: c.Stderr, Reproduce: next.Reproduce, Extra: c.Extra, Ending: c.Ending.In(v.Lang),
	}
	if c.NoExpected {
		out.Expected = nil
	}
	for _, side := range c.Sides {
		out.Sides = append(out.Sides, jsonSide(side))
	}
	if at := c.Crash; at != nil {
		out.Crash = &jsonCrash{at.Kind, orNull(at.File), orNull(at.Line), orNull(at.Text), at.Sanitized}
	}
	if d := c.Difference; d != nil {
		out.Difference = &jsonDifference{d.What.In(v.Lang), differingToken(d.Expected), differingToken(d.Got)}
	}
	return out
}

func differingToken(e result.Excerpt) *jsonToken {
	if e.At >= len(e.Lines) {
		return nil
	}
	return &jsonToken{e.First + e.At, e.Lines[e.At][e.From:e.To]}
}

// escapeControls escapes what JSON allows raw but a terminal would obey.
func escapeControls(text string) (escaped []byte) {
	for _, r := range text {
		if r != '\n' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		} else {
			escaped = append(escaped, string(r)...)
		}
	}
	return escaped
}

func (v View) jsonDiagnosis(d *result.Diagnosis) *jsonDiagnosis {
	if d == nil || len(d.Fits) == 0 {
		return nil
	}
	out := &jsonDiagnosis{Faults: faultNames(d), Probes: d.Probes}
	for _, fit := range d.Fits {
		detail := jsonFit{Fault: fit.ID(), Cause: v.say(fit.Cause), Hint: v.say(fit.Hint), Telling: fit.Telling}
		if at := fit.Departure; at != nil {
			detail.Turn = &at.Turn
			if at.Row != 0 {
				detail.Cell = []int{at.Row, at.Col}
			}
		}
		out.Details = append(out.Details, detail)
	}
	return out
}
