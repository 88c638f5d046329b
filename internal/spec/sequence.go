package spec

import (
	"math/rand/v2"
	"slices"
)

// A Sequence is the longest list of an input, such as its operations, from which any
// items may be picked. Of several tests, it has only the first.
type Sequence struct {
	whole *data
	list  extent
}

// SequenceOf returns false for an input that has no list of two items or more.
func SequenceOf(v Value) (Sequence, bool) {
	if tests := Tests(v); len(tests) > 0 {
		v = tests[0]
	}
	s, longest := Sequence{whole: v.data}, 1
	for _, p := range v.data.spec.parameters {
		x := extent{parameter: p}
		// A number that also bounds others counts things that the list refers to, such as vertices.
		isLength := p.field == nil || p.sizes && !p.field.isList()
		if isLength && x.count(v.data) > longest && (!p.bounds || s.list.parameter == nil || s.list.bounds) {
			s.list, longest = x, x.count(v.data)
		}
	}
	return s, s.list.parameter != nil
}

// Len returns the number of items.
func (s Sequence) Len() int { return s.list.count(s.whole) }

// Least returns the fewest items that the description allows.
func (s Sequence) Least() int { return s.list.least(s.whole) }

// Pick returns the input with the items at some positions, in that order and with any repeats.
// It reports false if the description allows none such.
func (s Sequence) Pick(positions []int) (Value, bool) {
	d, x := s.whole.edit(), s.list
	for _, a := range slices.Backward(d.spec.axes[1:]) {
		if a.parent != x.scope() || !x.governs(a) {
			continue
		}
		from, to := s.whole.inside(a, 0)
		if to-from != s.Len() {
			return Value{}, false
		}
		// Only the first list along this axis changes.
		starts, items := []int{0, len(positions)}, slices.Clone(positions)
		for parent := 1; parent < s.whole.items(a.parent); parent++ {
			for item, end := s.whole.inside(a, parent); item < end; item++ {
				items = append(items, item)
			}
			starts = append(starts, len(items))
		}
		d.rearrange(a, starts, items)
	}
	if x.field != nil {
		d.own(x.field)[0] = len(positions)
	}
	b := d.spec.newFiller(simplest{}, rand.New(rand.NewPCG(0, 0)))
	b.room = min(2*s.whole.count()+smallValues, MaxValues)
	return b.fill(d)
}
