package judge

import (
	"context"
	"io"
	"iter"
	"strings"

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

func (e engineInputs[I, S]) Verbatim(ctx context.Context, text string) (Input, error) {
	return e.Read(ctx, strings.NewReader(text), nil)
}

func (e engineInputs[I, S]) All(int) []Input { return nil }

func (e engineInputs[I, S]) Smallest(int) []Input { return nil }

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

// Case cannot stop a generator, so it leaves that behind if the context ends first. Only
// a large case can take long enough for this to matter.
func (s engineStream[I]) Case(ctx context.Context, n int) (Input, error) {
	if s.Level(n) < fuzz.Large {
		return s.Stream.Case(n).Input, nil
	}
	generated := make(chan Input, 1)
	go func() { generated <- s.Stream.Case(n).Input }()
	select {
	case in := <-generated:
		return in, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (e engineInputs[I, S]) Shrink(ctx context.Context, start *fuzz.Finding[Input], trial fuzz.Trial[Input], opts fuzz.ShrinkOptions) (fuzz.Shrunk[Input], error) {
	shrunk, err := e.problem.Shrink(ctx, retype(start, start.Input.(I)), func(ctx context.Context, in I) (*fuzz.Finding[I], error) {
		found, err := trial(ctx, in)
		return retype(found, in), err
	}, opts)
	return fuzz.Shrunk[Input]{Finding: retype[I, Input](shrunk.Finding, shrunk.Finding.Input), Runs: shrunk.Runs, CutShort: shrunk.CutShort, Moves: shrunk.Moves}, err
}

// retype keeps all that a finding about a process has.
func retype[A, B any](f *fuzz.Finding[A], in B) *fuzz.Finding[B] {
	if f == nil {
		return nil
	}
	return &fuzz.Finding[B]{Input: in, Kind: f.Kind, Origin: f.Origin, Data: f.Data}
}

// Holds reports whether an input, just as it is written, is also one of some other inputs.
func Holds(ctx context.Context, inputs Inputs, in Input) bool {
	read, err := inputs.Verbatim(ctx, in.String())
	return err == nil && read.String() == in.String()
}

// SmallInputs yields the generated inputs of a seed that are not large, until several in a
// row cannot be made.
func SmallInputs(ctx context.Context, inputs Inputs, seed int64) iter.Seq[Input] {
	const mostFailures = 3
	return func(yield func(Input) bool) {
		stream, _ := inputs.Stream(seed, "") // only the name of a family can be wrong
		for n, failures := 0, 0; stream != nil && failures < mostFailures && ctx.Err() == nil; n++ {
			if stream.Level(n) > fuzz.Small {
				continue
			}
			in, err := stream.Case(ctx, n)
			if err != nil && !IsSetAside(err) {
				return
			}
			if err != nil {
				failures++
				continue
			}
			failures = 0
			if !yield(in) {
				return
			}
		}
	}
}
