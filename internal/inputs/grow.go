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
	items spec.Sequence
	kept  []int       // the positions of its items
	valid judge.Input // or nil
	steps int
	err   error // a failure of ours, or of the validator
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
	passedOver := g.extend(ctx)
	// What opens and what closes, as brackets do, can only come in together.
	for len(passedOver) >= 2 && g.steps < growthSteps && g.err == nil {
		r.Shuffle(len(passedOver), func(i, j int) { passedOver[i], passedOver[j] = passedOver[j], passedOver[i] })
		if g.add(ctx, passedOver[:2]) || len(passedOver) == 2 {
			passedOver = passedOver[2:]
		}
	}
	return g.valid, g.err
}

// extend goes through the items in order, with a stride that doubles while they are accepted. It
// returns those that were refused alone.
func (g *growth) extend(ctx context.Context) (passedOver []int) {
	next, stride := 0, 1
	for next < g.items.Len() && g.steps < growthSteps*2/3 && g.err == nil {
		least := max(1, g.items.Least()-len(g.kept))
		var stretch []int
		for position := next; position < min(next+max(stride, least), g.items.Len()); position++ {
			stretch = append(stretch, position)
		}
		switch {
		case g.add(ctx, stretch):
			next, stride = next+len(stretch), 2*len(stretch)
		case len(stretch) > least:
			stride = len(stretch) / 2
		default:
			passedOver = append(passedOver, next)
			next, stride = next+1, 2
		}
	}
	return passedOver
}

// add keeps some more items, if the sequence is valid with them.
func (g *growth) add(ctx context.Context, positions []int) bool {
	g.steps++
	kept := slices.Concat(g.kept, positions)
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
