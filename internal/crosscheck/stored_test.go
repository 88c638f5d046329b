package crosscheck_test

import (
	"context"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/fuzz/tornadofuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
	"github.com/sharkfuzz/sharkfuzz/problem/tornado"
)

func TestAStoredCaseMustHangTwice(t *testing.T) {
	p := tornadofuzz.Problem()
	cases, _ := corpus.Embedded().List(p.Name)
	for hangs, reported := range []bool{false, false, true} {
		trial := func(context.Context, tornado.Input) (*fuzz.Finding[tornado.Input], error) {
			hangs--
			if hangs >= 0 {
				return &fuzz.Finding[tornado.Input]{Kind: fuzz.Hang}, nil
			}
			return nil, nil
		}
		f, err := crosscheck.Replay(t.Context(), p, trial, cases[0], nil)
		if err != nil || (f != nil) != reported {
			t.Errorf("got %v, %v; want a finding: %t", f, err, reported)
		}
	}
}
