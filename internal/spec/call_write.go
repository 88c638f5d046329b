package spec

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// writeCall writes the arguments, one JSON value a line.
func (d *data) writeCall() []byte {
	var text []byte
	for _, a := range d.spec.call.Arguments {
		text = append(d.appendArgument(text, a), '\n')
	}
	return text
}

func (d *data) appendArgument(text []byte, a Argument) []byte {
	f := a.fields[0]
	switch {
	case a.stmt != nil:
		return d.appendLines(text, a.stmt)
	case a.Form == "tree":
		return appendTree(text, d.values[f.id], shapedTree(d.values[a.shape.id]))
	case a.Form == "bst":
		return appendTree(text, d.values[f.id], searchTree(d.values[f.id]))
	}
	return d.appendNested(text, d.spec.pathTo(f.home), 0, func(text []byte, item int) []byte {
		if !a.isRow {
			return d.appendField(text, f, item, a.Form)
		}
		return appendList(text, len(a.fields), func(text []byte, k int) []byte { return d.appendField(text, a.fields[k], item, "") })
	})
}

func appendList(text []byte, n int, appendItem func(text []byte, k int) []byte) []byte {
	text = append(text, '[')
	for k := range n {
		if k > 0 {
			text = append(text, ',')
		}
		text = appendItem(text, k)
	}
	return append(text, ']')
}

// appendNested writes a list for each axis of a path, down to the items of the last.
func (d *data) appendNested(text []byte, path []*axis, item int, appendItem func(text []byte, item int) []byte) []byte {
	if len(path) == 0 {
		return appendItem(text, item)
	}
	from, to := d.inside(path[0], item)
	return appendList(text, to-from, func(text []byte, k int) []byte { return d.appendNested(text, path[1:], from+k, appendItem) })
}

// appendField writes all that a field has in one item of its block.
func (d *data) appendField(text []byte, f *field, item int, form string) []byte {
	path := f.axis.pathFrom(f.home)
	if f.kind == char && f.isList() && form != "chars" {
		return d.appendNested(text, path[:len(path)-1], item, func(text []byte, row int) []byte {
			from, to := d.inside(f.axis, row)
			return appendString(text, d.text(part{f, from, to}))
		})
	}
	return d.appendNested(text, path, item, func(text []byte, item int) []byte {
		v := d.values[f.id][item]
		isWord := f.hasWords && v >= firstWord
		switch {
		case form == "bool":
			return strconv.AppendBool(text, v != 0)
		case f.kind == char || isWord || f.digits > 0:
			return appendString(text, string(d.spec.appendValue(nil, f, v)))
		}
		return d.spec.appendValue(text, f, v)
	})
}

// appendLines writes a statement as it would be in standard input, each line as a string.
func (d *data) appendLines(text []byte, st *stmt) []byte {
	w := writer{data: d}
	w.block(&axis{body: []*stmt{st}}, 0)
	lines := slices.Collect(strings.Lines(string(w.text)))
	appendLine := func(text []byte, k int) []byte { return appendString(text, strings.TrimSuffix(lines[k], "\n")) }
	if st.isOneLine() {
		return appendLine(text, 0)
	}
	return appendList(text, len(lines), appendLine)
}

func (st *stmt) isOneLine() bool {
	return st.repeat == nil && (len(st.fields) != 1 || !st.fields[0].isGrid())
}

func appendString(text []byte, s string) []byte {
	text = append(text, '"')
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			text = append(text, '\\', byte(r))
		case r < ' ':
			text = fmt.Appendf(text, `\u%04x`, r)
		default:
			text = utf8.AppendRune(text, r)
		}
	}
	return append(text, '"')
}

// A childLinks has the left and right child of each node. Node 0 is the root, so 0 is for no child.
type childLinks [][2]int

// shapedTree hands out the nodes level by level, to those whose shape asks for a child.
func shapedTree(shapes []int) childLinks {
	tree, next := make(childLinks, len(shapes)), 1
	for node, shape := range shapes {
		if shape == 0 && next == node+1 { // the tree would end here, with nodes left over
			shape = 1
		}
		for side := range 2 {
			if shape>>side&1 == 1 && next < len(shapes) {
				tree[node][side] = next
				next++
			}
		}
	}
	return tree
}

// searchTree returns what inserting the values in order gives. That is the tree which is sorted
// by value and has earlier values above later ones, so one pass with a stack builds it.
func searchTree(values []int) childLinks {
	tree, order := make(childLinks, len(values)), make([]int, len(values))
	for node := range order {
		order[node] = node
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(values[a], values[b]) })
	var spine []int
	for _, node := range order {
		for len(spine) > 0 && spine[len(spine)-1] > node {
			tree[node][0], spine = spine[len(spine)-1], spine[:len(spine)-1]
		}
		if len(spine) > 0 {
			tree[spine[len(spine)-1]][1] = node
		}
		spine = append(spine, node)
	}
	return tree
}

// appendTree writes a tree as LeetCode does: level by level, with null for a missing child.
func appendTree(text []byte, values []int, tree childLinks) []byte {
	const missing = -1
	var order []int
	if len(values) > 0 {
		order = []int{0}
	}
	last := 0
	for k := 0; k < len(order); k++ {
		if order[k] == missing {
			continue
		}
		last = k + 1
		for _, child := range tree[order[k]] {
			order = append(order, cmp.Or(child, missing))
		}
	}
	return appendList(text, last, func(text []byte, k int) []byte {
		if order[k] == missing {
			return append(text, "null"...)
		}
		return strconv.AppendInt(text, int64(values[order[k]]), 10)
	})
}
