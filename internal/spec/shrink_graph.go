package spec

import (
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/shrink"
)

// contract takes edges out of a graph by making one vertex of their two ends. That keeps a
// tree a tree and a path a path, as no deletion does.
func (x extent) contract(g gate, first *field) {
	order := x.depthFirst(g.Best().data, first)
	shrink.Ranges(g.Done, func() int { return len(order) }, func(from, to int) bool {
		if !x.merge(g, g.Best().data, first, order[from:to]) {
			return false
		}
		order = x.depthFirst(g.Best().data, first)
		return true
	})
}

// contractEnd keeps the shortest start of the graph's longest route that fails.
func (x extent) contractEnd(g gate, first *field) {
	start := g.Best().data
	order := x.depthFirst(start, first)
	shrink.Lowest(0, len(order), func(kept int) bool { return x.merge(g, start, first, order[kept:]) })
}

// ends returns the vertices of an edge, counted from 0.
func (d *data) ends(first *field, edge int) (a, b int) {
	return d.values[first.id][edge] - first.firstLabel(), d.values[first.partner.id][edge] - first.firstLabel()
}

// depthFirst returns a graph's edges in an order that puts together what may go together,
// however the input shuffles them: the longest route that a search from the first vertex
// takes, then the branches off it, and then what the search does not reach.
func (x extent) depthFirst(d *data, first *field) (order []int) {
	n := x.count(d)
	if n == 0 || n > MaxValues {
		return nil
	}
	from, to := d.inside(first.home, x.item)
	touching := make([][]int, n)
	for edge := to - 1; edge >= from; edge-- {
		if a, b := d.ends(first, edge); min(a, b) >= 0 && max(a, b) < n {
			touching[a], touching[b] = append(touching[a], edge), append(touching[b], edge)
		}
	}
	type step struct {
		edge, depth int
		before      *step
	}
	var stack, met []*step
	leave := func(vertex int, last *step) {
		for _, edge := range touching[vertex] {
			stack = append(stack, &step{edge, last.depth + 1, last})
		}
		touching[vertex] = nil
	}
	deepest := &step{}
	for leave(0, deepest); len(stack) > 0; {
		s := stack[len(stack)-1]
		stack, met = stack[:len(stack)-1], append(met, s)
		a, b := d.ends(first, s.edge)
		if s.depth > deepest.depth && (touching[a] != nil || touching[b] != nil) {
			deepest = s
		}
		leave(a, s)
		leave(b, s)
	}
	taken := make([]bool, to-from)
	take := func(edge int) {
		if !taken[edge-from] {
			taken[edge-from], order = true, append(order, edge)
		}
	}
	for s := deepest; s.before != nil; s = s.before {
		take(s.edge)
	}
	slices.Reverse(order)
	for _, s := range met {
		take(s.edge)
	}
	for edge := from; edge < to; edge++ {
		take(edge)
	}
	return order
}

// merge offers an input with some edges contracted.
func (x extent) merge(g gate, d *data, first *field, edges []int) bool {
	n := x.count(d)
	groups, doomed := newGroups(n), make([]bool, d.items(first.home))
	for spare, k := n-x.least(d), 0; k < len(edges) && spare > 0; k++ {
		if a, b := d.ends(first, edges[k]); groups.has(a) && groups.has(b) {
			doomed[edges[k]] = true
			spare -= truth(groups.unite(a, b))
		}
	}
	var gone []interval
	merged, last := make([]int, n), groups.find(n-1)
	for vertex := range merged {
		merged[vertex] = groups.find(vertex)
		if merged[vertex] == last && last > 0 { // problems give the first and last vertex a meaning
			merged[vertex] = n - 1
		}
		if merged[vertex] != vertex {
			gone = append(gone, interval{vertex, vertex})
		}
	}
	r := removing(gone...)
	r.merged = merged
	return len(gone) > 0 && try(g, x.remove(d, r, map[*axis][]bool{first.home: doomed}), x.parameter)
}
