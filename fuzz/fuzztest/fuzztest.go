// Package fuzztest connects the engine to go test -fuzz. To fuzz a solver of
// your own against the built-in ones:
//
//	func FuzzMine(f *testing.F) {
//		fuzztest.Solver(f, fireballfuzz.Problem(), mySolver)
//	}
//
// To cross-check functions of any input that a description can state:
//
//	func FuzzCache(f *testing.F) {
//		fuzztest.Diff(f, "size 1..8, Q 1..200\nQ lines: put 0..1, key 0..15", model, fast)
//	}
//
// With -fuzz, every stored case is tried first. A finding is then shrunk and saved
// as one case in a corpus folder, and Go's own copy of it is removed. A plain go
// test replays the saved cases.
package fuzztest

import (
	"context"
	"flag"
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
)

// Options adjust Run. The zero value works.
type Options[I, S any] struct {
	// Subjects are compared along with the problem's own solvers.
	Subjects []fuzz.Subject[I, S]
	// Corpus is the folder that findings go to, testdata/corpus by default. Its
	// cases are tried along with the embedded ones.
	Corpus string
	// FromScratch makes fuzzing start from no stored case and an empty cache, to
	// measure what it finds unaided.
	FromScratch bool
	// Fault names a known fault to rediscover from scratch. Its model joins the
	// subjects. It has no effect unless -fuzz chose this target.
	Fault string

	// seeded, if not nil, are the inputs that a plain go test tries besides the stored ones.
	seeded iter.Seq[I]
}

// Solver fuzzes one function against the problem's solvers, by its answers.
func Solver[I fuzz.Input[I], S any](f *testing.F, p *fuzz.Problem[I, S], solve func(I) int) {
	f.Helper()
	Run(f, p, Options[I, S]{Subjects: []fuzz.Subject[I, S]{{Name: "your solver", Solve: solve}}})
}

// Run is the whole body of a fuzz target for a problem. If there are only two solvers and
// neither is Trusted, the first is taken to be right.
func Run[I fuzz.Input[I], S any](f *testing.F, p *fuzz.Problem[I, S], opts Options[I, S]) {
	f.Helper()
	run(f, p, opts, nil)
}

// A target is one fuzz target, in one of the processes that run it.
type target[I fuzz.Input[I], S any] struct {
	f *testing.F
	*crosscheck.Harness[I, S]
	trial fuzz.Trial[I]
	dir   string
}

// run is Run with a comparison in place of the problem's own, unless that is nil.
func run[I fuzz.Input[I], S any](f *testing.F, p *fuzz.Problem[I, S], opts Options[I, S], compare func(...fuzz.Subject[I, S]) fuzz.Trial[I]) {
	f.Helper()
	p, err := p.Complete()
	if err != nil {
		f.Fatal(err)
	}
	switch all := slices.Concat(p.Solvers, opts.Subjects); {
	case len(all) < 2:
		f.Fatalf("there must be at least two solvers to compare, not %d", len(all))
	case len(all) == 2:
		// Two make no majority, so the first is right, or the other if the first gives no answer.
		if all[1].Trusted && !all[0].Trusted {
			slices.Reverse(all)
		}
		all[0].Trusted, all[1].Trusted = true, true
		p.Solvers, opts.Subjects = all, nil
	}
	t := &target[I, S]{f: f, dir: opts.Corpus}
	t.Harness = &crosscheck.Harness[I, S]{Problem: p, Extra: opts.Subjects, Compare: compare, Worker: workerCommand(f)}
	if t.dir == "" {
		t.dir = filepath.Join("testdata", "corpus")
	}
	if crosscheck.InWorker() {
		t.Serve()
	}
	chosen := isChosen(f.Name())
	if chosen {
		t.Fault = opts.Fault
	}
	if t.trial, err = t.Trial(); err != nil {
		f.Fatal(err)
	}

	switch {
	case flagValue("test.fuzzworker") == "true":
		t.work()
	case chosen:
		t.coordinate(opts.FromScratch || opts.Fault != "")
	default:
		t.replay(opts.seeded)
	}
}

// workerCommand runs the target alone, with the flags that the package defines.
func workerCommand(f *testing.F) []string {
	command := []string{os.Args[0], "-test.run=^" + f.Name() + "$"}
	flag.Visit(func(f *flag.Flag) {
		if !strings.HasPrefix(f.Name, "test.") {
			command = append(command, "-"+f.Name+"="+f.Value.String())
		}
	})
	return command
}

// work is the part of a process that Go feeds with mutated bytes.
func (t *target[I, S]) work() {
	budget, byAnswers := newBudget(len(t.Problem.Families)), t.TrialOfAnswers()
	t.f.Fuzz(func(test *testing.T, data []byte) {
		r := readRecipe(t.Problem, data)
		if !budget.begin(r.family, r.level) {
			return
		}
		defer budget.end()
		ctx, cancel := context.WithTimeout(context.Background(), maxTime)
		defer cancel()
		in, valid := makeInput(t.Problem, r)
		if !valid {
			return
		}
		cost := t.Problem.Cost(in)
		if cost > maxCost || r.family == decoded && !budget.begin(decoded, levelOfCost(cost)) {
			return
		}
		trial := t.trial
		// Comparing every state of a large input takes many times as long as solving it. So most
		// are compared by their answers, and a mistake that needs a rare large input gets more tries.
		if r.level >= fuzz.Large && r.seed%4 != 0 {
			trial = byAnswers
		}
		if found, err := trial(ctx, in); found != nil {
			test.Fatalf("%v (%s, before shrinking)", found, t.Problem.Summary(in))
		} else if err != nil && ctx.Err() == nil {
			test.Fatal(err)
		}
	})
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
