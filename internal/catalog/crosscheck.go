package catalog

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

var (
	textAlsoFails = i18n.Text{En: "%s fails too: %s", Ko: "%s도 실패합니다: %s"}
	textKnownCase = i18n.Text{En: "Nothing was saved: %s is no larger, and already exposes %s.", Ko: "%s 파일이 더 크지 않으면서 이미 %s의 반례여서 새로 저장하지 않았습니다."}
)

// conclude runs a job that fills in a result.
func (e entry[I, S]) conclude(ctx context.Context, job func(r *result.Result) error) result.Result {
	r, start := result.Result{Problem: e.kit.Name, Verdict: result.Pass}, time.Now()
	if err := job(&r); ctx.Err() != nil {
		r.Interrupt()
	} else if err != nil {
		r.Fail(err)
	}
	r.Elapsed = time.Since(start)
	return r
}

func (e entry[I, S]) Fuzz(ctx context.Context, scope crosscheck.Scope, fault string, progress func(int)) result.Result {
	return e.conclude(ctx, func(r *result.Result) error {
		r.Seed = scope.Seed
		subjects := e.kit.Solvers
		if fault != "" {
			f, err := e.kit.Fault(fault)
			if err != nil {
				return err
			}
			subjects = append(slices.Clip(subjects), f.Model)
		}
		trial := e.kit.Compare(subjects...)
		found, err := e.search(ctx, r, scope, trial, progress)
		if found == nil {
			return err
		}
		o, err := crosscheck.Settle(ctx, e.kit.Problem, trial, found, scope.Corpus, scope.Seed)
		if err != nil {
			return err
		}
		c := e.record(r, o.Finding, o.Path, o.Report(crosscheck.LineDiff))
		c.ShrinkRuns, c.CutShort = o.Runs, o.CutShort
		if o.SaveErr != nil {
			r.NoteNotSaved(o.SaveErr)
		} else if o.Known {
			r.AddNote("already-stored", textKnownCase.With(o.Path, c.Solver))
		}
		return nil
	})
}

// search tries the user's stored cases, and then generated ones.
func (e entry[I, S]) search(ctx context.Context, r *result.Result, scope crosscheck.Scope, trial fuzz.Trial[I], progress func(int)) (*fuzz.Finding[I], error) {
	stream, err := e.kit.Stream(scope.Seed, scope.Family)
	if err != nil {
		return nil, err
	}
	opts := fuzz.SearchOptions{Jobs: scope.Jobs, Cases: scope.Cases}
	stored, err := crosscheck.Saved(e.kit.Problem, scope.Corpus)
	if err != nil {
		return nil, err
	}
	for _, c := range stored {
		found, err := crosscheck.Replay(ctx, e.kit.Problem, trial, c, r.NoteSkipped)
		if err != nil {
			return nil, err
		}
		if r.Cases++; found != nil && found.Subject == crosscheck.StoredAnswer {
			e.recordStored(r, found, c)
			return nil, nil
		} else if found != nil {
			return found, nil
		}
	}
	if scope.Counted() && scope.Cases == 0 {
		if len(stored) == 0 {
			return nil, crosscheck.ErrNoCases
		}
		return nil, nil
	}

	if scope.Budget > 0 {
		opts.Deadline = time.Now().Add(scope.Budget)
	}
	found, cases, err := fuzz.Search(ctx, opts, func(ctx context.Context, n int) (*fuzz.Finding[I], error) {
		if n%16 == 0 {
			progress(n)
		}
		return trial(ctx, stream.Case(n).Input)
	})
	if r.Cases += cases; r.Cases == 0 && err == nil {
		return nil, crosscheck.ErrNoTime
	}
	return found, err
}

func (e entry[I, S]) Replay(ctx context.Context, cases []corpus.Case) result.Result {
	return e.conclude(ctx, func(r *result.Result) error {
		trial := e.kit.Compare(crosscheck.Everyone(e.kit.Problem)...)
		var damage []error
		for _, c := range cases {
			found, err := crosscheck.Replay(ctx, e.kit.Problem, trial, c, r.NoteSkipped)
			switch {
			case ctx.Err() != nil:
				return ctx.Err()
			case err != nil:
				damage = append(damage, err)
				continue
			case found != nil && r.Counterexample == nil:
				e.recordStored(r, found, c)
			case found != nil:
				r.AddNote("also-fails", textAlsoFails.With(c.Path, found.String()))
			}
			r.Cases++
		}
		return errors.Join(damage...)
	})
}

func (e entry[I, S]) Filed(from corpus.Corpus) ([]corpus.Case, error) {
	return crosscheck.Filed(e.kit.Problem, from)
}

func (e entry[I, S]) Reads(c corpus.Case) bool { return crosscheck.Reads(e.kit.Problem, c) }

func (e entry[I, S]) recordStored(r *result.Result, f *fuzz.Finding[I], c corpus.Case) {
	e.record(r, f, c.Path, c.Path+": "+crosscheck.Describe(f, crosscheck.LineDiff)+crosscheck.Excerpt(f.Input.String(), c.Path))
}

// record makes a finding the result.
func (e entry[I, S]) record(r *result.Result, f *fuzz.Finding[I], path, account string) *result.Counterexample {
	switch f.Kind {
	case fuzz.Panic:
		r.Verdict = result.RuntimeError
	case fuzz.Hang:
		r.Verdict = result.TimeLimit
	default:
		r.Verdict = result.WrongAnswer
	}
	r.Counterexample = &result.Counterexample{
		Input: f.Input.String(), Summary: e.kit.Shape(f.Input), Expected: f.Expected, Got: f.Got, Path: path,
		Solver: f.Subject, Turn: f.Turn, StateOnly: f.Kind == fuzz.WrongState, Account: account,
	}
	return r.Counterexample
}
