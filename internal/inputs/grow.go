package inputs

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// Under a promise about order, such as "pop only when not empty", nearly every long sequence
// is invalid, so drawing again gives only short ones. This file builds a long one from the
// items of a refused one, and asks the validator at each step.

// growthSteps bounds the validator's runs for one case.
const growthSteps = 48

// A growth is a valid sequence so far.
type growth struct {
	*Inputs
	items     spec.Sequence
	kept      []int       // the positions of its items
	stretches [][]int     // those that were accepted at its end
	valid     judge.Input // or nil
	steps     int
	err       error // a failure of ours, or of the validator
}

// grow returns a valid input made of some items of a refused one, or nil if it finds none.
func (in *Inputs) grow(ctx context.Context, refused judge.Input, r *rand.Rand) (judge.Input, error) {
	v, ok := refused.(spec.Value)
	if !ok {
		return nil, nil
	}
	g := &growth{Inputs: in}
	g.items, ok = spec.SequenceOf(v)
	if !ok {
		return nil, nil
	}
	g.extend(ctx)
	g.interleave(ctx, r)
	return g.valid, g.err
}

// interleave copies stretches that were accepted into the middle. What opens and closes within
// itself, as a pair of brackets does, fits anywhere, and so comes to be nested.
func (g *growth) interleave(ctx context.Context, r *rand.Rand) {
	for len(g.stretches) > 0 && len(g.kept) < g.items.Len() && g.steps < growthSteps && g.err == nil {
		stretch := g.stretches[r.IntN(len(g.stretches))]
		g.insert(ctx, r.IntN(len(g.kept)+1), stretch)
	}
}

// extend goes through the items in order, with a stride that doubles while they are accepted. An
// item that is refused alone is passed over.
func (g *growth) extend(ctx context.Context) {
	next, stride := 0, 1
	for next < g.items.Len() && g.steps < growthSteps*3/4 && g.err == nil {
		least := max(1, g.items.Least()-len(g.kept))
		var stretch []int
		for position := next; position < min(next+max(stride, least), g.items.Len()); position++ {
			stretch = append(stretch, position)
		}
		switch {
		case g.insert(ctx, len(g.kept), stretch):
			g.stretches = append(g.stretches, stretch)
			next, stride = next+len(stretch), 2*len(stretch)
		case len(stretch) > least:
			stride = len(stretch) / 2
		default:
			next, stride = next+1, 2
		}
	}
}

// insert puts some items in at a place, if the sequence is valid with them.
func (g *growth) insert(ctx context.Context, at int, positions []int) bool {
	g.steps++
	kept := slices.Concat(g.kept[:at], positions, g.kept[at:])
	longer, ok := g.items.Pick(kept)
	if !ok {
		return false
	}
	err := g.Validate(ctx, longer.String(), false)
	if err == nil {
		g.kept, g.valid = kept, longer
	} else if !judge.IsSetAside(err) {
		g.err = err
	}
	return err == nil
}
