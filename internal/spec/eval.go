package spec

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// An env evaluates expressions at one position in an input.
type env struct {
	*data
	at   []int  // by axis: the item that the position is in
	each [2]int // i and j, in a condition on every position of a list

	// failed is the first expression that had no value, and why is the reason. The
	// caller clears it.
	failed *expr
	why    i18n.Text

	running []*runningTotal
	kept    []*keptAggregate
	// assumed gives some calls of functions, by their text, another value than their own.
	assumed map[string]int

	tracing bool
	trace   []cell // the single values that were read while tracing
	work    int    // values looked at, by which searches are bounded
}

func newEnv(d *data) env { return env{data: d, at: make([]int, len(d.spec.axes))} }

var (
	dividesByZero = i18n.Text{En: "%s divides by zero", Ko: "%s: 0으로 나눕니다"}
	overflows     = i18n.Text{En: "%s does not fit 64 bits", Ko: "%s: 64비트를 넘습니다"}
	doesNotExist  = i18n.Text{En: "%s does not exist", Ko: "%s: 없는 값입니다"}
)

func (v *env) fail(e *expr, why i18n.Text) int {
	if v.failed == nil {
		v.failed, v.why = e, why
	}
	return 0
}

// moveTo sets the position to one item of an axis.
func (v *env) moveTo(a *axis, item int) {
	for ; a.parent != nil; a = a.parent {
		v.at[a.id] = item
		parent := min(v.at[a.parent.id], len(v.starts[a.id])-2)
		if from, to := v.inside(a, parent); from <= item && item < to { // as it mostly is, which spares a search
			item = parent
		} else {
			item = v.parentOf(a, item)
		}
	}
}

// save returns the position, for restore to go back to.
func (v *env) save() []int { return slices.Clone(v.at) }

func (v *env) restore(at []int) { copy(v.at, at) }

// setAt moves to a value, and returns its SET.
func (v *env) setAt(c cell) set {
	if c.fixed != nil {
		return c.fixed
	}
	v.moveTo(c.axis, c.item)
	return v.setOf(c.field, nil)
}

// position returns where the current item of an axis is in its list, from 1.
func (v *env) position(a *axis) int { return v.at[a.id] - v.starts[a.id][v.at[a.parent.id]] + 1 }

func truth(b bool) int {
	if b {
		return 1
	}
	return 0
}

// eval returns the value of an expression that is not a list.
func (v *env) eval(e *expr) int {
	switch e.op {
	case opConst:
		return e.value
	case opName:
		c, ok := v.cell(e)
		if !ok {
			return v.fail(e, doesNotExist)
		}
		if v.tracing {
			v.trace = append(v.trace, c)
		}
		return v.get(c)
	case opPosition:
		return v.position(e.axis)
	case opEach:
		return v.each[e.value]
	case "not":
		return truth(v.eval(e.args[0]) == 0)
	case "or":
		return truth(v.eval(e.args[0]) != 0 || v.eval(e.args[1]) != 0)
	case "and", opChain:
		for _, arg := range e.args {
			if v.eval(arg) == 0 {
				return 0
			}
		}
		return 1
	case "==", "!=", "<", "<=", ">", ">=":
		if e.args[0].rank+e.args[1].rank > 0 {
			return truth(v.firstBreach(e) < 0)
		}
		return truth(compares(e.op, cmp.Compare(v.eval(e.args[0]), v.eval(e.args[1]))))
	case opCompareText:
		return truth(v.firstTextBreach(e) < 0)
	case opNegate:
		return v.calculate(e, "-", 0, v.eval(e.args[0]))
	case "+", "-", "*", "/", "%", "^":
		return v.calculate(e, e.op, v.eval(e.args[0]), v.eval(e.args[1]))
	}
	if value, ok := v.assumed[e.at.text]; ok {
		return value
	}
	return v.call(e)
}

// compares reports whether a comparison holds, given the sign of left minus right.
func compares(op string, sign int) bool {
	switch op {
	case "==":
		return sign == 0
	case "!=":
		return sign != 0
	case "<":
		return sign < 0
	case "<=":
		return sign <= 0
	case ">":
		return sign > 0
	}
	return sign >= 0
}

func (v *env) calculate(e *expr, op string, a, b int) int {
	if b == 0 && (op == "/" || op == "%") {
		return v.fail(e, dividesByZero)
	}
	result, ok := calculate(op, a, b)
	if !ok {
		return v.fail(e, overflows)
	}
	return result
}

// calculate does arithmetic, with a divisor that is not 0. On overflow it returns
// false, and the end of the 64-bit range that was passed.
func calculate(op string, a, b int) (int, bool) {
	var result int
	var ok, negative bool
	switch op {
	case "+":
		result = a + b
		ok, negative = result > a == (b > 0), b < 0
	case "-":
		result = a - b
		ok, negative = result < a == (b > 0), b > 0
	case "*":
		high, low := bits.Mul(distance(a, 0), distance(b, 0))
		result, negative = a*b, a < 0 != (b < 0)
		ok = high == 0 && low <= math.MaxInt64+uint(truth(negative))
	case "/":
		result, ok = a/b-truth(a%b != 0 && a < 0 != (b < 0)), a != math.MinInt64 || b != -1
	case "%":
		result, ok = a%b+b*truth(a%b != 0 && a < 0 != (b < 0)), true
	case "^":
		return power(a, b)
	}
	switch {
	case ok:
		return result, true
	case negative:
		return math.MinInt64, false
	}
	return math.MaxInt64, false
}

// power is a^b, rounded down like a division if b is negative.
func power(a, b int) (int, bool) {
	if -1 <= a && a <= 1 && b != 0 {
		b = 2 - b&1
	}
	result, ok := truth(b >= 0), true
	for ; b > 0 && ok; b-- {
		result, ok = calculate("*", result, a)
	}
	return result, ok
}

// locate follows a name's subscripts, and returns the items that they leave: some of
// one axis, or a single one if the name is then a value.
func (v *env) locate(e *expr) (a *axis, from, to int, ok bool) {
	a, from = e.scope, v.at[e.scope.id]
	for k, subscript := range e.args {
		n := v.eval(subscript)
		a = e.path[k]
		from, to = v.inside(a, from)
		if n < 1 || n > to-from {
			return a, 0, 0, false
		}
		from += n - 1
	}
	return a, from, from + 1, true
}

// cell returns the place of a name that is one value.
func (v *env) cell(e *expr) (cell, bool) {
	if e.path != nil {
		_, item, _, ok := v.locate(e)
		return cell{e.fields[0], item}, ok
	}
	n := 1
	if len(e.args) > 0 {
		n = v.eval(e.args[0])
	}
	for _, p := range v.gather(nil, e.fields, e.scope, v.at[e.scope.id]) {
		v.work++
		if 1 <= n && n <= p.to-p.from {
			return cell{p.field, p.from + n - 1}, true
		}
		n -= p.to - p.from
	}
	return cell{}, false
}

// parts returns the places of all values of a list, or of a name that is one value.
func (v *env) parts(e *expr) (parts []part) {
	switch {
	case e.op == "join":
		for _, arg := range e.args {
			parts = append(parts, v.parts(arg)...)
		}
		return parts
	case e.op == opSlice:
		return cutParts(v.parts(e.args[0]), v.eval(e.args[1]), v.eval(e.args[2]))
	case e.op == "border":
		return v.border(e.args[0])
	case e.path == nil && e.rank > 0:
		return v.gather(nil, e.fields, e.scope, v.at[e.scope.id])
	case e.rank == 0:
		if c, ok := v.cell(e); ok {
			return []part{{c.field, c.item, c.item + 1}}
		}
	default:
		if a, from, to, ok := v.locate(e); ok {
			from, to = v.below(e.fields[0].axis, a, from, to)
			return []part{{e.fields[0], from, to}}
		}
	}
	v.fail(e, doesNotExist)
	return nil
}

// list returns the values of an expression, which the caller must not change.
func (v *env) list(e *expr) []int {
	if e.rank == 0 {
		return []int{v.eval(e)}
	}
	values := v.join(v.parts(e))
	v.work += len(values)
	return values
}

// firstBreach compares a list with a value, or with another list position by
// position, and returns the first position at which the comparison fails, or -1.
func (v *env) firstBreach(e *expr) int {
	left, right := v.list(e.args[0]), v.list(e.args[1])
	stepL, stepR := min(e.args[0].rank, 1), min(e.args[1].rank, 1)
	if stepL == stepR && len(left) != len(right) {
		return 0
	}
	for k := range max(stepL*len(left), stepR*len(right)) {
		if !compares(e.op, cmp.Compare(left[k*stepL], right[k*stepR])) {
			return k
		}
	}
	return -1
}

// firstTextBreach is firstBreach for whole strings.
func (v *env) firstTextBreach(e *expr) int {
	left, right := v.texts(e.args[0]), v.texts(e.args[1])
	for k := 0; k < max(len(left), len(right)) && min(len(left), len(right)) > 0; k++ {
		if !compares(e.text, strings.Compare(left[min(k, len(left)-1)], right[min(k, len(right)-1)])) {
			return k
		}
	}
	return -1
}

func (v *env) texts(e *expr) (texts []string) {
	if e.op == opQuoted {
		return []string{e.text}
	}
	for _, row := range v.strings(e) {
		texts, v.work = append(texts, v.text(row)), v.work+row.to-row.from
	}
	return texts
}

// strings returns the places of the strings that a name stands for, empty ones too.
func (v *env) strings(e *expr) (rows []part) {
	if e.path == nil {
		return v.rowsOf(v.parts(e))
	}
	f := e.fields[0]
	a, from, to, ok := v.locate(e)
	if !ok {
		v.fail(e, doesNotExist)
	}
	for from, to = v.below(f.axis.parent, a, from, to); from < to; from++ {
		first, end := v.inside(f.axis, from)
		rows = append(rows, part{f, first, end})
	}
	return rows
}

// holds reports whether a condition is true at the current position. One on every
// position of a list is left at the first where it is not.
func (v *env) holds(c *cond) bool {
	return v.forEach(c, func() bool { return v.holdsHere(c) })
}

// holdsHere passes over positions that lack a neighbour, as the last does in a[i] < a[i+1].
func (v *env) holdsHere(c *cond) bool {
	v.failed = nil
	v.work++
	ok := v.eval(c.expr) != 0
	if c.over != nil && v.failed != nil && v.why == doesNotExist {
		v.failed, ok = nil, true
	}
	return ok && v.failed == nil
}

// forEach sets i and j to each position that a condition is about, until visit returns false.
func (v *env) forEach(c *cond, visit func() bool) bool {
	if c.over == nil {
		return visit()
	}
	size := [2]int{1, 1}
	for k := range size {
		if c.each[k] {
			size[k] = v.length(c.over)
		}
	}
	if c.each[1] && c.over.rank > 1 {
		size[1] = 0
		for _, row := range v.strings(c.over) {
			size[1] = max(size[1], row.to-row.from)
		}
	}
	for i := range size[0] {
		for j := range size[1] {
			v.each = [2]int{i + 1, j + 1}
			if !visit() {
				return false
			}
		}
	}
	return true
}
