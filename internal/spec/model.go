package spec

import "slices"

// This file has the parsed form of a description. Everything that repeats is an axis:
// the records of a repeat, the rows of a grid, the cells of a row. An alternative is
// an axis too, of one item where it was chosen and none elsewhere. Axes nest, and a
// field has one value for each item of its innermost axis.

type axisKind int

const (
	wholeInput axisKind = iota
	records
	alternative
	rows
	cells
)

type axis struct {
	id       int
	kind     axisKind
	parent   *axis
	children []*axis
	fields   []*field // those with a value for each item
	body     []*stmt  // what an item consists of, unless this is rows or cells
	at       place

	// The length is lo..hi, and these are one expression unless it is a range. Both
	// are nil for an alternative, and for "until", which ends at the sentinel or, if
	// that is empty, with the input.
	lo, hi   *expr
	sentinel string

	leastValues int        // a lower bound on the values in one item
	parameter   *parameter // set if no expression fixes the length
	wanted      interval   // for such an axis, the lengths that are worth generating
	limits      []limit    // for such an axis or an alternative, those of its limits that depend on the input
	differing   *field     // a string that must differ between the records of a repeat
	// steps are the conditions that are checked after each item, and balances those on two counts that must end equal.
	steps, balances []*cond
	constrained     bool // whether changing one value of a record can make the record invalid
}

// A limit is a condition of the form "length op other".
type limit struct {
	op    string
	other *expr
}

// free reports whether the input itself shows how long the axis is.
func (a *axis) free() bool { return a.kind != alternative && (a.lo == nil || a.lo != a.hi) }

// within reports whether a is outer or lies inside it.
func (a *axis) within(outer *axis) bool {
	for a != nil && a != outer {
		a = a.parent
	}
	return a != nil
}

// pathFrom returns the axes below outer, down to a.
func (a *axis) pathFrom(outer *axis) []*axis {
	if a == outer {
		return nil
	}
	return append(a.parent.pathFrom(outer), a)
}

// A stmt is one line of a description: a line of fields, a choice of such lines, or a repeat.
type stmt struct {
	fields       []*field
	alternatives []*axis
	repeat       *axis
	conds        []*cond // each stands at the last statement that it mentions
	at           place

	numeric    bool // only whole numbers, whose count is known before the line is read
	mayBeBlank bool
	mayIndent  bool // a space at the start is part of a value
}

type valueKind int

const (
	number valueKind = iota // and words, which are numbers from firstWord up
	char
)

type field struct {
	id     int
	name   string // empty for _ and for a literal
	kind   valueKind
	places int   // of a decimal, whose value is kept times 10^places
	digits int   // the width that zeros pad a number to, as in 00..59
	home   *axis // the block that it is written in
	axis   *axis // home, or its own cells
	stmt   *stmt
	at     place

	ranges   []span // its SET
	fixed    set    // the same, if that is constant
	perCell  bool   // whether the SET depends on the position in the field's own list
	hasWords bool
	glued    bool // joined to the field before by ~

	parameter *parameter // set if it decides how large an input is
	labels    *field     // the size that bounds it, if it names one of that many things
	partner   *field     // the second end, if this is the first end of an edge of a graph
}

// A span is one range of a SET.
type span struct{ lo, hi *expr }

func (f *field) isList() bool { return f.axis != f.home }

func (f *field) isGrid() bool { return f.isList() && f.axis.parent != f.home }

// label names the field in a message.
func (f *field) label() string {
	if f.name == "" {
		return f.at.text
	}
	return f.name
}

// A cond is one condition. Conditions joined by "and", and chains of comparisons, are split.
type cond struct {
	*expr
	// over is the list whose every position the condition holds for, as i and j, or nil.
	over *expr
	each [2]bool // which of i and j it uses so
	// length, for a step, is a total that has an entry for each value of that list.
	length *expr
	// implied marks one that follows from another, and only steers generation.
	implied *cond
	written place // the whole condition, before any split
}

// An expr is a node of an expression.
type expr struct {
	op   string // an operator, a function's name, or one of those below
	args []*expr
	at   place

	value int    // of a constant; for a position that a condition ranges over, 0 for i or 1 for j
	text  string // a name, or what stood between quotes

	// The rest is set once names are resolved.
	kind   valueKind
	places int
	rank   int      // 0 for a value, 1 for a list, 2 for a list of lists
	fields []*field // what a name stands for: several if alternatives share it
	scope  *axis    // the innermost block that both the name and its use are in
	path   []*axis  // from scope down to the field; nil if that passes an alternative
	axis   *axis    // of a position, or the repeat that a total such as sum(N*M) runs over
}

const (
	opConst       = "constant"
	opQuoted      = "quoted"
	opName        = "name" // its args are subscripts
	opPosition    = "position"
	opEach        = "each position"
	opChain       = "chain" // of comparisons, before names are resolved
	opNegate      = "negate"
	opCompareText = "compare text" // whole strings; text is the operator
)

func constant(v int) *expr { return &expr{op: opConst, value: v} }

// walk visits e and all below it.
func (e *expr) walk(visit func(*expr)) {
	if e == nil {
		return
	}
	visit(e)
	for _, arg := range e.args {
		arg.walk(visit)
	}
}

// mentions reports whether e uses a field for which is returns true.
func (e *expr) mentions(is func(*field) bool) (found bool) {
	e.walk(func(e *expr) {
		for _, f := range e.fields {
			found = found || is(f)
		}
	})
	return found
}

// single returns the field if e is just the name of one, without subscripts.
func (e *expr) single() *field {
	if e != nil && e.op == opName && len(e.args) == 0 && len(e.fields) == 1 {
		return e.fields[0]
	}
	return nil
}

// holds reports whether a field is on the statement's line, or anywhere inside it.
func (st *stmt) holds(f *field) bool {
	return f.stmt == st || st.repeat != nil && f.home.within(st.repeat) || slices.Contains(st.alternatives, f.home)
}
