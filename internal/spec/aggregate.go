package spec

import "slices"

// A description such as "Q lines: x 1..max(a)" asks for max(a) once for each record. This
// file keeps such a value until what it depends on changes, so that the cost stays linear.

// A keptAggregate is the last value of one call of count, sum, min or max.
type keptAggregate struct {
	call *expr
	// scope is the innermost block that the value depends on. It is nil for a value
	// that is not kept: a constant, or one that depends on a position such as i.
	scope *axis

	valid  bool
	item   int // the item of scope that the value is for
	values int // how many values its fields had, since a list may still be growing
	value  int
}

// aggregate evaluates count, sum, min or max.
func (v *env) aggregate(e *expr) int {
	// Repairing evaluates with a trace or with assumed values, and a kept value has neither.
	if v.tracing || len(v.assumed) > 0 {
		return v.computeAggregate(e)
	}
	if e.args[0].op == opSlice && e.canRun() {
		return v.ofSlice(e)
	}
	kept := v.keptFor(e)
	if kept.scope == nil {
		return v.computeAggregate(e)
	}
	item, values := v.at[kept.scope.id], v.valuesUsedBy(e)
	if !kept.valid || kept.item != item || kept.values != values {
		kept.value = v.computeAggregate(e)
		kept.valid, kept.item, kept.values = v.failed == nil, item, values
	}
	return kept.value
}

func (v *env) computeAggregate(e *expr) int {
	if e.op == "count" {
		return v.occurrences(e)
	}
	return v.reduce(e)
}

// keptFor returns the place where a call's value is kept.
func (v *env) keptFor(e *expr) *keptAggregate {
	for _, kept := range v.kept {
		if kept.call == e {
			return kept
		}
	}
	kept := &keptAggregate{call: e}
	byPosition := false
	e.walk(func(part *expr) {
		byPosition = byPosition || part.op == opPosition || part.op == opEach || part.axis != nil
		if part.op == opName && (kept.scope == nil || part.scope.within(kept.scope)) {
			kept.scope = part.scope
		}
	})
	if byPosition {
		kept.scope = nil
	}
	v.kept = append(v.kept, kept)
	return kept
}

// valuesUsedBy counts the values, so far, of the fields that an expression names.
func (v *env) valuesUsedBy(e *expr) (n int) {
	for _, f := range e.fields {
		n += len(v.values[f.id])
	}
	for _, arg := range e.args {
		n += v.valuesUsedBy(arg)
	}
	return n
}

// forgetWithin drops the kept values that depend on a field in an axis or below it.
func (v *env) forgetWithin(a *axis) {
	v.forget(func(f *field) bool { return f.axis.within(a) })
}

// forget drops the kept values that depend on a field that has changed.
func (v *env) forget(changed func(*field) bool) {
	v.running = slices.DeleteFunc(v.running, func(total *runningTotal) bool { return total.list.mentions(changed) })
	v.forgetKept(changed)
}

func (v *env) forgetKept(changed func(*field) bool) {
	for _, kept := range v.kept {
		if kept.valid && kept.call.mentions(changed) {
			kept.valid = false
		}
	}
}

// truncate removes the items of an axis from n on.
func (v *env) truncate(a *axis, n int) {
	v.forgetKept(func(f *field) bool { return f.axis.within(a) })
	v.data.truncate(a, n)
	for _, total := range v.running {
		total.dropRemoved(v, a)
	}
}
