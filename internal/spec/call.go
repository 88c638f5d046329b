package spec

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/lazy"
)

// A description that ends in a "call:" line is of a function's arguments. Its inputs are
// generated and shrunk like any others, and differ only in their written form: one JSON
// value a line. This file parses that line, and the files beside it write and read that form.

// A Call is the function whose arguments a description gives.
type Call struct {
	Name      string
	Arguments []Argument
}

// An Argument is one of a call's.
type Argument struct {
	// Name is the field's name, or what the call line says if that is more than a name.
	Name string
	// Form is "", or the word around the name: "bool", "chars", "text", "tree", "bst" or "linked".
	Form string

	fields []*field // several for a row such as [a, b]
	isRow  bool
	stmt   *stmt  // for text
	shape  *field // for tree
}

// Call returns the description's call, or nil if it is of standard input.
func (s *Spec) Call() *Call { return s.call }

var (
	callLine     = lazy.Regexp(`(?m)^[ \t]*call[ \t]*:.*$`)
	callSyntax   = lazy.Regexp(`^\s*call\s*:\s*([\pL_$][\pL\w$]*)\s*\((.*)\)\s*;?\s*$`)
	callArgument = lazy.Regexp(`^\s*(?:\[([^\]]*)\]|(\w+)\(\s*([\pL\w]+)\s*\)|([\pL\w]+))\s*(?:,|$)`)
	treeArgument = lazy.Regexp(`\btree\(\s*([\pL\w]+)\s*\)`)
)

// shapeSuffix names the field that a tree's shape is kept in.
const shapeSuffix = "_shape"

// parseWithCall parses a description that may end in a call line.
func parseWithCall(source string) (*Spec, error) {
	span := callLine().FindStringIndex(source)
	if span == nil {
		return parse(source)
	}
	line, _, _ := strings.Cut(source[span[0]:span[1]], "#")
	at := place{line: 1 + strings.Count(source[:span[0]], "\n"), source: []rune(line), text: strings.TrimSpace(line)}
	at.to = len(at.source)
	for after := range strings.Lines(source[span[1]:]) {
		after = strings.TrimSpace(after)
		if after != "" && after[0] != '#' {
			return nil, at.mistake(callNotLast)
		}
	}
	// Each node of a tree gets a number whose two bits say which children it has.
	fields := source[:span[0]]
	for _, m := range treeArgument().FindAllStringSubmatch(line, -1) {
		fields += fmt.Sprintf("%s%s[len(%[1]s)] 0..3\n", m[1], shapeSuffix)
	}
	s, err := parse(fields)
	if err != nil {
		return nil, err
	}
	s.source = source
	return s, s.parseCall(line, at)
}

func (s *Spec) parseCall(line string, at place) error {
	m := callSyntax().FindStringSubmatch(line)
	if m == nil {
		return at.mistake(callMalformed)
	}
	s.call = &Call{Name: m[1]}
	for rest := m[2]; strings.TrimSpace(rest) != ""; {
		parts := callArgument().FindStringSubmatch(rest)
		if parts == nil {
			return at.mistake(callMalformed)
		}
		rest = rest[len(parts[0]):]
		argument, err := s.bindArgument(parts[1], parts[2], parts[3]+parts[4], at)
		if err != nil {
			return err
		}
		s.call.Arguments = append(s.call.Arguments, argument)
	}
	for _, f := range s.fields {
		isConstant := f.fixed != nil && f.fixed.last() == 0 && !f.isList()
		if !s.isPassed(f) && !isConstant && s.countedBy(f) == nil {
			return f.at.mistake(notPassed, f.label())
		}
	}
	return nil
}

// bindArgument finds the fields of a row, or of a name with its form.
func (s *Spec) bindArgument(row, form, name string, at place) (Argument, error) {
	a := Argument{Name: name, Form: form, isRow: name == ""}
	names := []string{name}
	if a.isRow {
		a.Name, names = "["+row+"]", strings.Split(row, ",")
	}
	for _, name := range names {
		f := s.fieldNamed(strings.TrimSpace(name))
		if f == nil {
			return a, at.mistake(callUnknownName, strings.TrimSpace(name))
		}
		a.fields = append(a.fields, f)
		inAlternative := slices.ContainsFunc(s.pathTo(f.home), func(a *axis) bool { return a.kind == alternative })
		if f.home != a.fields[0].home || inAlternative && form != "text" {
			return a, at.mistake(callBadRow, a.Name)
		}
	}
	f := a.fields[0]
	switch form {
	case "", "chars", "linked":
	case "bool":
		if len(f.fixed) == 0 || f.fixed[0].lo < 0 || f.fixed[len(f.fixed)-1].hi > 1 || f.places > 0 {
			return a, at.mistake(callBadBool, name)
		}
	case "text":
		a.stmt = s.topStatement(f)
	case "tree", "bst":
		a.shape = s.fieldNamed(name + shapeSuffix)
		if f.kind != number || f.hasWords || f.places > 0 || len(s.pathTo(f.axis)) != 1 {
			return a, at.mistake(callBadTree, form, name)
		}
	default:
		return a, at.mistake(callUnknownForm, form)
	}
	return a, nil
}

func (s *Spec) fieldNamed(name string) *field {
	for _, f := range s.fields {
		if f.name == name && name != "" {
			return f
		}
	}
	return nil
}

// pathTo returns the axes from the whole input down to one.
func (s *Spec) pathTo(a *axis) []*axis { return a.pathFrom(s.axes[0]) }

// topStatement returns the statement, outside any repeat, that a field is in.
func (s *Spec) topStatement(f *field) *stmt {
	path := s.pathTo(f.home)
	if len(path) == 0 {
		return f.stmt
	}
	i := slices.IndexFunc(s.axes[0].body, func(st *stmt) bool { return st.repeat == path[0] || slices.Contains(st.alternatives, path[0]) })
	return s.axes[0].body[i]
}

func (s *Spec) isPassed(f *field) bool {
	return slices.ContainsFunc(s.call.Arguments, func(a Argument) bool {
		return slices.Contains(a.fields, f) || a.shape == f || a.stmt != nil && a.stmt == s.topStatement(f)
	})
}

// countedBy returns an axis whose length gives a field's value, as m is the length of "m lines:".
func (s *Spec) countedBy(f *field) *axis {
	for _, a := range s.axes[1:] {
		if count, _ := a.lo.shifted(); count == f && !a.free() {
			return a
		}
	}
	return nil
}

var (
	callNotLast   = i18n.Text{En: "the call line must be the last", Ko: "call 줄은 맨 마지막에 있어야 합니다"}
	callMalformed = i18n.Text{
		En: "write the call as in call: solution(n, [a, b, cost])",
		Ko: "call: solution(n, [a, b, cost]) 같은 형태로 쓰세요"}
	callUnknownName = i18n.Text{En: "the call passes %s, but no field has that name", Ko: "%s 이름의 필드가 없습니다"}
	callUnknownForm = i18n.Text{
		En: "unknown form %s; an argument may be in bool(), chars(), text(), tree(), bst() or linked()",
		Ko: "%s 형식은 없습니다. 인자에는 bool(), chars(), text(), tree(), bst(), linked()를 쓸 수 있습니다"}
	callBadRow = i18n.Text{
		En: "%s must be fields of one record; pass a line with alternatives as text(NAME)",
		Ko: "%s: 한 레코드의 필드들이어야 합니다. 여러 형태가 있는 줄은 text(이름)으로 넘기세요"}
	callBadBool = i18n.Text{En: "bool(%s) needs a field whose values are 0|1", Ko: "bool(%s)에는 값이 0|1인 필드가 필요합니다"}
	callBadTree = i18n.Text{En: "%s(%s) needs one list of numbers", Ko: "%s(%s)에는 수의 목록 하나가 필요합니다"}
	notPassed   = i18n.Text{
		En: "the call does not pass %s, and it is not the length of something that it does pass",
		Ko: "%s 필드는 call 줄에서 넘기지 않고, 넘기는 값의 길이도 아닙니다"}
)
