package fuzz_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
)

func failsIf(kind func(toy) fuzz.Kind) fuzz.Trial[toy] {
	return func(_ context.Context, t toy) (*finding, error) {
		if k := kind(t); k != "" {
			return &finding{Input: t, Kind: k}, nil
		}
		return nil, nil
	}
}

func TestShrinkKeepsTheKindOfFailure(t *testing.T) {
	trial := failsIf(func(t toy) fuzz.Kind {
		switch {
		case len(t) < 2:
			return fuzz.Panic
		case t.sum() >= 12:
			return fuzz.WrongAnswer
		}
		return ""
	})
	start := &finding{Input: toy{9, 9, 9, 9, 9, 9}, Kind: fuzz.WrongAnswer}
	s, err := toyProblem().Shrink(t.Context(), start, trial, fuzz.ShrinkOptions{})
	if got := s.Finding; err != nil || s.CutShort || got.Kind != fuzz.WrongAnswer || len(got.Input) != 2 || got.Input.sum() != 12 {
		t.Errorf("got %v as %s, cut short %v, %v", got.Input, got.Kind, s.CutShort, err)
	}
}

func TestShrinkGoesFromStateToAnswer(t *testing.T) {
	for _, c := range []struct {
		reason string
		shows  int // the length from which the answer is wrong
		want   fuzz.Kind
		length int
	}{
		{"one more turn shows it", 2, fuzz.WrongAnswer, 2},
		{"only a generated input shows it", 20, fuzz.WrongAnswer, 20},
		{"nothing shows it", 100, fuzz.WrongState, 1},
	} {
		trial := failsIf(func(t toy) fuzz.Kind {
			switch {
			case len(t) >= c.shows:
				return fuzz.WrongAnswer
			case len(t) > 0:
				return fuzz.WrongState
			}
			return ""
		})
		s, _ := toyProblem().Shrink(t.Context(), &finding{Input: toy{5}, Kind: fuzz.WrongState}, trial, fuzz.ShrinkOptions{MaxRuns: 2000})
		if s.Finding.Kind != c.want || len(s.Finding.Input) != c.length {
			t.Errorf("%s: got %s on %v", c.reason, s.Finding.Kind, s.Finding.Input)
		}
	}
}

func TestShrinkReturnsTheBestSoFar(t *testing.T) {
	start := &finding{Input: slices.Repeat(toy{9}, 64), Kind: fuzz.WrongAnswer}
	long := failsIf(func(t toy) fuzz.Kind {
		if len(t) >= 5 {
			return fuzz.WrongAnswer
		}
		return ""
	})
	s, err := toyProblem().Shrink(t.Context(), start, long, fuzz.ShrinkOptions{MaxRuns: 2})
	if err != nil || !s.CutShort || s.Runs != 2 || len(s.Finding.Input) != 32 {
		t.Errorf("out of runs: %d runs, length %d, cut short %v, %v", s.Runs, len(s.Finding.Input), s.CutShort, err)
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	s, err = toyProblem().Shrink(ctx, start, func(ctx context.Context, t toy) (*finding, error) {
		if len(t) == 32 {
			cancel()
		}
		return long(ctx, t)
	}, fuzz.ShrinkOptions{})
	if !errors.Is(err, context.Canceled) || !s.CutShort || len(s.Finding.Input) != 32 {
		t.Errorf("interrupted: length %d, cut short %v, %v", len(s.Finding.Input), s.CutShort, err)
	}
}
