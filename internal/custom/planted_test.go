package custom_test

import (
	"cmp"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/sharkfuzz/sharkfuzz/internal/check"
	"github.com/sharkfuzz/sharkfuzz/internal/custom"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/judge/match"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

var seed = flag.Int64("seed", 1, "the seed of the searches for planted bugs")

// A bug is one edit to a right solution.
type bug struct {
	name, old, new string
	values         int            // the most that the counterexample may have
	verdict        result.Verdict // if it is no wrong answer
}

// Each problem is a folder, kept in testdata/NAME.txtar. The bugs are of the kinds that
// real wrong solutions have.
var planted = []struct {
	problem, solution string
	tools             string
	tolerance         float64
	bugs              []bug
}{
	{problem: "stretch", solution: "mine.js", tools: "gcc node", bugs: []bug{
		{name: "ties", old: "a < low", new: "a <= low", values: 3},
		{name: "all negative", old: "best = -Infinity", new: "best = 0", values: 2},
		{name: "the lowest value", old: "best = -Infinity", new: "best = -999999", values: 2},
		{name: "the highest value", old: "low = Infinity", new: "low = 1000000", values: 2},
	}},
	{problem: "ranks", solution: "mine.py", tools: "g++ python3", bugs: []bug{
		{name: "duplicates", old: "set(x)", new: "x", values: 4},
	}},
	{problem: "sums", solution: "Main.java", tools: "gcc javac", bugs: []bug{
		{name: "a sum overflows", old: "long[] sum = new long", new: "int[] sum = new int", values: 2 + 2148 + 2},
		{name: "an array one short", old: "100001", new: "100000", values: 2 + 100_000 + 2, verdict: result.RuntimeError},
	}},
	{problem: "tree", solution: "mine.py", tools: "gcc python3", bugs: []bug{
		{name: "recursion too deep for a path", old: "sys.setrecursionlimit(10**6)", values: 2 * 1000, verdict: result.RuntimeError},
	}},
	{problem: "members", solution: "mine.cpp", tools: "g++ python3", bugs: []bug{
		// GCC's library sorts up to 16 elements by insertion, which is stable, and LLVM's up to 30.
		{name: "an unstable sort", old: "stable_sort", new: "sort", values: 1 + 2*31},
	}},
	{problem: "maze", solution: "mine.py", tools: "gcc python3", bugs: []bug{
		{name: "one visited layer", old: "key = y, x, k", new: "key = y, x", values: 2 + 10},
	}},
	{problem: "microbes", solution: "Solution.java", tools: "gcc javac", bugs: []bug{
		{name: "three on a cell", old: "b[5] > a[5]", new: "b[2] > a[2]", values: 4 + 3*4},
		{name: "state left from the last test", old: "all.clear();", values: 1 + 2*(3+4)},
	}},
	{problem: "roads", solution: "mine.cpp", tools: "g++ python3", bugs: []bug{
		{name: "a low infinity", old: "INF = 1000000", new: "INF = 200", values: 2 + 3*20},
	}},
	{problem: "queue", solution: "mine.rs", tools: "node rustc", bugs: []bug{
		{name: "emptied, not empty", old: `"pop" | "back" if front == items.len()`, new: `"pop" | "back" if items.is_empty() || line == "pop" && front == items.len()`, values: 5},
	}},
	{problem: "brackets", solution: "mine.go", tools: "go python3", bugs: []bug{
		{name: "brackets of two kinds", old: "c == ']' && last == '['", new: "c == ']' && last != 0", values: 2},
	}},
	{problem: "order", solution: "mine.py", tools: "gcc python3", bugs: []bug{
		{name: "a repeated edge", old: "in behind[a]:", new: "in set(behind[a]):", values: 6},
	}},
	{problem: "area", solution: "mine.c", tools: "gcc python3", tolerance: 1e-6, bugs: []bug{
		{name: "too few decimals", old: "%.9f", new: "%.4f", values: 6},
	}},
}

func TestPlantedBugs(t *testing.T) {
	t.Setenv("SHARKFUZZ_CACHE", cmp.Or(os.Getenv("SHARKFUZZ_CACHE"), t.TempDir()))
	for i, p := range planted {
		t.Run(p.problem, func(t *testing.T) {
			if i > 0 {
				testenv.Sweep(t)
			}
			testenv.Need(t, strings.Fields(p.tools)...)
			dir := unpack(t, p.problem)
			problem := prepare(t, custom.Options{Folder: dir, Rule: match.Rule{Tolerance: p.tolerance}})
			right := filepath.Join(dir, p.solution)
			if r := search(t, problem, right, 40); r.Verdict != result.Pass {
				t.Errorf("the right solution gets %s: %v %+v", r.Verdict, r.Err, r.Counterexample)
			}
			for _, b := range p.bugs {
				wrong := filepath.Join(t.TempDir(), p.solution)
				testenv.Edit(t, right, wrong, b.old, b.new)
				// The slowest of these programs gets through more cases than this in the default budget.
				r := search(t, problem, wrong, 1000)
				if r.Verdict != cmp.Or(b.verdict, result.WrongAnswer) {
					t.Errorf("%s: %s after %d cases: %v", b.name, r.Verdict, r.Cases, r.Err)
					continue
				}
				c := r.Counterexample
				values := len(strings.Fields(c.Input))
				if p.problem == "maze" || p.problem == "brackets" { // each character is a value
					in, _ := problem.Inputs.Read(t.Context(), strings.NewReader(c.Input), nil)
					values = int(problem.Inputs.Cost(in).Work)
				}
				t.Logf("%s: found at case %d, and shrunk in %d runs to %d values: %.60q", b.name, r.Cases, c.ShrinkRuns, values, c.Input)
				if values > b.values {
					t.Errorf("%s: %d values, where %d will do", b.name, values, b.values)
				}
			}
		})
	}
}

func unpack(t *testing.T, name string) string {
	t.Helper()
	archive, err := txtar.ParseFile(filepath.Join("testdata", name+".txtar"))
	dir := filepath.Join(t.TempDir(), name)
	if err == nil {
		err = txtar.Write(archive, dir)
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func prepare(t *testing.T, opts custom.Options) *custom.Parts {
	t.Helper()
	p, err := custom.Open(opts)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = p.Close() })
	if err := p.Prepare(t.Context(), custom.Needs{Answers: true, Cases: true, Search: true}); err != nil {
		t.Fatal(err)
	}
	return p
}

// search is bounded by cases alone, so that a busy machine changes nothing.
func search(t *testing.T, p *custom.Parts, file string, cases int) result.Result {
	return check.Run(t.Context(), check.Options{
		File: file, Problems: []*judge.Problem{&p.Problem},
		Scope: judge.Scope{Seed: *seed, Cases: cases, Budget: 5 * time.Minute, Jobs: 2, Corpus: t.TempDir()},
	})
}
