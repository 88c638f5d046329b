package crosscheck

import (
	"context"
	"slices"
	"time"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// Settled is what became of a finding.
type Settled[I fuzz.Input[I]] struct {
	fuzz.Shrunk[I]
	Summary string // the input's shape
	// Path is the case in the corpus: a new one, or if Known an earlier one that
	// is no larger and exposes the same subject. It is empty if SaveErr is not nil.
	Path    string
	Known   bool
	SaveErr error
}

const (
	// shrinkTime bounds the shrinking of one finding. Its count of runs ends it long before,
	// and repeatably, unless the finding needs a costly input. If nothing has been gained by
	// then it goes on up to longestShrink, so that each run gets further than the last.
	shrinkTime    = 20 * time.Second
	longestShrink = time.Minute
	// workerRuns bounds a shrink that starts a process for every run.
	workerRuns = 600
)

// Settle shrinks a finding of Examine's, confirms it with a fresh run, and keeps it
// in dir. If ctx ends, it goes on with the best so far.
func (h *Harness[I, S]) Settle(ctx context.Context, f *fuzz.Finding[I], dir string, seed int64) (Settled[I], error) {
	if f.Kind == fuzz.Hang || f.Data == (died{}) {
		return h.settleFatal(ctx, f, dir, seed)
	}
	whole, err := h.Trial()
	if err != nil {
		return Settled[I]{}, err
	}
	// The duel may drift to an input on which the whole trial says something else.
	start := time.Now()
	for _, trial := range []fuzz.Trial[I]{h.duel(f), whole} {
		if trial == nil {
			continue
		}
		shrunk, err := h.shrink(ctx, start, f, trial, fuzz.ShrinkOptions{Seed: seed})
		if err != nil {
			return Settled[I]{}, err
		}
		again, err := whole(context.WithoutCancel(ctx), shrunk.Finding.Input)
		if err != nil {
			return Settled[I]{}, err
		}
		if again.Repeats(shrunk.Finding) {
			shrunk.Finding = again
			return h.keep(shrunk, whole, dir), nil
		}
	}
	return Settled[I]{}, textNotAgain.Errorf(f.String(), f.Input)
}

// settleFatal is Settle for a subject that hangs or ends the process. Each candidate gets
// a worker, with a small stack and little time, and only the smallest gets the usual limits.
// If it passes under those, the subject is merely slow or deep there, and f stays as it is.
func (h *Harness[I, S]) settleFatal(ctx context.Context, f *fuzz.Finding[I], dir string, seed int64) (Settled[I], error) {
	unshrunk := fuzz.Shrunk[I]{Finding: f, CutShort: true}
	if f.Subject == "" || h.Worker == nil {
		return h.keep(unshrunk, nil, dir), nil
	}
	// The kind is a new one since Shrink will not risk a hang, and since endless recursion
	// may show as either.
	const fatal fuzz.Kind = "fatal"
	strict := h.alone(request{Only: f.Subject, MaxStack: 16 << 20, MaxTime: 200 * time.Millisecond})
	trial := func(ctx context.Context, in I) (*fuzz.Finding[I], error) {
		found, err := strict(ctx, in)
		if found != nil {
			found.Kind = fatal
		}
		return found, err
	}
	start := &fuzz.Finding[I]{Input: f.Input, Kind: fatal, Subject: f.Subject}
	shrunk, err := h.shrink(ctx, time.Now(), start, trial, fuzz.ShrinkOptions{Seed: seed, MaxRuns: workerRuns})
	if err != nil {
		return Settled[I]{}, err
	}
	if shrunk.Finding == start {
		shrunk.Finding = f
	} else if shrunk.Finding, err = h.alone(request{Only: f.Subject})(context.WithoutCancel(ctx), shrunk.Finding.Input); shrunk.Finding == nil {
		shrunk = unshrunk
	}
	return h.keep(shrunk, nil, dir), err
}

// shrink keeps to the bounds on time, counted from start. Running out of it is no error.
func (h *Harness[I, S]) shrink(ctx context.Context, start time.Time, f *fuzz.Finding[I], trial fuzz.Trial[I], opts fuzz.ShrinkOptions) (fuzz.Shrunk[I], error) {
	ctx, cancel := context.WithDeadline(ctx, start.Add(longestShrink))
	defer cancel()
	gained := false
	shrunk, err := h.Problem.Shrink(ctx, f, func(ctx context.Context, in I) (*fuzz.Finding[I], error) {
		found, err := trial(ctx, in)
		gained = gained || found.Repeats(f)
		if gained && time.Since(start) > shrinkTime {
			cancel()
		}
		return found, err
	}, opts)
	if ctx.Err() != nil {
		err = nil
	}
	return shrunk, err
}

// duel returns a trial of the subject at fault against the fastest other solver, by
// answers alone where those are wrong. That is tens of times quicker than comparing
// everyone's states. It is nil if no subject is at fault.
func (h *Harness[I, S]) duel(f *fuzz.Finding[I]) fuzz.Trial[I] {
	subjects, _ := h.subjects()
	at := slices.IndexFunc(subjects, func(s fuzz.Subject[I, S]) bool { return s.Name == f.Subject })
	for _, witness := range slices.Backward(h.Problem.Solvers) {
		if at < 0 || witness.Name == f.Subject {
			continue
		}
		suspect := subjects[at]
		witness.Trusted, witness.MaxCost, suspect.MaxCost = true, 0, 0
		if f.Kind == fuzz.WrongAnswer {
			suspect.Steps = nil
		}
		return h.compare(witness, suspect)
	}
	return nil
}

var errNoMajority = i18n.Text{En: "with no majority, there is no answer to store", Ko: "다수의 답이 없어 저장할 정답이 없습니다"}.Errorf()

// keep saves a finding in dir, unless a stored case stands in for it.
func (h *Harness[I, S]) keep(shrunk fuzz.Shrunk[I], trial fuzz.Trial[I], dir string) Settled[I] {
	p, f := h.Problem, shrunk.Finding
	o := Settled[I]{Shrunk: shrunk, Summary: p.Summary(f.Input)}
	if f.Subject == "" {
		o.SaveErr = errNoMajority
		return o
	}
	if f.Expected == "" {
		f.Expected, o.SaveErr = p.Answer(f.Input, f.Subject)
		if o.SaveErr != nil {
			return o
		}
	}
	o.Path = standIn(p, trial, shrunk, dir)
	if o.Path != "" {
		o.Known = true
		return o
	}
	o.Path, o.SaveErr = corpus.Save(dir, p.Name, corpus.Contents{Input: f.Input.String(), Answer: f.Expected, Note: f.String() + "."})
	return o
}

// standIn returns the path of a stored case that makes a finding redundant, or "": the same
// input, or one of no larger shape that fails the trial, if there is one, in the same way.
// After a shrink that was cut short the values count too, or the next run could not go on
// from there. Damage in the corpus is for replay to report, and must not lose a new finding.
func standIn[I fuzz.Input[I], S any](p *fuzz.Problem[I, S], trial fuzz.Trial[I], shrunk fuzz.Shrunk[I], dir string) string {
	f, compare := shrunk.Finding, fuzz.Size.CompareShape
	if shrunk.CutShort {
		compare = fuzz.Size.Compare
	}
	cases, _ := Saved(p, dir)
	text, size := f.Input.String(), p.Size(f.Input)
	for _, c := range cases {
		in, _, err := Read(p, c, nil)
		if err != nil || compare(p.Size(in), size) > 0 {
			continue
		}
		if in.String() == text {
			return c.Path
		}
		if trial == nil {
			continue
		}
		if other, _ := trial(context.Background(), in); other.Repeats(f) {
			return c.Path
		}
	}
	return ""
}
