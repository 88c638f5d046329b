package fuzztest

import (
	"cmp"
	"slices"
	"strconv"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
)

// A storedCase is an input from the embedded corpus or the target's folder.
type storedCase[I any] struct {
	path     string
	embedded bool
	input    I
	cost     int64
}

// stored returns the stored cases, each once, the cheapest first.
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
				all, seen[text] = append(all, storedCase[I]{c.Path, i == 0, in, t.Problem.Cost(in)}), true
			}
		}
	}
	slices.SortStableFunc(all, func(a, b storedCase[I]) int { return cmp.Compare(a.cost, b.cost) })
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
func (t *target[I, S]) replay() {
	if flagValue("test.fuzz") != "" {
		t.f.Skip("another target is being fuzzed") // and would wait, or never start
	}
	byPath := map[string]I{}
	for _, c := range t.stored() {
		if !c.embedded || c.cost <= focusedCost {
			byPath[c.path] = c.input
			t.f.Add([]byte(c.path))
		}
	}
	t.f.Fuzz(func(test *testing.T, data []byte) {
		name := string(data)
		in, valid := byPath[name]
		if !valid { // one of Go's own files
			name = test.Name()
			in, valid = cook(t.Problem, readRecipe(t.Problem, data))
		}
		if !valid {
			return
		}
		if found := t.try(test, in); found != nil {
			test.Fatalf("%s (%s): %s", name, t.Problem.Summary(in), crosscheck.Describe(found, diff))
		}
	})
}
