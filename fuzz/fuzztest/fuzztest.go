// Package fuzztest connects the engine to go test -fuzz. To fuzz a solver of
// your own against the built-in ones:
//
//	func FuzzMine(f *testing.F) {
//		fuzztest.Solver(f, fireballfuzz.Problem(), mySolver)
//	}
//
// A plain go test runs the seeds. With -fuzz, a finding is shrunk and saved as
// one case in a corpus folder, and Go's own copy of it is removed.
package fuzztest

import (
	"context"
	"flag"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
)

const (
	// maxCost keeps a right but slow solver, under coverage instrumentation, well
	// within the 10 s after which Go kills a worker. Costlier inputs are passed over.
	maxCost = 50_000_000
	// maxSeedCost leaves out the embedded cases whose mutants would slow fuzzing to a crawl.
	maxSeedCost = 500_000
)

// Options adjust Run. The zero value works.
type Options[I, S any] struct {
	// Subjects are compared along with the problem's own solvers.
	Subjects []fuzz.Subject[I, S]
	// Corpus is the folder that findings go to, testdata/corpus by default. Its
	// cases are seeds, along with the embedded ones.
	Corpus string
	// Fault names a known fault to rediscover. Its model joins the subjects, and
	// fuzzing starts from no seeds. It has no effect unless -fuzz chose this target.
	Fault string
}

// Solver fuzzes one function against the problem's solvers, by its answers.
func Solver[I fuzz.Input[I], S any](f *testing.F, p *fuzz.Problem[I, S], solve func(I) int) {
	f.Helper()
	Run(f, p, Options[I, S]{Subjects: []fuzz.Subject[I, S]{{Name: "your solver", Solve: solve}}})
}

// Run is the whole body of a fuzz target for a problem.
func Run[I fuzz.Input[I], S any](f *testing.F, p *fuzz.Problem[I, S], opts Options[I, S]) {
	f.Helper()
	p, err := p.Complete()
	if err != nil {
		f.Fatal(err)
	}
	t := &target[I, S]{f: f, problem: p, dir: opts.Corpus}
	if t.dir == "" {
		t.dir = filepath.Join("testdata", "corpus")
	}
	chosen, worker := isChosen(f.Name()), flagValue("test.fuzzworker") == "true"
	rediscover := chosen && opts.Fault != ""

	subjects := slices.Concat(p.Solvers, opts.Subjects)
	if rediscover {
		fault, err := p.Fault(opts.Fault)
		if err != nil {
			f.Fatal(err)
		}
		subjects = append(subjects, fault.Model)
	}
	t.subjects = narrowInChild(subjects)
	t.trial = p.Compare(t.subjects...)
	if !rediscover && !worker {
		t.addSeeds()
	}
	if chosen && !worker {
		t.coordinate(rediscover)
	}
	f.Fuzz(t.try)
}

type target[I fuzz.Input[I], S any] struct {
	f        *testing.F
	problem  *fuzz.Problem[I, S]
	subjects []fuzz.Subject[I, S]
	trial    fuzz.Trial[I]
	dir      string
	seeds    []seed
}

// A seed is an input that go test runs as a subtest: a stored case, or a file of Go's.
type seed struct {
	path    string
	subtest string
	data    []byte
}

// addSeeds adds the cheap embedded cases, and the folder's own cases at any cost.
func (t *target[I, S]) addSeeds() {
	seen := map[string]bool{}
	for _, source := range []struct {
		corpus.Corpus
		limit int64
	}{{corpus.Embedded(), maxSeedCost}, {corpus.Dir(t.dir), maxCost}} {
		cases, err := crosscheck.Filed(t.problem, source.Corpus)
		if err != nil {
			t.f.Fatal(err)
		}
		for _, c := range cases {
			in, _, err := crosscheck.Read(t.problem, c, nil)
			if err != nil {
				t.f.Fatal(err)
			}
			data := t.problem.Encode(in)
			if !seen[string(data)] && t.problem.Cost(in) <= source.limit {
				t.seeds = append(t.seeds, seed{c.Path, fmt.Sprintf("seed#%d", len(t.seeds)), data})
				t.f.Add(data)
			}
			seen[string(data)] = true
		}
	}
}

// try is the function that Go fuzzes.
func (t *target[I, S]) try(test *testing.T, data []byte) {
	in := t.problem.Decode(data)
	if t.problem.Cost(in) > maxCost {
		return
	}
	found, err := t.trial(context.Background(), in)
	if err != nil {
		test.Fatal(err)
	}
	if found == nil {
		return
	}
	if path := t.seedPath(data); path != "" {
		test.Fatalf("%s (%s): %s", path, t.problem.Summary(in), crosscheck.Describe(found, diff))
	}
	test.Fatalf("%v (%s, before shrinking)", found, t.problem.Summary(in))
}

func (t *target[I, S]) seedPath(data []byte) string {
	for _, s := range t.seeds {
		if slices.Equal(s.data, data) {
			return s.path
		}
	}
	return ""
}

func diff(want, got []string) string { return cmp.Diff(want, got) }

func flagValue(name string) string {
	if f := flag.Lookup(name); f != nil {
		return f.Value.String()
	}
	return ""
}

// isChosen reports whether -fuzz names this target. The others run too, as
// ordinary tests with the same flags.
func isChosen(name string) bool {
	pattern := flagValue("test.fuzz")
	matched, _ := regexp.MatchString(pattern, name)
	return pattern != "" && matched
}
