package fuzztest_test

import (
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/fuzz/fuzztest"
	"github.com/sharkfuzz/sharkfuzz/fuzz/spec"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

const numbers = "N 1..30\na[N] 0..99"

type summary struct {
	large []int
	mean  *float64
}

func right(in spec.Value) summary {
	nan := math.NaN()
	return summary{slices.DeleteFunc(in.Ints("a"), func(a int) bool { return a < 50 }), &nan}
}

func alsoRight(in spec.Value) summary {
	s := right(in)
	return summary{append([]int(nil), s.large...), s.mean}
}

func dropsTwins(in spec.Value) summary {
	s := right(in)
	return summary{slices.Compact(s.large), s.mean}
}

func panics(in spec.Value) summary {
	var room [2]int
	for i, a := range right(in).large {
		room[i] = a
	}
	return right(in)
}

func recurses(in spec.Value) summary {
	if len(right(in).large) > 1 {
		return recurses(in)
	}
	return right(in)
}

func hangs(in spec.Value) summary {
	for len(right(in).large) > 1 {
	}
	return right(in)
}

var targets = map[string]func(f *testing.F){
	"agree":      func(f *testing.F) { fuzztest.Diff(f, numbers, right, alsoRight, right) },
	"second":     func(f *testing.F) { fuzztest.Diff(f, numbers, right, dropsTwins) },
	"outvoted":   func(f *testing.F) { fuzztest.Diff(f, numbers, dropsTwins, right, alsoRight) },
	"panic":      func(f *testing.F) { fuzztest.Diff(f, numbers, panics, right) },
	"recursion":  func(f *testing.F) { fuzztest.Diff(f, numbers, right, recurses) },
	"hang":       func(f *testing.F) { fuzztest.Diff(f, numbers, right, hangs) },
	"one":        func(f *testing.F) { fuzztest.Diff(f, numbers, right) },
	"misspelled": func(f *testing.F) { fuzztest.Diff(f, "N 1..30\na[M] 0..99", right, right) },
	"problem": func(f *testing.F) {
		p := spec.Problem[int](spec.MustParse(numbers))
		p.Name = f.Name()
		for i, fn := range []func(spec.Value) summary{right, dropsTwins} {
			p.Solvers = append(p.Solvers, fuzz.Subject[spec.Value, int]{Name: "solver" + strconv.Itoa(i), Solve: func(in spec.Value) int { return len(fn(in).large) }})
		}
		fuzztest.Run(f, p, fuzztest.Options[spec.Value, int]{})
	},
}

// FuzzChosen is for the copies of this program that the test below starts.
func FuzzChosen(f *testing.F) {
	target := targets[os.Getenv("TARGET")]
	if target == nil {
		f.Skip()
	}
	target(f)
}

func TestDiff(t *testing.T) {
	for _, c := range []struct {
		target, want, saved string
		long                bool
	}{
		{target: "agree", want: `PASS`},
		{target: "second", want: `dropsTwins disagrees with right(?s:.*)\(-right \+dropsTwins\)(?s:.*)-[\s\x{a0}]+50,`, saved: "2\n50 50\n"},
		{target: "outvoted", want: `dropsTwins disagrees with right, alsoRight`, saved: "2\n50 50\n"},
		{target: "panic", want: `panics panics: runtime error: index out of range.* \(at fuzztest/diff_test.go:\d+\)`, saved: "3\n50 50 50\n"},
		{target: "problem", want: `solver1 disagrees with solver0: it answers 1, not 2`, saved: "2\n50 50\n"},
		{target: "recursion", want: `recurses ` + overflows, saved: "2\n50 50\n", long: true},
		{target: "hang", want: `hangs hangs`, saved: "2\n50 50\n", long: true},
		{target: "one", want: `at least two`},
		{target: "misspelled", want: `line 2, column 3`},
	} {
		t.Run(c.target, func(t *testing.T) {
			if c.long {
				testenv.Long(t)
			}
			dir := t.TempDir()
			run := func(args ...string) string {
				self, _ := os.Executable()
				cmd := exec.Command(self, append(args, "-test.run=FuzzChosen")...)
				cmd.Dir, cmd.Env = dir, append(os.Environ(), "TARGET="+c.target)
				out, err := cmd.CombinedOutput()
				if (err == nil) != (c.want == "PASS") {
					t.Errorf("%v: %v:\n%s", args, err, out)
				}
				return string(out)
			}
			out := run("-test.fuzz=FuzzChosen", "-test.fuzztime=2000x", "-test.parallel=1", "-test.fuzzcachedir="+t.TempDir())
			if !regexp.MustCompile(c.want).MatchString(out) {
				t.Fatalf("want %s:\n%s", c.want, out)
			}
			if c.saved == "" {
				return
			}
			left, _ := filepath.Glob(filepath.Join(dir, "testdata", "*", "FuzzChosen", "*"))
			if len(left) != 3 {
				t.Fatalf("left %v, want the three files of one case:\n%s", left, out)
			}
			if text, _ := os.ReadFile(left[0]); string(text) != c.saved {
				t.Errorf("saved %q, want %q:\n%s", text, c.saved, out)
			}
			if out := run(); !regexp.MustCompile(regexp.QuoteMeta(filepath.Base(left[0])) + ".*" + c.want).MatchString(out) {
				t.Errorf("the replay says:\n%s", out)
			}
		})
	}
}
