package spec

import (
	"maps"
	"slices"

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
		if e.op != "abs" && b.onRepeatedLine(e) && len(e.args) == 1 && first.op == opName && first.rank == 0 {
			return e.at.mistake(i18n.Text{
				En: `on a repeated line this is about one value; put "where" on a line of its own for %s over all the records`,
				Ko: `반복되는 줄에서는 값 하나에 대한 조건이 됩니다. 모든 레코드의 %s 값이라면 "where"를 따로 한 줄에 쓰세요`,
			}, e.at.text)
		}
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
	// This would be about one record's numbers or one word's letters, which is seldom what is meant.
	if b.onRepeatedLine(e) && !slices.ContainsFunc(e.args, func(arg *expr) bool { return arg.rank > truth(arg.isText()) }) {
		return e.at.mistake(i18n.Text{
			En: `on a repeated line a condition is about one record; put "where %s" on a line of its own for records that differ, or write distinct(join(…)) for values within one`,
			Ko: `반복되는 줄의 조건은 레코드 하나에 대한 것입니다. 레코드끼리 달라야 하면 "where %s"처럼 따로 한 줄에 쓰고, 한 레코드 안의 값끼리라면 distinct(join(…))으로 쓰세요`,
		}, e.at.text)
	}
	if !fits("L+", e.args) {
		e.args = []*expr{{op: "join", args: e.args, kind: e.args[0].kind, rank: 1, at: e.at}}
	}
	return nil
}

// onRepeatedLine reports whether an expression stands on the same line as "N lines:".
func (b *binder) onRepeatedLine(e *expr) bool {
	return b.block.kind == records && len(b.positions) > 0 && b.block.at.line == e.at.line
}
