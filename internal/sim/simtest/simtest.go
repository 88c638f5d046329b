// Package simtest has what the tests of the built-in problems, and of the views of their
// stories, share.
package simtest

import (
	"context"
	"strings"
	"testing"

	"github.com/leanovate/gopter"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/testenv"
)

// CheckRuns is how many runs check allows for shrinking one finding.
const CheckRuns = 2400

// Read returns the input that a text gives.
func Read[I fuzz.Input[I], S any](t testing.TB, p *fuzz.Problem[I, S], text string) I {
	t.Helper()
	in, err := p.Read(strings.NewReader(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	return in
}

// Stream returns the cases for a seed, from one family or, for "", from all.
func Stream[I fuzz.Input[I], S any](t testing.TB, p *fuzz.Problem[I, S], seed int64, family string) fuzz.Stream[I] {
	t.Helper()
	s, err := p.Stream(seed, family)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// Events returns the names of the events that happen on an input.
func Events[I fuzz.Input[I], S any](p *fuzz.Problem[I, S], in I) (names []string) {
	seen := p.Observe(in)
	for i, e := range p.Events {
		if seen>>i&1 == 1 {
			names = append(names, e.Name)
		}
	}
	return names
}

// Aims checks that, with any of a few seeds, one of a family's first members has all of
// some events at no more than some cost.
func Aims[I fuzz.Input[I], S any](t testing.TB, p *fuzz.Problem[I, S], family string, maxCost int64, events ...string) {
	t.Helper()
	for seed := range int64(Scale(1, 3)) {
		s, found := Stream(t, p, seed, family), false
		for n := 0; n < 4*s.Opening() && !found; n++ {
			in := s.Case(n).Input
			found = p.Cost(in) <= maxCost && Has(p, events...)(in)
		}
		if !found {
			t.Errorf("%s, seed %d: no member up to cost %d has %v", family, seed, maxCost, events)
		}
	}
}

// Scale returns a count for the default tests, or for the long ones.
func Scale(quick, long int) int {
	if testenv.LongTests() {
		return long
	}
	return quick
}

// Inputs gives gopter a problem's generators, and its moves as the shrinker.
func Inputs[I fuzz.Input[I], S any](p *fuzz.Problem[I, S]) gopter.Gen {
	generate := gopter.Gen(func(params *gopter.GenParameters) *gopter.GenResult {
		s, _ := p.Stream(params.NextInt64(), "")
		members := Scale(2, 4) // of each family: the first two are small, and the next two focused
		return gopter.NewGenResult(s.Case(params.Rng.Intn(members*len(p.Families))).Input, gopter.NoShrinker)
	})
	return generate.WithShrinker(func(value any) gopter.Shrink {
		var offered []I
		refuse := func(_ context.Context, in I) (*fuzz.Finding[I], error) {
			offered = append(offered, in)
			return nil, nil
		}
		p.Shrink(context.Background(), &fuzz.Finding[I]{Input: value.(I)}, refuse, fuzz.ShrinkOptions{MaxRuns: 200})
		return func() (next any, ok bool) {
			if ok = len(offered) > 0; ok {
				next, offered = offered[0], offered[1:]
			}
			return next, ok
		}
	})
}

// Properties are gopter's, by name.
type Properties map[string]gopter.Prop

func parameters(cases int) *gopter.TestParameters {
	params := gopter.DefaultTestParametersWithSeed(20056)
	params.MinSuccessfulTests = cases
	return params
}

// Hold checks that each property holds.
func (list Properties) Hold(t *testing.T) {
	t.Helper()
	for name, p := range list {
		if r := p.Check(parameters(Scale(25, 100))); !r.Passed() {
			t.Errorf("%s: %v after %d passes: %v\n%v", name, r.Status, r.Succeeded, r.Error, r.Args[0].Arg)
		}
	}
}

// Rules checks the properties of a problem's rules: what agreement cannot show, since
// the solvers could share a misreading. Each must hold for every solver and, to show
// that it can fail, be broken by the known fault that brokenBy names for it.
func Rules[I fuzz.Input[I], S any](t *testing.T, p *fuzz.Problem[I, S], of func(fuzz.Subject[I, S]) Properties, brokenBy map[string]string) {
	t.Helper()
	for _, s := range p.Solvers {
		t.Run(s.Name, of(s).Hold)
	}
	for property, name := range brokenBy {
		f, err := p.Fault(name)
		if err != nil {
			t.Fatal(err)
		}
		params := parameters(500)
		params.MaxShrinkCount = 0
		if r := of(f.Model)[property].Check(params); r.Status != gopter.TestFailed {
			t.Errorf("%s does not break %q: %v", name, property, r.Status)
		}
	}
}
