package spec

import (
	"maps"
	"math/big"
	"slices"
	"strconv"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// A function says how one is called. Each form has a letter for each argument: L for a
// list of fields' values, N for a number, V for a value like the first argument's, and
// A for any of these. A + repeats the letter before it.
type function struct {
	forms   []string
	example string
}

var functions = map[string]*function{
	"count":     {[]string{"LV", "LVV"}, "count(a, 1), count(a, 1, 5)"},
	"sum":       {[]string{"A+"}, "sum(a)"},
	"min":       {[]string{"A+"}, "min(a), min(N, 10)"},
	"max":       {[]string{"A+"}, "max(a), max(N, 10)"},
	"abs":       {[]string{"N"}, "abs(x)"},
	"len":       {[]string{"L"}, "len(s)"},
	"join":      {[]string{"F+"}, "join(a, b)"},
	"distinct":  {[]string{"L+", "F+"}, "distinct(a), distinct(r, c)"},
	"sorted":    {[]string{"L+"}, "sorted(a)"},
	"border":    {[]string{"G"}, "border(g) == 1"},
	"connected": {[]string{"NLL"}, "connected(n, a, b)"},
	"simple":    {[]string{"LL"}, "simple(a, b)"},
	"acyclic":   {[]string{"LL"}, "acyclic(a, b)"},
	"prime":     {[]string{"N", "L"}, "prime(p)"},
	"num":       {[]string{"F"}, "num(s)"},
}

var usedAs = i18n.Text{En: "%s is used as in %s", Ko: "%s의 사용법: %s"}

func functionNames() []string { return slices.Sorted(maps.Keys(functions)) }

// fits reports whether arguments match a form. F is a field, list or not, and G a grid.
func fits(form string, args []*expr) bool {
	repeats := form[len(form)-1] == '+'
	if len(args) == 0 || !repeats && len(args) != len(form) {
		return false
	}
	for k, arg := range args {
		var ok bool
		switch form[k*truth(!repeats)] {
		case 'L':
			ok = arg.rank > 0
		case 'N':
			ok = needNumber(arg) == nil
		case 'V':
			ok = arg.rank == 0
		case 'A':
			ok = arg.op != opQuoted && arg.kind == number
		case 'F':
			ok = arg.rank > 0 || arg.op == opName
		case 'G':
			ok = arg.rank == 2 && arg.op == opName && arg.fields[0].isList()
		}
		if !ok {
			return false
		}
	}
	return true
}

// call checks the arguments of a function, and sets the type of its result.
func (b *binder) call(e *expr) (err error) {
	if !slices.ContainsFunc(functions[e.op].forms, func(form string) bool { return fits(form, e.args) }) {
		if len(e.args) > 0 && slices.ContainsFunc(e.args, func(arg *expr) bool { return arg.single() != nil && arg.rank == 0 && arg.scope.parent != nil }) {
			return e.at.mistake(i18n.Text{
				En: `%s needs a list, as in %s; a name in a repeat is a list only after it, so put "where" on a line of its own, outside the repeat`,
				Ko: `%s에는 %s처럼 목록이 필요합니다. 반복 안의 이름은 반복이 끝난 뒤에야 목록이 되므로 "where"를 반복 밖에 따로 한 줄로 쓰세요`,
			}, e.op, functions[e.op].example)
		}
		return e.at.mistake(usedAs, e.op, functions[e.op].example)
	}
	first := e.args[0]
	switch e.op {
	case "count":
		for k := 1; k < len(e.args) && err == nil; k++ {
			e.args[k], err = b.like(e.args[k], first)
		}
		if err == nil {
			_, err = align(e.args)
		}
	case "sum", "min", "max", "abs":
		e.places, err = align(e.args)
	case "join", "border":
		e.kind, e.places, e.rank = first.kind, first.places, 1
	case "distinct":
		return b.distinct(e)
	}
	return err
}

// distinct makes one list of single values, as in distinct(x, y, z).
func (b *binder) distinct(e *expr) error {
	if fits("L+", e.args) {
		return nil
	}
	// On a repeated line this would be about one record, which is seldom what is meant.
	if b.block.kind == records && len(b.positions) > 0 && b.block.at.line == e.at.line && !slices.ContainsFunc(e.args, func(arg *expr) bool { return arg.rank > 0 }) {
		return e.at.mistake(i18n.Text{
			En: `on a repeated line a condition is about one record; put "where %s" on a line of its own for records that differ, or write distinct(join(…)) for values within one`,
			Ko: `반복되는 줄의 조건은 레코드 하나에 대한 것입니다. 레코드끼리 달라야 하면 "where %s"처럼 따로 한 줄에 쓰고, 한 레코드 안의 값끼리라면 distinct(join(…))으로 쓰세요`,
		}, e.at.text)
	}
	e.args = []*expr{{op: "join", args: e.args, kind: e.args[0].kind, rank: 1, at: e.at}}
	return nil
}

// call evaluates a function that does not give a list.
func (v *env) call(e *expr) int {
	switch e.op {
	case "count":
		lo, hi, n := v.eval(e.args[1]), v.eval(e.args[len(e.args)-1]), 0
		for _, x := range v.list(e.args[0]) {
			n += truth(lo <= x && x <= hi)
		}
		return n
	case "sum", "min", "max":
		return v.reduce(e)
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

func isPrime(x int) bool {
	const trialLimit = 1 << 20 // below this, division is quicker than the general test
	if x >= trialLimit {
		return big.NewInt(int64(x)).ProbablyPrime(0) // exact for 64 bits
	}
	for d := 2; d*d <= x; d++ {
		if x%d == 0 {
			return false
		}
	}
	return x >= 2
}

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

// ofStrings reports whether distinct and sorted take a list as strings, not as
// characters. A grid with room for every cell to differ, such as a puzzle's, is not.
func (e *expr) ofStrings() bool {
	if !e.isText() || e.rank < 2 {
		return false
	}
	f := e.fields[0]
	if !f.isGrid() || f.axis.free() || f.axis.hi.op != opConst || f.axis.parent.hi.op != opConst {
		return true
	}
	area, _ := calculate("*", f.axis.hi.value, f.axis.parent.hi.value)
	return uint(area) > f.fixed.last()+1
}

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
		if columns = append(columns, v.ranks(list)); len(columns[len(columns)-1]) != len(columns[0]) {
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

// mix adds a value to a hash. Two of MaxValues tuples share one about once in a million inputs.
func mix(hash, x int) int {
	h := uint64(hash)*0x9e3779b97f4a7c15 + uint64(x) + 1
	h = (h ^ h>>31) * 0xd6e8feb86659fd93
	h = (h ^ h>>29) * 0x9e3779b97f4a7c15
	return int(h ^ h>>32)
}

// firstRepeat returns the first key that came before, and where it did, or -1 for both.
func firstRepeat(keys []int) (earlier, later int) {
	seen := newKeySet(len(keys))
	for k, key := range keys {
		if !seen.add(key) {
			return slices.Index(keys, key), k
		}
	}
	return -1, -1
}

// A keySet is a set with room for a known number of keys. It is several times quicker
// than a map, and distinct is most of the work of validating.
type keySet struct {
	slots   []int
	hasZero bool
}

func newKeySet(n int) *keySet {
	size := 4
	for size < 2*n {
		size *= 2
	}
	return &keySet{slots: make([]int, size)}
}

func (s *keySet) slot(key int) *int {
	for k := mix(0, key); ; k++ {
		if slot := &s.slots[k&(len(s.slots)-1)]; *slot == 0 || *slot == key {
			return slot
		}
	}
}

func (s *keySet) has(key int) bool { return key == 0 && s.hasZero || key != 0 && *s.slot(key) == key }

// add reports whether the key is new.
func (s *keySet) add(key int) bool {
	slot := s.slot(key)
	isNew := *slot != key || key == 0 && !s.hasZero
	*slot, s.hasZero = key, s.hasZero || key == 0
	return isNew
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
