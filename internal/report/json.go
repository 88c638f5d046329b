package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode"

	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// Scripts rely on these fields: add to them, and never rename or remove one.

type jsonResult struct {
	File           *string             `json:"file"`
	Problem        *string             `json:"problem"`
	Verdict        result.Verdict      `json:"verdict"`
	Seed           int64               `json:"seed"`
	Cases          int                 `json:"cases"`
	Seconds        float64             `json:"seconds"`
	Counterexample *jsonCounterexample `json:"counterexample"`
	Diagnosis      *jsonDiagnosis      `json:"diagnosis"`
	Clues          []jsonClue          `json:"clues,omitempty"`
	Events         map[string]int      `json:"events,omitempty"`
	Notes          []jsonNote          `json:"notes"`
	Error          string              `json:"error,omitempty"`
	Interrupted    bool                `json:"interrupted,omitempty"`
}

type jsonCounterexample struct {
	Input      string  `json:"input"`
	Expected   string  `json:"expected"`
	Got        string  `json:"got"`
	Path       *string `json:"path"`
	ShrinkRuns int     `json:"shrink_runs"`
	CutShort   bool    `json:"cut_short"`
	OtherGot   string  `json:"other_got,omitempty"`
	Stderr     string  `json:"stderr,omitempty"`
	Reproduce  string  `json:"reproduce,omitempty"`
	*jsonDisagreement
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
		File: orNull(r.File), Problem: orNull(r.Problem), Verdict: r.Verdict, Seed: r.Seed, Cases: r.Cases,
		Seconds: float64(r.Elapsed.Milliseconds()) / 1000, Diagnosis: v.jsonDiagnosis(r.Diagnosis),
		Events: map[string]int{}, Notes: []jsonNote{}, Error: v.why(r), Interrupted: r.Interrupted,
	}
	if c := r.Counterexample; c != nil {
		out.Counterexample = &jsonCounterexample{c.Input, c.Expected, c.Got, orNull(c.Path), c.ShrinkRuns, c.CutShort, c.OtherGot, c.Stderr, next.Reproduce, nil}
		if r.File == "" {
			out.Counterexample.jsonDisagreement = &jsonDisagreement{orNull(c.Solver), orNull(c.Turn), c.StateOnly}
		}
	}
	for _, c := range r.Clues {
		out.Clues = append(out.Clues, jsonClue{c.Name, c.FailedWith, c.With, c.FailedWithout, c.Without})
	}
	for _, e := range r.Exercised {
		out.Events[e.Name] = e.Cases
	}
	for _, n := range r.Notes {
		out.Notes = append(out.Notes, jsonNote{n.Code, n.Message.In(v.Lang)})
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
			if detail.Turn = &at.Turn; at.Row != 0 {
				detail.Cell = []int{at.Row, at.Col}
			}
		}
		out.Details = append(out.Details, detail)
	}
	return out
}
