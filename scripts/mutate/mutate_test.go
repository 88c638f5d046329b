package main

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

// The planted bugs are edits to the solvers' text, which a change to a solver may outdate.
func TestEveryBugCanBePlanted(t *testing.T) {
	testenv.Need(t, "go")
	t.Chdir(testenv.Root(t))
	for _, solver := range solvers {
		if err := plant(overlay{}, solver); err != nil {
			t.Error(err)
		}
	}
}

func mutate(t *testing.T, dir string, passes bool, args []string, patterns ...string) {
	t.Helper()
	out, err := exec.Command("go", append([]string{"-C", dir, "run", "./scripts/mutate"}, args...)...).CombinedOutput()
	for _, pattern := range patterns {
		if (err == nil) != passes || !regexp.MustCompile(pattern).Match(out) {
			t.Fatalf("%v, want %s:\n%s", err, pattern, out)
		}
	}
}

func TestNoMutantSurvivesUnexplained(t *testing.T) {
	testenv.Sweep(t)
	mutate(t, testenv.Root(t), true, []string{"-cases=300", "fireball", "tornado"}, `all +\d{3} .* 0\n`)
}

func TestASurvivorAndAFalseExcuseAreReported(t *testing.T) {
	testenv.Sweep(t)
	dir := t.TempDir()
	testenv.CopyModule(t, dir)
	list := filepath.Join(dir, "scripts", "mutate", "equivalent", "tornado.txt")
	testenv.Edit(t, list, list, "if «sand == 0 → false»", "if «sand == 0 → true»")
	mutate(t, dir, false, []string{"-cases=10", "-recheck", "tornado"},
		`survives: naive/tornado.go:\d+: if «sand == 0 → false»`, `listed as equivalent, but killed: .*«sand == 0 → true»`)
}

// The bound is a count of inputs, which a busy machine does not change. Go's fuzzer takes no
// seed, so of each saved case only what does not depend on the first finding is checked.
func TestGoTestFindsPlantedBugs(t *testing.T) {
	testenv.Sweep(t)
	mutate(t, testenv.Root(t), true, []string{"-planted", "-fuzztime=400000x", "999-turns", "leg-of-497", "40-quiet-turns", "speeds-modulo-16"},
		`999-turns .* M=2, K=1000`, `leg-of-497 .* N=499`, `40-quiet-turns .* M=2,`, `speeds-modulo-16 .* M=2,`)
}
