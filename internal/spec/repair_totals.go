package spec

import (
	"math"
	"slices"
)

// This file repairs conditions on count, sum, min and max. It first treats the total as a
// free number and solves for it, and then changes the list to have that total.

// totals returns the calls in a condition that total one list.
func (c *cond) totals() (calls []*expr) {
	c.walk(func(e *expr) {
		if e.op == "count" || (e.op == "sum" || e.op == "min" || e.op == "max") && len(e.args) == 1 && e.args[0].rank > 0 {
			calls = append(calls, e)
		}
	})
	return calls
}

func (b *filler) repairTotals(c *cond, st *stmt, round int) bool {
	totals := map[string]int{}
	for _, other := range st.conds {
		for _, call := range other.totals() {
			totals[call.at.text] = b.eval(call)
		}
	}
	// While the totals stay assumed, trying other single values costs little.
	b.assumed = totals
	defer func() { b.assumed = nil }()
	for _, call := range c.totals() {
		same := func(e *expr) bool { return e.at.text == call.at.text }
		test := func() (bool, int) { // both halves of 2 <= count(g, 2) <= 10 at once
			return !slices.ContainsFunc(st.conds, func(other *cond) bool {
				return other.over == nil && slices.ContainsFunc(other.totals(), same) && !b.holdsHere(other)
			}), b.gap(c)
		}
		cells := slices.DeleteFunc(cellsOf(b.parts(call.args[0])), func(at cell) bool { return len(b.pinned) > 0 && b.pinned[at] })
		now := totals[call.at.text]
		x := variable{allowed: b.reachable(call, cells, now), now: now, put: func(v int) { totals[call.at.text] = v }}
		if b.random && call.op == "count" && b.rand.IntN(3) > 0 { // or a large grid would always have the most allowed
			x.redraw = func() int { return x.allowed.at(logarithmic(b.rand, x.allowed.last())) }
		}
		if !b.solve(x, test, nearby) {
			continue
		}
		want := totals[call.at.text]
		if round%2 == 1 && len(c.totals()) > 1 { // two totals of one list move together, and meet half way
			want = now + (want-now+1)/2
		}
		b.rand.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
		switch call.op {
		case "count":
			b.setCount(call, cells, want-now, st)
		case "sum":
			b.setSum(cells, saturate("-", want, now))
		default:
			b.setExtreme(cells, want, call.op == "max")
		}
		return true
	}
	_, earlier := b.suspects(c, st)
	return slices.ContainsFunc(earlier, func(at cell) bool {
		return !at.isList() && b.solve(b.variable(at), func() (bool, int) { return b.holdsHere(c), b.gap(c) }, nearby)
	})
}

// dropRecords meets a limit such as sum(N*M) <= 10^6 by ending the repeat where it is passed.
func (b *filler) dropRecords(c *cond) bool {
	call, op, other := c.about("sum")
	if call == nil || call.axis == nil || op[0] != '<' {
		return false
	}
	repeat := call.axis.pathFrom(call.scope)[0]
	from, to := b.inside(repeat, b.at[call.scope.id])
	left := satisfying(op, b.eval(other)).hi
	for k := from; k < to; k++ {
		for _, term := range b.terms(call, repeat, k) {
			left = saturate("-", left, term)
		}
		if left < 0 {
			b.cut = b.shorten(repeat, k-from)
			break
		}
	}
	return b.cut
}

// eachSet calls visit with the SET of each cell, until it returns false.
func (b *filler) eachSet(cells []cell, visit func(at cell, allowed set) bool) {
	defer b.restore(b.save())
	for _, at := range cells {
		b.work++
		if allowed := b.setAt(at); len(allowed) > 0 && !visit(at, allowed) {
			return
		}
	}
}

// reachable returns the totals that changing some cells can give.
func (b *filler) reachable(call *expr, cells []cell, now int) set {
	r := interval{now, now}
	lo, hi := 0, 0
	if call.op == "count" {
		lo, hi = b.eval(call.args[1]), b.eval(call.args[len(call.args)-1])
	}
	b.eachSet(cells, func(at cell, allowed set) bool {
		switch v, first, last := b.get(at), allowed[0].lo, allowed[len(allowed)-1].hi; {
		case call.op == "sum":
			r = interval{saturate("-", r.lo, saturate("-", v, first)), saturate("+", r.hi, saturate("-", last, v))}
		case call.op != "count":
			r = hull([]interval{r, {first, last}})
		case lo <= v && v <= hi:
			r.lo -= truth(slices.ContainsFunc(allowed, func(s interval) bool { return s.lo < lo || s.hi > hi }))
		default:
			r.hi += truth(slices.ContainsFunc(allowed, func(s interval) bool { return s.lo <= hi && s.hi >= lo }))
		}
		return true
	})
	return set{r}
}

// setCount makes change more cells count, or fewer if it is negative.
func (b *filler) setCount(call *expr, cells []cell, change int, st *stmt) {
	lo, hi := b.eval(call.args[1]), b.eval(call.args[len(call.args)-1])
	// Values that other conditions want few of are not added, and those they want many of are not taken, if that can be helped.
	var scarce, needed set
	for _, c := range st.conds {
		if other, op, _ := c.about("count"); other != nil && other.at.text != call.at.text {
			counted := interval{b.eval(other.args[1]), b.eval(other.args[len(other.args)-1])}
			if op[0] != '>' {
				scarce = scarce.add(counted)
			}
			if op[0] != '<' {
				needed = needed.add(counted)
			}
		}
	}
	for _, spare := range []set{needed, nil} {
		b.eachSet(cells, func(at cell, allowed set) bool {
			if v := b.get(at); change == 0 || spare.has(v) || (lo <= v && v <= hi) == (change > 0) {
				return change != 0
			}
			choices, step := allowed.within(lo, hi), -1
			if change < 0 {
				choices, step = allowed.without(lo, hi), 1
			}
			for _, r := range scarce {
				if rest := choices.without(r.lo, r.hi); len(rest) > 0 {
					choices = rest
				}
			}
			if len(choices) == 0 {
				return true
			}
			before := b.get(at)
			b.moveTo(at.axis, at.item)
			b.put(at, at.simplest(choices))
			if b.random {
				b.put(at, b.source.value(b, at.field, choices))
			}
			if b.suitsItsPosition(at, st) {
				change += step
			} else {
				b.put(at, before)
			}
			return true
		})
	}
}

// suitsItsPosition reports whether the conditions on every position of a list hold at the current one.
func (b *filler) suitsItsPosition(at cell, st *stmt) bool {
	return !slices.ContainsFunc(st.conds, func(c *cond) bool {
		if c.over == nil || c.over.single() != at.field || c.over.rank > 2 {
			return false
		}
		for k, a := range c.over.path {
			b.each[k] = b.position(a)
		}
		return !b.holdsHere(c)
	})
}

// setSum adds change to the cells. It is spread over all of them, or else piled on a few.
func (b *filler) setSum(cells []cell, change int) {
	for _, spread := range []bool{b.random && b.rand.IntN(3) > 0, false} {
		left := len(cells)
		b.eachSet(cells, func(at cell, allowed set) bool {
			share := change
			if spread {
				share = change / left
			}
			v := allowed.nearest(saturate("+", b.get(at), share))
			change, left = saturate("-", change, saturate("-", v, b.get(at))), left-1
			b.put(at, v)
			return change != 0
		})
	}
}

// setExtreme makes want the highest value of the cells, or the lowest.
func (b *filler) setExtreme(cells []cell, want int, highest bool) {
	lo, hi, placed := want, math.MaxInt64, false
	if highest {
		lo, hi = math.MinInt64, want
	}
	b.eachSet(cells, func(at cell, allowed set) bool {
		if v := b.get(at); !placed && allowed.has(want) {
			placed = true
			b.put(at, want)
		} else if choices := allowed.within(lo, hi); (v < lo || v > hi) && len(choices) > 0 && b.random {
			b.put(at, choices.draw(b.rand))
		} else if len(choices) > 0 {
			b.put(at, choices.nearest(v))
		}
		return true
	})
}
