package judge

import (
	"context"
	"io"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// InputsOf returns the inputs of one of the engine's problems. Each Input is an I.
// Their cost counts as modelled if the problem has solvers. If summary is nil, the
// problem's own serves both languages.
func InputsOf[I fuzz.Input[I], S any](p *fuzz.Problem[I, S], summary func(I) i18n.Text) Inputs {
	if summary == nil {
		summary = func(in I) (words i18n.Text) {
			words.En = p.Summary(in)
			return words
		}
	}
	return engineInputs[I, S]{p, summary}
}

type engineInputs[I fuzz.Input[I], S any] struct {
	problem *fuzz.Problem[I, S]
	summary func(I) i18n.Text
}

func (e engineInputs[I, S]) Read(_ context.Context, r io.Reader, skipped func(int, string)) (Input, error) {
	return e.problem.Read(r, skipped)
}

func (e engineInputs[I, S]) Summary(in Input) i18n.Text { return e.summary(in.(I)) }

func (e engineInputs[I, S]) Cost(in Input) Cost {
	cost := Cost{Work: e.problem.Cost(in.(I)), Modelled: len(e.problem.Solvers) > 0}
	if e.problem.Turns != nil {
		cost.Turns = e.problem.Turns(in.(I))
	}
	return cost
}

func (e engineInputs[I, S]) Stream(seed int64, family string) (Stream, error) {
	stream, err := e.problem.Stream(seed, family)
	return engineStream[I]{stream}, err
}

type engineStream[I Input] struct{ fuzz.Stream[I] }

func (s engineStream[I]) Case(_ context.Context, n int) (Input, error) {
	return s.Stream.Case(n).Input, nil
}

func (e engineInputs[I, S]) Shrink(ctx context.Context, start *fuzz.Finding[Input], trial fuzz.Trial[Input], opts fuzz.ShrinkOptions) (fuzz.Shrunk[Input], error) {
	shrunk, err := e.problem.Shrink(ctx, retype(start, start.Input.(I)), func(ctx context.Context, in I) (*fuzz.Finding[I], error) {
		found, err := trial(ctx, in)
		return retype(found, in), err
	}, opts)
	return fuzz.Shrunk[Input]{Finding: retype[I, Input](shrunk.Finding, shrunk.Finding.Input), Runs: shrunk.Runs, CutShort: shrunk.CutShort}, err
}

// retype keeps all that a finding about a process has.
func retype[A, B any](f *fuzz.Finding[A], in B) *fuzz.Finding[B] {
	if f == nil {
		return nil
	}
	return &fuzz.Finding[B]{Input: in, Kind: f.Kind, Origin: f.Origin, Data: f.Data}
}
