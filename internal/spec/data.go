package spec

import (
	"slices"
	"sort"
)

// data is the values of one input, a column for each field. The items of an axis are
// numbered through the whole input, so a list, such as the rows of one test's grid, is
// a stretch of a column, and a million values need no million objects.
type data struct {
	spec   *Spec
	values [][]int // by field: its value for each item of its axis
	// starts is by axis: the items within item k of its parent are starts[k] to starts[k+1]-1.
	starts [][]int
}

func (s *Spec) newData() *data {
	d := &data{s, make([][]int, len(s.fields)), make([][]int, len(s.axes))}
	firsts := make([]int, 2*len(s.axes))
	for id := range d.starts {
		d.starts[id] = firsts[2*id : 2*id+1 : 2*id+2]
	}
	d.starts[0] = append(d.starts[0], 1) // the whole input is one item
	return d
}

// items returns how many items an axis has in the whole input.
func (d *data) items(a *axis) int { return d.starts[a.id][len(d.starts[a.id])-1] }

// begin starts an axis's list within the next item of its parent, and extend adds n items to it.
func (d *data) begin(a *axis) { d.starts[a.id] = append(d.starts[a.id], d.items(a)) }

func (d *data) extend(a *axis, n int) (first int) {
	first = d.items(a)
	d.starts[a.id][len(d.starts[a.id])-1] += n
	return first
}

// inside returns the items of an axis within one item of its parent.
func (d *data) inside(a *axis, parent int) (from, to int) {
	return d.starts[a.id][parent], d.starts[a.id][parent+1]
}

// below returns the items of an axis within the items from..to-1 of an outer one.
func (d *data) below(a, outer *axis, from, to int) (int, int) {
	if a == outer {
		return from, to
	}
	from, to = d.below(a.parent, outer, from, to)
	return d.starts[a.id][from], d.starts[a.id][to]
}

// parentOf returns the item of the parent axis that an item lies in.
func (d *data) parentOf(a *axis, item int) int { return sort.SearchInts(d.starts[a.id], item+1) - 1 }

// count returns how many values there are.
func (d *data) count() (n int) {
	for _, column := range d.values {
		n += len(column)
	}
	return n
}

// truncate keeps the first n items of an axis, whose list is the one being added to.
func (d *data) truncate(a *axis, n int) {
	d.starts[a.id][len(d.starts[a.id])-1] = n
	for _, f := range a.fields {
		d.values[f.id] = d.values[f.id][:min(n, len(d.values[f.id]))]
	}
	for _, child := range a.children {
		d.starts[child.id] = d.starts[child.id][:min(n+1, len(d.starts[child.id]))]
		d.truncate(child, d.items(child))
	}
}

// edit returns a copy whose columns may be replaced. It shares them until they are.
func (d *data) edit() *data { return &data{d.spec, slices.Clone(d.values), slices.Clone(d.starts)} }

// rearrange gives an axis other items: the old ones that items lists, in the lists that
// starts marks out. It replaces columns, and never writes to one.
func (d *data) rearrange(a *axis, starts, items []int) {
	d.starts[a.id] = starts
	for _, f := range a.fields {
		column := make([]int, len(items))
		for k, item := range items {
			column[k] = d.values[f.id][item]
		}
		d.values[f.id] = column
	}
	for _, child := range a.children {
		starts, inner := make([]int, 1, len(items)+1), []int(nil)
		for _, item := range items {
			for k, to := d.inside(child, item); k < to; k++ {
				inner = append(inner, k)
			}
			starts = append(starts, len(inner))
		}
		d.rearrange(child, starts, inner)
	}
}

// A part is a stretch of one field's column.
type part struct {
	*field
	from, to int
}

// A cell is one value in a column.
type cell struct {
	*field
	item int
}

func (d *data) slice(p part) []int { return d.values[p.id][p.from:p.to] }

func (d *data) get(c cell) int { return d.values[c.id][c.item] }

// gather returns the values of some fields within one item of an axis, in the order of the input.
func (d *data) gather(parts []part, fields []*field, a *axis, item int) []part {
	if len(fields) == 1 {
		from, to := d.below(fields[0].axis, a, item, item+1)
		return append(parts, part{fields[0], from, to})
	}
	for _, child := range a.children {
		var inside []*field
		for _, f := range fields {
			if f.home.within(child) {
				inside = append(inside, f)
			}
		}
		for k, to := d.inside(child, item); k < to && inside != nil; k++ {
			parts = d.gather(parts, inside, child, k)
		}
	}
	return parts
}

// join returns the values of some parts, which the caller must not change.
func (d *data) join(parts []part) (values []int) {
	if len(parts) == 1 {
		return d.slice(parts[0])
	}
	for _, p := range parts {
		values = append(values, d.slice(p)...)
	}
	return values
}

// rowsOf splits the values of a list field into its rows, or strings.
func (d *data) rowsOf(parts []part) (rows []part) {
	for _, p := range parts {
		for row := d.parentOf(p.axis, p.from); p.from < p.to; row++ {
			from, to := d.inside(p.axis, row)
			rows, p.from = append(rows, part{p.field, from, to}), to
		}
	}
	return rows
}

func (d *data) text(p part) string {
	runes := make([]rune, 0, p.to-p.from)
	for _, v := range d.slice(p) {
		runes = append(runes, rune(v))
	}
	return string(runes)
}
