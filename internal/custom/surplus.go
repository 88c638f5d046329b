package custom

import (
	"context"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/judge/match"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// blameSurplus is an explainer that tells an answer with too many items from bare debug
// lines. One run cannot: "1 / 2 / 3" for the primes "2 / 3" may be either. But a debug
// line is printed on nearly every input, and a wrong item only on some.
func (p *Problem) blameSurplus(ctx context.Context, e *judge.Evidence) error {
	whole := wholeOutput{e.Subject, match.Tolerance(p.opts.Tolerance)}
	if !slices.ContainsFunc(slices.Concat([]judge.Observation{e.Failure}, e.Samples, e.Shrinking), whole.hasSurplus) {
		return nil
	}
	seen, err := p.observeOthers(ctx, e)
	counted, clean := 0, 0
	for _, o := range seen {
		// Beside an answer of one line of numbers, a further number is nearly always a debug print.
		if strings.Contains(o.Expected, "\n") || strings.ContainsFunc(o.Expected, unicode.IsLetter) {
			if counted++; o.Verdict == result.Pass {
				clean++
			}
		}
	}
	// A debug line inside a loop or a branch is missing from a few small inputs too, so it takes a third.
	if counted == 0 || 3*clean < counted {
		return err
	}
	if r := e.Result; whole.hasSurplus(e.Failure) && r.Verdict != result.Unstable {
		e.Failure = whole.rejudge(e.Failure)
		r.Verdict, r.Counterexample.Extra, r.Counterexample.Difference = result.WrongAnswer, "", e.Failure.Difference
		r.Notes = slices.DeleteFunc(r.Notes, func(n note.Note) bool { return n.Code == note.ExtraOutput })
		r.AddNote(note.SurplusLines, textSurplus.With(clean, counted))
	}
	e.Subject, e.Samples, e.Shrinking = whole, whole.rejudgeAll(e.Samples), whole.rejudgeAll(e.Shrinking)
	return err
}

// wholeOutput is a program whose extra lines, where they have the answer's form, are
// part of its answer. Later explainers then do not speak of debug lines.
type wholeOutput struct {
	judge.Subject
	tolerance match.Tolerance
}

// surplus is nil unless a run has extra lines of the answer's form.
func (w wholeOutput) surplus(o judge.Observation) *result.Difference {
	if o.Extra == "" {
		return nil
	}
	return w.tolerance.Surplus(o.Expected, string(o.Run.Stdout))
}

func (w wholeOutput) hasSurplus(o judge.Observation) bool { return w.surplus(o) != nil }

func (w wholeOutput) rejudge(o judge.Observation) judge.Observation {
	if difference := w.surplus(o); difference != nil {
		o.Judgement = judge.Judgement{
			Verdict: result.WrongAnswer, Origin: judge.WrongValue,
			Answer: match.Spaced(string(o.Run.Stdout)), Difference: difference,
		}
	}
	return o
}

func (w wholeOutput) rejudgeAll(runs []judge.Observation) []judge.Observation {
	for i, o := range runs {
		runs[i] = w.rejudge(o)
	}
	return runs
}

// Observe implements judge.Subject.
func (w wholeOutput) Observe(ctx context.Context, inputs []judge.Input, allowed time.Duration, enough func(judge.Observation) bool) ([]judge.Observation, error) {
	runs, err := w.Subject.Observe(ctx, inputs, allowed, func(o judge.Observation) bool { return enough != nil && enough(w.rejudge(o)) })
	return w.rejudgeAll(runs), err
}

// Try implements judge.Subject.
func (w wholeOutput) Try(ctx context.Context, in judge.Input, text string) (judge.Observation, error) {
	o, err := w.Subject.Try(ctx, in, text)
	return w.rejudge(o), err
}

// observeOthers runs the program on some modest inputs, or else returns the runs so far.
func (p *Problem) observeOthers(ctx context.Context, e *judge.Evidence) ([]judge.Observation, error) {
	const cases, allowed = 48, 10 * time.Second
	stream, err := p.Inputs.Stream(e.Seed, "")
	if stream == nil {
		return slices.Concat(e.Samples, e.Shrinking), err
	}
	var inputs []judge.Input
	for n := range cases {
		if stream.Level(n) > fuzz.Focused {
			continue
		}
		if input, err := stream.Case(ctx, n); err == nil {
			inputs = append(inputs, input)
		}
	}
	return e.Observe(ctx, inputs, allowed, nil)
}
