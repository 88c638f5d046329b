package spec

import (
	"math"
	"math/rand/v2"
	"slices"
)

// A Dimension is one way in which an input can grow: how far a field's numbers are from
// 0, or the length of a list that has no count.
type Dimension struct {
	Name        string
	Least, Most int
	// Size means that the number of values depends on it, and Tests that it counts tests
	// which have sizes of their own.
	Size, Tests bool

	field *field // or else
	axis  *axis
}

// IsNumber reports whether the dimension is a field that Value.Ints can read.
func (d Dimension) IsNumber() bool { return d.field != nil && d.Name != "" }

// Dimensions returns the ways in which the description's inputs can grow.
func (s *Spec) Dimensions() []Dimension { return s.dimensions }

// findDimensions leaves out the numbers that name one of N things, which grow with N.
func (s *Spec) findDimensions(e *estimate) {
	for _, f := range s.fields {
		if f.kind != number || f.hasWords || f.labels != nil || f.places > 0 {
			continue
		}
		r := e.values[f.id]
		d := Dimension{Name: f.name, Least: absolute(min(max(0, r.lo), r.hi)), Most: max(absolute(r.lo), absolute(r.hi)), field: f}
		if f.parameter != nil {
			d.Size, d.Tests = f.parameter.sizes, s.countsTests(f.parameter)
		}
		if d.Least < d.Most {
			s.dimensions = append(s.dimensions, d)
		}
	}
	for _, size := range s.parameters {
		if a := size.axis; a != nil && e.lengths[a.id].lo < e.lengths[a.id].hi {
			name := "len(" + a.firstField().name + ")"
			s.dimensions = append(s.dimensions, Dimension{Name: name, Least: e.lengths[a.id].lo, Most: e.lengths[a.id].hi, Size: true, Tests: s.countsTests(size), axis: a})
		}
	}
}

func absolute(x int) int { return int(min(distance(x, 0), math.MaxInt64)) }

// Extent returns how far an input goes in a dimension of its description.
func (d Dimension) Extent(v Value) (extent int) {
	if d.field != nil {
		for _, x := range v.data.values[d.field.id] {
			extent = max(extent, absolute(x))
		}
		return extent
	}
	starts := v.data.starts[d.axis.id]
	for k := 1; k < len(starts); k++ {
		extent = max(extent, starts[k]-starts[k-1])
	}
	return extent
}

// Within returns the same description, generating inputs that go no further than a limit
// for each of its Dimensions, where a condition allows, and have no more than so many
// values. Its large inputs are at all those limits at once.
func (s *Spec) Within(limits []int, values int) *Spec {
	within := *s
	within.mostValues = min(values, s.mostValues)
	within.fieldLimits, within.axisLimits = map[*field]int{}, map[*axis]int{}
	for k, d := range s.dimensions {
		switch {
		case limits[k] >= d.Most:
		case d.field != nil:
			within.fieldLimits[d.field] = limits[k]
		default:
			within.axisLimits[d.axis] = limits[k]
		}
	}
	return &within
}

// Cut returns as much of an input as is within the limits of a Spec from Within. It reports
// false if what is left cannot be made valid.
func (s *Spec) Cut(v Value) (Value, bool) {
	b := s.newFiller(simplest{}, rand.New(rand.NewPCG(1, 1)))
	b.cutting = true
	return b.fill(v.data)
}

// limited returns the part of a SET that is within a field's limit, or else its value nearest to that.
func (s *Spec) limited(f *field, allowed set) set {
	limit, ok := s.fieldLimits[f]
	if !ok {
		return allowed
	}
	if part := allowed.within(-limit, limit); len(part) > 0 {
		return part
	}
	nearest := allowed.nearest(0)
	return set{{nearest, nearest}}
}

// limitSizes lowers the planned sizes to those limits, so that the values go to the others.
func (p *plan) limitSizes() {
	for _, d := range p.spec.dimensions {
		var size *parameter
		limit, ok := p.spec.fieldLimits[d.field]
		if d.field != nil {
			size = d.field.parameter
		} else {
			limit, ok = p.spec.axisLimits[d.axis]
			size = d.axis.parameter
		}
		if ok && size != nil {
			p.most[size.id] = min(p.most[size.id], uint(max(0, limit-d.Least)))
			p.least[size.id] = min(p.least[size.id], p.most[size.id])
		}
	}
}

// Made reports whether a value is of this description, or of one that Within made of it.
func (s *Spec) Made(v Value) bool { return v.data.spec.axes[0] == s.axes[0] }

// DimensionsOf returns those of an input's description.
func DimensionsOf(v Value) []Dimension { return v.data.spec.dimensions }

// Tests returns an input for each of its tests, with that test alone. It returns none
// unless the description is a repeat of tests that have sizes of their own.
func Tests(v Value) (tests []Value) {
	s := v.data.spec
	for _, st := range s.axes[0].body {
		hasSizes := func(p *parameter) bool {
			return p.sizes && (p.field != nil && p.field.home == st.repeat || p.axis != nil && p.axis.parent == st.repeat)
		}
		if st.repeat == nil || !slices.ContainsFunc(s.parameters, hasSizes) {
			continue
		}
		for item := range v.data.items(st.repeat) {
			d := v.data.edit()
			d.rearrange(st.repeat, []int{0, 1}, []int{item})
			if count, shift := st.repeat.lo.shifted(); count != nil {
				d.own(count)[0] = 1 - shift
			}
			if d.validate() != nil {
				return nil
			}
			tests = append(tests, Value{data: d})
		}
		return tests
	}
	return nil
}
