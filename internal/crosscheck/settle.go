package crosscheck

import (
	"context"
	"errors"
	"fmt"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/fuzz"
)

// An Outcome is what became of a finding.
type Outcome[I fuzz.Input[I]] struct {
	fuzz.Shrunk[I]
	Summary string // the input's shape
	// Path is the case in the corpus: a new one, or if Known an earlier one that
	// is no larger and exposes the same subject. It is empty if SaveErr is not nil.
	Path    string
	Known   bool
	SaveErr error
}

// Settle shrinks a finding, confirms it with a fresh run, and keeps it in dir. If
// ctx ends, it goes on with the best so far.
func Settle[I fuzz.Input[I], S any](ctx context.Context, p *fuzz.Problem[I, S], trial fuzz.Trial[I], f *fuzz.Finding[I], dir string, seed int64) (Outcome[I], error) {
	shrunk, err := p.Shrink(ctx, f, trial, fuzz.ShrinkOptions{Seed: seed})
	if err != nil && ctx.Err() == nil {
		return Outcome[I]{}, err
	}
	ctx = context.WithoutCancel(ctx)
	again, err := trial(ctx, shrunk.Finding.Input)
	if err != nil {
		return Outcome[I]{}, err
	}
	if !again.Repeats(shrunk.Finding) {
		return Outcome[I]{}, fmt.Errorf("%v, but not on a fresh run of the same input:\n%s", shrunk.Finding, shrunk.Finding.Input)
	}
	shrunk.Finding = again
	return Keep(ctx, p, trial, shrunk, dir), nil
}

// Keep saves a finding in dir, unless a stored case that is no larger fails the
// trial in the same way.
func Keep[I fuzz.Input[I], S any](ctx context.Context, p *fuzz.Problem[I, S], trial fuzz.Trial[I], shrunk fuzz.Shrunk[I], dir string) Outcome[I] {
	f := shrunk.Finding
	o := Outcome[I]{Shrunk: shrunk, Summary: p.Summary(f.Input)}
	if f.Subject == "" {
		o.SaveErr = errors.New("with no majority, there is no answer to store")
		return o
	}
	if f.Expected == "" {
		if f.Expected, o.SaveErr = answerWithout(ctx, p, f.Input, f.Subject); o.SaveErr != nil {
			return o
		}
	}
	if o.Path = standIn(ctx, p, trial, f, dir); o.Path != "" {
		o.Known = true
		return o
	}
	o.Path, o.SaveErr = corpus.Save(dir, p.Name, corpus.Contents{Input: f.Input.String(), Answer: f.Expected, Note: f.String() + "."})
	return o
}

// answerWithout returns the answer of the solvers other than one that has failed.
// They may fail on the same input, so they too run under a watch.
func answerWithout[I fuzz.Input[I], S any](ctx context.Context, p *fuzz.Problem[I, S], in I, failed string) (string, error) {
	type result struct {
		answer string
		err    error
	}
	results := make(chan result, 1)
	f, err := p.Compare(fuzz.Subject[I, S]{Name: "another solver", Solve: func(in I) int {
		answer, err := p.Answer(in, failed)
		results <- result{answer, err}
		return 0
	}})(ctx, in)
	if f != nil {
		err = errors.New(f.String())
	}
	if err != nil {
		return "", err
	}
	r := <-results
	return r.answer, r.err
}

// standIn returns the path of a stored case that makes f redundant, or "". Damage
// in the corpus is for replay to report, and must not lose a new finding.
func standIn[I fuzz.Input[I], S any](ctx context.Context, p *fuzz.Problem[I, S], trial fuzz.Trial[I], f *fuzz.Finding[I], dir string) string {
	cases, _ := Saved(p, dir)
	for _, c := range cases {
		in, _, err := Read(p, c, nil)
		if err != nil || p.Size(in).CompareShape(p.Size(f.Input)) > 0 {
			continue
		}
		if in.String() == f.Input.String() {
			return c.Path
		}
		if other, _ := trial(ctx, in); other.Repeats(f) {
			return c.Path
		}
	}
	return ""
}
