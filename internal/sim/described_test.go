package sim

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// A ladder is a list whose description leaves out that it must be sorted.
type ladder []int

var ladderSpec = spec.MustParse("N 1..40\nA[N] 0..99")

func (l ladder) value() spec.Value {
	return ladderSpec.Build(map[string]any{"N": len(l), "A": []int(l)})
}
func (l ladder) String() string { return l.value().String() }
func (l ladder) Clone() ladder  { return slices.Clone(l) }

func (l ladder) Validate() error {
	if !slices.IsSorted(l) {
		return errors.New("not sorted")
	}
	return l.value().Validate()
}

func ladders() *fuzz.Problem[ladder, int] {
	p := &fuzz.Problem[ladder, int]{
		Turns:    func(l ladder) int { return len(l) },
		Families: []fuzz.Family[ladder]{{Name: "random", Generate: func(r *rand.Rand, _ fuzz.Level) ladder { return ladder{r.IntN(9)} }}},
	}
	describe(p, Described[ladder]{
		Description: ladderSpec.String(), Value: ladder.value,
		FromValue: func(v spec.Value) ladder { return v.Ints("A") },
		Repair:    func(l ladder) ladder { return slices.Sorted(slices.Values(l)) },
	})
	return p
}

func TestDescribedInputsAreRepaired(t *testing.T) {
	p := ladders()
	if got := p.Summary(ladder{3, 5}); got != "N=2" {
		t.Errorf("the summary is %s", got)
	}
	stream, _ := p.Stream(1, "")
	r, longest := rand.New(rand.NewPCG(1, 1)), map[string]int{}
	for n := range stream.Opening() {
		c := stream.Case(n)
		longest[c.Family] = max(longest[c.Family], len(c.Input))
		for _, l := range []ladder{c.Input, p.Vary(r, c.Input), p.Decode([]byte{byte(n), 9, 8, 7})} {
			if err := l.Validate(); err != nil || !slices.Equal(p.Decode(p.Encode(l)), l) {
				t.Fatalf("case %d: %v is invalid (%v), or does not survive encoding", n, l, err)
			}
		}
	}
	if len(longest) != 3 || longest["random"] != 1 || longest["mixed"] != 40 {
		t.Errorf("longest by family: %v, but its own family keeps its name, and the description's reach the limit", longest)
	}
}

func TestDescribedInputsShrink(t *testing.T) {
	tie := func(_ context.Context, l ladder) (*fuzz.Finding[ladder], error) {
		if err := l.Validate(); err != nil || len(slices.Compact(l.Clone())) == len(l) || l[0] < 17 {
			return nil, err
		}
		return &fuzz.Finding[ladder]{Input: l, Kind: fuzz.WrongAnswer}, nil
	}
	start, _ := tie(t.Context(), ladder{20, 31, 44, 44, 58, 60, 71, 99})
	if s, err := ladders().Shrink(t.Context(), start, tie, fuzz.ShrinkOptions{MaxRuns: 500}); err != nil || !slices.Equal(s.Finding.Input, ladder{17, 17}) {
		t.Errorf("got %v, %v", s.Finding.Input, err)
	}
}
