package jobs

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/inputs"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
	"github.com/sharkfuzz/sharkfuzz/internal/userfile"
)

// Replay puts stored pairs to a problem's inputs and oracle: those in dir and in the
// problem's folders there. With no dir, the problem's samples are all there is, and they
// were tried when it was prepared.
func Replay(ctx context.Context, p *judge.Problem, dir string, lang i18n.Lang) result.Result {
	began := time.Now()
	r := result.Result{Problem: p.Name, Verdict: result.Pass, Validity: p.Validity}
	err := replay(ctx, p, dir, lang, &r)
	if ctx.Err() != nil {
		r.Interrupt()
	} else if err != nil {
		r.Fail(err)
	}
	r.Elapsed = time.Since(began)
	return r
}

func replay(ctx context.Context, p *judge.Problem, dir string, lang i18n.Lang, r *result.Result) error {
	if dir == "" {
		r.Cases = len(p.Samples())
		if r.Cases == 0 {
			return textNothingToReplay.Errorf()
		}
		return nil
	}
	saved, err := p.SavedIn(dir)
	if err != nil {
		return err
	}
	loose, err := corpus.Dir(dir).List(".")
	if err != nil {
		return err
	}
	for _, c := range slices.Concat(loose, saved.Own) {
		mismatch, err := replayCase(ctx, p, c, lang, r.NoteSkipped)
		if err != nil {
			return fmt.Errorf("%s: %w", c.Path, err)
		}
		r.Cases++
		if mismatch != nil {
			r.Verdict, r.Counterexample = result.WrongAnswer, mismatch
			return nil
		}
	}
	for _, c := range saved.Borrowed { // which are this problem's only if they fit it
		mismatch, err := replayCase(ctx, p, c, lang, nil)
		if err == nil && mismatch == nil {
			r.Cases++
		}
	}
	if r.Cases == 0 {
		return textNoCasesIn.Errorf(dir, p.Name)
	}
	return nil
}

// replayCase returns a counterexample if a case's stored answer is not the oracle's.
func replayCase(ctx context.Context, p *judge.Problem, c corpus.Case, lang i18n.Lang, skipped judge.Skipped) (*result.Counterexample, error) {
	input, err := p.ReadCase(ctx, c, skipped)
	if err != nil {
		return nil, err
	}
	answer, err := p.Oracle.Confirm(ctx, input)
	if err != nil || !c.Answered {
		return nil, err
	}
	differs, err := inputs.CompareStored(ctx, p.Match, c.AnswerPath(), input, answer.Text)
	if err != nil || differs.IsZero() {
		return nil, err
	}
	stored, err := userfile.Read(c.AnswerPath())
	return &result.Counterexample{
		Input: input.String(), Summary: p.Inputs.Summary(input), Path: c.Path,
		Expected: answer.Text, Got: text.Head(strings.TrimSpace(stored), 200),
		Solver: crosscheck.StoredAnswer, Account: lang.Format(textReplayDiffers, c.Path, differs),
	}, err
}
