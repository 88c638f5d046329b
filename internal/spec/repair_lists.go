package spec

import "slices"

// This file repairs distinct, sorted, simple, connected and acyclic.

// A table is some lists of equal length, read across as tuples. Each entry is one
// value, or one string.
type table [][]part

func (b *filler) table(lists []*expr) (t table) {
	for _, list := range lists {
		var column []part
		if list.ofStrings() {
			column = b.strings(list)
		} else {
			for _, p := range b.parts(list) {
				column = slices.Grow(column, p.to-p.from)
				for k := p.from; k < p.to; k++ {
					column = append(column, part{p.field, k, k + 1})
				}
			}
		}
		t = append(t, column)
	}
	return t
}

func (p part) first() cell { return cell{p.field, p.from} }

// scopeOf returns the block in which a list is one list.
func scopeOf(list *expr) *axis {
	for list.op != opName {
		list = list.args[0]
	}
	return list.scope
}

// repairRepeats gives each tuple that repeats an earlier one other values. For edges,
// either direction is a repeat, and a loop is one too.
func (b *filler) repairRepeats(lists []*expr, edges bool) bool {
	t := b.table(lists)
	n, scope := len(t[0]), scopeOf(lists[0])
	seen := newKeySet(n)
	key := func(k int) (key int, usable bool) {
		if edges {
			x, y := b.get(t[0][k].first()), b.get(t[1][k].first())
			return edgeKey(x, y), x != y
		}
		for _, column := range t {
			for _, v := range b.slice(column[k]) {
				key = mix(key, v)
			}
		}
		return key, true
	}
	var repeats []int
	for _, pinned := range []bool{true, false} {
		for k := 0; k < n && (!pinned || len(b.pinned) > 0); k++ {
			if (len(b.pinned) > 0 && b.pinned[t[0][k].first()]) == pinned {
				if key, usable := key(k); !usable || !seen.add(key) {
					repeats = append(repeats, k)
				}
			}
		}
	}
	if len(repeats) == 0 {
		return true
	}
	unused, width := b.unusedValues(t, seen), uint(1)
	for done, k := range repeats {
		at, invalid := t[0][k].first(), false
		cells, sets := b.cellsAcross(t, k)
		isNew := func() bool { key, usable := key(k); return usable && !seen.has(key) }
		isFine := func() bool { return isNew() && (invalid || b.recordIsValid(at, scope)) }
		search := func() bool {
			if unused != nil {
				return b.takeUnused(&unused, at, sets[0], isFine)
			}
			// With one free tuple left among n, this many draws miss it once in 3,000 times.
			return b.scatter(cells, sets, 64+8*(n-len(repeats)+done), &width, isFine)
		}
		if !search() {
			// There is no room for more. Failing a shorter list, the next pass may be able to repair the record.
			if list := lists[0]; list.single() != nil && len(list.path) > 0 && (len(list.path) == 1 || list.ofStrings()) {
				b.cut = b.shorten(list.path[0], n-len(repeats)+done)
				if b.cut {
					return true
				}
			}
			invalid = true
			if !search() {
				return false
			}
		}
		key, _ := key(k)
		seen.add(key)
	}
	return true
}

// cellsAcross returns the cells of one tuple, with their SETs.
func (b *filler) cellsAcross(t table, k int) (cells []cell, sets []set) {
	for _, column := range t {
		for item := column[k].from; item < column[k].to; item++ {
			cells = append(cells, cell{column[k].field, item})
			sets = append(sets, b.allowed(cells[len(cells)-1]))
		}
	}
	return cells, sets
}

// unusedValues lists what is free for a single list that needs much of its SET, as a
// permutation does, where drawing at random would mostly miss. Otherwise it returns nil.
func (b *filler) unusedValues(t table, seen *keySet) (unused []int) {
	const roomy = 4 // choices for each value
	if len(t) > 1 || slices.ContainsFunc(t[0], func(p part) bool { return p.to-p.from != 1 || p.perCell }) {
		return nil
	}
	allowed := b.allowed(t[0][0].first())
	if len(allowed) == 0 || allowed.last() > uint(roomy*len(t[0])) {
		return nil
	}
	for index := range allowed.last() + 1 {
		if v := allowed.at(index); !seen.has(mix(0, v)) {
			unused = append(unused, v)
		}
	}
	if b.random {
		b.rand.Shuffle(len(unused), func(i, j int) { unused[i], unused[j] = unused[j], unused[i] })
	}
	return unused
}

func (b *filler) takeUnused(unused *[]int, at cell, allowed set, isFine func() bool) bool {
	list, before := *unused, b.get(at)
	for k := 0; k < len(list) && !b.exhausted(); k++ {
		b.work++
		b.put(at, list[k])
		if allowed.has(list[k]) && isFine() {
			list[k], *unused = list[0], list[1:]
			return true
		}
	}
	b.put(at, before)
	return false
}

// scatter draws values for some cells, further and further from where they are, until
// they are fine. It starts near the width that last sufficed, and so keeps a style's look.
func (b *filler) scatter(cells []cell, sets []set, draws int, width *uint, isFine func() bool) bool {
	before, widest := make([]int, len(cells)), uint(1)
	for k, at := range cells {
		if len(sets[k]) == 0 {
			return false
		}
		before[k], widest = b.get(at), max(widest, sets[k].last())
	}
	*width = max(1, *width/2)
	for ; draws > 0 && !b.exhausted(); draws-- {
		for k, at := range cells {
			b.put(at, sets[k].near(b.rand, before[k], *width))
		}
		b.work++
		if isFine() {
			return true
		}
		*width += min(*width, widest-min(widest, *width))
	}
	for k, at := range cells {
		b.put(at, before[k])
	}
	return false
}

// repairOrderOfList sorts lists. Where they are fields of a repeat, whole records move.
func (b *filler) repairOrderOfList(lists []*expr, falling bool) bool {
	columns := b.columns(lists)
	order := make([]int, len(columns[0]))
	for k := range order {
		order[k] = k
	}
	slices.SortFunc(order, func(x, y int) int { return compareTuples(columns, x, y) })
	if falling {
		slices.Reverse(order)
	}
	list := lists[0]
	if list.single() != nil && len(list.path) > 0 && list.path[0].kind != cells && b.length(list) == len(order) {
		a := list.path[0]
		from, _ := b.inside(a, b.at[list.scope.id])
		b.permute(a, from, order)
		return true
	}
	for k, list := range lists {
		values := slices.Clone(columns[k])
		if list.ofStrings() {
			return false
		}
		for position, at := range cellsOf(b.parts(list)) {
			b.put(at, values[order[position]])
		}
	}
	return true
}

// permute reorders the items of an axis that start at from.
func (b *filler) permute(a *axis, from int, order []int) {
	b.forgetWithin(a)
	if len(a.children) == 0 {
		for _, f := range a.fields {
			column := slices.Clone(b.values[f.id][from : from+len(order)])
			for k, item := range order {
				b.values[f.id][from+k] = column[item]
			}
		}
		return
	}
	items := make([]int, b.items(a))
	for k := range items {
		items[k] = k
		if from <= k && k < from+len(order) {
			items[k] = from + order[k-from]
		}
	}
	b.work += len(items)
	b.rearrange(a, b.starts[a.id], items)
}

// putEdge sets an edge, in whichever direction its record allows.
func (b *filler) putEdge(t table, k, x, y int, scope *axis) {
	from, to := t[0][k].first(), t[1][k].first()
	b.put(from, x)
	b.put(to, y)
	if !b.recordIsValid(from, scope) {
		b.put(from, y)
		b.put(to, x)
	}
}

// repairConnected takes the edges that join nothing new, and joins the pieces with them.
func (b *filler) repairConnected(e *expr) bool {
	t, n, first := b.table(e.args[1:]), b.eval(e.args[0]), firstVertex(e)
	if n-1 > len(t[0]) {
		return false
	}
	groups := newGroups(n)
	var spare []int
	for k := range t[0] {
		if x, y := b.get(t[0][k].first())-first, b.get(t[1][k].first())-first; !groups.has(x) || !groups.has(y) || !groups.unite(x, y) {
			spare = append(spare, k)
		}
	}
	// Each vertex in turn joins those before it, which are connected by then.
	for y := 1; y < n; y++ {
		x := y - 1
		if b.random {
			x = b.rand.IntN(y)
		}
		if groups.unite(x, y) {
			b.putEdge(t, spare[len(spare)-1], x+first, y+first, scopeOf(e.args[1]))
			spare = spare[:len(spare)-1]
		}
	}
	return true
}

// repairCycles turns round the edges that close a cycle, and moves one end of each loop.
func (b *filler) repairCycles(e *expr) bool {
	t := b.table(e.args)
	for _, k := range backEdges(b.edges(e)) {
		from, to := t[0][k].first(), t[1][k].first()
		x, y := b.get(from), b.get(to)
		if x == y {
			others := b.allowed(from).without(x, x)
			if len(others) == 0 {
				b.cut = e.args[0].single() != nil && len(e.args[0].path) == 1 && b.shorten(e.args[0].path[0], k)
				return b.cut
			}
			y = others.draw(b.rand)
		}
		b.put(from, y)
		b.put(to, x)
	}
	return true
}
