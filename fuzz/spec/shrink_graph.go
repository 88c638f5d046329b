package spec

import (
	"maps"
	"slices"
)

// contract takes edges out of a graph by making one vertex of their two ends. That keeps a
// tree a tree and a path a path, as no deletion does.
func (x extent) contract(g gate, first *field) {
	start, order := g.Best().data, x.depthFirst(g.Best().data, first)
	const short = 8
	if n := len(order); n > short {
		lowest(uint(n), func(kept uint) bool { return x.merge(g, start, first, order[kept:]) })
	}
	order = x.depthFirst(g.Best().data, first)
	reduceList(g, func() int { return len(order) }, func(from, to int) bool {
		if !x.merge(g, g.Best().data, first, order[from:to]) {
			return false
		}
		order = x.depthFirst(g.Best().data, first)
		return true
	})
}

// ends returns the vertices of an edge, counted from 0.
func (d *data) ends(first *field, edge int) (a, b int) {
	return d.values[first.id][edge] - first.firstLabel(), d.values[first.partner.id][edge] - first.firstLabel()
}

// depthFirst returns a graph's edges as a search from the first vertex meets them, and then
// the rest. A branch is then a stretch of the list, however the input shuffles its edges.
func (x extent) depthFirst(d *data, first *field) (order []int) {
	if x.count(d) == 0 {
		return nil
	}
	from, to := d.inside(first.home, x.item)
	touching, taken := map[int][]int{}, make([]bool, to-from)
	for edge := to - 1; edge >= from; edge-- {
		a, b := d.ends(first, edge)
		touching[a], touching[b] = append(touching[a], edge), append(touching[b], edge)
	}
	for stack := slices.Clone(touching[0]); len(stack) > 0; {
		edge := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; !taken[edge-from] {
			a, b := d.ends(first, edge)
			taken[edge-from], order, stack = true, append(order, edge), append(append(stack, touching[a]...), touching[b]...)
			delete(touching, a)
			delete(touching, b)
		}
	}
	for edge := from; edge < to; edge++ {
		if !taken[edge-from] {
			order = append(order, edge)
		}
	}
	return order
}

// merge offers an input with some edges contracted.
func (x extent) merge(g gate, d *data, first *field, edges []int) bool {
	n, doomed, merged := x.count(d), map[int]bool{}, map[int]int{}
	find := func(vertex int) int {
		for next, ok := merged[vertex]; ok; next, ok = merged[vertex] {
			if after, ok := merged[next]; ok {
				merged[vertex] = after
			}
			vertex = next
		}
		return vertex
	}
	for spare, k := n-x.least(d), 0; k < len(edges) && len(merged) < spare; k++ {
		a, b := d.ends(first, edges[k])
		if a, b = min(find(a), find(b)), max(find(a), find(b)); b == n-1 && a > 0 { // problems give the first and last vertex a meaning
			a, b = b, a
		}
		if doomed[edges[k]] = true; a != b {
			merged[b] = a
		}
	}
	var gone []interval
	for _, vertex := range slices.Sorted(maps.Keys(merged)) {
		gone, merged[vertex] = append(gone, interval{vertex, vertex}), find(vertex)
	}
	r := removing(gone...)
	r.merged = merged
	return len(gone) > 0 && try(g, x.remove(d, r, map[*axis]map[int]bool{first.home: doomed}), x.dial)
}
