package spec

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// This file words what is wrong with an input.

// nameOf names one value, with its position in each list that it is in.
func (v *env) nameOf(c cell) string {
	subscripts := ""
	for a, item := c.axis, c.item; a.parent != nil; a = a.parent {
		parent := v.parentOf(a, item)
		if a.kind != alternative {
			subscripts = fmt.Sprintf("[%d]%s", item-v.starts[a.id][parent]+1, subscripts)
		}
		item = parent
	}
	if c.name == "" {
		return c.label()
	}
	return c.name + subscripts
}

// outside words a value that is not in its SET.
func (v *env) outside(c cell) error {
	v.at[c.axis.id], v.failed = c.item, nil
	allowed := v.setOf(c.field, nil)
	switch name, value := v.nameOf(c), v.spec.show(c.field, v.get(c)); {
	case v.failed != nil:
		return v.why.Errorf(v.failed.at.text)
	case len(allowed) == 0:
		return i18n.Text{En: "%s is %s, but here %s allows no value", Ko: "%s의 값이 %s인데, 여기서 %s에 맞는 값은 없습니다"}.Errorf(name, value, c.at.text)
	case c.kind == char || c.hasWords:
		return i18n.Text{En: "%s is %s, not one of %s", Ko: "%s의 값이 %s인데, %s 중 하나여야 합니다"}.Errorf(name, value, v.spec.showSet(c.field, allowed))
	default:
		return i18n.Text{En: "%s is %s, outside the allowed range %s", Ko: "%s의 값이 %s인데, 허용 범위는 %s입니다"}.Errorf(name, value, v.spec.showSet(c.field, allowed))
	}
}

// nth returns the place of the value at an index of a list, or of a string's first character.
func (v *env) nth(list *expr, index int, ofStrings bool) (cell, bool) {
	if ofStrings {
		rows := v.strings(list)
		row := rows[min(index, len(rows)-1)]
		return cell{row.field, row.from}, row.from < row.to
	}
	for _, p := range v.parts(list) {
		if index < p.to-p.from {
			return cell{p.field, p.from + index}, true
		}
		index -= p.to - p.from
	}
	return cell{}, false
}

// breach words a condition that has just failed, and returns the value most to blame, if one is.
func (v *env) breach(c *cond) (culprit cell, err error) {
	if v.failed != nil {
		return cell{}, i18n.Text{En: "%s must hold, but %s", Ko: "조건 %s에 어긋납니다: %s"}.Errorf(c.written.text, v.why.With(v.failed.at.text))
	}
	var facts []string
	state := func(name, value string) {
		if fact := name + " = " + value; !slices.Contains(facts, fact) {
			facts = append(facts, fact)
		}
	}
	stateAt := func(lists []*expr, index int) {
		for _, list := range lists {
			if list.rank == 0 || index < 0 {
				continue
			}
			strs := list.ofStrings() || c.op == opCompareText
			if at, ok := v.nth(list, index, strs); ok && strs {
				name := v.nameOf(at)
				state(name[:strings.LastIndex(name, "[")], fmt.Sprintf("%.40q", v.text(v.rowsOf([]part{{at.field, at.item, at.item + 1}})[0])))
				culprit = at
			} else if ok {
				state(v.nameOf(at), v.spec.show(at.field, v.get(at)))
				culprit = at
			}
		}
	}
	switch {
	case c.op == "distinct":
		earlier, later := firstRepeat(v.keys(c.args))
		stateAt(c.args, earlier)
		stateAt(c.args, later)
	case c.op == "sorted":
		stateAt(c.args, v.firstUnsorted(c.args)-1)
		stateAt(c.args, v.firstUnsorted(c.args))
	case c.op == "simple":
		stateAt(c.args, v.firstNotSimple(c.expr))
	case c.op == "acyclic":
		stateAt(c.args, backEdges(v.edges(c.expr))[0])
	case c.op == opCompareText:
		stateAt(c.args, v.firstTextBreach(c.expr))
	case isComparison(c.op) && c.args[0].rank+c.args[1].rank > 0:
		stateAt(c.args, v.firstBreach(c.expr))
	case c.op != "connected":
		var visit func(e *expr)
		visit = func(e *expr) {
			if e.op == opName && e.rank == 0 {
				if at, ok := v.cell(e); ok {
					state(v.nameOf(at), v.spec.show(at.field, v.get(at)))
					culprit = at
				}
			} else if e != c.expr && functions[e.op] != nil && e.rank == 0 {
				state(e.at.text, v.spec.show(&field{places: e.places}, v.eval(e)))
			} else if e.op != opName {
				for _, arg := range e.args {
					visit(arg)
				}
			}
		}
		visit(c.expr)
	}
	if len(facts) == 0 {
		return culprit, i18n.Text{En: "%s must hold, but does not", Ko: "조건 %s에 어긋납니다"}.Errorf(c.written.text)
	}
	return culprit, i18n.Text{En: "%s must hold, but %s", Ko: "조건 %s에 어긋납니다: %s"}.Errorf(c.written.text, strings.Join(facts, ", "))
}
