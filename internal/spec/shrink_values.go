package spec

import (
	"cmp"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/shrink"
)

// This file has the moves that make values simpler.

// isData reports whether a field's values can change with no change to the input's shape.
func (f *field) isData() bool {
	return (f.parameter == nil || !f.parameter.sizes) && (len(f.fixed) == 0 || f.fixed.last() > 0)
}

// isAmount reports whether a field is data whose size has a meaning, unlike a vertex's number.
func (f *field) isAmount() bool {
	return f.isData() && f.kind == number && !f.hasWords && f.labels == nil && (f.parameter == nil || !f.parameter.bounds)
}

// resetAll sets all values of a large input to the simplest. If only its size matters, as when
// an array is one short, that one run makes every later one cheap.
func resetAll(g gate) {
	d := g.Best().data
	if d.count() > mediumValues {
		fields := slices.DeleteFunc(slices.Clone(d.spec.fields), func(f *field) bool { return !f.isData() || f.parameter != nil })
		try(g, mapValues(d, fields, func(f *field, _ int) int { return f.zero() }), nil)
	}
}

// resetValues sets stretches of each field's values to the simplest.
func resetValues(g gate) {
	for _, f := range g.Best().data.spec.fields {
		if !f.isData() || f.parameter != nil && f.parameter.bounds {
			continue
		}
		notSimplest := g.Best().data.notSimplest(f)
		reset := func(from, to int) bool {
			d := g.Best().data.edit()
			column := d.own(f)
			for _, item := range notSimplest[from:to] {
				column[item] = f.zero()
			}
			if !try(g, d, nil) {
				return false
			}
			notSimplest = g.Best().data.notSimplest(f)
			return true
		}
		// Where only the number of things matters, all can go at once.
		const many = 4
		if len(notSimplest) < many || !reset(0, len(notSimplest)) {
			shrink.Ranges(g.Done, func() int { return len(notSimplest) }, reset)
		}
	}
}

// raiseAndDelete lets fewer items do the work of more, for a failure that needs a large sum, as
// of a list or along a path. It raises a field to its limit, and then shortens what holds it.
func raiseAndDelete(g gate) {
	for _, f := range g.Best().data.spec.fields {
		d := g.Best().data
		if !f.isAmount() || f.axis.parent == nil || len(d.values[f.id]) < 2 {
			continue
		}
		limit := math.MaxInt64
		if distance(slices.Min(d.values[f.id]), 0) > distance(slices.Max(d.values[f.id]), 0) {
			limit = math.MinInt64
		}
		raised, ok := repair(g, mapValues(d, []*field{f}, func(*field, int) int { return limit }), nil)
		if !ok || slices.Equal(raised.data.values[f.id], d.values[f.id]) {
			continue
		}
		start := &detour{g, raised}
		eachExtent(start, func(x extent) {
			if edges := x.edges(d.spec); edges != nil && edges.home == f.home {
				x.contractEnd(start, edges)
			} else if x.governs(f.axis) {
				x.crop(start, false)
			}
		})
	}
}

// A detour shows a move another input in place of the best, until a try succeeds.
type detour struct {
	gate
	from Value
}

func (d *detour) Best() Value { return d.from }

func (d *detour) Try(candidate Value) bool {
	gained := d.gate.Try(candidate)
	if gained {
		d.from = d.gate.Best()
	}
	return gained
}

// pourValues adds one value of a short list to the next, for a failure that needs their sum.
func pourValues(g gate) {
	const few = 4
	for _, f := range g.Best().data.spec.fields {
		if !f.isAmount() || !f.isList() {
			continue
		}
		notSimplest := g.Best().data.notSimplest(f)
		for k := 0; k < len(notSimplest) && 1 < len(notSimplest) && len(notSimplest) <= few; k++ {
			d := g.Best().data.edit()
			column, from, to := d.own(f), notSimplest[k], notSimplest[(k+1)%len(notSimplest)]
			column[to], column[from] = saturate("+", column[to], column[from]), f.zero()
			if try(g, d, nil) {
				return
			}
		}
	}
}

// payOut deletes an item and takes its amount off a number that stands once, for a failure
// that needs the amounts to fill a capacity or reach a target.
func payOut(g gate) {
	const few = 16 // items, each of which costs a run for every pair of fields
	amounts := slices.DeleteFunc(slices.Clone(g.Best().data.spec.fields), func(f *field) bool { return !f.isAmount() })
	eachExtent(g, func(x extent) {
		for _, total := range amounts {
			for _, f := range amounts {
				if total.axis != x.scope() || f.axis.parent != x.scope() || !x.governs(f.axis) || x.count(g.Best().data) > few {
					continue
				}
				for k := x.count(g.Best().data) - 1; k >= 0; k-- {
					d := g.Best().data
					if !x.fits(d, x.count(d)-1) {
						break
					}
					if from, to := d.inside(f.axis, x.item); to-from == x.count(d) && from+k < to {
						edited := x.remove(d, removing(interval{k, k}), nil)
						edited.own(total)[x.item] = saturate("-", d.values[total.id][x.item], d.values[f.id][from+k])
						try(g, edited, x.parameter)
					}
				}
			}
		}
	})
}

// mapValues returns an input in which a function has been applied to some fields.
func mapValues(old *data, fields []*field, change func(f *field, v int) int) *data {
	d := old.edit()
	for _, f := range fields {
		column := d.own(f)
		for k, v := range column {
			column[k] = change(f, v)
		}
	}
	return d
}

// distinctValues returns the values of some fields, in rising order.
func distinctValues(d *data, fields []*field) (values []int) {
	for _, f := range fields {
		values = append(values, d.values[f.id]...)
	}
	slices.Sort(values)
	return slices.Compact(values)
}

// lowerTogether changes many values at once in ways that keep their order, and so their
// ties: it replaces them by their ranks, moves them towards 0, and halves them.
func lowerTogether(g gate) {
	s := g.Best().data.spec
	var groups [][]*field
	for _, kind := range []valueKind{number, char} {
		all := slices.DeleteFunc(slices.Clone(s.fields), func(f *field) bool { return f.kind != kind || !f.isAmount() && (kind != char || !f.isData()) })
		if len(all) > 1 {
			groups = append(groups, all)
		}
		for _, f := range all {
			if f.axis.parent != nil {
				groups = append(groups, []*field{f})
			}
		}
	}
	for _, fields := range groups {
		d := g.Best().data
		values := distinctValues(d, fields)
		if len(values) < 2 {
			continue
		}
		negatives, _ := slices.BinarySearch(values, 0)
		floor := 1 - truth(slices.Contains(values, 0))
		for _, f := range fields {
			floor = max(floor, f.zero())
		}
		// Ranks from 0 make more values the simplest, but 0 is special in many problems.
		for _, keepZero := range []bool{false, true} {
			if try(g, mapValues(d, fields, func(f *field, v int) int {
				switch rank, _ := slices.BinarySearch(values, v); {
				case f.kind == char:
					return f.fixed.at(uint(rank))
				case !keepZero:
					return saturate("+", fields[len(fields)-1].zero(), rank)
				case v < 0:
					return rank - negatives
				default:
					return saturate("+", floor, rank-negatives)
				}
			}), nil) {
				break
			}
		}
		d = g.Best().data
		if fields[0].kind == char {
			continue
		}
		if least := distinctValues(d, fields)[0]; least > floor {
			try(g, mapValues(d, fields, func(_ *field, v int) int { return v - least + floor }), nil)
		}
		// Each success divides by the square of the last divisor, so that large values fall in a few runs.
		for shift := 1; shift > 0 && !g.Done(); {
			if try(g, mapValues(g.Best().data, fields, func(_ *field, v int) int { return v / (1 << shift) }), nil) {
				shift = min(2*shift, 32)
			} else {
				shift /= 2
			}
		}
	}
}

// scaleDown draws a few large values again on a small scale, each rounded up or down by chance.
// Where they must keep a relation, as two weights that just overfill a knapsack, halving breaks
// it by rounding, and one at a time they only creep down. On a small scale some rounding fits.
func scaleDown(g gate) {
	const (
		small        = 16 // the scales tried go up to this, and values within it are left alone
		related      = 3  // large values; lowerPairs sees to two
		few          = 8  // more than these seldom all round the right way
		sameUnit     = 16 // fields whose largest values are within this factor are scaled alike
		triesAtScale = 2
	)
	d := g.Best().data
	fields := slices.DeleteFunc(slices.Clone(d.spec.fields), func(f *field) bool { return !f.isAmount() })
	large := slices.DeleteFunc(distinctValues(d, fields), func(v int) bool { return distance(v, 0) <= small })
	if len(large) < related || len(large) > few {
		return
	}
	largest := func(values []int) float64 { return max(float64(slices.Max(values)), -float64(slices.Min(values))) }
	r := rand.New(rand.NewPCG(0, 0))
	for n := related * triesAtScale; n < (small+1)*triesAtScale; n++ {
		scaled := mapValues(d, fields, func(f *field, v int) int {
			top := largest(d.values[f.id])
			if top <= small {
				return v
			} else if top*sameUnit >= largest(large) {
				top = largest(large)
			}
			return int(math.Floor(float64(v)/top*float64(n/triesAtScale) + r.Float64()))
		})
		if try(g, scaled, nil) {
			return
		}
	}
}

// mostLowered is how many values are worth lowering one by one, at up to 30 runs each.
const mostLowered = 48

// lowerCells lowers some cells that hold one value, together.
func lowerCells(g gate, cells []cell) {
	start := g.Best().data
	for _, c := range cells {
		if c.item >= len(start.values[c.id]) { // a repair has shortened the list
			return
		}
	}
	v := newEnv(start)
	allowed, now := v.setAt(cells[0]), start.get(cells[0])
	works := func(value int) bool {
		d := start.edit()
		for k, c := range cells {
			if k == 0 || c.field != cells[k-1].field {
				d.own(c.field)
			}
			d.values[c.id][c.item] = value
		}
		return try(g, d, cells[0].parameter)
	}
	if now < 0 && allowed.has(-now) && works(-now) {
		now = -now
	}
	// A number that stands alone may fail for a few scattered values, such as 7, 31 and 127.
	if f := cells[0].field; len(cells) == 1 && f.isHeader() && start.count() <= fewValues {
		for n := uint(0); n < min(outright, allowed.last()); n++ {
			small := allowed.at(nearSimplest(f, allowed, n))
			if small == now || works(small) {
				return
			}
		}
	}
	index, simplest := allowed.index(now), allowed.index(cells[0].simplest(allowed))
	if index < simplest {
		shrink.Lowest(0, simplest-index, func(away uint) bool { return works(allowed.at(simplest - away)) })
	} else {
		shrink.Lowest(0, index-simplest, func(away uint) bool { return works(allowed.at(simplest + away)) })
	}
}

// In an input of fewValues or fewer, each number tries this many of its simplest values outright.
const fewValues, outright = 3, 64

// lowerEqualValues lowers equal values as one, across fields too, since a tie may be the point.
func lowerEqualValues(g gate) {
	d, equal := g.Best().data, map[int][]cell{}
	for _, f := range d.spec.fields {
		for _, item := range d.notSimplest(f) {
			if v := d.values[f.id][item]; f.isData() && (len(equal) < mostLowered || equal[v] != nil) {
				equal[v] = append(equal[v], cell{f, item})
			}
		}
	}
	for _, v := range slices.Sorted(maps.Keys(equal)) {
		if len(equal[v]) > 1 && !g.Done() {
			lowerCells(g, equal[v])
		}
	}
}

// lowerEachValue lowers values one by one.
func lowerEachValue(g gate) {
	for _, f := range g.Best().data.spec.fields {
		notSimplest := g.Best().data.notSimplest(f)
		for k := 0; k < len(notSimplest) && len(notSimplest) <= mostLowered && !g.Done(); k++ {
			lowerCells(g, []cell{{f, notSimplest[k]}})
		}
	}
}

// lowerPairs takes the same off two values, since their difference may be the point. One
// at a time they would only creep down.
func lowerPairs(g gate) {
	const few = 4 // the largest values, which make six pairs
	var cells []cell
	start := g.Best().data
	for _, f := range start.spec.fields {
		for _, item := range start.notSimplest(f) {
			if f.isAmount() && start.values[f.id][item] > max(f.zero(), 0)+1 {
				cells = append(cells, cell{f, item})
			}
		}
	}
	slices.SortStableFunc(cells, func(a, b cell) int { return cmp.Compare(start.get(b), start.get(a)) })
	cells = cells[:min(len(cells), few)]
	for k, low := range cells {
		for _, high := range cells[:k] {
			floor := max(low.zero(), 0)
			shrink.Lowest(0, uint(start.get(low)-floor), func(above uint) bool {
				d, less := start.edit(), start.get(low)-floor-int(above)
				d.own(low.field)[low.item] -= less
				d.own(high.field)[high.item] -= less
				return try(g, d, nil)
			})
			if g.Best().data != start {
				return
			}
		}
	}
}
