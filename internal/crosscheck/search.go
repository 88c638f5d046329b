package crosscheck

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

var (
	textAlsoFails = i18n.Text{En: "%s fails too: %s", Ko: "%s도 실패합니다: %s"}
	textKnownCase = i18n.Text{En: "Nothing was saved: %s is no larger, and already exposes %s.", Ko: "%s 파일이 더 크지 않으면서 이미 %s의 반례여서 새로 저장하지 않았습니다."}
)

func (j jobs[I, S]) harness(choice Choice) *Harness[I, S] {
	return &Harness[I, S]{Problem: j.problem, Worker: j.worker, Choice: choice}
}

func (j jobs[I, S]) WithWorker(command ...string) Jobs {
	j.worker = command
	return j
}

func (j jobs[I, S]) Serve() { j.harness(Choice{}).Serve() }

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

func (j jobs[I, S]) Fuzz(ctx context.Context, scope judge.Scope, fault string, progress func(int)) result.Result {
	return j.conclude(ctx, func(r *result.Result) error {
		r.Seed = scope.Seed
		h := j.harness(Choice{Fault: fault})
		found, err := j.search(ctx, r, scope, h, progress)
		if found == nil {
			return err
		}
		o, err := h.Settle(ctx, found, scope.Corpus, scope.Seed)
		if err != nil {
			return err
		}
		c := j.record(r, o.Finding, o.Path, o.Report(LineDiff))
		c.ShrinkRuns, c.CutShort = o.Runs, o.CutShort
		if o.SaveErr != nil {
			r.NoteNotSaved(o.SaveErr)
		} else if o.Known {
			r.AddNote(note.AlreadyStored, textKnownCase.With(o.Path, c.Solver))
		}
		return nil
	})
}

// search tries the user's stored cases, and then generated ones.
func (j jobs[I, S]) search(ctx context.Context, r *result.Result, scope judge.Scope, h *Harness[I, S], progress func(int)) (*fuzz.Finding[I], error) {
	_, faultErr := h.Trial()
	if _, err := j.problem.Stream(scope.Seed, scope.Family); err != nil || faultErr != nil {
		return nil, cmp.Or(faultErr, err)
	}
	stored, err := Saved(j.problem, scope.Corpus)
	if err != nil {
		return nil, err
	}
	for _, c := range smallestFirst(j.problem, stored) {
		found, err := Replay(ctx, j.problem, h.Examine, c, r.NoteSkipped)
		if err != nil {
			return nil, err
		}
		r.Cases++
		if found != nil && found.Subject == StoredAnswer {
			j.recordStored(r, found, c)
			return nil, nil
		} else if found != nil {
			return found, nil
		}
	}
	if scope.Counted() && scope.Cases == 0 {
		if len(stored) == 0 {
			return nil, judge.ErrNoCases
		}
		return nil, nil
	}

	found, cases, err := h.Search(ctx, scope, progress)
	r.Cases += cases
	if r.Cases == 0 && err == nil {
		return nil, judge.ErrNoTime
	}
	return found, err
}

func (j jobs[I, S]) Replay(ctx context.Context, cases []corpus.Case) result.Result {
	return j.conclude(ctx, func(r *result.Result) error {
		trial := j.harness(Choice{Everyone: true}).Examine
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
				r.AddNote(note.AlsoFails, textAlsoFails.With(c.Path, found.String()))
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
