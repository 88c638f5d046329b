package jobs

import (
	"context"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge/match"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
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
	suspectReference(results)
	return results
}

// suspectReference adds a note if most of a class give one answer where the reference gives another.
func suspectReference(results []result.Result) {
	type failure struct{ input, answer string }
	alike, checked := map[failure][]*result.Result{}, 0
	for i := range results {
		r := &results[i]
		if r.Verdict != result.Error && r.Verdict != result.CompileError {
			checked++
		}
		if c := r.Counterexample; r.Verdict == result.WrongAnswer && !c.Authority.IsZero() {
			f := failure{c.Input, match.Spaced(c.Got)}
			alike[f] = append(alike[f], r)
		}
	}
	for f, group := range alike {
		if 2*len(group) <= checked || len(group) < 2 {
			continue
		}
		doubt := textSuspectReference.With(len(group), checked, text.Sketch(f.answer), text.Sketch(f.input))
		for _, r := range group {
			r.Facts = slices.Insert(r.Facts, 0, note.Note{Code: note.ReferenceSuspected, Message: doubt})
		}
	}
}

var textSuspectReference = i18n.Text{
	En: "Suspect the reference: %d of %d programs agree against it, on %s for the input %s.",
	Ko: "정답 코드를 의심해 보세요. 프로그램 %[2]d개 중 %[1]d개가 입력 %[4]s에 똑같이 %[3]s 답을 냈습니다."}
