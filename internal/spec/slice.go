package spec

import (
	"cmp"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// A condition such as count(s[1..i], '(') >= count(s[1..i], ')') speaks of what came before.
// Few random lists meet it, and repairing one afterwards is slow. So the filler checks it after
// each item, and draws that item again if need be. Running totals keep that linear.

const opSlice = "slice"

var sliceNeedsList = i18n.Text{
	En: `%s needs a list of single values; a name in a repeat is a list only after it, so put "where" on a line of its own`,
	Ko: `%s: 값의 목록이 필요합니다. 반복 안의 이름은 반복이 끝난 뒤에야 목록이 되므로 "where"를 따로 한 줄로 쓰세요`}

func bindSlice(e *expr) error {
	list := e.args[0]
	if list.op != opName || list.rank != 1 {
		return e.at.mistake(sliceNeedsList, e.at.text)
	}
	e.kind, e.places, e.rank = list.kind, list.places, 1
	return cmp.Or(needNumber(e.args[1]), needNumber(e.args[2]))
}

// cutParts returns the values lo to hi of a list, counted from 1, as far as it has them.
func cutParts(parts []part, lo, hi int) (cut []part) {
	before := 0
	for _, p := range parts {
		length := p.to - p.from
		from, to := min(max(lo, 1)-1-before, length), min(max(hi, 0)-before, length)
		from = max(from, 0)
		if from < to {
			cut = append(cut, part{p.field, p.from + from, p.from + to})
		}
		before += length
	}
	return cut
}

// summed returns the list of a count or a sum, without any slice of it.
func (e *expr) summed() *expr {
	if list := e.args[0]; list.op == opSlice {
		return list.args[0]
	}
	return e.args[0]
}

// canRun reports whether a call is a count or a sum that a running total can give.
func (e *expr) canRun() bool {
	if e.op != "count" && (e.op != "sum" || len(e.args) != 1) || e.axis != nil {
		return false
	}
	list := e.summed()
	varies := slices.ContainsFunc(e.args[1:], func(bound *expr) bool { return bound.op != opConst })
	return list.op == opName && list.rank == 1 && len(list.args) == 0 && !varies
}

// firstAxis returns the axis whose items a list's values come from.
func (e *expr) firstAxis() *axis { return e.fields[0].axis.pathFrom(e.scope)[0] }

// A runningTotal has a count or a sum for every start of one list.
type runningTotal struct {
	call, list *expr
	item       int   // of the list's scope
	totals     []int // totals[n] is of the first n values
	lengths    []int // lengths[k] is how many values the first k items of its first axis have
}

// runningTotalOf returns the totals of a call's list, as far as that has been filled.
func (v *env) runningTotalOf(call *expr) *runningTotal {
	list := call.summed()
	at := slices.IndexFunc(v.running, func(t *runningTotal) bool { return t.call == call })
	if at < 0 {
		at, v.running = len(v.running), append(v.running, &runningTotal{call: call, list: list, item: -1})
	}
	t, a := v.running[at], list.firstAxis()
	if item := v.at[list.scope.id]; item != t.item {
		t.item, t.totals, t.lengths = item, []int{0}, []int{0}
	}
	from, to := v.inside(a, t.item)
	for item := from + len(t.lengths) - 1; item < to; item++ {
		parts := []part{{list.fields[0], item, item + 1}}
		if list.path == nil {
			parts = v.gather(nil, list.fields, a, item)
		} else if item >= len(v.values[list.fields[0].id]) {
			break
		}
		for _, x := range v.join(parts) {
			if call.op == "count" {
				x = truth(call.args[1].value <= x && x <= call.args[len(call.args)-1].value)
			}
			t.totals = append(t.totals, saturate("+", t.totals[len(t.totals)-1], x))
		}
		t.lengths = append(t.lengths, len(t.totals)-1)
	}
	return t
}

// keep drops all but the first items.
func (t *runningTotal) keep(items int) {
	if items < len(t.lengths)-1 {
		t.lengths = t.lengths[:items+1]
		t.totals = t.totals[:t.lengths[items]+1]
	}
}

// dropRemoved follows the removal of some items of an axis.
func (t *runningTotal) dropRemoved(v *env, removed *axis) {
	switch a := t.list.firstAxis(); {
	case t.item < 0:
	case a == removed && t.item == len(v.starts[a.id])-2:
		from, to := v.inside(a, t.item)
		t.keep(to - from)
	case a.within(removed):
		t.item = -1
	}
}

// ofSlice evaluates a count or a sum of a slice.
func (v *env) ofSlice(call *expr) int {
	totals, slice := v.runningTotalOf(call).totals, call.args[0]
	hi := min(max(v.eval(slice.args[2]), 0), len(totals)-1)
	before := min(max(v.eval(slice.args[1]), 1)-1, hi)
	return totals[hi] - totals[before]
}

// findSteps gives each axis the conditions that can be checked as its items are filled.
func (s *Spec) findSteps(conds []*cond) {
	for _, c := range conds {
		if c.looksBack() {
			a := c.over.firstAxis()
			a.steps = append(a.steps, c)
			c.length = &expr{op: "sum", args: []*expr{c.over}}
		}
	}
	for _, c := range conds {
		if c.op != "==" || c.over != nil || c.args[0].op != "count" || c.args[1].op != "count" || !c.args[0].canRun() || !c.args[1].canRun() {
			continue
		}
		if a := c.args[0].summed().firstAxis(); a.steps != nil && a == c.args[1].summed().firstAxis() {
			a.balances = append(a.balances, c)
		}
	}
}

// looksBack reports whether a condition has a slice, and needs nothing after position i.
func (c *cond) looksBack() bool {
	if c.over == nil || c.each[1] || c.over.rank != 1 {
		return false
	}
	isEarlier := func(e *expr) bool {
		return e.op == opEach || e.op == "-" && e.args[0].op == opEach && e.args[1].op == opConst && e.args[1].value >= 0
	}
	last, hasSlice, looksOn := c.over.fields[len(c.over.fields)-1], false, false
	var visit func(e *expr)
	visit = func(e *expr) {
		switch {
		case e.op == opSlice:
			hasSlice, looksOn = true, looksOn || !isEarlier(e.args[2]) || e.args[0].firstAxis() != c.over.firstAxis()
		case e.op == opName && e.fields[0].axis.within(c.over.firstAxis()):
			looksOn = looksOn || len(e.args) != 1 || !isEarlier(e.args[0]) || e.path == nil
		case e.op == opName:
			looksOn = looksOn || e.fields[0].id > last.id
		default:
			for _, arg := range e.args {
				visit(arg)
			}
		}
	}
	visit(c.expr)
	return hasSlice && !looksOn
}

// stepHolds reports whether an axis's list is valid so far, with so many items still to come.
// Two counts that must end equal have to be within that many of each other.
func (b *filler) stepHolds(a *axis, left int) bool {
	for _, c := range a.steps {
		b.each[0] = len(b.runningTotalOf(c.length).totals) - 1
		if b.each[0] > 0 && !b.holdsHere(c) {
			return false
		}
	}
	for _, c := range a.balances {
		x, y := b.runningTotalOf(c.args[0]).totals, b.runningTotalOf(c.args[1]).totals
		if distance(x[len(x)-1], y[len(y)-1]) > uint(left) {
			return false
		}
	}
	return true
}

// settleStep changes the newest value of a list until its steps hold, and reports whether they do.
func (b *filler) settleStep(f *field, allowed set, filled, left int) bool {
	const draws = 12
	newest := len(b.values[f.id]) - 1
	for draw := range uint(2 * draws) {
		if b.stepHolds(f.axis, left) {
			return true
		}
		// Random values first, and then those nearest to the simplest, in turn.
		v := allowed.at(nearSimplest(f, allowed, min(draw%draws, allowed.last())))
		if b.random && draw < draws {
			v = allowed.draw(b.rand)
		}
		b.values[f.id][newest] = v
		for _, total := range b.running {
			if total.list.firstAxis() == f.axis {
				total.keep(filled - 1)
			}
		}
		b.forgetKept(func(other *field) bool { return other == f })
	}
	return b.stepHolds(f.axis, left)
}
