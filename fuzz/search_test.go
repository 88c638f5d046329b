package fuzz_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
)

type finding = fuzz.Finding[toy]

func TestSearchReturnsTheLowestFailure(t *testing.T) {
	for _, jobs := range []int{1, 2, 8} {
		f, cases, err := fuzz.Search(t.Context(), fuzz.SearchOptions{Jobs: jobs}, func(ctx context.Context, n int) (*finding, error) {
			switch {
			case n == 40:
				time.Sleep(30 * time.Millisecond) // so that later failures come in first
			case n == 43:
				<-ctx.Done() // a later case must be stopped, not waited for
				return nil, ctx.Err()
			case n < 40:
				return nil, nil
			}
			return &finding{Input: toy{n}}, nil
		})
		if err != nil || cases != 41 || f.Input[0] != 40 {
			t.Errorf("with %d jobs: %v after %d cases, %v", jobs, f.Input, cases, err)
		}
	}
}

func TestSearchStops(t *testing.T) {
	pass := func(context.Context, int) (*finding, error) { return nil, nil }
	if _, cases, err := fuzz.Search(t.Context(), fuzz.SearchOptions{Cases: 123}, pass); cases != 123 || err != nil {
		t.Errorf("by count: %d cases, %v", cases, err)
	}
	if _, cases, err := fuzz.Search(t.Context(), fuzz.SearchOptions{Deadline: time.Now()}, pass); cases != 0 || err != nil {
		t.Errorf("by deadline: %d cases, %v", cases, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, _, err := fuzz.Search(ctx, fuzz.SearchOptions{}, func(context.Context, int) (*finding, error) { cancel(); return nil, nil })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("by context: %v", err)
	}
	broken := errors.New("broken")
	if _, _, err = fuzz.Search(t.Context(), fuzz.SearchOptions{}, func(context.Context, int) (*finding, error) { return nil, broken }); err != broken {
		t.Errorf("by error: %v", err)
	}
}

func TestStream(t *testing.T) {
	p := toyProblem()
	all, _ := p.Stream(7, "")
	long, _ := p.Stream(7, "long")
	other, _ := p.Stream(8, "long")
	for n := range 50 {
		if !slices.Equal(all.Case(2*n+1).Input, long.Case(n).Input) {
			t.Fatalf("member %d of a family depends on the other families", n)
		}
		if slices.Equal(long.Case(n).Input, other.Case(n).Input) || slices.Equal(long.Case(n+1).Input, other.Case(n).Input) {
			t.Fatalf("seeds 7 and 8 share case %d", n)
		}
	}
	if _, err := p.Stream(7, "wide"); err == nil || err.Error() != `toy has no family "wide"; its families are short, long` {
		t.Errorf("unknown family: %v", err)
	}
}
