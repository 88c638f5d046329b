// Package crosscheck does the jobs on a problem's own solvers: fuzz and
// replay. It shares with go test -fuzz the reading of stored cases, and the turning
// of a finding into one small, confirmed, saved and described case.
package crosscheck

import (
	"context"
	"fmt"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// Jobs hides a problem's types, so that the commands name no problem.
type Jobs interface {
	Name() string
	Number() string
	Solvers() []string
	Families() []Family

	// Fuzz cross-checks the solvers, and a fault's model if one is named.
	Fuzz(ctx context.Context, scope judge.Scope, fault string, progress func(cases int)) result.Result
	// Replay puts stored cases to all the solvers.
	Replay(ctx context.Context, cases []corpus.Case) result.Result
	// WithWorker returns jobs whose Fuzz and Replay outlive a solver's fatal error. The
	// command must call this problem's Serve, which never returns, if InWorker says so.
	WithWorker(command ...string) Jobs
	Serve()
	// Filed lists the cases in this problem's folders of a corpus.
	Filed(from corpus.Corpus) ([]corpus.Case, error)
	// Reads reports whether a stored case is an input of this problem.
	Reads(c corpus.Case) bool
}

// A Family is a generator.
type Family struct {
	Name  string
	About i18n.Text
}

// For returns the jobs of a problem, whose inputs summary puts into words. It panics
// if the problem lacks a required field, which is a mistake in our own code.
func For[I fuzz.Input[I], S any](p *fuzz.Problem[I, S], summary func(I) i18n.Text) Jobs {
	p, err := p.Complete()
	if err != nil {
		panic(err)
	}
	return jobs[I, S]{problem: p, summary: summary}
}

type jobs[I fuzz.Input[I], S any] struct {
	problem *fuzz.Problem[I, S]
	summary func(I) i18n.Text
	worker  []string
}

func (j jobs[I, S]) Name() string   { return j.problem.Name }
func (j jobs[I, S]) Number() string { return j.problem.Number }

func (j jobs[I, S]) Solvers() (names []string) {
	for _, s := range j.problem.Solvers {
		names = append(names, s.Name)
	}
	return names
}

func (j jobs[I, S]) Families() (families []Family) {
	for _, f := range j.problem.Families {
		family := Family{Name: f.Name}
		family.About.En, family.About.Ko = f.About, f.AboutKo
		families = append(families, family)
	}
	return families
}

// ReadSource reads one valid input. Its errors name the file.
func ReadSource[I fuzz.Input[I], S any](p *fuzz.Problem[I, S], src judge.Source) (I, error) {
	in, err := p.Read(src.Reader, src.Skipped.In(src.Name))
	if err != nil {
		err = fmt.Errorf("%s: %w", src.Name, err)
	}
	return in, err
}
