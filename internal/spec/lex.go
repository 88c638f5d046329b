package spec

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/lazy"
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
		l := lexer{line: number, source: []rune(text), above: lines}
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
	above  []sourceLine
}

func (l *lexer) place(from, to int) place {
	return place{l.line, l.source, from, to, string(l.source[from:to])}
}

func (l *lexer) lexLine(room int) (line sourceLine, err error) {
	const tabStop = 4 // as in the editors that students use
	for _, r := range l.source {
		r = scan.Plain(r)
		if r < 0 {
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
	if err := l.checkInequality(); err != nil {
		return line, err
	}
	end := l.i
	for l.i < len(l.plain) && l.plain[l.i] != '#' {
		if l.plain[l.i] == ' ' {
			l.i++
			continue
		}
		if len(line.tokens) >= room {
			return line, l.place(l.i, l.i).mistake(i18n.Text{En: "the description is too long; one is a few lines", Ko: "입력 형식이 너무 깁니다. 몇 줄이면 됩니다"})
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

	numeralForm = lazy.Regexp(`^\d+(\.\d+)?`)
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
		return take(numeral, numeralForm().FindString(ahead))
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
	if err := l.checkNotation(ahead); err != nil {
		return token{}, err
	}
	for _, s := range symbols {
		if strings.HasPrefix(ahead, s) {
			return take(symbol, s)
		}
	}
	return token{}, l.strange()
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
			l.i++
			if quote == '"' {
				text = append(text, r)
			}
			r = l.source[l.i]
		case l.plain[l.i] == ' ':
			r = ' '
		case unicode.IsControl(r), r == unicode.ReplacementChar:
			return token{}, l.strange()
		}
		text = append(text, r)
	}
	return token{}, l.place(from, from+1).mistake(i18n.Text{En: "this quote is never closed; end it with %c", Ko: "따옴표가 닫히지 않았습니다. 끝에 써야 할 것: %c"}, quote)
}
