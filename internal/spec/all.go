package spec

import (
	"math"
	"math/rand/v2"
	"slices"
)

// All returns every input of the description, the smallest first. It returns nil if
// there are more than most, or if a list that ends at a sentinel leaves that open.
func (s *Spec) All(most int) []Value {
	if slices.ContainsFunc(s.axes[1:], func(a *axis) bool { return a.kind == records && a.lo == nil }) {
		return nil
	}
	// A condition maps many choices to one input, so there may be more choices than inputs.
	mostChoices := 4 * most
	const mostWork = 20_000_000 // a fraction of a second

	var all []Value
	seen := map[string]bool{}
	choices := new(odometer)
	r := rand.New(rand.NewPCG(1, 1))
	for tried, work := 0, 0; tried < mostChoices && work < mostWork && len(all) <= most; tried++ {
		b := s.newFiller(choices, r)
		v, ok := b.fill(nil)
		work += b.work
		if choices.combinations() > float64(mostChoices) {
			return nil
		}
		if ok && !seen[v.String()] {
			seen[v.String()] = true
			all = append(all, v)
		}
		if !choices.advance() && len(all) <= most {
			slices.SortStableFunc(all, func(a, b Value) int { return a.data.count() - b.data.count() })
			return all
		}
	}
	return nil
}

// Smallest returns up to count different inputs, in the order of how far they are from the
// simplest one: by one step in one value, then by two steps, and so on.
func (s *Spec) Smallest(count int) (smallest []Value) {
	const mostWork = 2_000_000 // a few hundredths of a second
	seen := map[string]bool{}
	r := rand.New(rand.NewPCG(1, 1))
	for steps, work := uint(1), 0; len(smallest) < count && work < mostWork; steps++ {
		choices := &odometer{steps: steps}
		for more := true; more && len(smallest) < count && work < mostWork; more = choices.advance() {
			b := s.newFiller(choices, r)
			b.room = smallValues
			v, ok := b.fill(nil)
			work += b.work + 50 // and what a filler costs to make
			if ok && !seen[v.String()] {
				seen[v.String()] = true
				smallest = append(smallest, v)
			}
		}
	}
	return smallest
}

// nearSimplest returns the index of the nth simplest member of a SET: 0, 1, -1, 2, -2 and so on.
func nearSimplest(f *field, allowed set, n uint) uint {
	simplest := allowed.index(f.simplest(allowed))
	below, above := simplest, allowed.last()-simplest
	switch both := min(below, above); {
	case n <= 2*both && n%2 == 1:
		return simplest + (n+1)/2
	case n <= 2*both:
		return simplest - n/2
	case above > below:
		return n
	}
	return allowed.last() - n
}

// An odometer is a source that goes through every sequence of choices. Each valid input
// is reached by its own choices, since the filler repairs only what is invalid.
type odometer struct {
	digits []digit
	used   int  // how many of them the current input has taken
	steps  uint // the most that they may add up to, or 0 for no bound
}

// A digit is one choice: which of the options 0 to last is taken.
type digit struct{ taken, last uint }

func (o *odometer) choose(last uint) uint {
	if o.used == len(o.digits) {
		o.digits = append(o.digits, digit{})
	}
	if o.steps > 0 {
		left := o.steps
		for _, earlier := range o.digits[:o.used] {
			left -= earlier.taken
		}
		last = min(last, left)
	}
	d := &o.digits[o.used]
	o.used++
	d.last, d.taken = last, min(d.taken, last)
	return d.taken
}

// advance moves to the next sequence, and reports whether there is one.
func (o *odometer) advance() bool {
	for k := o.used - 1; k >= 0; k-- {
		if o.digits[k].taken < o.digits[k].last {
			o.digits[k].taken++
			o.digits, o.used = o.digits[:k+1], 0
			return true
		}
	}
	return false
}

// combinations estimates how many sequences there are, as if all were like the current one.
func (o *odometer) combinations() float64 {
	product := 1.0
	for _, d := range o.digits[:o.used] {
		product *= float64(d.last) + 1
	}
	return product
}

func (o *odometer) value(_ *filler, f *field, allowed set) int {
	return allowed.at(nearSimplest(f, allowed, o.choose(allowed.last())))
}

func (o *odometer) length(_ *filler, _ *axis, lo, hi int) int {
	return lo + int(o.choose(uint(hi-lo)))
}

func (o *odometer) alternative(_ *filler, st *stmt) int {
	return int(o.choose(uint(len(st.alternatives) - 1)))
}

// AllowsLarger reports whether one test of the description may have more than [MaxValues]
// values, going by its limits and not by its conditions.
func (s *Spec) AllowsLarger() bool {
	e := s.newEstimate()
	e.most = make([]uint, len(s.parameters))
	for _, d := range s.parameters {
		if !s.countsTests(d) {
			e.most[d.id] = math.MaxUint
		}
	}
	return e.block(s.axes[0]).hi > s.mostValues
}

// countsTests reports whether a size is that of a repeat whose items have sizes of their own.
func (s *Spec) countsTests(d *parameter) bool {
	for _, inner := range s.parameters {
		if inner.field == nil || !inner.sizes || inner.field.home.parent == nil {
			continue
		}
		repeat := inner.field.home
		if repeat == d.axis || d.field != nil && repeat.hi.mentions(func(f *field) bool { return f == d.field }) {
			return true
		}
	}
	return false
}
