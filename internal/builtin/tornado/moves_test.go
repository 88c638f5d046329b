package tornado

import (
	"context"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
)

// A slow program gets only a few runs on a large grid.
func TestAFaultThatNeedsItsGridLosesItsSandFirst(t *testing.T) {
	const n = 99
	p := New()
	for _, c := range []struct {
		fails func(input) bool
		runs  int
		want  string
	}{
		{func(in input) bool { return in.N() == n }, 1, "N=99, sand cells=0"},
		{func(in input) bool { return in.N() == n && in.Sand[70][3] > 0 }, 30, "N=99, sand cells=1"},
	} {
		trial := func(_ context.Context, in input) (*fuzz.Finding[input], error) {
			if !c.fails(in) {
				return nil, nil
			}
			return &fuzz.Finding[input]{Input: in}, nil
		}
		start, _ := trial(t.Context(), cover(n, func(_, _ int) int { return 7 }))
		s, _ := p.Shrink(t.Context(), start, trial, fuzz.ShrinkOptions{MaxRuns: c.runs})
		if got := p.Summary(s.Finding.Input); got != c.want {
			t.Errorf("after %d runs: %s, want %s", c.runs, got, c.want)
		}
	}
}
