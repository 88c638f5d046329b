package spec

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/lazy"
)

func (p *parser) parseField(line *stmt, glued bool) error {
	first := p.peek(0)
	newField := func() *field { return &field{home: p.block, axis: p.block, stmt: line, glued: glued, at: first.at} }
	if first.kind == word && !p.peek(1).is("|") {
		p.next()
		for text := range strings.FieldsSeq(first.text) { // '0 0' is two fields, and '' an empty line
			f := newField()
			f.ranges, glued = []span{p.wordSpan(f, text)}, false
			p.addField(f)
		}
		return nil
	}
	f := newField()
	if first.kind != word {
		if err := p.parseName(f, glued); err != nil {
			return err
		}
	}
	defer func(outer []*axis) { p.positions = outer }(p.positions)
	for p.peek(0).is("[") {
		if p.areBareLetters(1) {
			return p.peek(0).at.mistake(quoteLetters)
		}
		if f.isGrid() {
			return p.peek(0).at.mistake(i18n.Text{
				En: `a field has at most two lengths; for a third, put the grid under "H times:"`,
				Ko: `필드의 길이는 둘까지만 쓸 수 있습니다. 셋째 길이가 필요하면 격자를 "H times:" 아래에 쓰세요`,
			})
		}
		p.next()
		if f.isList() {
			f.axis.kind = rows
		}
		f.axis = p.newAxis(cells, f.axis, first.at)
		if err := p.parseLength(f.axis); err != nil {
			return err
		}
		if err := p.closeBracket(); err != nil {
			return err
		}
		p.positions = append(slices.Clip(p.positions), f.axis)
	}
	if err := p.parseSet(f); err != nil {
		return err
	}
	f.at = p.since(first)
	p.addField(f)
	return nil
}

func (p *parser) parseName(f *field, glued bool) error {
	t, next := p.peek(0), p.peek(1)
	switch {
	case glued && (t.kind == numeral || t.is("-", "(") || t.kind == name && (next.kind == endOfLine || next.is(",", "where", "+", "*", "/", "^") || p.isDefined(t.text))):
		return p.tokens[p.i-1].at.mistake(writeInstead, "..", "~")
	case t.kind == numeral && len(f.stmt.fields) > 0 && (next.kind == endOfLine || next.is(",")):
		return t.at.mistake(joinValues)
	case t.kind == name && next.kind == name && slices.Contains([]string{"int", "long", "string", "str"}, t.text) && !p.isDefined(next.text):
		return t.at.mistake(leaveOut, t.text)
	case t.kind == numeral || t.kind == characters:
		return t.at.mistake(i18n.Text{
			En: "a field starts with its name, as in N 1..100; a fixed value goes in single quotes",
			Ko: "필드는 N 1..100처럼 이름으로 시작합니다. 고정된 값은 작은따옴표로 감싸세요",
		})
	case t.kind != name:
		return p.expected(i18n.Text{En: "a field, such as N 1..100", Ko: "N 1..100 같은 필드"})
	case p.isDefined(t.text):
		return t.at.mistake(i18n.Text{En: "the name %s is taken; choose another", Ko: "%s: 이미 쓴 이름입니다. 다른 이름을 고르세요"}, t.text)
	}
	p.next()
	if t.text != "_" {
		f.name = t.text
	}
	return nil
}

// isDefined reports whether a name is in use in an open block. One inside a repeat
// that has ended may be used again, as for the edges and then the queries of a graph.
func (p *parser) isDefined(name string) bool {
	return slices.ContainsFunc(p.spec.fields, func(f *field) bool { return f.name == name && p.block.within(f.home) })
}

func (p *parser) addField(f *field) {
	constant := true
	for _, r := range f.ranges {
		constant = constant && r.lo.op == opConst && r.hi.op == opConst
		for _, bound := range []*expr{r.lo, r.hi} {
			bound.walk(func(e *expr) { f.perCell = f.perCell || e.op == opPosition && e.axis.kind >= rows })
		}
	}
	if constant {
		f.fixed = new(env).setOf(f, nil)
	}
	if f.kind == char {
		p.spec.uses = append(p.spec.uses, f.fixed...)
	}
	f.id = len(p.spec.fields)
	p.spec.fields, f.axis.fields, f.stmt.fields = append(p.spec.fields, f), append(f.axis.fields, f), append(f.stmt.fields, f)
}

func (p *parser) parseSet(f *field) error {
	switch t := p.peek(0); {
	case t.kind == endOfLine || t.is(",", "where", "or", "~") || t.kind == name && p.peek(1).kind > symbol:
		if t.kind == name && slices.Contains([]string{"in", "int", "is", "from"}, t.text) {
			return t.at.mistake(leaveOut, t.text)
		}
		if t.kind == name && (nearest(t.text, []string{"lines", "times"}) != "" || !p.isDefined(t.text)) {
			return f.at.mistake(i18n.Text{En: "each field needs its own values and a comma, as in %s 1..100, %s 1..100", Ko: "%s 1..100, %s 1..100처럼 필드마다 값의 범위와 쉼표가 필요합니다"}, f.label(), t.text)
		}
		if t.kind != name {
			return t.at.mistake(i18n.Text{En: `the values of %[1]s are missing; write %[1]s 1..100, or %[1]s "a-z" for characters`, Ko: `%[1]s의 값이 빠졌습니다. %[1]s 1..100처럼, 문자라면 %[1]s "a-z"처럼 쓰세요`}, f.label())
		}
	case p.areBareLetters(0), t.kind == word && !p.peek(1).is("|", "..") && (f.isList() && len(t.text) > 1 && !isNumeral(t.text) || len(t.text) == 3 && t.text[1] == '-'):
		return t.at.mistake(quoteLetters) // a list of one word, such as '.#', is never meant
	case t.kind == characters:
		f.kind = char
	}
	for more := true; more; more = p.accept("|") {
		var err error
		switch t := p.peek(0); {
		case (t.kind == characters) != (f.kind == char):
			err = t.at.mistake(i18n.Text{En: "characters in double quotes cannot be mixed with numbers or words", Ko: "큰따옴표로 쓴 문자는 수나 단어와 섞어 쓸 수 없습니다"})
		case t.kind == characters:
			err = p.parseCharacters(f)
		case t.kind == word && p.peek(1).is(".."):
			err = p.parseLetters(f)
		case t.kind == word && len(strings.Fields(t.text)) != 1:
			err = t.at.mistake(i18n.Text{En: `a word cannot be empty or hold a space; join whole lines with "or"`, Ko: `빈 단어나 공백이 든 단어는 쓸 수 없습니다. 줄 전체를 고르려면 "or"로 이으세요`})
		case t.kind == word:
			f.ranges = append(f.ranges, p.wordSpan(f, strings.TrimSpace(p.next().text)))
		default:
			err = p.parseRange(f)
		}
		if err != nil {
			return err
		}
	}
	if f.places > 0 {
		f.digits = 0
	}
	for k, r := range f.ranges {
		var err error
		if f.ranges[k].lo, err = rescale(r.lo, f.places); err != nil {
			return err
		}
		if f.ranges[k].hi, err = rescale(r.hi, f.places); err != nil {
			return err
		}
	}
	return nil
}

// areBareLetters recognises a-z and a..z some tokens ahead, when those are no names.
func (p *parser) areBareLetters(ahead int) bool {
	isLetter := func(t token) bool {
		return t.kind == name && len(t.text) == 1 && !strings.Contains("ij", t.text) && p.binder().lookUp(t.text) == nil
	}
	return isLetter(p.peek(ahead)) && p.peek(ahead+1).is("-", "..") && isLetter(p.peek(ahead+2))
}

func isNumeral(text string) bool { return numeralForm().MatchString(strings.TrimPrefix(text, "-")) }

func (p *parser) parseRange(f *field) error {
	first := p.peek(0)
	lo, err := p.parseNumber()
	if err != nil {
		return err
	}
	hi := lo
	if p.accept("..") {
		if hi, err = p.parseNumber(); err != nil {
			return err
		}
	} else if text := p.since(first).text; lo.op == opConst && lo.value < 0 && first.kind == numeral && p.tokens[p.i-2].is("-") {
		return first.at.mistake(writeInstead, strings.Replace(text, "-", "..", 1), text) // 1-100 is a range, and never meant as -99
	}
	f.places = max(f.places, lo.places, hi.places)
	if first.kind == numeral && first.text[0] == '0' && len(first.text) > 1 && f.places == 0 {
		f.digits = len(first.text)
	}
	if lo.op == opConst && hi.op == opConst && lo.places == hi.places && lo.value > hi.value {
		return first.at.mistake(i18n.Text{En: "the range %s is empty; write the lower limit first", Ko: "범위 %s에 값이 없습니다. 작은 쪽을 먼저 쓰세요"}, p.since(first).text)
	}
	f.ranges = append(f.ranges, span{lo, hi})
	return nil
}

// parseLetters reads 'a'..'z', whose members are words and so print with spaces between them.
func (p *parser) parseLetters(f *field) error {
	first, _, last := p.next(), p.next(), p.next()
	lo, hi := first.text, last.text
	if last.kind != word || len(lo) != 1 || len(hi) != 1 || lo > hi || !isCharacterRange(rune(lo[0]), rune(hi[0])) || lo == " " {
		return first.at.mistake(i18n.Text{
			En: `a range in quotes goes from one letter to a later one: 'a'..'z' with spaces between the letters, or "a-z" with none`,
			Ko: `따옴표로 쓴 범위는 글자 하나에서 그 뒤의 글자까지입니다. 띄어 쓰면 'a'..'z', 붙여 쓰면 "a-z"입니다`,
		})
	}
	for letter := lo[0]; letter <= hi[0]; letter++ {
		f.ranges = append(f.ranges, p.wordSpan(f, string(letter)))
	}
	return nil
}

// Sets of characters that read well as something else, and would silently give other inputs.
var (
	dottedRange   = lazy.Regexp(`([a-z])\.\.([a-z])|([A-Z])\.\.([A-Z])|(\d)\.\.(\d)`)
	separatedList = lazy.Regexp(`^[[:alnum:]]((\|[[:alnum:]])+|(,[[:alnum:]])+|(, [[:alnum:]])+)$`)
	plainWord     = lazy.Regexp(`^[[:alpha:]_]{2,}$`)
)

func (p *parser) parseCharacters(f *field) error {
	t := p.next()
	switch {
	case dottedRange().MatchString(t.text):
		return t.at.mistake(writeInstead, `"`+dottedRange().ReplaceAllString(t.text, "$1$3$5-$2$4$6")+`"`, t.at.text)
	case separatedList().MatchString(t.text):
		return t.at.mistake(writeInstead, `"`+strings.NewReplacer("|", "", ",", "", " ", "").Replace(t.text)+`"`, t.at.text)
	case plainWord().MatchString(t.text) && !f.isList() && (len(f.ranges) > 0 || p.peek(0).is("|")):
		return t.at.mistake(i18n.Text{
			En: `double quotes hold characters to choose one from; a word goes in single quotes, as in '%s'`,
			Ko: `큰따옴표 안의 문자는 그중 하나를 고른다는 뜻입니다. 단어는 '%s'처럼 작은따옴표로 감싸세요`,
		}, t.text)
	}
	var text []rune
	var escaped []bool
	for rest := []rune(t.text); len(rest) > 0; rest = rest[1:] {
		escape := rest[0] == '\\' && len(rest) > 1 && strings.ContainsRune(`\'"-`, rest[1])
		if escape {
			rest = rest[1:]
		}
		text, escaped = append(text, rest[0]), append(escaped, escape)
	}
	if len(text) == 0 {
		return t.at.mistake(i18n.Text{En: `list the characters between the quotes, as in "a-z"`, Ko: `"a-z"처럼 따옴표 안에 문자를 나열하세요`})
	}
	for k := 0; k < len(text); k++ {
		lo, hi := text[k], text[k]
		if k+2 < len(text) && text[k+1] == '-' && !escaped[k+1] && isCharacterRange(lo, text[k+2]) {
			k += 2
			if text[k] < lo || lo < 0xd800 && text[k] >= 0xd800 { // surrogates, from D800, are no characters
				return t.at.mistake(i18n.Text{En: "the range %s is empty; write the lower limit first", Ko: "범위 %s에 값이 없습니다. 작은 쪽을 먼저 쓰세요"}, string(text[k-2:k+1]))
			}
			hi = text[k]
		}
		f.ranges = append(f.ranges, span{constant(int(lo)), constant(int(hi))})
	}
	return nil
}

// isCharacterRange tells "a-z" and "!-~" from the operators in "+-*/".
func isCharacterRange(lo, hi rune) bool {
	alphanumeric := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	return alphanumeric(lo) && alphanumeric(hi) && (lo > unicode.MaxASCII) == (hi > unicode.MaxASCII) || hi == '~' && lo <= '!'
}

func (p *parser) wordSpan(f *field, text string) span {
	v, ok := p.spec.wordValue(text)
	if !ok {
		v, p.spec.words = firstWord+len(p.spec.words), append(p.spec.words, text)
		p.spec.useText(text)
	}
	f.hasWords = f.hasWords || v >= firstWord
	return span{constant(v), constant(v)}
}

// wordValue returns what stands for a word. One that spells a number is that number.
func (s *Spec) wordValue(text string) (int, bool) {
	if k := slices.Index(s.words, text); k >= 0 {
		return firstWord + k, true
	}
	v, err := strconv.Atoi(text)
	return v, err == nil && v < firstWord && strconv.Itoa(v) == text
}

func (s *Spec) useText(text string) {
	for _, r := range text {
		s.uses = append(s.uses, interval{int(r), int(r)})
	}
}
