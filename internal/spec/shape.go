package spec

import "slices"

// This file gives generated edges the shapes that break graph solutions.

type graphShape int

const (
	unshaped graphShape = iota // each end in its own field's style
	path                       // the deepest recursion, and the longest distance
	star                       // the highest degree
	binaryTree
	deepTree // long, with short branches
	randomTree
)

var graphShapes = [...][]graphShape{
	tinyStyle:    {unshaped},
	uniformStyle: {unshaped},
	anyStyle:     {unshaped, unshaped, path, deepTree, randomTree, randomTree},
	tiedStyle:    {unshaped, unshaped, randomTree},
	extremeStyle: {path, path, path, star, unshaped},
	shapedStyle:  {path, path, path, path, star, binaryTree, deepTree},
}

// A graph is the edges being drawn for one repeat. The first ones make a tree, and any more are random.
type graph struct {
	shape    graphShape
	vertices []int // the tree's, from its root
	order    []int // of its edges; nil for from the root down
	flips    int   // 0 if edges point away from the root, 1 if towards it, 2 if either way
	repeats  bool  // whether the further edges repeat the tree's
	second   int   // the other end of the edge being drawn
}

// endOfEdge returns a field's value if it is one end of an edge in a shaped graph.
func (p *plan) endOfEdge(b *filler, f *field, allowed set, position int) (int, bool) {
	if f.partner == nil {
		if f.labels == nil && f.fixed == nil || f.isList() {
			return 0, false
		}
		for _, first := range f.stmt.fields {
			if g := &p.graphs[first.id]; first.partner == f && g.shape != unshaped {
				return allowed.nearest(g.second), true
			}
		}
		return 0, false
	}
	r, g := p.rand, &p.graphs[f.id]
	if b.at[f.axis.id] != len(b.values[f.id]) {
		return 0, false
	} else if position == 0 {
		p.startGraph(g, allowed[0].lo, b.eval(f.partner.ranges[len(f.partner.ranges)-1].hi), b.lengths[f.axis.id])
	}
	n := len(g.vertices)
	if g.shape == unshaped {
		return 0, false
	}
	child := position + 1
	if child >= n {
		child = 1 + r.IntN(n-1)
	} else if g.order != nil {
		child = g.order[position] + 1
	}
	parent := child - 1
	switch {
	case position+1 >= n && !g.repeats, g.shape == randomTree:
		parent = r.IntN(child)
	case g.shape == star:
		parent = 0
	case g.shape == binaryTree:
		parent /= 2
	case g.shape == deepTree:
		parent -= r.IntN(min(child, 3))
	}
	x, y := g.vertices[parent], g.vertices[child]
	if f.partner.ranges[0].lo.mentions(f.stmt.holds) { // as in a 1..n, b a+1..n
		x, y = min(x, y), max(x, y)
	} else if g.flips == 1 || g.flips == 2 && r.IntN(2) == 0 {
		x, y = y, x
	}
	g.second = y
	return allowed.nearest(x), true
}

func (p *plan) startGraph(g *graph, first, last, edges int) {
	r := p.rand
	*g = graph{shape: pick(r, graphShapes[p.distribution]), flips: pick(r, []int{0, 0, 1, 2}), repeats: p.distribution == tiedStyle || r.IntN(4) == 0}
	if g.shape == unshaped || last <= first {
		g.shape = unshaped
		return
	}
	n := int(min(distance(first, last), uint(edges))) + 1
	for k := range n {
		g.vertices = append(g.vertices, first+k)
	}
	// Most problems start from the first vertex, and many end at the last.
	g.vertices[n-1] = last
	shuffled := g.vertices
	switch r.IntN(6) {
	case 0, 1:
		return
	case 2:
		slices.Reverse(g.vertices)
		return
	case 3, 4:
		shuffled = g.vertices[1 : n-1]
	}
	r.Shuffle(len(shuffled), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
	g.order = r.Perm(n - 1)
}
