package textshrink

import (
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/shrink"
)

// A graph is a guess that a number counts vertices, and a block of lines their edges.
type graph struct {
	vertices layout // with whatever else there is for each vertex
	// edges has one block. Its count is that of the vertices if they form a tree.
	edges layout
}

// contractEdges merges the ends of ranges of edges. Unlike deleting, that keeps a
// tree a tree, and a connected graph connected.
func (e *editor) contractEdges() {
	for i := 0; i < len(e.doc.counts()) && !e.done(); i++ {
		g, edges := e.graphOf(i)
		shrink.Ranges(e.done, func() int { return edges }, func(from, to int) bool {
			if !e.try(e.doc.contractions(g, from, to)...) {
				return false
			}
			g, edges = e.graphOf(i)
			return true
		})
	}
}

// graphOf returns the first guess by which count i is that of a graph's vertices, and how many
// edges that graph has. If no guess holds, it has none.
func (e *editor) graphOf(i int) (_ graph, edges int) {
	counts := e.doc.counts()
	if i >= len(counts) {
		return graph{}, 0
	}
	for _, g := range e.doc.graphs(counts[i]) {
		if !e.done() && slices.ContainsFunc(e.doc.contractions(g, 0, 1), e.allows) {
			return g, g.edges.n - g.edges.rows[0].short
		}
	}
	return graph{}, 0
}

func (d document) graphs(count place) (graphs []graph) {
	n, _ := d.number(count)
	if n < 2 || n > len(d)+1 { // too few edges to connect them
		return nil
	}
	var edges []layout
	for _, p := range d.counts() {
		if p.line < count.line || p.line > count.line+2 {
			continue
		}
		m, _ := d.number(p)
		for _, b := range d.blocks(p, m) {
			if b.each == 1 && (b.short == 1) == (p == count) && d.joins(b.start, b.end(m), n) {
				edges = append(edges, layout{count: p, n: m, rows: []block{b}})
			}
		}
	}
	for _, l := range edges {
		start, bare := l.rows[0].start, layout{count: count, n: n}
		graphs = append(graphs, graph{bare, l})
		if values, ok := d.listAt(count.line+1, n); ok && start > count.line+1 {
			graphs = append(graphs, graph{layout{count, n, nil, []list{values}}, l})
		}
		if values := (block{start - n, 1, 0}); values.start > count.line {
			graphs = append(graphs, graph{layout{count, n, []block{values}, nil}, l})
		}
	}
	return graphs
}

// joins reports whether each of some lines starts with two vertices.
func (d document) joins(from, to, n int) bool {
	for line := from; line < to; line++ {
		for column := range 2 {
			if v, ok := d.number(place{line, column}); !ok || v < 0 || v > n {
				return false
			}
		}
	}
	return true
}

// contractions returns d with a range of edges contracted: with the other numbers
// that may be vertices renumbered too, and with those left alone.
func (d document) contractions(g graph, from, to int) (all []document) {
	n, first, end := g.vertices.n, g.edges.rows[0].start, g.edges.rows[0].end(g.edges.n)
	var ends []place
	for line := first; line < end; line++ {
		ends = append(ends, place{line, 0}, place{line, 1})
	}
	vertices := d.values(ends)
	base := min(1, slices.Min(vertices))
	if slices.Max(vertices) >= n+base {
		return nil
	}
	renamed, merged, left := merge(n, base, vertices[2*from:2*to])
	rename := func(v int) int { return renamed[min(max(v, base), n-1+base)] }

	// An edge goes if it has become a loop, or the twin of another.
	gone, seen, edges := map[int]bool{}, map[[2]int][2]int{}, g.edges.n
	for i := range end - first {
		was := [2]int{min(vertices[2*i], vertices[2*i+1]), max(vertices[2*i], vertices[2*i+1])}
		now := [2]int{min(rename(was[0]), rename(was[1])), max(rename(was[0]), rename(was[1]))}
		if twin, ok := seen[now]; now[0] == now[1] && was[0] != was[1] || ok && twin != was {
			gone[first+i], edges = true, edges-1
		} else {
			seen[now] = was
		}
	}
	others, _ := d.bounded(end, n)
	others = slices.DeleteFunc(others, func(p place) bool { return p == place{end, 0} && len(d[end]) == 1 && end+1 < len(d) }) // a count of queries
	for _, places := range [][]place{slices.Concat(ends, others), ends} {
		cut := document(without(d.mapped(places, rename).set(g.edges.count, edges), func(line int) bool { return gone[line] }))
		all = append(all, cut.remove(g.vertices, func(i int) bool { return merged[i+base] }, left))
	}
	return all
}

// merge joins pairs of the n vertices from base on. It returns each one's new number,
// which of them went into a lower one, and how many are left.
func merge(n, base int, pairs []int) (renamed []int, merged []bool, left int) {
	parent := make([]int, n+1)
	for v := range parent {
		parent[v] = v
	}
	root := func(v int) int {
		for parent[v] != v {
			v, parent[v] = parent[v], parent[parent[v]]
		}
		return v
	}
	for pair := range slices.Chunk(pairs, 2) {
		a, b := root(pair[0]), root(pair[1])
		parent[max(a, b)] = min(a, b)
	}
	renamed, merged = make([]int, n+1), make([]bool, n+1)
	for v := base; v < n+base; v++ {
		merged[v] = root(v) != v
		if merged[v] {
			renamed[v] = renamed[root(v)]
		} else {
			renamed[v], left = base+left, left+1
		}
	}
	return renamed, merged, left
}
