// Package catalog is the list of problems, by name. It hides each problem's
// types behind one interface, so that the commands name no problem.
package catalog

import (
	"context"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/internal/check"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// All returns every problem.
func All() []Problem {
	return []Problem{
		register(fireballKit()),
		register(tornadoKit()),
	}
}

// Find returns the problem with a name or a judge's number.
func Find(name string) (Problem, error) {
	var known []string
	for _, p := range All() {
		if strings.EqualFold(name, p.Name()) || name == p.Number() {
			return p, nil
		}
		known = append(known, fmt.Sprintf("%s (%s)", p.Name(), p.Number()))
	}
	return nil, fmt.Errorf("unknown problem %q: use %s", name, strings.Join(known, " or "))
}

// A Problem does each command's job for one problem.
type Problem interface {
	Name() string
	Number() string
	Solvers() []string
	Families() []Family
	Faults() []result.Fault

	// Solve returns one solver's answer to an input.
	Solve(src Source, solver string) (int, error)
	// Explain tells the run on an input, beside a fault's if one is named.
	Explain(src Source, fault string) (Explanation, error)

	// Generate returns case n of a seed; if n is negative, a cheap case that the seed picks.
	Generate(seed int64, family string, n int) (string, error)
	// Cases yields the first cases of a seed, with their answers.
	Cases(seed int64, family string, count int) iter.Seq2[Case, error]
	// TestSet yields a set that covers every family, limit and known fault, or one family.
	TestSet(seed int64, family string) iter.Seq2[Case, error]

	// Fuzz cross-checks the solvers, and a fault's model if one is named.
	Fuzz(ctx context.Context, scope crosscheck.Scope, fault string, progress func(cases int)) result.Result
	// Replay puts stored cases to all the solvers.
	Replay(ctx context.Context, cases []corpus.Case) result.Result
	// Filed lists the cases in this problem's folders of a corpus.
	Filed(from corpus.Corpus) ([]corpus.Case, error)
	// Reads reports whether a stored case is an input of this problem.
	Reads(c corpus.Case) bool

	// ForCheck returns the problem as package check needs it.
	ForCheck() check.Problem
}

// A Family is a generator.
type Family struct{ Name, About string }

// A Source is an input file.
type Source struct {
	Name string // for errors
	io.Reader
	Skipped crosscheck.Skipped
}

// An Explanation is a run, with what it is a run of.
type Explanation struct {
	Input   string
	Summary i18n.Text
	Story   *story.Story
	Fault   *result.Fault
}

// A Case is an input to store.
type Case struct {
	Name string
	corpus.Contents
}
