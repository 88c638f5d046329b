package check_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/check"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

func TestRightProgramsPass(t *testing.T) {
	for file, problem := range map[string]string{"fireball.cpp": "fireball", "tornado.cpp": "tornado", "Main.java": "fireball", "fireball.js": "fireball"} {
		t.Run(file, func(t *testing.T) {
			if file != "tornado.cpp" {
				testenv.Long(t)
			}
			t.Parallel()
			r := run(t, result.Pass, options(t, solution(t, file)))
			if r.Problem != problem || r.Cases <= 300 || r.Counterexample != nil || r.Abandoned > 0 || len(r.Untried) > 0 {
				t.Errorf("%s after %d cases", r.Problem, r.Cases)
			}
			if i := slices.IndexFunc(r.Exercised, func(e result.EventCount) bool { return e.Cases == 0 || e.About.Ko == "" }); i >= 0 || len(r.Exercised) == 0 {
				t.Errorf("an event is missed or has no Korean: %v", r.Exercised[max(i, 0):])
			}
		})
	}
}

func TestFaultsThatNoListCovers(t *testing.T) {
	testenv.Long(t)
	for _, c := range []struct {
		reason, file string
		edits        []string
		want         result.Verdict
		summary      string // how the shrunk case starts
	}{
		{"a list that is outgrown", "fireball.cpp", []string{"count = 0;\n        for (int r", "if (count > 3 * n * n) return 3;\n        count = 0;\n        for (int r"}, result.RuntimeError, "N="},
		{"a sum of speeds in 16 bits", "fireball.cpp", []string{"int count, mass, speed, odd;", "int count, mass, odd; short speed;"}, result.WrongAnswer, "N="},
		{"a count of odd directions in 6 bits", "fireball.cpp", []string{"cell.odd == cell.count", "cell.odd % 64 == cell.count"}, result.WrongAnswer, "N="},
		{"nothing there", "fireball.py", []string{"    answer = 0\n", "    answer = balls[0][2]\n"}, result.RuntimeError, "N=4, M=0, K=1"},
		{"a wrap for small speeds only", "Main.java", []string{"Math.floorMod(b[0] + DR[b[4]] * b[3], n)", "(b[0] + DR[b[4]] * b[3] + 100 * n) % n"}, result.WrongAnswer, "N=4, M=2, K=1"},
		{"a grid one too small", "fireball.js", []string{"const key =", "if (b.r >= 49) throw new RangeError();\n    const key ="}, result.RuntimeError, "N=50, M=1, K=1"},
		{"giving up after 500 turns", "fireball.cpp", []string{"while (k--)", "if (k > 500) k = 500;\n    while (k--)"}, result.WrongAnswer, "N="},
		{"a total in 16 bits", "tornado.cpp", []string{`"%d\n", lost`, `"%d\n", (short)lost`}, result.WrongAnswer, "N="},
		{"a grid for N up to 497", "tornado.cpp", []string{"int r = n / 2", "if (n > 497) return 1;\n    int r = n / 2"}, result.RuntimeError, "N=499, sand cells=0"},
	} {
		t.Run(c.reason, func(t *testing.T) {
			t.Parallel()
			r := run(t, c.want, options(t, solution(t, c.file, c.edits...)))
			if !strings.HasPrefix(r.Counterexample.Summary.En, c.summary) {
				t.Errorf("shrunk to %s", r.Counterexample.Summary.En)
			}
		})
	}
}

var lateBug = []string{"cell.mass / 5,", "cell.mass / 5 + (cell.mass == 77 && n == 5 && k == 0),"}

func TestJobsDoNotChangeTheResult(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	file, seen := solution(t, "fireball.cpp", lateBug...), map[string]bool{}
	for _, jobs := range []int{1, 5} {
		r := run(t, result.WrongAnswer, options(t, file, quickly, func(o *check.Options) { o.Jobs, o.Family, o.Cases = jobs, "tiny", 100_000 }))
		seen[r.Counterexample.Input+string(rune(r.Cases))] = true
	}
	if len(seen) != 1 {
		t.Errorf("got %v", seen)
	}
}

func TestSavedCases(t *testing.T) {
	t.Parallel()
	opts := options(t, solution(t, "fireball.py", "if len(here) == 1:", "if len(here) == 0:"), onlyTiny, quickly)
	first := run(t, result.WrongAnswer, opts)
	if again := run(t, result.WrongAnswer, opts); again.Cases != 1 || again.Counterexample.Path != first.Counterexample.Path {
		t.Errorf("the saved case did not come first: %d cases, %s", again.Cases, again.Counterexample.Path)
	}

	// Only the program that a case was found for has been mended.
	opts.Cases = 1
	theirs := opts
	theirs.File, theirs.Shared = solution(t, "fireball.py"), true
	if r := run(t, result.Pass, theirs); len(r.Notes) > 0 {
		t.Errorf("someone else is told %v", codes(r))
	}
	testenv.Edit(t, theirs.File, opts.File)
	opts.Shared = true
	wantNote(t, run(t, result.Pass, opts), "saved-cases-pass")

	answer := strings.TrimSuffix(first.Counterexample.Path, ".in") + ".out"
	os.WriteFile(answer, []byte("12345\n"), 0o666)
	if r := run(t, result.Error, opts); !strings.Contains(fmt.Sprint(r.Err), answer+" says 12345") {
		t.Errorf("a wrong stored answer gives %q", r.Err)
	}
}

func TestUnsavedCounterexampleIsStillReported(t *testing.T) {
	t.Parallel()
	file := solution(t, "fireball.py", "if len(here) == 1:", "if len(here) == 0:")
	r := check.Run(t.Context(), options(t, file, onlyTiny, quickly, func(o *check.Options) { o.Corpus = filepath.Join(file, "below a file") }))
	wantNote(t, r, "not-saved")
	if r.Verdict != result.WrongAnswer || r.Counterexample.Path != "" || r.Counterexample.Input == "" {
		t.Errorf("%s: %+v", r.Verdict, r.Counterexample)
	}
}

func TestInterruptSavesTheBestSoFar(t *testing.T) {
	t.Parallel()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	opts := options(t, solution(t, "fireball.py", "if straight else", "if not straight else"), quickly, func(o *check.Options) {
		o.Family = "full-grid"
		o.Progress = func(phase result.Phase, runs int) {
			if phase == result.Shrinking && runs == 5 {
				interrupt()
			}
		}
	})
	r := check.Run(ctx, opts)
	if c := r.Counterexample; !r.Interrupted || r.Verdict != result.WrongAnswer || c == nil || !c.CutShort || c.Path == "" {
		t.Errorf("%s, interrupted %v: %+v", r.Verdict, r.Interrupted, c)
	}
}

func TestInterruptKeepsExtraOutput(t *testing.T) {
	t.Parallel()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	r := check.Run(ctx, options(t, solution(t, "fireball.py", "print(answer)", "print('debug'); print(answer)"), onlyTiny, quickly, func(o *check.Options) {
		o.Progress = func(phase result.Phase, cases int) {
			if phase == result.Searching && cases == 5 {
				interrupt()
			}
		}
	}))
	if c := r.Counterexample; !r.Interrupted || r.Verdict != result.ExtraOutput || c == nil || c.Path == "" || c.Extra != "debug" {
		t.Errorf("%s, interrupted %v: %+v", r.Verdict, r.Interrupted, c)
	}
}

func TestCheapStoredCasesOutlastTheBudget(t *testing.T) {
	t.Parallel()
	noTime := func(o *check.Options) { o.Cases, o.Budget = 0, time.Nanosecond }
	run(t, result.WrongAnswer, options(t, solution(t, "fireball.py", "if mass > 0:", "if mass >= 0:"), quickly, noTime))

	r := run(t, result.Pass, options(t, solution(t, "fireball.py"), quickly, noTime))
	wantNote(t, r, "families-incomplete")
	if r.Cases < 20 || !slices.Contains(r.Untried, "pile-up") {
		t.Errorf("%d cases, and untried: %v", r.Cases, r.Untried)
	}
}
