package check_test

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/builtin"
	"github.com/sharkfuzz/sharkfuzz/internal/check"
	"github.com/sharkfuzz/sharkfuzz/internal/jobs"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

func TestMain(m *testing.M) {
	cache, err := os.MkdirTemp("", "sharkfuzz-test-cache")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(cache)
	os.Setenv("SHARKFUZZ_CACHE", cache)
	m.Run()
}

func needToolFor(t *testing.T, file string) {
	testenv.Need(t, map[string]string{".py": "python3", ".cpp": "g++", ".java": "javac", ".js": "node"}[filepath.Ext(file)])
}

// solution returns a copy of a right solution, with edits, under a name that gives nothing away.
func solution(t *testing.T, name string, oldAndNew ...string) string {
	t.Helper()
	needToolFor(t, name)
	path := filepath.Join(neutralDir(t), "Main"+filepath.Ext(name))
	testenv.Edit(t, filepath.Join(testenv.Root(t), "testdata", "solutions", name), path, oldAndNew...)
	return path
}

func source(t *testing.T, name, text string) string {
	t.Helper()
	needToolFor(t, name)
	path := filepath.Join(neutralDir(t), name)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

// neutralDir is deep enough that the test's name, which may name a problem, is no hint.
func neutralDir(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "a", "b")
	if err := os.MkdirAll(dir, 0o777); err != nil {
		t.Fatal(err)
	}
	return dir
}

// options are bounded by a count, so that load on the machine changes no result.
func options(t *testing.T, file string, changes ...func(*check.Options)) check.Options {
	opts := check.Options{File: file, Scope: judge.Scope{Seed: 1, Cases: 300, Jobs: 2, Corpus: t.TempDir()}}
	for _, p := range builtin.All() {
		opts.Problems = append(opts.Problems, p.Judge())
	}
	for _, change := range changes {
		change(&opts)
	}
	return opts
}

func onlyTiny(o *check.Options) { o.Family, o.Cases = "tiny", 100 }

// quickly takes the program for a fireball solution, and then does as briefly.
func quickly(o *check.Options) {
	o.Problems = o.Problems[:1]
	briefly(o)
}

// briefly shrinks for a few runs only, and explains nothing.
func briefly(o *check.Options) {
	for _, p := range o.Problems {
		p.Inputs, p.Explainers = briefInputs{p.Inputs}, nil
	}
}

type briefInputs struct{ judge.Inputs }

func (b briefInputs) Shrink(ctx context.Context, start *fuzz.Finding[judge.Input], trial fuzz.Trial[judge.Input], opts fuzz.ShrinkOptions) (fuzz.Shrunk[judge.Input], error) {
	opts.MaxRuns = 100
	return b.Inputs.Shrink(ctx, start, trial, opts)
}

func withInput(t *testing.T, text string) func(*check.Options) {
	return func(o *check.Options) {
		var err error
		if o.Input, err = check.ReadInput(t.Context(), "case.in", strings.NewReader(text), o.Problems); err != nil {
			t.Fatal(err)
		}
	}
}

func run(t *testing.T, want result.Verdict, opts check.Options) result.Result {
	t.Helper()
	r := check.Run(t.Context(), opts)
	if r.Verdict != want {
		t.Fatalf("got %s, want %s: %s %+v, notes %v", r.Verdict, want, r.Err, r.Counterexample, codes(r))
	}
	if c := r.Counterexample; c != nil && r.Problem != "" {
		p, _ := builtin.Find(r.Problem)
		saved, _ := os.ReadFile(c.Path)
		naive, _ := p.SolvedBy("naive")
		answer, err := jobs.Solve(t.Context(), naive, judge.Source{Reader: strings.NewReader(c.Input)})
		if err != nil || c.Expected != answer || string(saved) != c.Input {
			t.Fatalf("the counterexample is invalid, expects the wrong answer or is not saved: %v, %s, %+v", err, answer, c)
		}
	}
	return r
}

func codes(r result.Result) (codes []string) {
	for _, n := range r.Notes {
		codes = append(codes, string(n.Code))
	}
	return codes
}

func wantNote(t *testing.T, r result.Result, code string) {
	t.Helper()
	if !slices.Contains(codes(r), code) {
		t.Errorf("the notes are %v, want %s", codes(r), code)
	}
}

func named(r result.Result) (names []string) {
	for _, fit := range r.Diagnosis.Fits {
		names = append(names, fit.Name)
	}
	return names
}
