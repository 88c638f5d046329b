package diagnose_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/internal/builtin"
	"github.com/sharkfuzz/sharkfuzz/internal/check"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

// The tests of this file build and run real programs, through check.

func TestMain(m *testing.M) {
	cache, err := os.MkdirTemp("", "sharkfuzz-test-cache")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(cache)
	os.Setenv("SHARKFUZZ_CACHE", cache)
	m.Run()
}

var toolFor = map[string]string{
	".py": "python3", ".cpp": "g++", ".c": "gcc", ".java": "javac", ".js": "node", ".go": "go", ".rs": "rustc", ".kt": "kotlinc",
}

// checkFile is bounded by a count, so that load on the machine changes no result.
func checkFile(t *testing.T, problem, file string, changes ...func(*check.Options)) report {
	t.Helper()
	testenv.Long(t)
	testenv.Need(t, toolFor[filepath.Ext(file)])
	p, err := builtin.Find(problem)
	must(t, err)
	opts := check.Options{
		File: file, Problems: []*judge.Problem{p.Judge()}, Scope: judge.Scope{Seed: 1, Cases: 300, Jobs: 2, Corpus: t.TempDir()},
	}
	for _, change := range changes {
		change(&opts)
	}
	r := check.Run(t.Context(), opts)
	if r.Counterexample == nil {
		t.Fatalf("got %s: %v", r.Verdict, r.Err)
	}
	t.Logf("%s on %.60q\n%s", r.Verdict, r.Counterexample.Input, report{&r})
	return report{&r}
}

// checkEdited checks a right solution with some texts replaced.
func checkEdited(t *testing.T, name string, oldAndNew ...string) report {
	t.Helper()
	file, problem := filepath.Join(t.TempDir(), "Main"+filepath.Ext(name)), "fireball"
	if strings.HasPrefix(name, "tornado") {
		problem = "tornado"
	}
	testenv.Edit(t, filepath.Join(testenv.Root(t), "testdata", "solutions", name), file, oldAndNew...)
	return checkFile(t, problem, file)
}

func TestReportsOfSmallPrograms(t *testing.T) {
	for _, c := range []struct {
		problem, file string
		want          []string
	}{
		{"tornado", "always_zero.py", []string{"It always prints 0,", "no clue"}},
		{"fireball", "crash_if_any_ball.py", []string{"every input with a fireball", "IndexError: crash_if_any_ball.py:2: print(", "no clue"}},
		{"tornado", "one_share_misplaced.py", []string{"heading left, the 10% share for (1,-1) landed on (-1,-1)", "no clue"}},
		{"tornado", "grid_only.py", []string{"never has the form", "no answer-format", "no clue"}},
		{"tornado", "vector_index.cpp", []string{"index-out-of-bounds at vector_index.cpp:3: int main()"}},
		{"tornado", "traceback_input.py", []string{"It crashes on every input (", "ValueError: traceback_input.py:3: n, m = map("}},
		{"fireball", "debug_and_small_array.cpp", []string{`besides its answer, such as "debug `, "debug_and_small_array.cpp:22: if (v.size() > 2500)"}},
		{"fireball", "stale_answer_from_grid.py", []string{"near stale-list:", "clue nothing-left-early:", "no fault stale-list:"}},
		{"fireball", "last_line_plus_rare.py", []string{"near last-line:", "no fault last-line:"}},
		{"fireball", "four_turns.py", []string{"clue several-merges:"}},
	} {
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			checkFile(t, c.problem, filepath.Join("testdata", c.file)).check(t, c.want...)
		})
	}
}

func TestCrashLineInEveryLanguage(t *testing.T) {
	for _, c := range []struct{ file, source, want string }{
		{"a b.py", "import json\ndef f():\n    json.loads('x')\nf()\n", "JSONDecodeError: a b.py:3: json.loads('x')"},
		{"풀이.js", "function f(a) {\n  return a.b.c;\n}\nf({});\n", "TypeError: 풀이.js:2: return a.b.c;"},
		{"Solution.java", "package a.b;\npublic class Solution {\n  public static void main(String[] a) {\n    new java.util.ArrayList<Integer>().get(0);\n  }\n}\n",
			"IndexOutOfBoundsException: Solution.java:4: new java"},
		{"a.kt", "fun main() {\n    println(listOf(1)[readln().length])\n}\n", "IndexOutOfBoundsException: a.kt:2: println("},
		{"a.go", "package main\n\nfunc main() {\n\tvar a []int\n\tprintln(a[1])\n}\n", "index-out-of-bounds: a.go:5: println(a[1])"},
		{"a.rs", "fn main() {\n    let n: i32 = \"x\".parse().unwrap();\n    println!(\"{}\", n);\n}\n", "panic: a.rs:2: let n"},
		{"a.c", "int *volatile p;\nint main(void) {\n  return *p;\n}\n", "null-pointer: a.c:3: return *p;"},
		{"a.cpp", "#include <vector>\nint main() {\n  return std::vector<int>(1).at(1);\n}\n", "std::out_of_range: a.cpp:3: return"},
	} {
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			file := filepath.Join(t.TempDir(), c.file)
			must(t, os.WriteFile(file, []byte(c.source), 0o666))
			checkFile(t, "tornado", file).check(t, c.want)
		})
	}
}

func TestHabitsOfRealPrograms(t *testing.T) {
	for _, c := range []struct {
		note, file string
		edits      []string
	}{
		{"exit-status", "fireball.py", []string{"print(answer)", "print(answer); sys.exit(2)"}},
		{"needs-pypy", "fireball.py", []string{"import sys\n", "import sys, pypyjit\n"}},
		{"needs-crlf", "fireball.js", []string{`trim().split(/\s+/)`, `split("\r\n").slice(0, -1).join(" ").split(" ")`}},
	} {
		t.Run(c.note, func(t *testing.T) {
			t.Parallel()
			checkEdited(t, c.file, c.edits...).check(t, c.note+":", "no clue")
		})
	}
}

func TestOneSeedGivesOneReportWhateverTheJobs(t *testing.T) {
	file := filepath.Join("testdata", "stale_answer_from_grid.py")
	one := checkFile(t, "fireball", file, func(o *check.Options) { o.Jobs = 1 })
	five := checkFile(t, "fireball", file, func(o *check.Options) { o.Jobs = 5 })
	// A busy machine may cut either run short, and the report then says so.
	if strings.Contains(one.String()+five.String(), "cut-short") {
		t.Skip("the machine is too busy")
	}
	if len(one.Clues) == 0 || one.String() != five.String() {
		t.Errorf("with one job:\n%s\nwith five:\n%s", one, five)
	}
}

// The faults are planted in solutions that share nothing with the models.
const (
	pyMove   = "r, c = (r + DR[d] * s) % n, (c + DC[d] * s) % n"
	pyPiece  = "after.append((r, c, mass, speed, d))"
	pyLone   = "after.append((r, c, *here[0]))"
	cppPart  = "int part = whole * PERCENT[i] / 100;"
	cppAlpha = "drop(r + DR[d], c + DC[d], rest);"

	// jsSorted makes the JavaScript solution keep one list in order of cell, which two faults need.
	jsGroups = "for (const here of cells.values()) {"
	jsSorted = "const pieces = [];\n  const groups = [...cells].sort((a, b) => a[0] - b[0]).map((e) => e[1]);\n  for (const [i, here] of groups.entries()) {"
	jsPiece  = "      balls.push({ r: here[0].r"
	jsEnd    = "    }\n  }\n}\nconsole"
)

func sortedJS(oldAndNew ...string) []string {
	return append([]string{jsGroups, jsSorted, jsPiece, "      pieces.push({ r: here[0].r", jsEnd, "    }\n  }\n  balls.push(...pieces);\n}\nconsole"}, oldAndNew...)
}

var planted = []struct {
	fault, file string
	edits       []string
}{
	{"odd-group", "fireball.js", sortedJS("    let m = 0,", "    if (here.length % 2) balls.push(here.at(-1));\n    let m = 0,")},
	{"pair-stride", "fireball.js", sortedJS(
		"    if (here.length === 1) {\n      balls.push(here[0]);", "    if (here.length === 0) continue;\n    if (here.length === 1) {\n      balls.push(here[0], ...(groups[i + 1] ?? []).splice(0, 1));")},
	{"parity-sum", "Main.java", []string{"odd == 0 || odd == here.size()", "odd % 2 == 0"}},
	{"zero-mass-kept", "fireball.py", []string{"if mass > 0:", "if mass >= 0:"}},
	{"speed-mod", "fireball.cpp", []string{"b.r--, b.c--;", "b.r--, b.c--, b.s %= n;"}},
	{"key-decode", "fireball.py", []string{pyPiece, "after.append((((r + 1) * n + c + 1) // n - 1, (c + 1) % n - 1, mass, speed, d))"}},
	{"split-swapped", "fireball.py", []string{"if straight else", "if not straight else"}},
	{"split-moves", "fireball.py", []string{pyPiece, "after.append((r + DR[d] * speed, c + DC[d] * speed, mass, speed, d))"}},
	{"split-adjacent", "fireball.py", []string{pyPiece, "after.append((r + DR[d], c + DC[d], mass, speed, d))"}},
	{"edge-stop", "fireball.py", []string{pyMove, "r, c = max(0, min(n - 1, r + DR[d] * s)), max(0, min(n - 1, c + DC[d] * s))"}},
	{"lone-split", "fireball.py", []string{"if len(here) == 1:", "if len(here) == 0:"}},
	{"lone-dropped", "fireball.py", []string{pyLone, "pass"}},
	{"stale-list", "fireball.py", []string{"balls = after", "balls = after or balls"}},
	{"mass-each-turn", "fireball.py", []string{"answer = sum", "answer += sum"}},
	{"last-line", "fireball.py", []string{"if len(here) == 1:", "if len(here) == 1 or n - 1 in (r, c):", pyLone, "after += [(r, c, *b) for b in here]"}},

	{"alpha-55", "tornado.cpp", []string{cppAlpha, "drop(r + DR[d], c + DC[d], whole * 55 / 100);"}},
	{"round-share", "tornado.cpp", []string{cppPart, "int part = whole * PERCENT[i] / 100.0 + 0.5;"}},
	{"round-share", "tornado.cpp", []string{"#include <cstdio>", "#include <cmath>\n#include <cstdio>", cppPart, "int part = std::nearbyint(whole * (PERCENT[i] / 100.0));"}},
	{"round-share", "tornado.cpp", []string{"#include <cstdio>", "#include <cmath>\n#include <cstdio>", cppPart, "int part = std::nearbyint(whole * PERCENT[i] / 100.0);"}},
	{"float32-ratio", "tornado.cpp", []string{cppPart, "float ratio = PERCENT[i] / 100.0; int part = (double)whole * ratio;"}},
	{"overwrite", "tornado.cpp", []string{"sand[r][c] += amount", "sand[r][c] = amount"}},
	{"last-leg", "tornado.cpp", []string{"leg = 0; r != 0 || c != 0;", "leg = 0; leg < 2 * n - 2;"}},
	{"lost-not-subtracted", "tornado.cpp", []string{cppPart, cppPart + " int was = lost;", "rest -= part;", "if (lost == was) rest -= part;"}},
	{"alpha-uncounted", "tornado.cpp", []string{cppAlpha, "int was = lost; " + cppAlpha + " lost = was;"}},
	{"no-rotation", "tornado.cpp", []string{"int whole =", "int d = 0, e = 1; int whole ="}},
	{"clockwise", "tornado.cpp", []string{"DR[4] = {0, 1, 0, -1}", "DR[4] = {0, -1, 0, 1}", "r != 0 || c != 0;", "r != n - 1 || c != 0;", "(r != 0 || c != 0)", "(r != n - 1 || c != 0)"}},
}

func TestEveryPlantedFaultIsNamed(t *testing.T) {
	for _, c := range planted {
		t.Run(c.fault, func(t *testing.T) {
			t.Parallel()
			r := checkEdited(t, c.file, c.edits...)
			if r.Verdict != result.WrongAnswer || !slices.Equal(r.named(), []string{c.fault}) {
				t.Fatalf("named %v: %+v", r.named(), r.Diagnosis)
			}
			if fit := r.Diagnosis.Fits[0]; r.Diagnosis.Probes < 60 || fit.Telling < 20 || (fit.Departure == nil) != (c.fault == "mass-each-turn") {
				t.Errorf("on %d probes: %+v", r.Diagnosis.Probes, fit)
			}
		})
	}
}
