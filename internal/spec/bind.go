package spec

import (
	"cmp"
	"math/big"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// A binder resolves the names in an expression, checks its types, and works out
// what is constant. It returns a new tree.
type binder struct {
	spec      *Spec
	block     *axis
	positions []*axis // what i and j stand for
	each      [2]bool // whether they range over a list instead
}

func (p *parser) binder() *binder {
	b := &binder{spec: p.spec, block: p.block, positions: p.positions[max(0, len(p.positions)-2):]}
	if len(b.positions) == 0 { // on a plain line, i is the number of the enclosing pass
		for a := p.block; a != nil; a = a.parent {
			if a.kind == records {
				b.positions = []*axis{a}
				break
			}
		}
	}
	return b
}

var (
	tooLarge         = i18n.Text{En: "%s does not fit 64 bits; describe a longer number as characters, as in s[1..100] \"0-9\"", Ko: "%s: 64비트를 넘습니다. 더 긴 수는 s[1..100] \"0-9\"처럼 문자로 나타내세요"}
	needsWholeNumber = i18n.Text{En: "a whole number is needed here, and %s is not one", Ko: "%s: 여기에는 정수가 필요합니다"}
)

// number binds an expression that must give one number.
func (b *binder) number(e *expr) (*expr, error) {
	bound, err := b.bind(e)
	if err != nil {
		return nil, err
	}
	return bound, needNumber(bound)
}

func needNumber(e *expr) error {
	switch {
	case e.op == opQuoted || e.kind == char && e.rank == 0:
		return e.at.mistake(i18n.Text{En: "a number is needed here, and %s is text", Ko: "%s: 여기에는 수가 필요한데 글자입니다"}, e.at.text)
	case e.rank > 0:
		return e.at.mistake(i18n.Text{
			En: "one number is needed here, and %[1]s is a list; write %[1]s[1], len(%[1]s) or sum(%[1]s), or move the condition to the line of its fields",
			Ko: "%[1]s: 목록입니다. 여기에는 수 하나가 필요합니다. %[1]s[1], len(%[1]s), sum(%[1]s)처럼 쓰거나 조건을 그 필드의 줄로 옮기세요",
		}, e.at.text)
	}
	return nil
}

// condition binds a condition on a line, or on a line of its own if that is nil. Where
// i or j subscripts a list of that line, it holds for every position of the list.
func (b *binder) condition(e *expr, line *stmt) (*cond, error) {
	c := &cond{}
	e.walk(func(e *expr) {
		name, subscripts := e.text, e.args
		if e.op == opSlice {
			name, subscripts = e.args[0].text, e.args[1:]
		} else if e.op != opName || len(e.args) == 0 {
			return
		}
		list, err := b.name(&expr{op: opName, text: name, at: e.at})
		if err != nil || list.fields == nil || list.scope != b.block || line != nil && list.fields[0].stmt != line {
			return
		}
		for _, subscript := range subscripts {
			subscript.walk(func(v *expr) {
				if k := slices.Index([]string{"i", "j"}, v.text); v.op == opName && k >= 0 && b.lookUp(v.text) == nil {
					b.each[k] = true
					if c.over == nil || list.rank > c.over.rank {
						c.over = list
					}
				}
			})
		}
	})
	var err error
	if c.expr, err = b.number(e); err != nil {
		return nil, err
	}
	if c.over != nil {
		c.each = b.each
	}
	if c.op == opName && line != nil || c.op == "border" {
		return nil, e.at.mistake(i18n.Text{En: `%s is not a condition; fields go before "where"`, Ko: `%s: 조건이 아닙니다. 필드는 "where" 앞에 쓰세요`}, e.at.text)
	}
	return c, nil
}

func (b *binder) bind(e *expr) (*expr, error) {
	if v, ok := foldWide(e); ok { // in wider arithmetic, so that 2^63-1 can be written
		if !v.IsInt64() {
			return nil, e.at.mistake(tooLarge, e.at.text)
		}
		return &expr{op: opConst, value: int(v.Int64()), places: e.places, at: e.at}, nil
	}
	out := &expr{op: e.op, text: e.text, at: e.at}
	if repeat := b.totalled(e); repeat != nil {
		inner := binder{spec: b.spec, block: repeat, positions: []*axis{repeat}}
		each, err := inner.number(e.args[0])
		if err != nil {
			return nil, err
		}
		out.args, out.axis, out.scope, out.places = []*expr{each}, repeat, b.block, each.places
		return out, nil
	}
	for _, arg := range e.args {
		bound, err := b.bind(arg)
		if err != nil {
			return nil, err
		}
		out.args = append(out.args, bound)
	}
	var err error
	switch {
	case e.op == opQuoted:
		return out, nil
	case e.op == opName:
		return b.name(out)
	case e.op == opSlice:
		err = bindSlice(out)
	case e.op == opChain && len(out.args) == 1:
		return out.args[0], nil
	case isComparison(e.op):
		err = b.comparison(out)
	case functions[e.op] != nil:
		err = b.call(out)
	default:
		err = arithmetic(out)
	}
	if err != nil {
		return nil, err
	}
	return fold(out)
}

// totalled returns the repeat that a total such as sum(N*M) or max(len(s)) runs over: the
// innermost that has a name in it and has ended. For any other expression it returns nil.
func (b *binder) totalled(e *expr) (repeat *axis) {
	if e.op != "sum" && e.op != "min" && e.op != "max" || len(e.args) != 1 || slices.Contains([]string{opName, "join", "border"}, e.args[0].op) {
		return nil
	}
	e.walk(func(e *expr) {
		if e.op != opName {
			return
		}
		for _, f := range b.lookUp(e.text) {
			if f.home.kind == records && f.home != b.block && f.home.within(cmp.Or(repeat, b.block)) {
				repeat = f.home
			}
		}
	})
	return repeat
}

// foldWide evaluates a numeral, or plain arithmetic on whole ones.
func foldWide(e *expr) (*big.Int, bool) {
	if e.op == opConst {
		return new(big.Int).SetString(e.text, 10)
	}
	if !slices.Contains([]string{opNegate, "+", "-", "*", "^"}, e.op) {
		return nil, false
	}
	const widest = 128 // bits; beyond this, the usual arithmetic reports the overflow
	var v []*big.Int
	for _, arg := range e.args {
		x, ok := foldWide(arg)
		if !ok || arg.places > 0 || x.BitLen() > widest {
			return nil, false
		}
		v = append(v, x)
	}
	switch e.op {
	case opNegate:
		return v[0].Neg(v[0]), true
	case "+":
		return v[0].Add(v[0], v[1]), true
	case "-":
		return v[0].Sub(v[0], v[1]), true
	case "*":
		return v[0].Mul(v[0], v[1]), true
	}
	if v[1].Sign() < 0 || v[1].Cmp(big.NewInt(widest)) > 0 {
		return nil, false
	}
	return v[0].Exp(v[0], v[1], nil), true
}

// fold replaces an operation on constants by its value.
func fold(e *expr) (*expr, error) {
	if (e.op == "/" || e.op == "%") && e.args[1].op == opConst && e.args[1].value == 0 {
		return nil, e.at.mistake(dividesByZero, e.at.text)
	}
	if slices.ContainsFunc(e.args, func(arg *expr) bool { return arg.op != opConst }) {
		return e, nil
	}
	var v env
	value := v.eval(e)
	if v.failed != nil {
		return nil, e.at.mistake(v.why, e.at.text)
	}
	return &expr{op: opConst, value: value, places: e.places, at: e.at}, nil
}

// rescale returns a number with more decimal places.
func rescale(e *expr, places int) (*expr, error) {
	if e.places == places {
		return e, nil
	}
	scale, _ := power(10, places-e.places)
	return fold(&expr{op: "*", args: []*expr{e, constant(scale)}, places: places, rank: e.rank, at: e.at})
}

// align gives all arguments the same decimal places, and returns how many.
func align(args []*expr) (places int, err error) {
	for _, arg := range args {
		places = max(places, arg.places)
	}
	for k, arg := range args {
		if arg.rank > 0 && arg.places != places {
			return 0, arg.at.mistake(i18n.Text{En: "%s has fewer decimal places than what it is used with", Ko: "%s: 함께 쓰인 값보다 소수 자릿수가 적습니다"}, arg.at.text)
		}
		if args[k], err = rescale(arg, places); err != nil {
			return 0, err
		}
	}
	return places, nil
}

func arithmetic(e *expr) (err error) {
	for _, arg := range e.args {
		if err := needNumber(arg); err != nil {
			return err
		}
	}
	switch e.op {
	case "+", "-", "%", opNegate:
		e.places, err = align(e.args)
	case "/":
		_, err = align(e.args)
	case "*":
		e.places = e.args[0].places + e.args[1].places
		if e.places > maxPlaces {
			return e.at.mistake(tooLarge, e.at.text)
		}
	case "^":
		if e.args[0].places+e.args[1].places > 0 {
			return e.at.mistake(i18n.Text{En: "^ takes whole numbers; multiply decimals with *", Ko: "^에는 정수만 쓸 수 있습니다. 소수는 *로 곱하세요"})
		}
	}
	return err
}

func (b *binder) comparison(e *expr) (err error) {
	left, right := e.args[0], e.args[1]
	if left.isText() || right.isText() {
		if (left.isText() || left.op == opQuoted) && (right.isText() || right.op == opQuoted) {
			e.kind, e.op, e.text = number, opCompareText, e.op
			return nil
		}
	}
	if e.args[0], err = b.like(left, right); err != nil {
		return err
	}
	if e.args[1], err = b.like(right, left); err != nil {
		return err
	}
	_, err = align(e.args)
	return err
}

// isText reports whether e is a string, or a list of strings, that a field spells.
func (e *expr) isText() bool {
	return e.op == opName && e.kind == char && e.rank > 0 && e.fields[0].isList()
}

// like returns e as a value of the same kind as other: 'x' is a character beside
// characters and a word beside words.
func (b *binder) like(e, other *expr) (*expr, error) {
	runes := []rune(e.text)
	switch {
	case e.op == opQuoted && other.kind == char && len(runes) == 1:
		return &expr{op: opConst, kind: char, value: int(runes[0]), at: e.at}, nil
	case e.op == opConst && e.kind == number && other.kind == char && e.places == 0 && 0 <= e.value && e.value <= 9:
		return &expr{op: opConst, kind: char, value: '0' + e.value, at: e.at}, nil
	case e.op == opQuoted && other.kind == char, e.op != opQuoted && e.kind == number && other.kind == char:
		return nil, e.at.mistake(i18n.Text{En: "%s holds characters, so write one character in quotes here, as in 'x'", Ko: "%s: 문자를 담고 있으므로 여기에는 'x'처럼 따옴표로 감싼 문자 하나를 쓰세요"}, other.at.text)
	case e.op == opQuoted:
		if v, ok := b.spec.wordValue(e.text); ok {
			return &expr{op: opConst, value: v, at: e.at}, nil
		}
		return nil, e.at.mistake(i18n.Text{En: "no field has the word %s", Ko: "%s: 어느 필드에도 없는 단어입니다"}, e.at.text)
	}
	return e, nil
}

// lookUp returns the latest field with a name, and those of its line's other
// alternatives, unless one of those is being read.
func (b *binder) lookUp(name string) (found []*field) {
	for _, f := range slices.Backward(b.spec.fields) {
		switch sibling := f.home.kind == alternative && b.block.kind == alternative && f.home != b.block && f.at.line == b.block.at.line; {
		case f.name != name || sibling:
		case found == nil, f.home.kind == alternative && f.at.line == found[0].at.line:
			found = append(found, f)
		}
	}
	slices.Reverse(found)
	return found
}

func (b *binder) name(e *expr) (*expr, error) {
	e.fields = b.lookUp(e.text)
	if e.fields == nil {
		return b.position(e)
	}
	f := e.fields[0]
	for e.scope = f.home; !b.block.within(e.scope); {
		e.scope = e.scope.parent
	}
	e.kind, e.places, e.path = f.kind, f.places, append([]*axis{}, f.axis.pathFrom(e.scope)...)
	for _, a := range f.axis.pathFrom(e.scope) {
		if a.kind == alternative {
			e.path = nil
		} else {
			e.rank++
		}
	}
	if e.path == nil {
		e.rank = min(e.rank, 1) // the values of the alternatives that were chosen, in order
	}
	if len(e.args) > e.rank {
		return nil, e.at.mistake(i18n.Text{En: "%s takes at most %d subscripts here", Ko: "여기서 %s에 붙일 수 있는 첨자는 %d개까지입니다"}, e.text, e.rank)
	}
	for _, subscript := range e.args {
		if err := needNumber(subscript); err != nil {
			return nil, err
		} else if subscript.places > 0 {
			return nil, subscript.at.mistake(needsWholeNumber, subscript.at.text)
		} else if subscript.op == opConst && subscript.value < 1 {
			return nil, subscript.at.mistake(i18n.Text{En: "subscripts count from 1: the first is %[1]s[1], and the last %[1]s[len(%[1]s)]", Ko: "첨자는 1부터 셉니다. 처음은 %[1]s[1], 마지막은 %[1]s[len(%[1]s)]입니다"}, e.text)
		}
	}
	e.rank -= len(e.args)
	return e, nil
}

// position binds i or j, and explains any other name that is not a field's.
func (b *binder) position(e *expr) (*expr, error) {
	switch k := slices.Index([]string{"i", "j"}, e.text); {
	case k < 0 || len(e.args) > 0:
	case b.each[k]:
		return &expr{op: opEach, value: k, at: e.at}, nil
	case k < len(b.positions):
		return &expr{op: opPosition, axis: b.positions[k], at: e.at}, nil
	default:
		return nil, e.at.mistake(i18n.Text{
			En: "%s has no meaning here: i is the position in a list or a repeat, and j the column of a grid",
			Ko: "%s: 여기서는 뜻이 없습니다. i는 목록이나 반복에서의 위치, j는 격자의 열입니다",
		}, e.text)
	}
	names := b.spec.names()
	if guess := nearest(e.text, names); guess != "" && guess != e.text {
		return nil, e.at.mistake(i18n.Text{En: "unknown name %s; did you mean %s?", Ko: "%s: 모르는 이름입니다. 혹시 %s인가요?"}, e.text, guess)
	} else if len(names) == 0 {
		return nil, e.at.mistake(i18n.Text{En: "unknown name %s; a name can be used only after its field", Ko: "%s: 모르는 이름입니다. 이름은 그 필드 뒤에서만 쓸 수 있습니다"}, e.text)
	}
	return nil, e.at.mistake(i18n.Text{En: "unknown name %s; the names before it are %s", Ko: "%s: 모르는 이름입니다. 앞에 나온 이름: %s"}, e.text, strings.Join(names, ", "))
}

func (s *Spec) names() (names []string) {
	for _, f := range s.fields {
		if f.name != "" && !slices.Contains(names, f.name) {
			names = append(names, f.name)
		}
	}
	return names
}
