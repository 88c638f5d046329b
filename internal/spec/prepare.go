package spec

import (
	"math"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/scan"
)

// This file works out, once, what generating and shrinking need to know of a description.

// A size parameter is one of the numbers that say how large a case is: a field such as N or K, or a
// length that is a range or ends at a sentinel.
type parameter struct {
	id    int
	field *field
	axis  *axis
	last  uint // the most that it can be above its lowest value

	sizes  bool         // whether the number of values depends on it
	bounds bool         // whether another field's SET does
	needs  []*parameter // those in its upper limit, as N is for M in "M 0..N*N"
}

// unstatedLength is the most records that "until" generates, unless a condition on len
// says otherwise. The statement's own limit is unknown, and may be low.
const unstatedLength = 100

func (s *Spec) prepare() error {
	conds := s.conditions()
	s.findLimits(conds)
	s.findParameters()
	s.findEdges(conds)
	s.findSteps(conds)
	for _, a := range s.axes {
		for _, st := range a.body {
			for _, c := range st.conds {
				if c.implied == nil {
					s.imply(c, st)
				}
			}
		}
	}
	e := s.newEstimate()
	total := e.block(s.axes[0])
	for _, a := range s.axes {
		if a.body != nil {
			a.leastValues = max(1, e.block(a).lo)
		}
		for _, st := range a.body {
			slices.SortStableFunc(st.conds, func(a, b *cond) int { return a.turn() - b.turn() })
			a.constrained = a.constrained || st.conds != nil || st.fields == nil
		}
	}
	if total.lo > MaxValues {
		return s.longest(e).at.mistake(smallestTooLarge, MaxValues)
	}
	for _, d := range s.parameters {
		if d.field != nil {
			d.last = distance(e.values[d.field.id].lo, e.values[d.field.id].hi)
		} else {
			d.last = distance(e.lengths[d.axis.id].lo, e.lengths[d.axis.id].hi)
		}
	}
	s.findDimensions(e)
	s.setMaxBytes(e, total.hi)
	if err := s.setMostValues(total.hi); err != nil {
		return err
	}
	return s.findWitness()
}

var smallestTooLarge = i18n.Text{
	En: "even the smallest input has more than the limit of %d values; lower the least size",
	Ko: "가장 작은 입력도 값의 개수가 한도(%d개)를 넘습니다. 크기의 하한을 낮추세요",
}

// longest returns the axis with the highest least length.
func (s *Spec) longest(e *estimate) *axis {
	return slices.MaxFunc(s.axes, func(a, b *axis) int { return saturate("-", e.lengths[a.id].lo, e.lengths[b.id].lo) })
}

// setMaxBytes leaves room for the largest input in UTF-16 with wide separators.
func (s *Spec) setMaxBytes(e *estimate, values int) {
	const padding, ceiling = 6, 128 << 20
	width := 0
	for _, f := range s.fields {
		width = max(width, e.width(f))
	}
	s.maxBytes = min(max(padding*(width+1)*min(values, MaxValues), scan.MaxBytes), ceiling) &^ (1<<20 - 1)
}

var wordsTooLong = i18n.Text{
	En: "with these words an input may take %d MB, and the limit is %d MB; shorten the words or lower the sizes",
	Ko: "이 단어들로는 입력이 %dMB까지 커지는데, 한도는 %dMB입니다. 단어를 줄이거나 크기를 낮추세요",
}

// setMostValues keeps generated inputs within what can be read back, and refuses a
// description whose words would make a gigabyte.
func (s *Spec) setMostValues(values int) error {
	const (
		generatedBytes = 22 * MaxValues // as many as the longest numbers take
		refusedBytes   = 1 << 30
	)
	s.mostValues = MaxValues
	if len(s.fields) == 0 {
		return nil
	}
	e := s.newEstimate()
	e.inBytes = true
	bytes := e.block(s.axes[0]).hi
	widest := slices.MaxFunc(s.fields, func(a, b *field) int { return e.width(a) - e.width(b) })
	perValue := e.width(widest) + 1
	if bytes < math.MaxInt64 {
		perValue = max(1, bytes/max(1, values))
	}
	if largest := perValue * min(values, MaxValues); largest > refusedBytes {
		return widest.at.mistake(wordsTooLong, largest>>20, refusedBytes>>20)
	}
	s.mostValues = min(MaxValues, generatedBytes/perValue)
	return nil
}

func (s *Spec) conditions() (conds []*cond) {
	for _, a := range s.axes {
		for _, st := range a.body {
			conds = append(conds, st.conds...)
		}
	}
	return conds
}

func (s *Spec) findParameters() {
	add := func(d *parameter) *parameter {
		d.id, s.parameters = len(s.parameters), append(s.parameters, d)
		return d
	}
	// used returns the parameters whose values an expression uses, and makes them if need be.
	var used func(e *expr) []*parameter
	used = func(e *expr) (parameters []*parameter) {
		if e == nil || e.op == "len" || e.op == "count" || e.op == "num" {
			return nil
		}
		for _, f := range e.fields {
			if f.kind == number && !f.hasWords && f.parameter == nil {
				f.parameter = add(&parameter{field: f})
			}
			if f.parameter != nil {
				parameters = append(parameters, f.parameter)
			}
		}
		for _, arg := range e.args {
			parameters = append(parameters, used(arg)...)
		}
		return parameters
	}
	for _, a := range s.axes[1:] {
		if a.free() {
			a.parameter = add(&parameter{axis: a, sizes: true})
			a.parameter.needs = used(a.hi)
		}
		for _, d := range append(used(a.lo), used(a.hi)...) {
			d.sizes = true
		}
	}
	for _, f := range s.fields {
		if f.isHeader() && f.parameter == nil && (f.fixed == nil || f.fixed.last() > 0) {
			f.parameter = add(&parameter{field: f})
		}
	}
	for _, f := range slices.Backward(s.fields) {
		for _, r := range f.ranges {
			if f.parameter != nil && f.parameter.sizes {
				f.parameter.needs = append(f.parameter.needs, used(r.hi)...)
				for _, d := range used(r.lo) { // as N is in "M N-1..10^5"
					d.sizes = true
				}
			}
			for _, g := range s.fields[:f.id] {
				if is := func(h *field) bool { return h == g }; r.lo.mentions(is) || r.hi.mentions(is) {
					if g.home == f.home {
						f.home.constrained = true
					}
					if g.parameter != nil {
						g.parameter.bounds = true
					}
				}
			}
		}
		if g, _ := f.ranges[len(f.ranges)-1].hi.shifted(); g != nil && g.parameter != nil && (f.parameter == nil || !f.parameter.sizes) {
			f.labels = g
		}
	}
}

// isHeader reports whether a field is a number that stands once for a whole test, as K does.
func (f *field) isHeader() bool {
	return !f.isList() && f.kind == number && !f.hasWords && f.places == 0 &&
		(f.home.parent == nil || f.home.kind == records && len(f.home.body) > 1)
}

// shifted recognises N, N-1 and N+1, and returns the field and what is added to it.
func (e *expr) shifted() (*field, int) {
	if e != nil && (e.op == "+" || e.op == "-") && e.args[1].op == opConst {
		if f, shift := e.args[0].shifted(); f != nil {
			return f, saturate(e.op, shift, e.args[1].value)
		}
	}
	if f := e.single(); f != nil && e.rank == 0 && e.path != nil {
		return f, 0
	}
	return nil, 0
}

// findLimits notes what conditions such as len(s) <= 50 and len(s) < len(t) ask of lengths,
// so that those are met when a length is drawn.
func (s *Spec) findLimits(conds []*cond) {
	for _, a := range s.axes[1:] {
		// A program need not cope with an input that has nothing before its sentinel.
		a.wanted = interval{truth(a.lo == nil), math.MaxInt64}
	}
	note := func(call *expr, op string, other *expr) {
		if call.op != "len" || call.args[0].single() == nil || other.rank > 0 {
			return
		}
		list := call.args[0]
		a := list.fields[0].axis.pathFrom(list.scope)[0]
		if home := list.fields[0].axis; home.kind == alternative && home.parent == a {
			a = home
		} else if list.path == nil {
			return
		}
		first, early := a.firstField(), true
		other.walk(func(e *expr) { early = early && e.op != opPosition })
		if other.op == opConst && a.kind != alternative {
			a.wanted = a.wanted.meet(satisfying(op, other.value))
		} else if early && !other.mentions(func(f *field) bool { return f.id >= first.id }) {
			a.limits = append(a.limits, limit{op, other})
		}
	}
	for _, c := range conds {
		if isComparison(c.op) && c.over == nil {
			note(c.args[0], c.op, c.args[1])
			note(c.args[1], mirrored(c.op), c.args[0])
		}
	}
	for _, a := range s.axes[1:] {
		if a.lo == nil && a.wanted.hi == math.MaxInt64 {
			a.wanted.hi = saturate("+", a.wanted.lo, unstatedLength-1)
		}
	}
}

// about recognises a comparison of a function's result, and turns it so that the call is on the left.
func (c *cond) about(function string) (call *expr, op string, other *expr) {
	switch {
	case !isComparison(c.op) || c.over != nil:
	case c.args[0].op == function:
		return c.args[0], c.op, c.args[1]
	case c.args[1].op == function:
		return c.args[1], mirrored(c.op), c.args[0]
	}
	return nil, "", nil
}

func mirrored(op string) string {
	switch op[0] {
	case '<':
		return ">" + op[1:]
	case '>':
		return "<" + op[1:]
	}
	return op
}

// satisfying bounds the x for which "x op v" holds.
func satisfying(op string, v int) interval {
	switch op {
	case "==":
		return interval{v, v}
	case "<", "<=":
		return interval{math.MinInt64, saturate("-", v, truth(op == "<"))}
	case ">", ">=":
		return interval{saturate("+", v, truth(op == ">")), math.MaxInt64}
	}
	return anything
}

// findEdges pairs the fields that a graph condition names, and then neighbours in a record
// that count the same things, since most descriptions of graphs have no condition.
func (s *Spec) findEdges(conds []*cond) {
	paired := map[*field]bool{}
	pair := func(a, b *field) {
		if a == nil || b == nil || a == b || paired[a] || paired[b] || a.stmt != b.stmt || a.isList() || b.isList() || a.home.kind != records {
			return
		}
		if a.id > b.id {
			a, b = b, a
		}
		if a.kind == number && !b.ranges[len(b.ranges)-1].hi.mentions(a.stmt.holds) {
			a.partner, paired[a], paired[b] = b, true, true
		}
	}
	for _, c := range conds {
		if n := len(c.args); c.op == "connected" || c.op == "simple" || c.op == "acyclic" {
			pair(c.args[n-2].single(), c.args[n-1].single())
		}
	}
	for k := 1; k < len(s.fields); k++ {
		if a, b := s.fields[k-1], s.fields[k]; a.labels != nil && a.labels == b.labels && a.parameter == nil {
			pair(a, b)
		}
	}
}
