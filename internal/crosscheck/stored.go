package crosscheck

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// Read returns a stored case's input, and its answer with single spaces. Its errors
// name the file.
func Read[I fuzz.Input[I], S any](p *fuzz.Problem[I, S], c corpus.Case, skipped judge.Skipped) (in I, answer string, err error) {
	f, err := c.Open()
	if err != nil {
		return in, "", err
	}
	defer f.Close()
	if in, err = p.Read(f, skipped.In(c.Path)); err != nil {
		return in, "", fmt.Errorf("%s: %w", c.Path, err)
	}
	if p.AnswerNumbers == 0 && slices.ContainsFunc(p.Solvers, func(s fuzz.Subject[I, S]) bool { return s.Print != nil }) {
		answer, err = answerText(c)
	} else {
		answer, err = c.Numbers(max(p.AnswerNumbers, 1), skipped.In(c.AnswerPath()))
	}
	return in, answer, err
}

func answerText(c corpus.Case) (string, error) {
	f, err := c.OpenAnswer()
	if err != nil {
		return "", err
	}
	defer f.Close()
	answer, err := io.ReadAll(f)
	if err != nil {
		return "", fmt.Errorf("%s: %w", c.AnswerPath(), err)
	}
	return singleSpaced(text.Decode(answer)), nil
}

func singleSpaced(answer string) string { return strings.Join(strings.Fields(answer), " ") }

// Filed lists the cases in a problem's folders, which go by its name or its number.
func Filed[I fuzz.Input[I], S any](p *fuzz.Problem[I, S], from corpus.Corpus) ([]corpus.Case, error) {
	cases, err := from.List(p.Name)
	if p.Number == "" {
		return cases, err
	}
	more, moreErr := from.List(p.Number)
	return append(cases, more...), errors.Join(err, moreErr)
}

// Saved lists the user's cases of a problem: those that are filed, and any of its
// pairs that lie in dir itself, where other files may well be.
func Saved[I fuzz.Input[I], S any](p *fuzz.Problem[I, S], dir string) ([]corpus.Case, error) {
	cases, err := Filed(p, corpus.Dir(dir))
	loose, _ := corpus.Dir(dir).List(".")
	return append(cases, slices.DeleteFunc(loose, func(c corpus.Case) bool { return !Reads(p, c) })...), err
}

// smallestFirst sorts cases, so that shrinking goes on from the best that it has reached.
// Any that cannot be read come first.
func smallestFirst[I fuzz.Input[I], S any](p *fuzz.Problem[I, S], cases []corpus.Case) []corpus.Case {
	sizes := map[string]fuzz.Size{}
	for _, c := range cases {
		if in, _, err := Read(p, c, nil); err == nil {
			sizes[c.Path] = p.Size(in)
		}
	}
	slices.SortStableFunc(cases, func(a, b corpus.Case) int { return sizes[a.Path].Compare(sizes[b.Path]) })
	return cases
}

// Reads reports whether a stored case is a whole pair of this problem.
func Reads[I fuzz.Input[I], S any](p *fuzz.Problem[I, S], c corpus.Case) bool {
	_, _, err := Read(p, c, nil)
	return err == nil
}

// StoredAnswer stands in a finding as the odd one out when the solvers agree with
// each other and not with a case's .out file.
const StoredAnswer = "stored answer"

// Replay puts a stored case to the trial, and then checks its stored answer.
func Replay[I fuzz.Input[I], S any](ctx context.Context, p *fuzz.Problem[I, S], trial fuzz.Trial[I], c corpus.Case, skipped judge.Skipped) (*fuzz.Finding[I], error) {
	in, stored, err := Read(p, c, skipped)
	if err != nil {
		return nil, err
	}
	f, err := trial(ctx, in)
	if f != nil && f.Kind == fuzz.Hang {
		f, err = trial(ctx, in) // a busy machine may have held the solver up
	}
	if f != nil || err != nil {
		return f, err
	}
	answer, err := p.Answer(in, "")
	if err != nil || singleSpaced(answer) == stored {
		return nil, err
	}
	return &fuzz.Finding[I]{
		Input: in, Kind: fuzz.WrongAnswer, Subject: StoredAnswer, Others: []string{"the solvers"},
		Expected: answer, Got: stored,
	}, nil
}

// Everyone returns the problem's solvers with no limit on cost.
func Everyone[I fuzz.Input[I], S any](p *fuzz.Problem[I, S]) []fuzz.Subject[I, S] {
	solvers := make([]fuzz.Subject[I, S], len(p.Solvers))
	for i, s := range p.Solvers {
		s.MaxCost = 0
		solvers[i] = s
	}
	return solvers
}
