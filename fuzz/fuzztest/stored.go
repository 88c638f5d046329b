package fuzztest

import (
	"iter"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
)

// A storedCase is an input from the embedded corpus or the target's folder.
type storedCase[I any] struct {
	path     string
	embedded bool
	input    I
	cost     int64
	size     fuzz.Size
}

// stored returns the stored cases, each once, the smallest first, so that shrinking goes on
// from the best that it has reached.
func (t *target[I, S]) stored() (all []storedCase[I]) {
	seen := map[string]bool{}
	for i, source := range []corpus.Corpus{corpus.Embedded(), corpus.Dir(t.dir)} {
		cases, err := crosscheck.Filed(t.Problem, source)
		if err != nil {
			t.f.Fatal(err)
		}
		for _, c := range cases {
			in, _, err := crosscheck.Read(t.Problem, c, nil)
			if err != nil {
				t.f.Fatal(err)
			}
			if text := in.String(); !seen[text] {
				all, seen[text] = append(all, storedCase[I]{c.Path, i == 0, in, t.Problem.Cost(in), t.Problem.Size(in)}), true
			}
		}
	}
	slices.SortStableFunc(all, func(a, b storedCase[I]) int { return a.size.Compare(b.size) })
	return all
}

// startFromStored tries every stored case, makes seeds of those that are cheap to
// mutate, and reports whether all passed. As seeds alone they would not do: Go kills
// a worker that spends 10 s on one, and writes no file for one that fails.
func (t *target[I, S]) startFromStored() bool {
	stored := t.stored()
	inputs := make([]I, len(stored))
	for i, c := range stored {
		inputs[i] = c.input
		if t.Problem.Decode != nil && t.Problem.Encode != nil && c.cost <= focusedCost {
			t.f.Add(bytesFor(t.Problem, c.input))
		}
	}

	ctx, cancel := interruptible()
	defer cancel()
	jobs, _ := strconv.Atoi(flagValue("test.parallel"))
	found, at, err := t.FirstFailing(ctx, inputs, jobs)
	if err != nil {
		t.f.Fatal(err)
	}
	if found == nil {
		return true
	}
	if outcome, err := t.Settle(ctx, found, t.dir, 0); err != nil {
		t.f.Errorf("the seed %s fails: %v", stored[at].path, err)
	} else {
		t.f.Errorf("the seed %s fails:\n%v", stored[at].path, outcome.Report(diff))
	}
	return false
}

// replay is the part of a plain go test. Each stored case is a subtest, but for the
// costly embedded ones, which would add seconds to every run.
func (t *target[I, S]) replay(seeded iter.Seq[I]) {
	if flagValue("test.fuzz") != "" {
		t.f.Skip("another target is being fuzzed") // and would wait, or never start
	}
	byPath := map[string]storedCase[I]{}
	for _, c := range t.stored() {
		if !c.embedded || c.cost <= focusedCost {
			byPath[c.path] = c
			t.f.Add([]byte(c.path))
		}
	}
	const seededName = "seeded inputs"
	if seeded != nil {
		t.f.Add([]byte(seededName))
	}
	t.f.Fuzz(func(test *testing.T, data []byte) {
		if string(data) == seededName && seeded != nil {
			t.trySeeded(test, seeded)
			return
		}
		c, valid := byPath[string(data)]
		if !valid { // one of Go's own files
			c.path = test.Name()
			c.input, valid = makeInput(t.Problem, readRecipe(t.Problem, data))
			if !valid {
				return
			}
		}
		// A finding may be one that ends the process, so a worker goes first. The run here
		// is for coverage and debuggers.
		trials := []fuzz.Trial[I]{t.Examine, t.trial}
		if c.embedded {
			trials = trials[1:]
		}
		for _, trial := range trials {
			if found, err := trial(test.Context(), c.input); err != nil {
				test.Fatal(err)
			} else if found != nil {
				test.Fatalf("%s (%s): %s", c.path, t.Problem.Summary(c.input), crosscheck.Describe(found, diff))
			}
		}
	})
}

// trySeeded fails at the first finding, which it shrinks. It saves nothing, since a plain go
// test should leave no files.
func (t *target[I, S]) trySeeded(test *testing.T, inputs iter.Seq[I]) {
	const allowed, shrinkRuns = 500 * time.Millisecond, 300
	began := time.Now()
	for in := range inputs {
		if time.Since(began) > allowed { // the functions are slow, and are left to go test -fuzz
			return
		}
		found, err := t.trial(test.Context(), in)
		if err != nil {
			test.Fatal(err)
		}
		if found == nil {
			continue
		}
		if found.Kind != fuzz.Hang {
			shrunk, _ := t.Problem.Shrink(test.Context(), found, t.trial, fuzz.ShrinkOptions{Seed: 1, MaxRuns: shrinkRuns})
			found = shrunk.Finding
		}
		test.Fatalf("%s\nThe input (%s):\n%s", crosscheck.Describe(found, diff), t.Problem.Summary(found.Input), found.Input)
	}
}
