package spec

import (
	"math/big"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// This file parses expressions, loosest operator first. Names are resolved later, in
// bind.go, since one condition may serve several alternatives.

func (p *parser) condition() (*expr, error) {
	return p.binary(p.conjunction, func() bool { return p.peek(0).is("or") && !p.alternativeFollows() })
}

func (p *parser) conjunction() (*expr, error) {
	return p.binary(p.negation, func() bool { return p.peek(0).is("and") })
}

func (p *parser) negation() (*expr, error) {
	if t := p.peek(0); p.accept("not") {
		e, err := p.negation()
		return p.node("not", t, e), err
	}
	return p.comparison()
}

func isComparison(op string) bool {
	return op == "==" || op == "!=" || op == "<" || op == "<=" || op == ">" || op == ">="
}

// comparison turns a < b <= c into a chain of a < b and b <= c.
func (p *parser) comparison() (*expr, error) {
	first := p.peek(0)
	left, err := p.sum()
	var links []*expr
	for err == nil && p.peek(0).kind == symbol && isComparison(p.peek(0).text) {
		op, right := p.next().text, left
		if right, err = p.sum(); err == nil {
			links = append(links, &expr{op: op, args: []*expr{left, right}, at: left.at.through(right.at)})
			left = right
		}
	}
	if len(links) == 0 {
		return left, err
	}
	return p.node(opChain, first, links...), err
}

func (p *parser) sum() (*expr, error) {
	return p.binary(p.product, func() bool { return p.peek(0).is("+", "-") })
}

func (p *parser) product() (*expr, error) {
	return p.binary(p.signed, func() bool { return p.peek(0).is("*", "/", "%") })
}

// signed makes -10^9 the negative of a power, as in a statement.
func (p *parser) signed() (*expr, error) {
	first := p.peek(0)
	if p.accept("-") {
		e, err := p.signed()
		return p.node(opNegate, first, e), err
	}
	p.accept("+")
	base, err := p.operand()
	if err != nil || !p.accept("^") {
		return base, err
	}
	exponent, err := p.signed()
	return p.node("^", first, base, exponent), err
}

func (p *parser) binary(operand func() (*expr, error), more func() bool) (*expr, error) {
	first := p.peek(0)
	left, err := operand()
	for err == nil && more() {
		op, right := p.next().text, left
		right, err = operand()
		left = p.node(op, first, left, right)
	}
	return left, err
}

// node returns an expression that was written from a token to the last one read.
func (p *parser) node(op string, first token, args ...*expr) *expr {
	return &expr{op: op, args: args, at: p.since(first)}
}

func (p *parser) operand() (*expr, error) {
	t := p.peek(0)
	switch {
	case t.kind == numeral:
		p.next()
		if next := p.peek(0); next.at.from == t.at.to && (next.kind == name && !isRepeatWord(next) || next.is("(")) {
			if next.kind == name && !p.isDefined(next.text) { // as in 10만
				return nil, t.at.mistake(onlyDigits)
			}
			return nil, next.at.mistake(multiply)
		} else if next.kind == numeral && next.text[0] == '0' { // as in 100 000
			return nil, t.at.mistake(onlyDigits)
		}
		whole, fraction, _ := strings.Cut(t.text, ".")
		if v, _ := new(big.Int).SetString(whole+fraction, 10); len(fraction) > maxPlaces || v.BitLen() > 64 {
			return nil, t.at.mistake(tooLarge, t.text)
		}
		return &expr{op: opConst, text: whole + fraction, places: len(fraction), at: t.at}, nil
	case t.kind == word || t.kind == characters:
		p.next()
		return &expr{op: opQuoted, text: t.text, at: t.at}, nil
	case p.accept("("):
		inner, err := p.condition()
		if err == nil {
			err = p.expect(")")
			inner.at = p.since(t)
		}
		return inner, err
	case t.is("|"):
		return nil, t.at.mistake(i18n.Text{En: "write abs(x) for an absolute value, and len(s) for a length", Ko: "절댓값은 abs(x), 길이는 len(s)로 쓰세요"})
	case t.kind != name:
		return nil, p.expected(i18n.Text{En: "a number or a name", Ko: "수나 이름"})
	}
	p.next()
	if p.peek(0).is("(") && (p.peek(0).at.from == t.at.to || functions[t.text] != nil) {
		return p.call(t)
	}
	if f := functions[t.text]; f != nil && p.binder().lookUp(t.text) == nil {
		return nil, t.at.mistake(usedAs, t.text, f.example)
	}
	e := &expr{op: opName, text: t.text}
	for p.accept("[") {
		subscript, err := p.condition()
		if err == nil && p.accept("..") {
			return p.slice(t, e, subscript)
		}
		if err == nil {
			err = p.closeBracket()
		}
		if err != nil {
			return nil, err
		}
		e.args = append(e.args, subscript)
	}
	e.at = p.since(t)
	return e, nil
}

// slice reads the rest of a[lo..hi], which began at the token start.
func (p *parser) slice(start token, list, lo *expr) (*expr, error) {
	list.at = start.at
	hi, err := p.sum()
	if err == nil {
		err = p.closeBracket()
	}
	return &expr{op: opSlice, args: []*expr{list, lo, hi}, at: p.since(start)}, err
}

func (p *parser) closeBracket() error {
	if p.peek(0).is(",") {
		return p.peek(0).at.mistake(i18n.Text{En: "brackets hold one length: write g[N][M] for a grid, and N 1..100 for a range", Ko: "대괄호에는 길이 하나만 씁니다. 격자는 g[N][M], 범위는 N 1..100처럼 쓰세요"})
	}
	return p.expect("]")
}

func (p *parser) call(function token) (*expr, error) {
	if functions[function.text] == nil {
		if p.isDefined(function.text) {
			return nil, p.peek(0).at.mistake(multiply)
		}
		if guess := nearest(function.text, functionNames()); guess != "" {
			return nil, function.at.mistake(i18n.Text{En: "there is no function %s; did you mean %s?", Ko: "%s 함수는 없습니다. 혹시 %s인가요?"}, function.text, guess)
		}
		return nil, function.at.mistake(i18n.Text{En: "there is no function %s; the functions are %s", Ko: "%s 함수는 없습니다. 쓸 수 있는 함수: %s"},
			function.text, strings.Join(functionNames(), ", "))
	}
	p.next()
	var args []*expr
	for more := !p.peek(0).is(")"); more; more = p.accept(",") {
		arg, err := p.condition()
		if err != nil {
			return nil, err
		}
		args = append(args, arg)
	}
	err := p.expect(")")
	return p.node(function.text, function, args...), err
}
