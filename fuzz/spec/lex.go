package spec

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/scan"
)

type tokenKind int

const (
	endOfLine tokenKind = iota
	symbol              // punctuation, or a keyword
	name
	numeral
	word       // 'in single quotes'
	characters // "in double quotes"
)

type token struct {
	kind tokenKind
	text string // without quotes; characters keep their backslashes
	at   place
}

func (t token) is(symbols ...string) bool {
	return t.kind == symbol && slices.Contains(symbols, t.text)
}

// A sourceLine is a line that has more than a comment.
type sourceLine struct {
	indent int
	tokens []token // the last is endOfLine
}

// maxTokens bounds a description, and with it the depth of every recursion over one.
const maxTokens = 5000

func lex(source string) ([]sourceLine, error) {
	var lines []sourceLine
	number, total := 0, 0
	for text := range strings.SplitSeq(source, "\n") {
		number++
		l := lexer{line: number, source: []rune(text)}
		line, err := l.lexLine(maxTokens - total)
		if err != nil {
			return nil, err
		}
		if len(line.tokens) > 1 {
			lines, total = append(lines, line), total+len(line.tokens)
		}
	}
	return lines, nil
}

type lexer struct {
	line   int
	source []rune
	plain  []rune // source with plain spaces, and ASCII for full-width forms
	i      int
}

func (l *lexer) place(from, to int) place {
	return place{l.line, l.source, from, to, string(l.source[from:to])}
}

func (l *lexer) lexLine(room int) (line sourceLine, err error) {
	const tabStop = 4 // as in the editors that students use
	for _, r := range l.source {
		if r = scan.Plain(r); r < 0 {
			r = ' '
		}
		l.plain = append(l.plain, r)
	}
	for ; l.i < len(l.plain) && l.plain[l.i] == ' '; l.i++ {
		if l.source[l.i] == '\t' {
			line.indent += tabStop - line.indent%tabStop
		} else if !unicode.Is(unicode.Cf, l.source[l.i]) { // those take no room on the screen
			line.indent++
		}
	}
	if strings.HasPrefix(string(l.plain[l.i:]), "```") { // the fence around a pasted description
		return line, nil
	}
	end := l.i
	for l.i < len(l.plain) && l.plain[l.i] != '#' {
		if l.plain[l.i] == ' ' {
			l.i++
			continue
		}
		if len(line.tokens) >= room {
			return line, l.place(l.i, l.i).mistake(i18n.Text{En: "the description is too long; one is a few lines", Ko: "입력 명세가 너무 깁니다. 명세는 몇 줄이면 됩니다"})
		}
		t, err := l.token()
		if err != nil {
			return line, err
		}
		line.tokens, end = append(line.tokens, t), l.i
	}
	line.tokens = append(line.tokens, token{at: l.place(end, end)})
	return line, nil
}

var (
	keywords = []string{"where", "or", "and", "not"}
	symbols  = []string{"..", "==", "!=", "<=", ">=", "<", ">", "+", "-", "*", "/", "%", "^", "(", ")", "[", "]", ",", ":", "|", "~"}

	// otherNotations are what statements and programming languages write, with our way.
	otherNotations = [][2]string{
		{"...", ".."}, {"…", ".."}, {"‥", ".."}, {"∼", ".."}, {"〜", ".."}, {"**", "^"}, {"//", "/"}, {"&&", "and"}, {"||", "or"},
		{"=<", "<="}, {"=>", ">="}, {"<>", "!="}, {"===", "=="}, {"≤", "<="}, {"≦", "<="}, {"≥", ">="}, {"≧", ">="}, {"≠", "!="},
		{"×", "*"}, {"·", "*"}, {"÷", "/"}, {"–", "-"}, {"—", "-"}, {"²", "^2"}, {"³", "^3"}, {"⁴", "^4"}, {"⁵", "^5"}, {"⁶", "^6"},
		{"⁷", "^7"}, {"⁸", "^8"}, {"⁹", "^9"}, {"¹⁸", "^18"}, {"“", `"`}, {"”", `"`}, {"‘", "'"}, {"’", "'"}, {"`", "'"},
	}
	// lastResort are the same, but each is also the start of one of our symbols.
	lastResort = [][2]string{{"=", "=="}, {"!", "not"}, {"&", "and"}, {";", ","}, {".", ".."}, {"{", "("}, {"}", ")"}}

	writeInstead = i18n.Text{En: "write %s in place of %s", Ko: "%[2]s 대신 이렇게 쓰세요: %[1]s"}

	numeralForm  = regexp.MustCompile(`^\d+(\.\d+)?`)
	groupedForm  = regexp.MustCompile(`^[1-9]\d{0,2}([,_]\d{3})+\b`)
	exponentForm = regexp.MustCompile(`^(\d+)(\.\d+)?[eE]\+?(\d+)`)
)

func isNameRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || '0' <= r && r <= '9' }

func (l *lexer) token() (token, error) {
	const lookahead = 64 // longer than any symbol or number
	from, ahead := l.i, string(l.plain[l.i:min(len(l.plain), l.i+lookahead)])
	take := func(kind tokenKind, text string) (token, error) {
		l.i = from + len([]rune(text))
		return token{kind, text, l.place(from, l.i)}, nil
	}
	switch r := l.plain[from]; {
	case r == '\'' || r == '"':
		return l.quoted(r)
	case '0' <= r && r <= '9':
		if err := l.checkNumeral(ahead); err != nil {
			return token{}, err
		}
		return take(numeral, numeralForm.FindString(ahead))
	case isNameRune(r):
		for l.i < len(l.plain) && isNameRune(l.plain[l.i]) {
			l.i++
		}
		text := string(l.plain[from:l.i])
		if slices.Contains(keywords, text) {
			return take(symbol, text)
		}
		return take(name, text)
	case r == '?':
		return token{}, l.place(from, from+1).mistake(i18n.Text{
			En: "this is a draft: replace each ? with the limit that the statement gives",
			Ko: "아직 초안입니다. ?를 모두 문제에 적힌 제한으로 바꾸세요",
		})
	}
	if err := l.checkInequality(); err != nil {
		return token{}, err
	}
	if err := l.checkNotation(ahead, otherNotations); err != nil {
		return token{}, err
	}
	for _, s := range symbols {
		if strings.HasPrefix(ahead, s) {
			return take(symbol, s)
		}
	}
	if err := l.checkNotation(ahead, lastResort); err != nil {
		return token{}, err
	}
	return token{}, l.place(from, from+1).mistake(i18n.Text{En: "%q has no meaning here", Ko: "%q: 여기에 쓸 수 없는 문자입니다"}, l.source[from])
}

func (l *lexer) checkNotation(ahead string, notations [][2]string) error {
	for _, n := range notations {
		if !strings.HasPrefix(ahead, n[0]) {
			continue
		}
		if n[0] == "//" {
			return l.place(l.i, l.i).mistake(i18n.Text{En: "write / to divide, and # for a comment, in place of //", Ko: "// 대신 나눗셈에는 /, 주석에는 #을 쓰세요"})
		}
		return l.place(l.i, l.i).mistake(writeInstead, n[1], n[0])
	}
	return nil
}

var inequalityForm = regexp.MustCompile(`(-?[\w^*+\-]+) *(?:<=|≤|≦) *([\pL_]\w*)[\w, ]*(?:<=|≤|≦) *(\d{1,3}(?:,\d{3})+\b|-?[\w^*+\-]+)`)

// checkInequality recognises limits copied from a statement, as in 1 ≤ N ≤ 100.
func (l *lexer) checkInequality() error {
	before := string(l.plain[:l.i])
	if !strings.ContainsRune("<≤≦", l.plain[l.i]) || strings.Contains(before, "where") {
		return nil
	}
	m := inequalityForm.FindStringSubmatchIndex(string(l.plain))
	if m == nil || m[3] > len(before) || m[4] < len(before) {
		return nil
	}
	part := func(k int) string { return string(l.plain)[m[2*k]:m[2*k+1]] }
	return l.place(l.i, l.i).mistake(writeInstead, part(2)+" "+part(1)+".."+strings.ReplaceAll(part(3), ",", ""), printable(string(l.plain)[m[0]:m[1]]))
}

// checkNumeral refuses the forms 1,000 and 1e5.
func (l *lexer) checkNumeral(ahead string) error {
	at := l.place(l.i, l.i)
	if m := exponentForm.FindStringSubmatch(ahead); m != nil {
		return at.mistake(writeInstead, strings.TrimPrefix(m[1]+m[2]+"*10^", "1*")+m[3], m[0])
	}
	// Between brackets a comma may part arguments, as in count(a, 1,100).
	before, m := string(l.plain[:l.i]), groupedForm.FindString(ahead)
	inCall := strings.Count(before, "(") > strings.Count(before, ")")
	if m != "" && (!inCall || strings.Contains(m, ",0") || strings.Contains(m, "_")) {
		return at.mistake(writeInstead, strings.NewReplacer(",", "", "_", "").Replace(m), m)
	}
	return nil
}

func (l *lexer) quoted(quote rune) (token, error) {
	from := l.i
	var text []rune
	for l.i++; l.i < len(l.source); l.i++ {
		r := l.source[l.i]
		switch {
		case r == l.source[from]:
			l.i++
			if quote == '"' {
				return token{characters, string(text), l.place(from, l.i)}, nil
			}
			return token{word, string(text), l.place(from, l.i)}, nil
		case r == '\\' && l.i+1 < len(l.source) && strings.ContainsRune(`\'"-`, l.source[l.i+1]):
			if l.i++; quote == '"' {
				text = append(text, r)
			}
			r = l.source[l.i]
		case l.plain[l.i] == ' ':
			r = ' '
		case unicode.IsControl(r), r == unicode.ReplacementChar:
			return token{}, l.place(l.i, l.i).mistake(i18n.Text{En: "%q has no meaning here", Ko: "%q: 여기에 쓸 수 없는 문자입니다"}, r)
		}
		text = append(text, r)
	}
	return token{}, l.place(from, from+1).mistake(i18n.Text{En: "this quote is never closed; end it with %c", Ko: "따옴표가 닫히지 않았습니다. 끝에 써야 할 것: %c"}, quote)
}
