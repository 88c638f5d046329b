package spec

import (
	"math"
	"slices"
)

// An estimate bounds each value and each length of a description by interval
// arithmetic, without building an input.
type estimate struct {
	spec    *Spec
	values  []interval // by field
	lengths []interval // by axis
	most    []uint     // by parameter: how far above its lowest value it may go; nil for no cap
	inBytes bool       // count the bytes of the text, and not the values
}

var anything = interval{math.MinInt64, math.MaxInt64}

func (s *Spec) newEstimate() *estimate {
	return &estimate{spec: s, values: make([]interval, len(s.fields)), lengths: make([]interval, len(s.axes))}
}

// saturate does arithmetic that stops at the ends of the 64-bit range.
func saturate(op string, a, b int) int { result, _ := calculate(op, a, b); return result }

// block bounds the values in one item of a block.
func (e *estimate) block(block *axis) (total interval) {
	add := func(n interval) { total = interval{saturate("+", total.lo, n.lo), saturate("+", total.hi, n.hi)} }
	times := func(a, b interval) interval { return interval{saturate("*", a.lo, b.lo), saturate("*", a.hi, b.hi)} }
	for _, st := range block.body {
		for _, f := range st.fields {
			n := interval{1, 1}
			if f.isGrid() {
				n = e.length(f.axis.parent)
			}
			if f.isList() {
				n = times(n, e.length(f.axis))
			}
			e.values[f.id] = e.field(f)
			if e.inBytes {
				n = times(n, interval{1, e.width(f) + 1})
			}
			add(n)
		}
		if st.repeat != nil {
			n, each := e.length(st.repeat), e.block(st.repeat)
			add(times(n, interval{max(each.lo, 1), max(each.hi, 1)})) // even an empty line takes room
		}
		either := interval{math.MaxInt64 * truth(st.alternatives != nil), 0}
		for _, a := range st.alternatives {
			e.lengths[a.id] = interval{0, 1}
			n := e.block(a)
			either = interval{min(either.lo, n.lo), max(either.hi, n.hi)}
		}
		add(either)
	}
	return total
}

// width returns the most bytes that a value of a field takes.
func (e *estimate) width(f *field) int {
	s, values := e.spec, e.values[f.id]
	width := max(len(s.appendValue(nil, f, values.lo)), len(s.appendValue(nil, f, values.hi)))
	for k, word := range s.words {
		if f.hasWords && values.lo <= firstWord+k && firstWord+k <= values.hi {
			width = max(width, len(word))
		}
	}
	return width
}

// capped applies a parameter's cap, given that its lowest value may be as high as floor.
func (e *estimate) capped(r interval, floor int, d *parameter) interval {
	if d != nil && e.most != nil {
		r.hi = min(r.hi, saturate("+", floor, int(min(e.most[d.id], math.MaxInt64))))
	}
	r.hi = max(r.lo, r.hi)
	return r
}

func (e *estimate) length(a *axis) interval {
	lo, hi := interval{}, anything
	if a.lo != nil {
		lo, hi = e.of(a.lo), e.of(a.hi)
	}
	if a.parameter != nil {
		lo, hi.hi = interval{max(lo.lo, a.wanted.lo), max(lo.hi, a.wanted.lo)}, min(hi.hi, a.wanted.hi)
	}
	e.lengths[a.id] = e.capped(interval{max(lo.lo, 0), hi.hi}, lo.hi, a.parameter)
	return e.lengths[a.id]
}

func (e *estimate) field(f *field) interval {
	if len(f.fixed) > 0 && f.parameter != nil && e.most != nil {
		return interval{f.fixed[0].lo, f.fixed.at(e.most[f.parameter.id])}
	}
	r, floor := interval{math.MaxInt64, math.MinInt64}, math.MaxInt64
	for _, span := range f.ranges {
		lo, hi := e.of(span.lo), e.of(span.hi)
		r, floor = interval{min(r.lo, lo.lo), max(r.hi, hi.hi)}, min(floor, lo.hi)
	}
	return e.capped(r, floor, f.parameter)
}

// count bounds how many values a list has.
func (e *estimate) count(list *expr) interval {
	if list.op != opName || list.path == nil {
		return interval{0, MaxValues}
	}
	n := interval{1, 1}
	for _, a := range list.path[len(list.args):] {
		n = corners("*", n, e.lengths[a.id])
	}
	return n
}

func (e *estimate) of(x *expr) interval {
	var args []interval
	for _, arg := range x.args {
		args = append(args, e.of(arg))
	}
	switch x.op {
	case opConst:
		return interval{x.value, x.value}
	case opName:
		args = args[:0]
		for _, f := range x.fields {
			args = append(args, e.values[f.id])
		}
		return hull(args)
	case opPosition:
		return interval{1, max(1, e.lengths[x.axis.id].hi)}
	case opNegate:
		return corners("-", interval{}, args[0])
	case "+", "-", "*":
		return corners(x.op, args[0], args[1])
	case "/", "^":
		if args[1].lo >= truth(x.op == "/") && (x.op == "/" || args[0].lo >= 1) {
			return corners(x.op, args[0], args[1])
		}
		return anything
	case "%":
		return interval{min(0, args[1].lo), max(0, args[1].hi)}
	case "abs":
		return interval{0, max(args[0].hi, saturate("-", 0, args[0].lo))}
	case "min", "max":
		r := args[0]
		for _, arg := range args {
			if x.op == "min" {
				r = interval{min(r.lo, arg.lo), min(r.hi, arg.hi)}
			} else {
				r = interval{max(r.lo, arg.lo), max(r.hi, arg.hi)}
			}
		}
		return r
	case opSlice:
		return args[0]
	case "join", "border":
		return hull(args)
	case "sum":
		var total interval
		for k, arg := range x.args {
			for a := x.axis; a != nil && a != x.scope; a = a.parent {
				args[k] = corners("*", args[k], e.lengths[a.id])
			}
			if arg.rank > 0 {
				args[k] = corners("*", args[k], e.count(arg))
			}
			total = corners("+", total, args[k])
		}
		return total
	case "len":
		if list := x.args[0]; list.op == opName && list.path != nil {
			return e.lengths[list.path[len(list.args)].id]
		}
		return interval{0, MaxValues}
	case "count":
		return interval{0, e.count(x.args[0]).hi}
	case "num":
		return anything
	}
	return interval{0, 1}
}

// corners bounds an operation that only rises or only falls with each operand.
func corners(op string, a, b interval) interval {
	v := [...]int{saturate(op, a.lo, b.lo), saturate(op, a.lo, b.hi), saturate(op, a.hi, b.lo), saturate(op, a.hi, b.hi)}
	return interval{slices.Min(v[:]), slices.Max(v[:])}
}

func hull(all []interval) interval {
	r := all[0]
	for _, other := range all {
		r = interval{min(r.lo, other.lo), max(r.hi, other.hi)}
	}
	return r
}
