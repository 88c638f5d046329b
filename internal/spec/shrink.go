package spec

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/shrink"
)

// This file has what the shrinker's moves share. A move edits the columns of the best
// input with no care for validity; a filler then recomputes what depends on the edit.
// A run of the subject may be a process, so every move is written to need few.

type gate = fuzz.Gate[Value]

// size counts the values, then those that are not the simplest, then how far they are from it.
func size(v Value) fuzz.Size {
	var notSimplest int
	var high, low uint
	for _, f := range v.data.spec.fields {
		v.data.eachValue(f, func(_ int, away uint) {
			var carry uint
			low, carry = bits.Add(low, away, 0)
			notSimplest, high = notSimplest+truth(away > 0), high+carry
		})
	}
	return fuzz.Size{Shape: [3]int{v.data.count(), notSimplest}, Values: [4]int{int(high<<1 | low>>63), int(low & math.MaxInt64)}}
}

// eachValue says how many places each value of a field is from its simplest. A negative
// number counts one more, so that the positive of two is the simpler.
func (d *data) eachValue(f *field, visit func(item int, away uint)) {
	v := newEnv(d)
	var allowed set
	var scratch [2]interval
	var simplest uint
	for item, x := range d.values[f.id] {
		if item == 0 || f.fixed == nil {
			v.moveTo(f.axis, item)
			allowed = v.setOf(f, scratch[:])
			if len(allowed) == 0 {
				continue
			}
			simplest = allowed.index(f.simplest(allowed))
		}
		index := allowed.index(x)
		visit(item, max(index, simplest)-min(index, simplest)+uint(truth(index < simplest && x < 0)))
	}
}

// notSimplest returns the items of a field whose values are not the simplest.
func (d *data) notSimplest(f *field) (items []int) {
	d.eachValue(f, func(item int, away uint) {
		if away > 0 {
			items = append(items, item)
		}
	})
	return items
}

// own returns a column of an edited copy, which may be written to.
func (d *data) own(f *field) []int {
	d.values[f.id] = slices.Clone(d.values[f.id])
	return d.values[f.id]
}

// try repairs an edited input and offers it. A repair leaves the parameter kept alone if it can.
func try(g gate, edited *data, kept *parameter) bool {
	if g.Done() {
		return false
	}
	v, ok := repair(g, edited, kept)
	return ok && g.Try(v)
}

func repair(g gate, edited *data, kept *parameter) (Value, bool) {
	b := edited.spec.newFiller(simplest{}, rand.New(rand.NewPCG(0, 0)))
	b.room = min(2*g.Best().data.count()+smallValues, MaxValues) // a repair may add values before it takes others out
	if kept != nil {
		b.keep = make([]bool, len(edited.spec.parameters))
		b.keep[kept.id] = true
	}
	return b.fill(edited)
}

// startOver tries tiny inputs in place of a long one.
func startOver(g gate) {
	const long = 24 // values, on which the other moves spend about as many runs
	s := g.Best().data.spec
	shrink.StartOver(g, func(v Value) bool { return v.data.count() > long }, func(r *rand.Rand, n int) Value {
		return s.generate(r, families[n%len(families)], fuzz.Small)
	})
}

// belowTries is how many fresh inputs are tried when the moves have stalled. They are
// spent even on an input that is already the smallest, so they are few.
const belowTries = 60

// below returns a random input that is smaller than another.
func below(r *rand.Rand, than Value) (Value, bool) {
	const draws = 40
	s, limit := than.data.spec, size(than)
	if limit.Shape[0] > mediumValues { // it needs its size, and no small input will fail
		return than, false
	}
	// Of the inputs that are smaller, those just smaller are the likeliest to fail.
	var best Value
	var bestSize fuzz.Size
	for found, draw := 0, 0; draw < draws && found < 3; draw++ {
		p := s.newPlan(r, distribution(r.IntN(len(patterns))))
		p.like(than.data, r.UintN(2)) // one size may grow if another falls, as from 3 by 3 to 2 by 4
		for k := range p.most {
			p.least[k] = 0
		}
		p.free, p.room = r.IntN(4) == 0, limit.Shape[0]
		v, ok := p.filler().fill(nil)
		if ok && r.IntN(4) == 0 {
			v, ok = s.transplant(r, than.data, v.data)
		}
		if !ok {
			continue
		}
		if have := size(v); have.CompareShape(limit) < 0 {
			found++
			if best.data == nil || have.Shape[0] > bestSize.Shape[0] && have.Shape[0] < limit.Shape[0] || bestSize.Shape[0] == limit.Shape[0] {
				best, bestSize = v, have
			}
		}
	}
	return best, best.data != nil
}

// transplant fills the shape of one input with values from another, scattered about as
// thinly. A failure often needs a particular value more than a particular place.
func (s *Spec) transplant(r *rand.Rand, from, shape *data) (Value, bool) {
	edited := shape.edit()
	for _, f := range s.fields {
		notSimplest, column := from.notSimplest(f), edited.own(f)
		if f.parameter != nil && (f.parameter.sizes || f.parameter.bounds) || f.labels != nil || len(column) == 0 {
			continue
		}
		for k := range column {
			column[k] = f.zero()
		}
		for k := range notSimplest {
			if k == 0 || r.IntN(4) > 0 {
				column[r.IntN(len(column))] = from.values[f.id][pick(r, notSimplest)]
			}
		}
	}
	return s.newFiller(simplest{}, r).fill(edited)
}

// zero returns a value that repair turns into a field's simplest.
func (f *field) zero() int {
	if len(f.fixed) > 0 {
		return f.simplest(f.fixed)
	}
	return 0
}

// vary returns an input with a few values drawn again, or a size a little higher.
func vary(r *rand.Rand, in Value) Value {
	s, edited := in.data.spec, in.data.edit()
	v := newEnv(in.data)
	for range 1 + r.IntN(3) {
		if len(s.fields) == 0 {
			break
		}
		if f := pick(r, s.fields); len(edited.values[f.id]) > 0 {
			column := edited.own(f)
			if item := r.IntN(len(column)); f.parameter != nil {
				column[item] = saturate("+", column[item], 1+r.IntN(3))
			} else {
				column[item] = v.setAt(cell{f, item}).draw(r)
			}
		}
	}
	if varied, ok := s.newPlan(r, anyStyle).upTo(3, smallValues).filler().fill(edited); ok {
		return varied
	}
	return in
}
