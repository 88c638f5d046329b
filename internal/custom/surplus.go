package custom

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/custom/match"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// blameSurplus is an explainer that tells a list with too many items from bare debug
// lines. One run cannot: "1 / 2 / 3" for the primes "2 / 3" may be either. But a debug
// line is printed on nearly every input, and a wrong item only on some.
func (p *Problem) blameSurplus(ctx context.Context, e *judge.Evidence) error {
	r := e.Result
	if r.Verdict != result.ExtraOutput {
		return nil
	}
	output := string(e.Failure.Run.Stdout)
	difference := match.Tolerance(p.opts.Tolerance).Surplus(e.Failure.Expected, output)
	if difference == nil {
		return nil
	}
	seen, err := p.observeOthers(ctx, e)
	lists, clean := 0, 0
	for _, o := range seen {
		if strings.Contains(o.Expected, "\n") {
			if lists++; o.Verdict == result.Pass {
				clean++
			}
		}
	}
	// A debug line inside a loop or a branch is missing from a few small inputs too, so it takes a third.
	if lists == 0 || 3*clean < lists {
		return err
	}
	r.Verdict, r.Counterexample.Extra, r.Counterexample.Difference = result.WrongAnswer, "", difference
	r.Notes = slices.DeleteFunc(r.Notes, func(n result.Note) bool { return n.Code == "extra-output" })
	r.AddNote("surplus-lines", textSurplus.With(clean, lists))
	return err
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
