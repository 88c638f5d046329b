package spec

import (
	"slices"
	"sort"

	"github.com/sharkfuzz/sharkfuzz/internal/shrink"
)

// This file has the moves that take items out. A size such as N stands for a row of
// things, counted from 0. Taking some out shortens every list that N counts, and
// renumbers every field that names one of them.

// An extent is one value of a parameter: N in one test, or the length of one string.
type extent struct {
	*parameter
	item int // of the block that the field is in, or of the free axis's parent
}

func (x extent) scope() *axis {
	if x.field != nil {
		return x.field.home
	}
	return x.axis.parent
}

// count returns how many things there are, or 0 if the extent no longer exists.
func (x extent) count(d *data) int {
	if x.item >= d.items(x.scope()) {
		return 0
	} else if x.field != nil {
		return d.values[x.field.id][x.item]
	}
	from, to := d.inside(x.axis, x.item)
	return to - from
}

// governs reports whether the extent gives an axis its length.
func (x extent) governs(a *axis) (found bool) {
	if x.field != nil {
		return a.hi.mentions(func(f *field) bool { return f == x.field }) && a.parent.within(x.scope()) && !a.free()
	}
	a.hi.walk(func(e *expr) {
		found = found || e.op == "len" && len(e.args[0].path) > 0 && e.args[0].path[0] == x.axis
	})
	return a == x.axis || found && a.parent.within(x.scope())
}

// eachExtent visits the extents that can lose things, outer ones first.
func eachExtent(g gate, visit func(x extent)) {
	const most = 64 // of one parameter; an input that keeps more tests or strings than this needs its size
	parameters := slices.Clone(g.Best().data.spec.parameters)
	depth := func(d *parameter) int { return len(extent{parameter: d}.scope().pathFrom(g.Best().data.spec.axes[0])) }
	// Counts of records go before the sizes that they refer to, which then have less to renumber.
	slices.SortStableFunc(parameters, func(a, b *parameter) int { return 2*(depth(a)-depth(b)) + truth(a.bounds) - truth(b.bounds) })
	for _, d := range parameters {
		if d.field != nil && (d.field.isList() || !d.sizes && !d.bounds) {
			continue
		}
		for x := (extent{d, 0}); x.item < min(most, g.Best().data.items(x.scope())) && !g.Done(); x.item++ {
			visit(x)
		}
	}
}

// A removal is the things to take out, as rising stretches.
type removal struct {
	gone   []interval
	before []int // how many things go before each stretch, and last how many in all
	merged []int // if not nil, by thing: the one that takes its place, or itself
	// columns, if not nil, is used in place of this for the columns of a square grid.
	columns *removal
}

func removing(gone ...interval) *removal {
	r := &removal{before: []int{0}}
	for _, stretch := range gone {
		if last := len(r.gone) - 1; last >= 0 && stretch.lo == r.gone[last].hi+1 && stretch.lo <= stretch.hi {
			r.gone[last].hi, r.before[last+1] = stretch.hi, r.total()+stretch.hi-stretch.lo+1
		} else if stretch.lo <= stretch.hi {
			r.gone, r.before = append(r.gone, stretch), append(r.before, r.total()+stretch.hi-stretch.lo+1)
		}
	}
	return r
}

func (r *removal) total() int { return r.before[len(r.before)-1] }

// find returns the new number of a thing, or of the next that stays, and whether it goes.
func (r *removal) find(thing int) (renumbered int, gone bool) {
	if 0 <= thing && thing < len(r.merged) {
		thing = r.merged[thing]
	}
	k := sort.Search(len(r.gone), func(k int) bool { return r.gone[k].hi >= thing })
	if k < len(r.gone) && r.gone[k].lo <= thing {
		return r.gone[k].lo - r.before[k], true
	}
	return thing - r.before[k], false
}

func (r *removal) goes(thing int) bool {
	_, gone := r.find(thing)
	return gone || thing < len(r.merged) && r.merged[thing] != thing
}

// firstLabel returns what a field calls the first thing: 1 in 1..N, and 0 in 0..N-1.
func (f *field) firstLabel() int {
	_, shift := f.ranges[len(f.ranges)-1].hi.shifted()
	return min(max(shift+1, 0), 1)
}

// remove returns an input without some things of an extent. doomed may mark, by axis, items
// that go in any case.
func (x extent) remove(old *data, r *removal, doomed map[*axis][]bool) *data {
	d, s, scope, n := old.edit(), old.spec, x.scope(), x.count(old)
	if doomed == nil {
		doomed = map[*axis][]bool{}
	}
	chosen := len(doomed) > 0
	for _, f := range s.fields {
		if x.field == nil || f.labels != x.field || !f.home.within(scope) {
			continue
		}
		record := f.home
		if record.kind == alternative {
			record = record.parent
		}
		// A record that names a thing which goes, goes with it, if its list may be shorter.
		counter, _ := record.lo.shifted()
		optional := record != scope && !f.isList() && !x.governs(record) && (counter != nil || record.free())
		column := d.own(f)
		for item, to := old.below(f.axis, scope, x.item, x.item+1); item < to; item++ {
			thing, gone := r.find(column[item] - f.firstLabel())
			column[item] = thing + f.firstLabel()
			if gone && optional {
				if doomed[record] == nil {
					doomed[record] = make([]bool, old.items(record))
				}
				if f.home == record {
					doomed[record][item] = true
				} else {
					doomed[record][old.parentOf(f.home, item)] = true
				}
			}
		}
	}
	if x.field != nil {
		d.own(x.field)[x.item] -= r.total()
	}
	for _, a := range slices.Backward(s.axes[1:]) { // inner axes first, while outer items keep their numbers
		marked := doomed[a]
		governed, cut := x.governs(a) && !(chosen && marked != nil), r
		if !governed && marked == nil {
			continue
		}
		if a.kind == cells && r.columns != nil {
			cut = r.columns
		}
		first, end := old.below(a.parent, scope, x.item, x.item+1)
		starts, items := []int{0}, make([]int, 0, old.items(a))
		for parent := range old.items(a.parent) {
			from, to := old.inside(a, parent)
			for item := from; item < to; item++ {
				thing := item - from + truth(to-from == n-1) // a list of N-1, such as of parents, starts at the second thing
				if to-from > n+1 {
					thing = (item - from) / ((to - from) / max(n, 1))
				}
				if parent < first || parent >= end || (marked == nil || !marked[item]) && !(governed && cut.goes(thing)) {
					items = append(items, item)
				}
			}
			starts = append(starts, len(items))
		}
		d.rearrange(a, starts, items)
		if counter, shift := a.lo.shifted(); counter != nil && counter != x.field && counter.home == a.parent {
			column := d.own(counter)
			for parent := first; parent < end; parent++ {
				column[parent] = starts[parent+1] - starts[parent] - shift
			}
		}
	}
	return d
}

func (x extent) try(g gate, r *removal) bool {
	old := g.Best().data
	return r.total() > 0 && x.fits(old, x.count(old)-r.total()) && try(g, x.remove(old, r, nil), x.parameter)
}

// fits reports whether the extent may have n things.
func (x extent) fits(d *data, n int) bool { return n >= x.least(d) }

func (x extent) least(d *data) int {
	v := newEnv(d)
	if x.item >= d.items(x.scope()) {
		return 0
	} else if x.field != nil {
		return max(0, v.setAt(cell{x.field, x.item})[0].lo)
	}
	v.moveTo(x.scope(), x.item)
	lo, _, _ := v.lengthOf(x.axis)
	return max(lo, x.axis.wanted.lo)
}

// dropUnusedLabels takes out, in one step, all vertices or rows that no field names.
func dropUnusedLabels(g gate) {
	eachExtent(g, func(x extent) {
		d := g.Best().data
		var used []int
		for _, f := range d.spec.fields {
			if x.field != nil && f.labels == x.field && f.home.within(x.scope()) {
				for item, to := d.below(f.axis, x.scope(), x.item, x.item+1); item < to; item++ {
					used = append(used, d.values[f.id][item]-f.firstLabel())
				}
			}
		}
		if used == nil {
			return
		}
		var gone []interval
		spare, next := x.count(d)-x.least(d), 0
		for _, thing := range append(slices.Sorted(slices.Values(used)), x.count(d)) {
			if n := min(thing-next, spare); n > 0 {
				gone, spare = append(gone, interval{next, next + n - 1}), spare-n
			}
			next = max(next, thing+1)
		}
		x.try(g, removing(gone...))
	})
}

// cropItems cuts each long list from either end, which finds the length that a failure needs in few runs.
func cropItems(g gate) {
	const short = 8
	eachExtent(g, func(x extent) {
		d := g.Best().data
		edges, square := x.edges(d.spec), x.isSquare(d.spec)
		if !x.isTree(d.spec) && (x.count(d)-x.least(d) > short || square) {
			x.crop(g, square)
		}
		if edges != nil && g.Best().data.items(edges.home) > short {
			x.contractEnd(g, edges)
		}
	})
}

// deleteItems takes ranges out of everything that has a size.
func deleteItems(g gate) {
	eachExtent(g, func(x extent) {
		s := g.Best().data.spec
		count := func() int { return x.count(g.Best().data) }
		if !x.isTree(s) { // a tree stays one only by contraction
			shrink.Ranges(g.Done, count, func(from, to int) bool {
				from = max(from, to-(count()-x.least(g.Best().data)))
				if x.try(g, removing(interval{from, to - 1})) {
					return true
				}
				mayNeedTwo := to-from == 1 && from > 0 && x.isStepped(g.Best().data)
				return mayNeedTwo && x.try(g, removing(interval{from - 1, from}))
			})
		}
		if edges := x.edges(s); edges != nil {
			x.contract(g, edges)
		}
	})
}

// isSquare reports whether the extent is both the height and the width of a grid.
func (x extent) isSquare(s *Spec) bool {
	return slices.ContainsFunc(s.fields, func(f *field) bool {
		return f.isList() && x.governs(f.axis) && f.axis.parent.parent != nil && x.governs(f.axis.parent)
	})
}

// isTree reports whether the extent counts vertices, and with them their edges.
func (x extent) isTree(s *Spec) bool {
	edges := x.edges(s)
	return edges != nil && x.governs(edges.home)
}

// edges returns the first end of the edges, if the extent counts the vertices of a graph.
func (x extent) edges(s *Spec) (first *field) {
	for _, f := range s.fields {
		if f.partner != nil && x.field != nil && f.labels == x.field && f.home.parent == x.scope() {
			first = f
		}
	}
	return first
}

// isStepped reports whether a condition such as N%2 == 1 may forbid taking out just one thing.
func (x extent) isStepped(d *data) bool {
	return x.field != nil && slices.ContainsFunc(x.field.stmt.conds, func(c *cond) (found bool) {
		c.walk(func(e *expr) { found = found || e.op == "%" && e.mentions(func(f *field) bool { return f == x.field }) })
		return found
	})
}

// crop finds the shortest start of a list that fails, then the shortest end, and then both
// ends. Of a square grid it also keeps the middle, and the other two corners.
func (x extent) crop(g gate, square bool) {
	head := func(_, cut int) *removal { return removing(interval{0, cut - 1}) }
	tail := func(n, cut int) *removal { return removing(interval{n - cut, n - 1}) }
	ways := []func(n, cut int) *removal{tail, head}
	if square || x.bounds { // a range may need both of its ends
		ways = append(ways, func(n, cut int) *removal { return removing(interval{(n - cut + 1) / 2, (n+cut+1)/2 - 1}) })
	}
	if square {
		corner := func(rows, columns func(n, cut int) *removal) func(n, cut int) *removal {
			return func(n, cut int) *removal { r := rows(n, cut); r.columns = columns(n, cut); return r }
		}
		ways = append(ways,
			func(n, cut int) *removal { return removing(interval{0, cut/2 - 1}, interval{n - (cut+1)/2, n - 1}) },
			corner(head, tail), corner(tail, head))
	}
	step := 1 + truth(x.isStepped(g.Best().data))
	for _, way := range ways {
		// Every candidate is cut from the same input, so that a search that goes back up is still valid.
		start := g.Best().data
		n := x.count(start)
		spare := (n - x.least(start)) / step
		shrink.Lowest(0, uint(max(spare, 0)), func(kept uint) bool {
			return try(g, x.remove(start, way(n, (spare-int(kept))*step), nil), x.parameter)
		})
	}
}

// deleteFromTwo takes the same position out of two short lists, for a failure that needs them to match.
func deleteFromTwo(g gate) {
	const short = 8
	var lists []extent
	eachExtent(g, func(x extent) {
		if x.item == 0 && !x.bounds && x.scope().parent == nil {
			lists = append(lists, x)
		}
	})
	for k, x := range lists {
		for _, y := range lists[:k] {
			for position := 0; position < min(x.count(g.Best().data), y.count(g.Best().data), short); position++ {
				d, r := g.Best().data, removing(interval{position, position})
				if x.fits(d, x.count(d)-1) && y.fits(d, y.count(d)-1) && try(g, y.remove(x.remove(d, r, nil), r, nil), x.parameter) {
					position--
				}
			}
		}
	}
}
