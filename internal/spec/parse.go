package spec

import (
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// A parser builds a Spec line by line.
type parser struct {
	spec   *Spec
	lines  []sourceLine // those not yet begun
	tokens []token      // of the current line
	i      int

	block     *axis   // where fields are being added
	positions []*axis // what i and j stand for
}

func parse(source string) (*Spec, error) {
	lines, err := lex(source)
	if err != nil {
		return nil, err
	}
	if len(lines) == 0 {
		return nil, place{line: 1}.mistake(i18n.Text{
			En: "the description is empty; write a line such as N 1..100 for each line of the input",
			Ko: "입력 형식이 비어 있습니다. 입력의 각 줄마다 N 1..100 같은 줄을 쓰세요",
		})
	}
	p := &parser{spec: &Spec{source: source}, lines: lines}
	p.block = p.newAxis(wholeInput, nil, lines[0].tokens[0].at)
	if err = p.parseBlock(); err == nil && len(p.lines) > 0 {
		err = p.lines[0].tokens[0].at.mistake(badIndent)
	}
	return p.spec, err
}

var badIndent = i18n.Text{
	En: `this line's indentation matches no block; indent only the lines under "times:", all alike (a tab counts as 4 spaces)`,
	Ko: `들여쓰기가 어느 블록과도 맞지 않습니다. "times:" 아래의 줄만 똑같이 들여 쓰세요(탭은 공백 4칸)`,
}

func (p *parser) peek(ahead int) token { return p.tokens[min(p.i+ahead, len(p.tokens)-1)] }

func (p *parser) next() token {
	t := p.peek(0)
	p.i = min(p.i+1, len(p.tokens)-1)
	return t
}

func (p *parser) accept(symbol string) bool {
	if !p.peek(0).is(symbol) {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(symbol string) error {
	if p.accept(symbol) {
		return nil
	}
	return p.expected(`"` + symbol + `"`)
}

func (p *parser) expected(what any) error {
	t := p.peek(0)
	if t.kind == endOfLine {
		return t.at.mistake(i18n.Text{En: "the line ends where %s should come", Ko: "줄이 끝났습니다. 여기에 와야 할 것: %s"}, what)
	}
	return t.at.mistake(i18n.Text{En: "%s should come here, not %s", Ko: "%[2]s 자리에 와야 할 것: %[1]s"}, what, t.at.text)
}

// since returns the place from a token to the last one read.
func (p *parser) since(first token) place { return first.at.through(p.tokens[max(p.i-1, 0)].at) }

func (p *parser) newAxis(kind axisKind, parent *axis, at place) *axis {
	a := &axis{id: len(p.spec.axes), kind: kind, parent: parent, at: at}
	p.spec.axes = append(p.spec.axes, a)
	if parent != nil {
		parent.children = append(parent.children, a)
	}
	return a
}

// parseBlock reads the lines that are indented as the next one is.
func (p *parser) parseBlock() error {
	indent := p.lines[0].indent
	for len(p.lines) > 0 && p.lines[0].indent >= indent {
		line := p.lines[0]
		p.lines, p.tokens, p.i, p.positions = p.lines[1:], line.tokens, 0, nil
		var err error
		switch {
		case p.peek(0).is("where"): // people indent it under the line that it is about
			err = p.parseOwnWhere()
		case line.indent > indent:
			err = p.peek(0).at.mistake(badIndent)
		default:
			err = p.parseStatement(line.indent)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func isRepeatWord(t token) bool { return t.kind == name && (t.text == "lines" || t.text == "times") }

func (p *parser) parseStatement(indent int) error {
	first := p.peek(0)
	colon := slices.IndexFunc(p.tokens[p.i:], func(t token) bool { return t.is(":") })
	until := first.kind == name && first.text == "until"
	if !until && colon < 0 {
		for k, t := range p.tokens[p.i:] {
			if before := p.peek(max(k-1, 0)); k > 0 && isRepeatWord(t) && (before.kind != symbol || before.is(")", "]")) {
				return t.at.mistake(writeInstead, t.text+":", t.text)
			}
		}
		return p.parseLine()
	}
	if !until && (colon == 0 || !isRepeatWord(p.peek(colon-1))) {
		return p.peek(colon).at.mistake(i18n.Text{
			En: `write a repeat as "N lines:", "N times:" or "until '0':", and a field with no colon, as in N 1..100`,
			Ko: `반복은 "N lines:", "N times:", "until '0':"처럼 쓰고, 필드는 N 1..100처럼 콜론 없이 쓰세요`,
		})
	}
	outer, repeat := p.block, p.newAxis(records, p.block, first.at)
	var err error
	if until {
		err = p.parseSentinel(repeat)
	} else if err = p.parseLength(repeat); err == nil && !isRepeatWord(p.peek(0)) {
		err = p.expected(`"lines:"`)
	} else if err == nil {
		p.next()
	}
	if err == nil {
		err = p.expect(":")
	}
	if err != nil {
		return err
	}
	outer.body = append(outer.body, &stmt{repeat: repeat, at: p.since(first)})
	p.block = repeat
	defer func() { p.block = outer }()
	if p.peek(0).kind != endOfLine {
		p.positions = append(p.positions, repeat)
		return p.parseStatement(indent)
	}
	if len(p.lines) == 0 || p.lines[0].indent <= indent {
		return p.peek(0).at.mistake(i18n.Text{
			En: "nothing is repeated; write the fields after the colon, or indent the lines below",
			Ko: "반복할 내용이 없습니다. 콜론 뒤에 필드를 쓰거나 아래 줄들을 들여 쓰세요",
		})
	}
	return p.parseBlock()
}

func (p *parser) parseSentinel(repeat *axis) error {
	first := p.next()
	switch t := p.peek(0); {
	case t.kind == word && strings.TrimSpace(t.text) != "":
		repeat.sentinel = strings.Join(strings.Fields(t.text), " ")
		p.spec.useText(strings.ReplaceAll(repeat.sentinel, " ", ""))
	case t.kind == name && strings.EqualFold(t.text, "eof"):
	default:
		return p.expected(i18n.Text{En: "the last line in single quotes, such as '0 0', or eof", Ko: "'0 0'처럼 작은따옴표로 감싼 마지막 줄, 또는 eof"})
	}
	p.next()
	repeat.at, p.spec.ambiguous = p.since(first), true
	return nil
}

// parseLength reads the length of a repeat or a list, which may be a range.
func (p *parser) parseLength(a *axis) (err error) {
	first := p.peek(0)
	if a.lo, err = p.parseNumber(); err != nil {
		return err
	}
	a.hi = a.lo
	if p.accept("..") {
		p.spec.ambiguous = true
		if a.hi, err = p.parseNumber(); err != nil {
			return err
		}
	}
	a.at = p.since(first)
	if p.peek(0).is("~") {
		return p.peek(0).at.mistake(writeInstead, "..", "~")
	}
	if a.lo.places > 0 || a.hi.places > 0 {
		return a.at.mistake(needsWholeNumber, a.at.text)
	}
	return nil
}

// parseNumber reads arithmetic that gives one number.
func (p *parser) parseNumber() (*expr, error) {
	e, err := p.sum()
	if err != nil {
		return nil, err
	}
	return p.binder().number(e)
}

// parseLine reads a list of fields with its conditions, or several joined by "or".
func (p *parser) parseLine() error {
	outer, first := p.block, p.peek(0)
	defer func() { p.block = outer }()
	if !p.hasAlternatives() {
		_, _, err := p.parseFields()
		return p.endLine(err)
	}
	choice := &stmt{}
	outer.body, p.spec.ambiguous = append(outer.body, choice), true
	var unconditioned []*axis
	for more := true; more; more = p.accept("or") {
		p.block = p.newAxis(alternative, outer, p.peek(0).at)
		choice.alternatives = append(choice.alternatives, p.block)
		line, where, err := p.parseFields()
		if p.peek(0).is("or") && p.peek(1).kind == numeral {
			return p.peek(0).at.mistake(joinValues)
		} else if len(line.fields) > 0 && line.fields[0].isGrid() {
			return line.at.mistake(gridNotAlone)
		}
		choice.mayBeBlank, choice.mayIndent = choice.mayBeBlank || line.mayBeBlank, choice.mayIndent || line.mayIndent
		if p.peek(0).kind != endOfLine {
			if len(where) == 0 {
				unconditioned = append(unconditioned, p.block)
			}
		} else if len(where) > 0 {
			err = p.shareConditions(where, append(unconditioned, p.block))
		}
		if err != nil {
			return err
		}
	}
	choice.at = p.since(first)
	return p.endLine(nil)
}

func (p *parser) endLine(err error) error {
	switch t := p.peek(0); {
	case err != nil || t.kind == endOfLine:
		return err
	case t.kind == name && nearest(t.text, keywords[:1]) != "", t.text == "if":
		return t.at.mistake(writeInstead, "where", t.text)
	case t.kind == name && functions[t.text] != nil && p.peek(1).kind != numeral:
		return t.at.mistake(i18n.Text{En: `a condition goes after "where", as in where %s`, Ko: `조건은 where %s처럼 "where" 뒤에 쓰세요`}, functions[t.text].example)
	case t.kind == symbol && isComparison(t.text):
		return t.at.mistake(i18n.Text{En: `a comparison belongs after "where"`, Ko: `비교는 "where" 뒤에 쓰세요`})
	case t.kind != symbol:
		return t.at.mistake(i18n.Text{En: "a comma is missing before %s", Ko: "%s 앞에 쉼표가 빠졌습니다"}, t.at.text)
	}
	return p.expected(i18n.Text{En: "a comma or the end of the line", Ko: "쉼표나 줄의 끝"})
}

// hasAlternatives reports whether an "or" in the rest of the line starts another list of fields.
func (p *parser) hasAlternatives() bool {
	defer func(i int) { p.i = i }(p.i)
	for inWhere, depth := false, 0; p.peek(0).kind != endOfLine; p.next() {
		switch t := p.peek(0); {
		case t.is("("):
			depth++
		case t.is(")"):
			depth--
		case t.is("where"):
			inWhere = true
		case t.is("or") && depth == 0 && (!inWhere || p.alternativeFollows()):
			return true
		}
	}
	return false
}

// alternativeFollows tells an "or" between lists of fields from one inside a condition:
// a field is a literal alone, or a name that a SET follows.
func (p *parser) alternativeFollows() bool {
	after := 2
	for depth := 0; p.peek(after).kind != endOfLine && (depth > 0 || p.peek(after).is("[")); after++ {
		if p.peek(after).is("[") {
			depth++
		} else if p.peek(after).is("]") {
			depth--
		}
	}
	next := p.peek(after)
	if p.peek(1).kind == word {
		return next.kind == endOfLine || next.is(",", "or", "~", "|", "where")
	}
	return p.peek(1).kind == name && (next.kind > symbol || next.is("-") && slices.ContainsFunc(
		p.tokens[p.i+after:min(p.i+after+5, len(p.tokens))], func(t token) bool { return t.is("..", "|") }))
}

var gridNotAlone = i18n.Text{En: "a grid takes whole lines, so it needs a line of the description to itself", Ko: "격자는 여러 줄을 차지하므로 입력 형식의 한 줄에 혼자 써야 합니다"}

// parseFields reads one list of fields and its conditions.
func (p *parser) parseFields() (line *stmt, where []*expr, err error) {
	line, first := &stmt{}, p.peek(0)
	p.block.body = append(p.block.body, line)
	for glued := false; ; {
		if err := p.parseField(line, glued); err != nil {
			return line, nil, err
		}
		glued = p.accept("~")
		if !glued && (!p.accept(",") || p.peek(0).kind == endOfLine || p.peek(0).is("where")) {
			break
		}
	}
	line.at = p.since(first)
	if len(line.fields) > 1 && slices.ContainsFunc(line.fields, (*field).isGrid) {
		return line, nil, line.at.mistake(gridNotAlone)
	}
	p.spec.classify(line)
	if where, err = p.parseWhere(); err != nil || p.block.kind == alternative && p.peek(0).kind == endOfLine {
		return line, where, err // those that end a line of alternatives are shared out by the caller
	}
	for _, e := range where {
		if err := p.addCondition(e, line); err != nil {
			return line, nil, err
		}
	}
	return line, where, nil
}

// classify decides how a line is to be read.
func (s *Spec) classify(line *stmt) {
	line.numeric, line.mayBeBlank = true, true
	for _, f := range line.fields {
		onLine := func(g *field) bool { return g.stmt == line }
		if f.kind == char || f.hasWords || f.places > 0 || f.glued || f.isList() && (f.axis.free() || f.axis.lo.mentions(onLine)) {
			line.numeric = false
		}
		spaces := f.kind == char && f.fixed.has(' ')
		if !spaces && (!f.isList() || f.axis.lo.op == opConst && f.axis.lo.value > 0 || !f.axis.free()) {
			line.mayBeBlank = false
		}
		line.mayIndent = line.mayIndent || spaces && f == line.fields[0]
		s.ambiguous = s.ambiguous || f.glued || spaces
	}
	line.numeric = line.numeric && len(line.fields) > 0
}
