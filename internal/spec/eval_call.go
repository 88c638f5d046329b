package spec

import (
	"slices"
	"strconv"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// This file evaluates the functions, but for those on graphs.

// call evaluates a function that does not give a list.
func (v *env) call(e *expr) int {
	switch e.op {
	case "count", "sum", "min", "max":
		return v.aggregate(e)
	case "abs":
		x := v.eval(e.args[0])
		return max(x, v.calculate(e, "-", 0, x))
	case "len":
		return v.length(e.args[0])
	case "distinct":
		_, later := firstRepeat(v.keys(e.args))
		return truth(later < 0)
	case "sorted":
		return truth(v.firstUnsorted(e.args) < 0)
	case "prime":
		return truth(!slices.ContainsFunc(v.list(e.args[0]), func(x int) bool { v.work += 20; return !isPrime(x) }))
	case "num":
		return v.num(e)
	case "simple":
		return truth(v.firstNotSimple(e) < 0)
	case "connected":
		return truth(v.connected(e))
	}
	return truth(len(backEdges(v.edges(e))) == 0)
}

// occurrences evaluates count(list, x) or count(list, lo, hi).
func (v *env) occurrences(e *expr) (n int) {
	lo, hi := v.eval(e.args[1]), v.eval(e.args[len(e.args)-1])
	for _, x := range v.list(e.args[0]) {
		n += truth(lo <= x && x <= hi)
	}
	return n
}

// reduce evaluates sum, min or max.
func (v *env) reduce(e *expr) (result int) {
	seen := false
	for _, arg := range e.args {
		var values []int
		if e.axis != nil {
			values = v.terms(e, e.scope, v.at[e.scope.id])
		} else {
			values = v.list(arg)
		}
		for _, x := range values {
			switch {
			case e.op == "sum":
				result = v.calculate(e, "+", result, x)
			case !seen, x < result == (e.op == "min"):
				result, seen = x, true
			}
		}
	}
	if !seen && e.op != "sum" {
		v.fail(e, doesNotExist)
	}
	return result
}

// terms evaluates the argument of a total such as sum(N*M) for each record within one item of an axis.
func (v *env) terms(total *expr, outer *axis, item int) (values []int) {
	defer v.restore(v.save())
	for k, to := v.below(total.axis, outer, item, item+1); k < to; k++ {
		v.moveTo(total.axis, k)
		values = append(values, v.eval(total.args[0]))
	}
	v.work += len(values)
	return values
}

// length returns how many items a list has at its first level.
func (v *env) length(e *expr) int {
	if e.op != opName || e.path == nil {
		return len(v.list(e))
	}
	_, item, _, ok := v.locate(e)
	if !ok {
		return v.fail(e, doesNotExist)
	}
	from, to := v.inside(e.path[len(e.args)], item)
	return to - from
}

func (v *env) num(e *expr) int {
	var digits []byte
	for _, p := range v.parts(e.args[0]) {
		for _, x := range v.slice(p) {
			digits = v.spec.appendValue(digits, p.field, x)
		}
	}
	v.work += len(digits)
	n, err := strconv.Atoi(string(digits))
	if err != nil {
		return v.fail(e, i18n.Text{En: "%s is not a number of 64 bits", Ko: "%s: 64비트 정수가 아닙니다"})
	}
	return n
}

func (v *env) border(grid *expr) (parts []part) {
	rows := v.strings(grid)
	for k, row := range rows {
		if k == 0 || k == len(rows)-1 || row.to-row.from <= 2 {
			parts = append(parts, row)
		} else {
			parts = append(parts, part{row.field, row.from, row.from + 1}, part{row.field, row.to - 1, row.to})
		}
	}
	return parts
}

// ofStrings reports whether distinct and sorted take a list as whole strings, as they
// do with rows of characters.
func (e *expr) ofStrings() bool { return e.isText() && e.rank >= 2 }

// ranks returns a list's values, or for strings numbers that compare as they do.
func (v *env) ranks(e *expr) []int {
	if !e.ofStrings() {
		return v.list(e)
	}
	texts := v.texts(e)
	order, ranks := slices.Sorted(slices.Values(texts)), make([]int, len(texts))
	for k, text := range texts {
		ranks[k], _ = slices.BinarySearch(order, text)
	}
	return ranks
}

// columns returns the ranks of some lists, which are to be read across as tuples.
func (v *env) columns(lists []*expr) (columns [][]int) {
	for _, list := range lists {
		columns = append(columns, v.ranks(list))
		if len(columns[len(columns)-1]) != len(columns[0]) {
			v.fail(list, i18n.Text{En: "%s is not as long as the list beside it; join(a, b) makes one list of two", Ko: "%s: 옆의 목록과 길이가 다릅니다. 두 목록을 하나로 이으려면 join(a, b)를 쓰세요"})
			return make([][]int, len(lists))
		}
	}
	return columns
}

// keys returns a number for each tuple: its value, or for several lists a hash.
func (v *env) keys(lists []*expr) []int {
	columns := v.columns(lists)
	if len(columns) == 1 {
		return columns[0]
	}
	keys := make([]int, len(columns[0]))
	for _, column := range columns {
		for k, x := range column {
			keys[k] = mix(keys[k], x)
		}
	}
	return keys
}

// compareTuples orders two positions of some columns.
func compareTuples(columns [][]int, a, b int) int {
	for _, column := range columns {
		if column[a] != column[b] {
			return 1 - 2*truth(column[a] < column[b])
		}
	}
	return 0
}

func (v *env) firstUnsorted(lists []*expr) int {
	columns := v.columns(lists)
	for k := 1; k < len(columns[0]); k++ {
		if compareTuples(columns, k-1, k) > 0 {
			return k
		}
	}
	return -1
}
