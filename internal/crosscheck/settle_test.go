package crosscheck

import (
	"context"
	"slices"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// A shrink that is cut short every time still gets there, since each run starts from the
// smallest saved case, and saves its own even if only the values fell.
func TestEachRunGetsFurther(t *testing.T) {
	p := spec.Problem[int](spec.MustParse("a[6] 0..1000"))
	least := func(in spec.Value) int { return slices.Min(in.Ints("a")) }
	interrupt := func() {}
	p.Solvers = []fuzz.Subject[spec.Value, int]{
		{Name: "right", Solve: least, Trusted: true},
		{Name: "wrong", Solve: func(in spec.Value) int {
			if least(in) > 100 {
				interrupt()
			}
			return min(least(in), 100)
		}},
	}
	j := For(p, func(spec.Value) i18n.Text { return i18n.Text{} })
	scope := judge.Scope{Seed: 1, Cases: 1000, Jobs: 1, Corpus: t.TempDir()}
	var inputs []string
	for !slices.Contains(inputs, "101 101 101 101 101 101\n") {
		ctx, cancel := context.WithCancel(t.Context())
		failures := 0
		interrupt = func() {
			failures++
			if failures == 4 { // the search, its confirmation, and two gains
				cancel()
			}
		}
		c := j.Fuzz(ctx, scope, "", nil).Counterexample
		cancel()
		if c == nil || slices.Contains(inputs, c.Input) {
			t.Fatalf("after %q came %+v", inputs, c)
		}
		inputs = append(inputs, c.Input)
	}
	if len(inputs) < 3 {
		t.Errorf("the runs were not cut short: %q", inputs)
	}
}
