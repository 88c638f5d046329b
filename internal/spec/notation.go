package spec

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/lazy"
)

// This file recognises the notation of statements and of programming languages, to say
// how a description writes the same thing.

var (
	writeInstead = i18n.Text{En: "write %s in place of %s", Ko: "%[2]s 대신 이렇게 쓰세요: %[1]s"}
	joinValues   = i18n.Text{En: "values are joined by |, as in 0|1, and a range is written 1..100", Ko: "여러 값은 0|1처럼 |로 잇고, 범위는 1..100처럼 씁니다"}
	quoteLetters = i18n.Text{En: `characters go in double quotes, as in "a-z" or ".#", and a range is written 1..100`, Ko: `문자는 "a-z"나 ".#"처럼 큰따옴표 안에 쓰고, 범위는 1..100처럼 씁니다`}
	leaveOut     = i18n.Text{En: "leave out %s, as in N 1..100", Ko: "N 1..100처럼 %s 없이 쓰세요"}
	multiply     = i18n.Text{En: "write * to multiply, as in 2*N", Ko: "곱셈은 2*N처럼 *를 써서 나타내세요"}
	onlyDigits   = i18n.Text{En: "write a number in digits alone, as in 100000 or 10^5", Ko: "수는 100000이나 10^5처럼 숫자로만 붙여 쓰세요"}

	// otherNotations has what others write, and our way.
	otherNotations = [][2]string{
		{"...", ".."}, {"…", ".."}, {"‥", ".."}, {"∼", ".."}, {"〜", ".."}, {"**", "^"}, {"&&", "and"}, {"||", "or"},
		{"=<", "<="}, {"=>", ">="}, {"<>", "!="}, {"===", "=="}, {"≤", "<="}, {"≦", "<="}, {"≥", ">="}, {"≧", ">="}, {"≠", "!="},
		{"×", "*"}, {"·", "*"}, {"÷", "/"}, {"–", "-"}, {"—", "-"}, {"²", "^2"}, {"³", "^3"}, {"⁴", "^4"}, {"⁵", "^5"}, {"⁶", "^6"},
		{"⁷", "^7"}, {"⁸", "^8"}, {"⁹", "^9"}, {"¹⁸", "^18"}, {"“", `"`}, {"”", `"`}, {"‘", "'"}, {"’", "'"}, {"`", "'"},
		{`\leq`, "<="}, {`\le`, "<="}, {`\neq`, "!="}, {`\ne`, "!="}, {`\times`, "*"},
	}

	groupedForm  = lazy.Regexp(`^[1-9]\d{0,2}(([,_]|\\,)\d{3})+\b`)
	exponentForm = lazy.Regexp(`^(\d+)(\.\d+)?[eE]\+?(\d+)`)
)

func (l *lexer) here(cause i18n.Text, args ...any) error {
	return l.place(l.i, l.i).mistake(cause, args...)
}

func (l *lexer) checkNotation(ahead string) error {
	for _, n := range otherNotations {
		if strings.HasPrefix(ahead, n[0]) {
			return l.here(writeInstead, n[1], n[0])
		}
	}
	if strings.HasPrefix(ahead, "//") {
		return l.here(i18n.Text{En: "write / to divide, and # for a comment, in place of //", Ko: "// 대신 나눗셈에는 /, 주석에는 #을 쓰세요"})
	}
	return nil
}

// strange explains a character that starts no token.
func (l *lexer) strange() error {
	switch r := l.plain[l.i]; {
	case r == '=' && !strings.Contains(string(l.plain[:l.i]), "where"):
		return l.here(leaveOut, "=")
	case r == '.':
		return l.here(quoteLetters)
	case r == '{' && l.i > 0 && l.plain[l.i-1] == '^':
		return l.here(onlyDigits)
	case r == '{':
		return l.here(joinValues)
	case strings.ContainsRune("=!&;", r):
		return l.here(writeInstead, map[rune]string{'=': "==", '!': "not", '&': "and", ';': ","}[r], string(r))
	}
	return l.here(i18n.Text{En: "%q has no meaning here", Ko: "%q: 여기에 쓸 수 없는 문자입니다"}, l.source[l.i])
}

// inequalityForm is compiled on first use, since that would be much of a command's start-up.
var inequalityForm = sync.OnceValue(func() *regexp.Regexp {
	const bound = `(-?\d{1,3}(?:,\d{3})+\b|-?[\w^*+\-]+)`
	return regexp.MustCompile(bound + ` *([≤<]) *([\pL_]\w*(?: *, *[\pL_]\w*)*) *([≤<]) *` + bound)
})

// checkInequality recognises limits copied from a statement, as in 1 ≤ N, M ≤ 1,000.
func (l *lexer) checkInequality() error {
	line, _, _ := strings.Cut(string(l.plain), "#")
	line, _, _ = strings.Cut(line, "where")
	// On a line that already has ranges, lists or quotes, a comparison may be meant as it stands.
	sign := strings.IndexAny(line, `<≤≦\`)
	if sign < 0 || strings.Contains(line, "..") || strings.ContainsAny(line, `'"[|`) {
		return nil
	}
	m := inequalityForm().FindStringSubmatch(strings.NewReplacer(
		"<=", "≤", "≦", "≤", `\leq`, "≤", `\le`, "≤", `\lt`, "<", ` \times `, "*", " × ", "*", "×", "*", `\,`, "", "$", "", "{", "", "}", "").Replace(line))
	if m == nil || slices.ContainsFunc(l.above, func(above sourceLine) bool { // then it is arithmetic on a known name
		return slices.ContainsFunc(above.tokens, func(t token) bool { return t.text == m[3] })
	}) {
		return nil
	}
	inclusive := func(bound, sign string, step int) string {
		bound = strings.ReplaceAll(bound, ",", "")
		if n, err := strconv.Atoi(bound); sign == "<" && err == nil {
			return strconv.Itoa(n + step)
		} else if sign == "<" {
			return bound + map[int]string{1: "+1", -1: "-1"}[step]
		}
		return bound
	}
	var fields []string
	for name := range strings.SplitSeq(m[3], ",") {
		fields = append(fields, strings.TrimSpace(name)+" "+inclusive(m[1], m[2], 1)+".."+inclusive(m[5], m[4], -1))
	}
	l.i = utf8.RuneCountInString(line[:sign])
	return l.here(i18n.Text{En: "write limits as a range: %s", Ko: "제한은 범위로 쓰세요: %s"}, strings.Join(fields, ", "))
}

// checkNumeral refuses the forms 1,000 and 1e5.
func (l *lexer) checkNumeral(ahead string) error {
	if m := exponentForm().FindStringSubmatch(ahead); m != nil {
		return l.here(writeInstead, strings.TrimPrefix(m[1]+m[2]+"*10^", "1*")+m[3], m[0])
	}
	// Between brackets a comma may part arguments, as in count(a, 1,100).
	before, m := string(l.plain[:l.i]), groupedForm().FindString(ahead)
	inCall := strings.Count(before, "(") > strings.Count(before, ")")
	if m != "" && (!inCall || strings.Contains(m, ",0") || strings.ContainsAny(m, `_\`)) {
		return l.here(writeInstead, strings.NewReplacer(",", "", "_", "", `\`, "").Replace(m), m)
	}
	return nil
}
