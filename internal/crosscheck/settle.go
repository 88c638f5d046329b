package crosscheck

import (
	"context"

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
		return Outcome[I]{}, i18n.Text{
			En: "%v, but not on a fresh run of the same input:\n%s",
			Ko: "%v. 그러나 같은 입력을 다시 실행하면 재현되지 않습니다:\n%s",
		}.Errorf(shrunk.Finding, shrunk.Finding.Input)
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
		o.SaveErr = i18n.Text{En: "with no majority, there is no answer to store", Ko: "다수의 답이 없어 저장할 정답이 없습니다"}.Errorf()
		return o
	}
	if f.Expected == "" {
		if f.Expected, o.SaveErr = p.Answer(f.Input, f.Subject); o.SaveErr != nil {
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
