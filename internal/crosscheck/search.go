package crosscheck

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

var (
	textAlsoFails = i18n.Text{En: "%s fails too: %s", Ko: "%s도 실패합니다: %s"}
	textKnownCase = i18n.Text{En: "Nothing was saved: %s is no larger, and already exposes %s.", Ko: "%s 파일이 더 크지 않으면서 이미 %s의 반례여서 새로 저장하지 않았습니다."}
)

// conclude runs a job that fills in a result.
func (j jobs[I, S]) conclude(ctx context.Context, job func(r *result.Result) error) result.Result {
	r, start := result.Result{Problem: j.problem.Name, Verdict: result.Pass}, time.Now()
	if err := job(&r); ctx.Err() != nil {
		r.Interrupt()
	} else if err != nil {
		r.Fail(err)
	}
	r.Elapsed = time.Since(start)
	return r
}

func (j jobs[I, S]) Fuzz(ctx context.Context, scope Scope, fault string, progress func(int)) result.Result {
	return j.conclude(ctx, func(r *result.Result) error {
		r.Seed = scope.Seed
		subjects := j.problem.Solvers
		if fault != "" {
			f, err := j.problem.Fault(fault)
			if err != nil {
				return err
			}
			subjects = append(slices.Clip(subjects), f.Model)
		}
		trial := j.problem.Compare(subjects...)
		found, err := j.search(ctx, r, scope, trial, progress)
		if found == nil {
			return err
		}
		o, err := Settle(ctx, j.problem, trial, found, scope.Corpus, scope.Seed)
		if err != nil {
			return err
		}
		c := j.record(r, o.Finding, o.Path, o.Report(LineDiff))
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
func (j jobs[I, S]) search(ctx context.Context, r *result.Result, scope Scope, trial fuzz.Trial[I], progress func(int)) (*fuzz.Finding[I], error) {
	stream, err := j.problem.Stream(scope.Seed, scope.Family)
	if err != nil {
		return nil, err
	}
	opts := fuzz.SearchOptions{Jobs: scope.Jobs, Cases: scope.Cases}
	stored, err := Saved(j.problem, scope.Corpus)
	if err != nil {
		return nil, err
	}
	for _, c := range stored {
		found, err := Replay(ctx, j.problem, trial, c, r.NoteSkipped)
		if err != nil {
			return nil, err
		}
		if r.Cases++; found != nil && found.Subject == StoredAnswer {
			j.recordStored(r, found, c)
			return nil, nil
		} else if found != nil {
			return found, nil
		}
	}
	if scope.Counted() && scope.Cases == 0 {
		if len(stored) == 0 {
			return nil, ErrNoCases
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
		return nil, ErrNoTime
	}
	return found, err
}

func (j jobs[I, S]) Replay(ctx context.Context, cases []corpus.Case) result.Result {
	return j.conclude(ctx, func(r *result.Result) error {
		trial := j.problem.Compare(Everyone(j.problem)...)
		var damage []error
		for _, c := range cases {
			found, err := Replay(ctx, j.problem, trial, c, r.NoteSkipped)
			switch {
			case ctx.Err() != nil:
				return ctx.Err()
			case err != nil:
				damage = append(damage, err)
				continue
			case found != nil && r.Counterexample == nil:
				j.recordStored(r, found, c)
			case found != nil:
				r.AddNote("also-fails", textAlsoFails.With(c.Path, found.String()))
			}
			r.Cases++
		}
		return errors.Join(damage...)
	})
}

func (j jobs[I, S]) Filed(from corpus.Corpus) ([]corpus.Case, error) {
	return Filed(j.problem, from)
}

func (j jobs[I, S]) Reads(c corpus.Case) bool { return Reads(j.problem, c) }

func (j jobs[I, S]) recordStored(r *result.Result, f *fuzz.Finding[I], c corpus.Case) {
	j.record(r, f, c.Path, c.Path+": "+Describe(f, LineDiff)+Excerpt(f.Input.String(), c.Path))
}

// record makes a finding the result.
func (j jobs[I, S]) record(r *result.Result, f *fuzz.Finding[I], path, account string) *result.Counterexample {
	switch f.Kind {
	case fuzz.Panic:
		r.Verdict = result.RuntimeError
	case fuzz.Hang:
		r.Verdict = result.TimeLimit
	default:
		r.Verdict = result.WrongAnswer
	}
	r.Counterexample = &result.Counterexample{
		Input: f.Input.String(), Summary: j.summary(f.Input), Expected: f.Expected, Got: f.Got, Path: path,
		Solver: f.Subject, Turn: f.Turn, StateOnly: f.Kind == fuzz.WrongState, Account: account,
	}
	return r.Counterexample
}
