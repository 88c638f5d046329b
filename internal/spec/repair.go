package spec

import (
	"cmp"
	"slices"
)

// This file makes conditions true by changing values in place. A repair need not be
// right, since every input is validated after it; it only has to succeed often.

// turn orders the repairing of a statement's conditions, so that later ones disturb earlier
// ones least: single values, then cells and borders, then what is about whole lists.
func (c *cond) turn() int {
	if k := slices.Index([]string{"connected", "simple", "distinct", "acyclic"}, c.op); k >= 0 {
		return 2 + k
	}
	switch {
	case c.op == "sorted":
		return 7
	case c.over != nil:
		return 8
	case len(c.totals()) > 0:
		return 6
	}
	return truth(!c.isCheap())
}

// isCheap reports whether a condition reads single values only.
func (c *cond) isCheap() bool {
	cheap := c.over == nil
	c.walk(func(e *expr) { cheap = cheap && e.rank == 0 && (e.axis == nil || e.op == opPosition) })
	return cheap
}

// settle repairs a statement's conditions until all hold.
func (b *filler) settle(st *stmt) bool {
	const rounds = 12 // one repair may undo another, though less with each round
	if len(st.conds) == 0 {
		return true
	}
	clear(b.pinned)
	b.cut = false
	for round := 0; ; round++ {
		var broken *cond
		for _, c := range st.conds {
			if !b.holds(c) {
				broken = c
				if round == rounds || b.exhausted() || !b.repair(c, st, round) {
					b.holds(c) // to tell a value that does not exist from one that is wrong
					return b.blocked(&c.written, cannotBeMet)
				}
				b.obstacle = (obstacle{&c.written, cannotBeMet})
				if b.cut {
					return true
				}
			}
			if round == 0 && len(st.conds) > 1 && st.conds[len(st.conds)-1].turn() > 0 {
				b.pin(c)
			}
		}
		if broken == nil {
			return true
		}
	}
}

// pin marks the cells that an equality fixes, so that other repairs leave them alone.
func (b *filler) pin(c *cond) {
	if c.op != "==" || c.over != nil {
		return
	}
	if b.pinned == nil {
		b.pinned = map[cell]bool{}
	}
	for _, side := range c.args {
		if side.op == "border" || side.op == opName && len(side.args) > 0 {
			for _, at := range cellsOf(b.parts(side)) {
				b.pinned[at] = true
			}
		}
	}
}

func cellsOf(parts []part) (cells []cell) {
	for _, p := range parts {
		cells = slices.Grow(cells, p.to-p.from)
		for k := p.from; k < p.to; k++ {
			cells = append(cells, cell{p.field, k})
		}
	}
	return cells
}

func (b *filler) repair(c *cond, st *stmt, round int) bool {
	switch {
	case c.over != nil:
		return b.repairEveryPosition(c, st)
	case b.failed != nil: // a subscript is out of range, say, and the single values are what can help
	case c.op == "distinct" || c.op == "simple":
		return b.repairRepeats(c.args, c.op == "simple")
	case c.op == "connected":
		return b.repairConnected(c.expr)
	case c.op == "acyclic":
		return b.repairCycles(c.expr)
	case c.op == "sorted":
		return b.repairOrderOfList(c.args, false)
	case c.op == "prime" && c.args[0].rank > 0:
		return b.repairEach(c.args[0], "==", func(_, v int) (bool, int) { return isPrime(v), 0 })
	case isComparison(c.op) && c.args[0].rank+c.args[1].rank > 0:
		list, op, other := c.args[0], c.op, c.args[1]
		if other.rank > 0 {
			list, op, other = other, mirrored(op), list
		}
		limits := slices.Clone(b.list(other))
		return len(limits) > 0 && b.repairEach(list, op, func(k, v int) (bool, int) {
			limit := limits[min(k, len(limits)-1)]
			return compares(op, cmp.Compare(v, limit)), saturate("-", v, limit)
		})
	case b.dropRecords(c), len(c.totals()) > 0 && b.repairTotals(c, st, round):
		return true
	}
	return b.repairValues(c, st)
}

// repairOrder changes values until lo <= hi.
func (b *filler) repairOrder(lo, hi *expr, st *stmt) bool {
	c := &cond{expr: &expr{op: "<=", args: []*expr{lo, hi}}}
	return b.holds(c) || b.repairValues(c, st)
}

// repairEach changes each value of a list that fails a test, which also gives how far off it is.
func (b *filler) repairEach(list *expr, op string, test func(index, v int) (ok bool, gap int)) bool {
	for k, at := range cellsOf(b.parts(list)) {
		if ok, _ := test(k, b.get(at)); ok {
			continue
		}
		x := b.variable(at)
		if op == "==" {
			x.redraw = nil
		}
		if !b.solve(x, func() (bool, int) { return test(k, b.get(at)) }, primeGap) {
			return false
		}
	}
	return true
}

// repairEveryPosition repairs a condition such as g[i][j] == g[j][i], position by position.
func (b *filler) repairEveryPosition(c *cond, st *stmt) bool {
	// Pushing each value of a[i] < a[i+1] above the last would soon run out of values.
	if x, y := c.args[0], c.args[len(c.args)-1]; isComparison(c.op) && c.op[0] != '=' && c.op[0] != '!' && c.over.rank == 1 {
		if cells := b.traced(c); x.op == opName && y.op == opName && len(cells) == 2 && cells[0].field == cells[1].field {
			lists := []*expr{c.over}
			if len(c.op) == 1 && !b.repairRepeats(lists, false) {
				return false
			} else if b.cut {
				return true
			}
			b.repairOrderOfList(lists, cells[0].item < cells[1].item != (c.op[0] == '<'))
		}
	}
	return b.forEach(c, func() bool { return b.holdsHere(c) || b.repairValues(c, st) })
}

// traced returns the single values that a condition reads.
func (b *filler) traced(c *cond) (cells []cell) {
	b.tracing, b.trace = true, b.trace[:0]
	b.holdsHere(c)
	b.tracing = false
	for _, at := range b.trace {
		if !slices.Contains(cells, at) {
			cells = append(cells, at)
		}
	}
	return cells
}

// suspects returns the values to try changing for a condition: its statement's own, the
// latest first since least depends on it, and then the earlier ones.
func (b *filler) suspects(c *cond, st *stmt) (own, earlier []cell) {
	const fromEachList = 3
	cells := b.traced(c)
	c.walk(func(e *expr) {
		if e.op == opName && e.rank > 0 {
			for _, p := range b.parts(e) {
				for k := 0; k < fromEachList && p.from < p.to && len(cells) < 4*fromEachList; k++ {
					cells = append(cells, cell{p.field, p.from + b.rand.IntN(p.to-p.from)})
				}
			}
		}
	})
	kept := func(c cell) int {
		return truth(b.pinned[c] || c.parameter != nil && b.keep != nil && b.keep[c.parameter.id])
	}
	slices.SortFunc(cells, func(x, y cell) int { return cmp.Or(kept(x)-kept(y), y.id-x.id, y.item-x.item) })
	if b.random && len(cells) > 1 && cells[0].parameter != nil && kept(cells[0]) == kept(cells[1]) && b.rand.IntN(2) == 0 {
		cells[0], cells[1] = cells[1], cells[0] // under N*M <= 10^5, either may be the long side
	}
	for _, at := range cells {
		if st != nil && st.holds(at.field) {
			own = append(own, at)
		} else {
			earlier = append(earlier, at)
		}
	}
	return own, earlier
}

// repairValues is the repair for any condition. It changes one value if that will do, and
// otherwise starts again from other values.
func (b *filler) repairValues(c *cond, st *stmt) bool {
	const restarts = 12
	// Other cheap conditions must go on holding, or two would take turns for ever: those before
	// this one, or if it is about a position in a list, those about the same position.
	var before []*cond
	for k := 0; st != nil && k < len(st.conds) && slices.Contains(st.conds, c); k++ {
		other := st.conds[k]
		if c.over == nil && other.turn() == 0 && k < slices.Index(st.conds, c) || c.over != nil && other != c && other.each == c.each {
			before = append(before, other)
		}
	}
	test := func() (bool, int) {
		if !b.holdsHere(c) {
			return false, b.gap(c)
		}
		return !slices.ContainsFunc(before, func(other *cond) bool { return !b.holdsHere(other) }), b.gap(c)
	}
	reach := nearby
	if c.op == "prime" {
		reach = primeGap
	}
	solveAny := func(cells []cell) bool {
		return slices.ContainsFunc(cells, func(at cell) bool { return b.solve(b.variable(at), test, reach) })
	}
	own, earlier := b.suspects(c, st)
	if b.swapHelps(c, own, test) || solveAny(own) {
		return true
	}
	for restart := 0; restart < restarts && !b.exhausted(); restart++ {
		if len(own) > 1 {
			for _, at := range slices.Backward(own) {
				if allowed := b.allowed(at); len(allowed) > 0 { // near the old value at first, and at last anywhere
					b.put(at, allowed.near(b.rand, b.get(at), 2<<(restart*restart/2)))
				}
			}
			own, earlier = b.suspects(c, st)
			if solveAny(own) {
				return true
			}
		}
		if (len(own) <= 1 || restart == restarts-1) && c.over == nil {
			return solveAny(earlier)
		}
	}
	return false
}

// swapHelps exchanges the two sides of l <= r, which keeps the spread of the values.
func (b *filler) swapHelps(c *cond, own []cell, test func() (bool, int)) bool {
	if len(own) != 2 || c.op[0] != '<' && c.op[0] != '>' || own[0].parameter != nil && own[0].parameter.sizes || own[1].parameter != nil && own[1].parameter.sizes {
		return false
	}
	x, y := b.get(own[0]), b.get(own[1])
	b.put(own[0], y)
	b.put(own[1], x)
	if ok, _ := test(); ok && b.allowed(own[0]).has(y) && b.allowed(own[1]).has(x) {
		return true
	}
	b.put(own[0], x)
	b.put(own[1], y)
	return false
}

// gap returns left minus right for a comparison, and otherwise 0.
func (b *filler) gap(c *cond) int {
	if !isComparison(c.op) || c.args[0].rank+c.args[1].rank > 0 {
		return 0
	}
	return saturate("-", b.eval(c.args[0]), b.eval(c.args[1]))
}
