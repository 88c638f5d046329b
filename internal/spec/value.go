package spec

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// A Value is one input, or one record of it. It never changes, and what its methods
// return is the caller's own. They take the name of a field, and panic if the
// description has no such field, or has one of another shape.
//
// Seen from outside a repeat, each name inside it is the list of its values. So after
// "M lines: r 1..N", Ints("r") has M values, and Int("r") is for each of Records("r").
type Value struct {
	data  *data
	block *axis // nil for the whole input
	item  int
	check func() error // nil if the input is known to be valid
}

// String returns the input in the judge's format: single spaces, none at the end of
// a line, and a line feed after each.
func (v Value) String() string {
	if v.data == nil {
		return ""
	}
	if v.data.spec.call != nil && v.block == nil {
		return string(v.data.writeCall())
	}
	w := writer{data: v.data}
	if v.block == nil {
		w.text = make([]byte, 0, 4*v.data.count()+8) // most values have three digits or fewer
	}
	w.block(v.scope(), v.item)
	return string(w.text)
}

// A Token is one value of an input: a number, a word or a character.
type Token struct {
	Field      string   // empty for a literal, and for _
	Start, End int      // its bytes in the result of String
	Dims       int      // how many lengths its field has: 1 for a list, 2 for a grid
	Integer    bool     // whether its field holds whole numbers alone
	Min, Max   int64    // for such a field, the lowest and highest value allowed at this place
	Choices    []string // for the first character of a field, those that it may hold, if they are few
}

// Tokens returns the values of a valid input, in the order of its text.
func Tokens(v Value) (tokens []Token) {
	scope := v.scope()
	at := newEnv(v.data)
	var allowed set
	w := writer{data: v.data, wrote: func(c cell, start, end int) {
		t := Token{Field: c.name, Start: start, End: end, Dims: truth(c.isList()) + truth(c.isGrid())}
		t.Integer = c.kind == number && !c.hasWords && c.places == 0
		if t.Integer {
			allowed = at.setAt(c)
			if len(allowed) > 0 {
				t.Min, t.Max = int64(allowed[0].lo), int64(allowed[len(allowed)-1].hi)
			}
		}
		const few = 6
		if c.kind == char && c.item == 0 && len(c.fixed) > 0 && c.fixed.last() < few {
			for k := range c.fixed.last() + 1 {
				t.Choices = append(t.Choices, string(rune(c.fixed.at(k))))
			}
		}
		tokens = append(tokens, t)
	}}
	w.block(scope, v.item)
	return tokens
}

// Validate reports the first thing in which the input departs from its description.
// Only the zero Value and one from [Spec.Build] can.
func (v Value) Validate() error {
	if v.check != nil {
		return v.check()
	} else if v.data == nil {
		return errInvalid
	}
	return nil
}

// Clone returns v, which is as good as a copy since nothing can change it.
func (v Value) Clone() Value { return v }

func (v Value) scope() *axis {
	if v.data == nil {
		panic(fmt.Sprintf("spec: the Value holds no input (%v)", v.Validate()))
	} else if v.block == nil {
		return v.data.spec.axes[0]
	}
	return v.block
}

// lookUp returns the fields with a name, and the item that they are seen from. A
// record sees its own fields first, and then those of the blocks around it.
func (v Value) lookUp(name string) (fields []*field, scope *axis, item int) {
	for scope, item = v.scope(), v.item; ; scope, item = scope.parent, v.data.parentOf(scope, item) {
		for _, f := range v.data.spec.fields {
			if f.name == name && name != "" && f.home.within(scope) {
				fields = append(fields, f)
			}
		}
		if fields != nil || scope.parent == nil {
			break
		}
	}
	if fields == nil {
		panic(fmt.Sprintf("spec: the description has no field %q; its fields are %s", name, strings.Join(v.data.spec.names(), ", ")))
	}
	if first, last := fields[0].at.line, fields[len(fields)-1].at.line; first != last {
		panic(fmt.Sprintf("spec: lines %d and %d of the description both have a field %q; rename one", first, last, name))
	}
	return fields, scope, item
}

func (v Value) parts(name string) []part {
	fields, scope, item := v.lookUp(name)
	return v.data.gather(nil, fields, scope, item)
}

// one returns the only element of a list, for a method that gives a single value.
func one[T any](list []T, method, name string) T {
	if len(list) != 1 {
		panic(fmt.Sprintf("spec: %s(%q) needs one value, and there are %d; use %[1]ss, Records or Has", method, name, len(list)))
	}
	return list[0]
}

// Has reports whether a field has a value here. One in an alternative that was not chosen has none.
func (v Value) Has(name string) bool {
	return slices.ContainsFunc(v.parts(name), func(p part) bool { return p.from < p.to })
}

// Int returns a whole number, or the code point of a character.
func (v Value) Int(name string) int { return one(v.Ints(name), "Int", name) }

// Ints returns all values of a field of whole numbers or characters, in the order of the input.
func (v Value) Ints(name string) []int {
	fields, scope, item := v.lookUp(name)
	if fields[0].places > 0 || fields[0].hasWords {
		panic(fmt.Sprintf("spec: %s is not whole numbers; use Float or Text", fields[0].at.text))
	}
	return append([]int{}, v.data.join(v.data.gather(nil, fields, scope, item))...)
}

// Grid returns the values of a grid by row, or those of a repeated list by record.
func (v Value) Grid(name string) [][]int {
	values, grid := v.Ints(name), [][]int{}
	for _, row := range v.rows(name) {
		n := row.to - row.from
		grid, values = append(grid, values[:n:n]), values[n:]
	}
	return grid
}

// TakeGrid is Value.Grid with no copy, which for a large grid costs as much as reading it. The
// caller must be the value's only holder, and not use it again.
func TakeGrid(v Value, name string) (grid [][]int) {
	for _, row := range v.rows(name) {
		grid = append(grid, v.data.values[row.id][row.from:row.to:row.to])
	}
	return grid
}

// rows returns each list of a field that is declared as a list or a grid.
func (v Value) rows(name string) (rows []part) {
	fields, scope, item := v.lookUp(name)
	f := fields[0]
	if !f.isList() {
		panic(fmt.Sprintf("spec: %s has no rows; use Int or Ints", f.at.text))
	} else if len(fields) > 1 {
		return v.data.rowsOf(v.parts(name))
	}
	for row, end := v.data.below(f.axis.parent, scope, item, item+1); row < end; row++ {
		from, to := v.data.inside(f.axis, row)
		rows = append(rows, part{f, from, to})
	}
	return rows
}

// Float returns a decimal or a whole number.
func (v Value) Float(name string) float64 { return one(v.Floats(name), "Float", name) }

// Floats returns all values of a field of numbers, in the order of the input.
func (v Value) Floats(name string) []float64 {
	floats := []float64{}
	for _, p := range v.parts(name) {
		if p.kind == char || p.hasWords {
			panic(fmt.Sprintf("spec: %s is not numbers; use Text", p.at.text))
		}
		for _, x := range v.data.slice(p) {
			floats = append(floats, float64(x)/math.Pow10(p.places))
		}
	}
	return floats
}

// Text returns a string, a word or any other single value, as the input has it.
func (v Value) Text(name string) string { return one(v.Texts(name), "Text", name) }

// Texts returns all values of a field as the input has them. A list of characters is
// one string, so a grid of them gives its rows.
func (v Value) Texts(name string) []string {
	texts := []string{}
	if fields, _, _ := v.lookUp(name); fields[0].kind == char && fields[0].isList() {
		for _, row := range v.rows(name) {
			texts = append(texts, v.data.text(row))
		}
		return texts
	}
	for _, p := range v.parts(name) {
		for _, x := range v.data.slice(p) {
			texts = append(texts, string(v.data.spec.appendValue(nil, p.field, x)))
		}
	}
	return texts
}

// Records returns the passes of a repeat: the outermost that holds the named field,
// or else the first that it counts, as T does "T times:".
func (v Value) Records(name string) []Value {
	fields, scope, item := v.lookUp(name)
	f := fields[0]
	k := slices.IndexFunc(scope.children, func(a *axis) bool { return a.kind == records && f.home.within(a) })
	if k < 0 {
		k = slices.IndexFunc(scope.children, func(a *axis) bool {
			return a.kind == records && a.hi.mentions(func(g *field) bool { return g == f })
		})
	}
	if k < 0 {
		panic(fmt.Sprintf("spec: no repeat here holds %s, or is counted by it", name))
	}
	from, to := v.data.inside(scope.children[k], item)
	passes := make([]Value, 0, to-from)
	for ; from < to; from++ {
		passes = append(passes, Value{data: v.data, block: scope.children[k], item: from, check: v.check})
	}
	return passes
}

// Alternative returns which of the lists of fields joined by "or" a record has,
// counting from 0. If its block has several such lines, it is about the first.
func (v Value) Alternative() int {
	for _, st := range v.scope().body {
		for k, a := range st.alternatives {
			if from, to := v.data.inside(a, v.item); from < to {
				return k
			}
		}
	}
	panic(`spec: no line here has alternatives; for a repeated line, ask each of its Records`)
}
