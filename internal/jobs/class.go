package jobs

import (
	"context"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// A Checker checks one program of a class. If only is not nil, it tries just those inputs.
type Checker func(ctx context.Context, file string, problem string, only []string) result.Result

// Class checks each program, and then puts to those that passed every input that another
// failed, so that no verdict depends on the order. An interrupt leaves out the rest.
func Class(ctx context.Context, files []string, check Checker) (results []result.Result) {
	failedOn := map[string][]string{} // by problem
	remember := func(r result.Result) {
		if c := r.Counterexample; c != nil && !slices.Contains(failedOn[r.Problem], c.Input) {
			failedOn[r.Problem] = append(failedOn[r.Problem], c.Input)
		}
	}
	for _, file := range files {
		r := check(ctx, file, "", nil)
		results = append(results, r)
		if r.Interrupted {
			return results
		}
		remember(r)
	}

	// Shrinking a new failure may give yet another input, so this goes round until none does.
	met := make([]int, len(results)) // by program: how many of its problem's inputs it has passed
	for again := true; again; {
		again = false
		for i, first := range results {
			unmet := failedOn[first.Problem][met[i]:]
			if first.Verdict != result.Pass || len(unmet) == 0 {
				continue
			}
			met[i] += len(unmet)
			r := check(ctx, files[i], first.Problem, unmet)
			r.Cases, r.Elapsed = r.Cases+first.Cases, r.Elapsed+first.Elapsed
			if r.Counterexample != nil || r.Interrupted {
				results[i], again = r, true
				remember(r)
			}
			if r.Interrupted {
				return results
			}
		}
	}
	return results
}
