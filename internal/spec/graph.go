package spec

import "slices"

// edges returns the two lists that end the arguments of connected, simple or acyclic.
func (v *env) edges(e *expr) (a, b []int) {
	columns := v.columns(e.args[len(e.args)-2:])
	return columns[0], columns[1]
}

func edgeKey(a, b int) int { return mix(mix(0, min(a, b)), max(a, b)) }

// firstNotSimple returns the first edge that is a loop or repeats another in either direction, or -1.
func (v *env) firstNotSimple(e *expr) int {
	a, b := v.edges(e)
	seen := newKeySet(len(a))
	for k := range a {
		if a[k] == b[k] || !seen.add(edgeKey(a[k], b[k])) {
			return k
		}
	}
	return -1
}

// firstVertex returns 0 if the vertices of connected(n, a, b) count from 0, and otherwise 1.
func firstVertex(e *expr) int {
	for _, list := range e.args[1:] {
		if f := list.single(); f != nil && f.ranges[0].lo.op == opConst && f.ranges[0].lo.value == 0 {
			return 0
		}
	}
	return 1
}

func (v *env) connected(e *expr) bool {
	n, first := v.eval(e.args[0]), firstVertex(e)
	a, b := v.edges(e)
	if n <= 1 || n-1 > len(a) {
		return n <= 1
	}
	groups := newGroups(n)
	for k := range a {
		if x, y := a[k]-first, b[k]-first; groups.has(x) && groups.has(y) && groups.unite(x, y) {
			n--
		}
	}
	return n == 1
}

// groups is a union-find structure over vertices from 0.
type groups []int32

func newGroups(n int) groups {
	g := make(groups, n)
	for x := range g {
		g[x] = int32(x)
	}
	return g
}

func (g groups) has(x int) bool { return 0 <= x && x < len(g) }

func (g groups) find(x int) int {
	for int(g[x]) != x {
		g[x] = g[g[x]]
		x = int(g[x])
	}
	return x
}

// unite reports whether x and y were apart.
func (g groups) unite(x, y int) bool {
	x, y = g.find(x), g.find(y)
	g[max(x, y)] = int32(min(x, y))
	return x != y
}

// numberVertices numbers labels from 0 to n-1, by subtraction where they lie close together.
func numberVertices(labels []int) (n int, vertex func(label int) int) {
	if len(labels) > 0 {
		if lo, hi := slices.Min(labels), slices.Max(labels); distance(lo, hi) < 4*uint(len(labels)) {
			return hi - lo + 1, func(label int) int { return label - lo }
		}
	}
	slices.Sort(labels)
	labels = slices.Compact(labels)
	return len(labels), func(label int) int { k, _ := slices.BinarySearch(labels, label); return k }
}

// backEdges returns edges from a to b whose reversal, or for a loop removal, leaves no
// cycle. There are none if there is no cycle.
func backEdges(a, b []int) (back []int) {
	n, vertex := numberVertices(slices.Concat(a, b))
	// Each vertex has a linked list of the edges that the search has yet to follow, counted from 1.
	head, next := make([]int, n), make([]int, len(a))
	for k := range a {
		from := vertex(a[k])
		next[k], head[from] = head[from], k+1
	}
	const unseen, open, closed = 0, 1, 2
	state := make([]byte, n)
	for root := range n {
		for stack := []int{root}; len(stack) > 0 && state[root] != closed; {
			x := stack[len(stack)-1]
			state[x] = open
			k := head[x] - 1
			if k < 0 {
				state[x], stack = closed, stack[:len(stack)-1]
				continue
			}
			switch head[x] = next[k]; state[vertex(b[k])] {
			case unseen:
				stack = append(stack, vertex(b[k]))
			case open:
				back = append(back, k)
			}
		}
	}
	return back
}
