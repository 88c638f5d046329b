package crosscheck

import (
	"context"
	"slices"
	"time"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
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

// shrinkTime bounds the shrinking of one finding. Its count of runs ends it long
// before, and repeatably, unless the finding needs a costly input.
const shrinkTime = 20 * time.Second

// Settle shrinks a finding of Examine's, confirms it with a fresh run, and keeps it
// in dir. If ctx ends, it goes on with the best so far.
func (h *Harness[I, S]) Settle(ctx context.Context, f *fuzz.Finding[I], dir string, seed int64) (Outcome[I], error) {
	if f.Kind == fuzz.Hang || f.Data == (died{}) && f.Subject == "" {
		return h.keep(fuzz.Shrunk[I]{Finding: f, CutShort: true}, nil, dir), nil
	}
	whole, err := h.Trial()
	if err != nil {
		return Outcome[I]{}, err
	}
	quick := h.duel(f)
	if f.Data == (died{}) {
		const quickStack = 16 << 20 // fills in milliseconds
		whole, quick = h.alone(f.Subject, 0), h.alone(f.Subject, quickStack)
	}

	limited, cancel := context.WithTimeout(ctx, shrinkTime)
	defer cancel()
	// The quick trial may drift to an input on which the whole one says something else.
	for _, trial := range []fuzz.Trial[I]{quick, whole} {
		if trial == nil {
			continue
		}
		shrunk, err := h.Problem.Shrink(limited, f, trial, fuzz.ShrinkOptions{Seed: seed})
		if err != nil && limited.Err() == nil {
			return Outcome[I]{}, err
		}
		again, err := whole(context.WithoutCancel(ctx), shrunk.Finding.Input)
		if err != nil {
			return Outcome[I]{}, err
		}
		if again.Repeats(shrunk.Finding) {
			shrunk.Finding = again
			return h.keep(shrunk, whole, dir), nil
		}
	}
	return Outcome[I]{}, textNotAgain.Errorf(f.String(), f.Input)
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
func (h *Harness[I, S]) keep(shrunk fuzz.Shrunk[I], trial fuzz.Trial[I], dir string) Outcome[I] {
	p, f := h.Problem, shrunk.Finding
	o := Outcome[I]{Shrunk: shrunk, Summary: p.Summary(f.Input)}
	if f.Subject == "" {
		o.SaveErr = errNoMajority
		return o
	}
	if f.Expected == "" {
		if f.Expected, o.SaveErr = p.Answer(f.Input, f.Subject); o.SaveErr != nil {
			return o
		}
	}
	if o.Path = standIn(p, trial, f, dir); o.Path != "" {
		o.Known = true
		return o
	}
	o.Path, o.SaveErr = corpus.Save(dir, p.Name, corpus.Contents{Input: f.Input.String(), Answer: f.Expected, Note: f.String() + "."})
	return o
}

// standIn returns the path of a stored case that makes f redundant, or "": the same
// input, or one of no larger shape that fails the trial, if there is one, in the same
// way. Damage in the corpus is for replay to report, and must not lose a new finding.
func standIn[I fuzz.Input[I], S any](p *fuzz.Problem[I, S], trial fuzz.Trial[I], f *fuzz.Finding[I], dir string) string {
	cases, _ := Saved(p, dir)
	text, size := f.Input.String(), p.Size(f.Input)
	for _, c := range cases {
		in, _, err := Read(p, c, nil)
		if err != nil || p.Size(in).CompareShape(size) > 0 {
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
