package simtest

import (
	"slices"
	"testing"

	"github.com/leanovate/gopter/prop"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
)

// Often checks that at least some percentage of a family's members on one level have a trait.
func Often[I fuzz.Input[I], S any](t testing.TB, p *fuzz.Problem[I, S], family string, level fuzz.Level, percent int, has func(I) bool) {
	t.Helper()
	members, found := Scale(20, 100), 0
	if level >= fuzz.Large {
		members /= 5
	}
	for seed := range int64(members) {
		s, n := Stream(t, p, seed, family), 0
		for s.Level(n) != level {
			n++
		}
		if has(s.Case(n).Input) {
			found++
		}
	}
	if 100*found < percent*members {
		t.Errorf("%s, level %d: only %d of %d members have the trait", family, level, found, members)
	}
}

// Has returns the trait that some events all happen.
func Has[I fuzz.Input[I], S any](p *fuzz.Problem[I, S], events ...string) func(I) bool {
	return func(in I) bool {
		had := Events(p, in)
		return !slices.ContainsFunc(events, func(e string) bool { return !slices.Contains(had, e) })
	}
}

// OffersValid checks that whatever the moves offer is valid, before any gate has sifted it.
func OffersValid[I fuzz.Input[I], S any](t *testing.T, p *fuzz.Problem[I, S]) {
	t.Helper()
	Properties{"the moves offer valid inputs": prop.ForAll(func(in I) bool {
		g := &carelessGate[I]{best: in, validate: p.Validate}
		for _, move := range slices.Concat(p.Reshape, p.Polish) {
			g.tries = 0
			move(g)
		}
		return g.err == nil
	}, Inputs(p))}.Hold(t)
}

// A carelessGate takes every third of a move's first few offers, to lead it to new inputs.
type carelessGate[I any] struct {
	best     I
	validate func(I) error
	tries    int
	err      error
}

func (g *carelessGate[I]) Best() I    { return g.best }
func (g *carelessGate[I]) Done() bool { return g.tries >= 8 || g.err != nil }

func (g *carelessGate[I]) Try(candidate I) bool {
	if g.Done() {
		return false
	}
	g.tries, g.err = g.tries+1, g.validate(candidate)
	if g.err != nil || g.tries%3 != 0 {
		return false
	}
	g.best = candidate
	return true
}
