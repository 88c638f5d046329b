package check_test

import (
	"context"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/check"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// A patchyOracle sets aside the inputs that start with some text: at once, or only when it must confirm.
type patchyOracle struct {
	judge.Oracle
	prefix string
	late   bool
}

func (p patchyOracle) Answer(ctx context.Context, in judge.Input) (judge.Answer, error) {
	if p.late {
		return p.Oracle.Answer(ctx, in)
	}
	return p.Confirm(ctx, in)
}

func (p patchyOracle) Confirm(ctx context.Context, in judge.Input) (judge.Answer, error) {
	if strings.HasPrefix(in.String(), p.prefix) {
		return judge.Answer{}, &judge.SetAside{Why: i18n.Text{En: "it crashed", Ko: "실패했습니다"}.With()}
	}
	return p.Oracle.Confirm(ctx, in)
}

func patchy(prefix string, late bool) func(*check.Options) {
	return func(o *check.Options) { o.Problems[0].Oracle = patchyOracle{o.Problems[0].Oracle, prefix, late} }
}

func TestCasesSetAside(t *testing.T) {
	t.Parallel()
	wrongOnSix := solution(t, "fireball.py", "print(answer)", "print(answer + (n == 6))")
	for _, late := range []bool{false, true} {
		r := run(t, result.Pass, options(t, wrongOnSix, onlyTiny, quickly, patchy("6 ", late)))
		wantNote(t, r, "set-aside")
		if r.Cases >= 100 {
			t.Errorf("%d cases are counted", r.Cases)
		}
	}
	if r := run(t, result.Error, options(t, wrongOnSix, onlyTiny, quickly, patchy("", false))); !strings.Contains(r.Err.Error(), "100 of 100") {
		t.Errorf("the error is %q", r.Err)
	}
}

func TestShrinkingStaysWhereTheOracleConfirms(t *testing.T) {
	t.Parallel()
	file := solution(t, "fireball.py", "print(answer)", "print(answer + 1)")
	r := run(t, result.WrongAnswer, options(t, file, quickly, patchy("4 ", true), withInput(t, "9 2 7\n1 1 9 1 1\n2 2 8 1 1\n")))
	if got := r.Counterexample.Input; got != "5 0 1\n" {
		t.Errorf("shrunk to %q", got)
	}
}
