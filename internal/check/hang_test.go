package check_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/check"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

func TestHangsOnCostlyInputs(t *testing.T) {
	testenv.Long(t)
	for _, c := range []struct {
		reason, file, family string
		edits                []string
		summary              string
	}{
		{"a counter of 8 bits", "tornado.cpp", "", []string{"int r = n / 2", "for (volatile unsigned char i = 0; i < n; i = i + 1) {}\n    int r = n / 2"}, "N=257,"},
		{"a long input of low cost", "fireball.cpp", "convoy", []string{"    while (k--) {", "    for (volatile int stuck = count >= 2000; stuck;) {}\n    while (k--) {"}, "M=2000,"},
		{"Python, from some size", "fireball.py", "full-grid", []string{"    answer = 0\n", "    answer = 0\n    while count > 1000:\n        pass\n"}, "M=1001,"},
	} {
		t.Run(c.reason, func(t *testing.T) {
			t.Parallel()
			opts := options(t, solution(t, c.file, c.edits...), func(o *check.Options) { o.Family = c.family })
			r := run(t, result.TimeLimit, opts)
			found := r.Counterexample
			// Every try that hangs takes time, so on a busy machine shrinking may stop early, and must then say so.
			if !strings.Contains(found.Summary.En, c.summary) && !slices.Contains(codes(r), "shrink-cut-short") {
				t.Errorf("shrunk to %s", found.Summary.En)
			}
			if c.file == "tornado.cpp" {
				withInput(t, found.Input)(&opts)
				run(t, result.TimeLimit, opts)
			}
		})
	}
}

func TestSlowIsNotWrong(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	// It takes 30 s on a full grid, and nearly as long on any input like it.
	file := solution(t, "fireball.py", "import sys\n", "import sys, time\n", "    answer = 0\n", "    answer = 0\n    time.sleep(30 * (count / 2500) ** 3)\n")
	fullGrids := func(o *check.Options) { o.Family, o.Cases = "full-grid", 9 }
	r := run(t, result.Pass, options(t, file, quickly, fullGrids))
	wantNote(t, r, "families-incomplete")
	if r.Cases != 8 || r.Abandoned != 1 || !slices.Equal(r.Untried, []string{"full-grid"}) {
		t.Errorf("%d cases, %d abandoned, and untried: %v", r.Cases, r.Abandoned, r.Untried)
	}
	run(t, result.TimeLimit, options(t, file, quickly, fullGrids, func(o *check.Options) { o.TimeLimit = 500 * time.Millisecond }))
}

func TestFixedWorkOnEveryTurnIsNoHang(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	file := solution(t, "fireball.py", "import sys\n", "import sys, time\n", "        balls = after\n", "        balls = after\n        time.sleep(0.004)\n")
	wantNote(t, run(t, result.Pass, options(t, file, withInput(t, "4 1 1000\n1 1 1 1 1\n"))), "input-passes")
}
