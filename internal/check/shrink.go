package check

import (
	"context"
	"time"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	program "github.com/sharkfuzz/sharkfuzz/internal/run"
)

const (
	shrinkRuns = 2400
	// shrinkTime is for programs too slow to use those runs; a longer budget extends it.
	shrinkTime = 10 * time.Second
	// lastRunTime is what the confirming run gets after an interrupt.
	lastRunTime = 2 * time.Second
)

// shrink replaces f with the smallest failure that a fresh run confirms.
func (s *session[I, S]) shrink(ctx context.Context, f *failure[I]) error {
	if f.verdict == result.Unstable {
		return nil
	}
	bounded, cancel := context.WithTimeout(ctx, max(shrinkTime, s.Budget))
	defer cancel()
	for {
		path, err := s.descend(bounded, f)
		if err != nil && bounded.Err() == nil {
			return err
		}
		done, err := s.climb(ctx, f, path)
		if done || err != nil || bounded.Err() != nil || f.atALimit() || !s.runner.goCold() {
			return err
		}
		s.evidence = nil // warm runs misled the descent
	}
}

// descend shrinks with fast runs, and returns the inputs it accepted on the way,
// starting with f's own.
func (s *session[I, S]) descend(ctx context.Context, f *failure[I]) ([]I, error) {
	// Candidates are smaller than a case that ended in f.CPU, so one that takes far
	// longer is stuck, and there is no need to wait out the full limit.
	quick := max(500*time.Millisecond, 5*f.CPU)
	if f.verdict == result.TimeLimit && s.TimeLimit == 0 {
		quick = 500 * time.Millisecond
	}
	path := []I{f.input}
	trial := func(ctx context.Context, in I) (*fuzz.Finding[I], error) {
		q := ask(s.Problem, in)
		o, err := s.runner.fast(ctx, q, min(quick, s.runner.limit(q)))
		if err != nil {
			return nil, err
		}
		f.shrinkRuns++
		s.progress(result.Shrinking, f.shrinkRuns)
		if q.cost < costlyCost && len(q.text) <= cheapBytes {
			s.evidence = append(s.evidence, observation[I]{in, o.verdict, o.answer()})
		}
		if o.verdict != f.verdict || s.runner.merelySlow(q, o) {
			return nil, nil
		}
		path = append(path[max(0, len(path)-keptSteps):], in)
		return &fuzz.Finding[I]{Input: in, Kind: fuzz.Kind(o.verdict)}, nil
	}
	start := &fuzz.Finding[I]{Input: f.input, Kind: fuzz.Kind(f.verdict)}
	shrunk, err := s.Shrink(ctx, start, trial, fuzz.ShrinkOptions{Seed: s.Seed, MaxRuns: shrinkRuns})
	f.cutShort = shrunk.CutShort
	return path, err
}

// keptSteps is how far back climb goes when the smallest input does not hold up.
const keptSteps = 2

// climb confirms the end of a descent with a fresh run, or failing that a step
// before it, and reports whether the end held up.
func (s *session[I, S]) climb(ctx context.Context, f *failure[I], path []I) (bool, error) {
	interrupt := ctx
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	defer context.AfterFunc(interrupt, func() { time.AfterFunc(lastRunTime, cancel) })()

	for i := len(path) - 1; i >= 0; i-- {
		if path[i].String() == f.input.String() {
			return i == len(path)-1, nil
		}
		q := ask(s.Problem, path[i])
		o, err := s.runner.fresh(ctx, q)
		if err != nil {
			return false, err
		}
		if o.verdict != f.verdict {
			continue
		}
		confirmed, err := s.confirm(ctx, path[i], q, o)
		if err != nil {
			return false, err
		}
		if confirmed != nil {
			f.input, f.outcome, f.other, f.path = confirmed.input, confirmed.outcome, confirmed.other, ""
			return i == len(path)-1, nil
		}
	}
	return false, nil
}

// report saves the failure, and makes it the result.
func (s *session[I, S]) report(f *failure[I]) {
	c := f.counterexample(f.input.String())
	c.Summary, c.ShrinkRuns, c.CutShort, c.Path = s.Shape(f.input), f.shrinkRuns, f.cutShort, f.path
	c.Story = s.Tell(f.input, nil)
	if f.other != nil {
		if c.OtherGot = f.other.shown(); f.other.Status == program.Crashed {
			c.OtherGot = "(" + f.other.Exit + ")"
		}
	}
	s.result.Verdict, s.result.Counterexample, s.result.Exercised = f.verdict, c, nil
	if f.extra && f.Status == program.Exited {
		s.result.AddNote("extra-output", textExtraOutput.With())
	}
	s.hint(f.outcome)
	if f.cutShort {
		s.result.AddNote("shrink-cut-short", textCutShort.With(f.shrinkRuns))
	}
	if c.Path != "" {
		return
	}
	var err error
	note := "Found by check: " + string(f.verdict) + "."
	if c.Path, err = corpus.Save(s.Corpus, s.Name, corpus.Contents{Input: c.Input, Answer: c.Expected, Note: note}); err != nil {
		s.result.NoteNotSaved(err)
	}
}
