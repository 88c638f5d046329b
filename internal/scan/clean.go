package scan

import (
	"strings"
	"unicode"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// Plain returns every kind of space as a plain one, and a full-width character as
// ASCII; it returns -1 for a character to drop. Wider normalisation is left out on
// purpose: it would read ² and ① as digits.
func Plain(r rune) rune {
	switch {
	case r == '\u00ad': // a soft hyphen stands inside a word, and parts nothing
		return -1
	case unicode.IsSpace(r), unicode.Is(unicode.Cf, r): // Cf has the BOM and the zero-width spaces
		return ' '
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case r == '−':
		return '-'
	}
	return r
}

func isSeparator(r rune) bool { return r == ' ' || r == ',' || r == ';' }

func isDigits(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

func isInteger(s string) bool {
	return isDigits(s) || (s[0] == '-' || s[0] == '+') && isDigits(s[1:])
}

// isWords reports whether a line is words, such as "예제 입력 1" or a rule of
// dashes, rather than numbers with a slip among them or a comment after them.
func isWords(text string) bool {
	numbers, words := 0, 0
	for token := range strings.FieldsFuncSeq(text, isSeparator) {
		if isInteger(token) {
			numbers++
			if numbers == 3 && words == 0 {
				return false
			}
		} else {
			words++
		}
	}
	if !strings.ContainsFunc(text, unicode.IsNumber) {
		return words > 0
	}
	return strings.ContainsFunc(text, unicode.IsLetter) && numbers <= words
}

// clean returns the whole numbers of a line, separated by spaces.
func clean(text string) ([]byte, error) {
	if err := checkCommas(text); err != nil {
		return nil, err
	}
	out := make([]byte, 0, len(text)+1)
	for token := range strings.FieldsFuncSeq(text, isSeparator) {
		if !isInteger(token) {
			return nil, notAWholeNumber(token)
		}
		out = append(append(out, strings.TrimPrefix(token, "+")...), ' ')
	}
	return out, nil
}

// checkCommas refuses a comma that may be part of a number, and not a separator.
func checkCommas(text string) error {
	if !strings.Contains(text, ",") {
		return nil
	}
	whole := strings.Trim(text, " ;")
	semicolons := strings.Contains(whole, ";") // they are the separator where the comma is the decimal point
	for group := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ' ' || r == ';' }) {
		if number := groupedNumber(group, group == whole); number != "" {
			return i18n.Text{
				En: "%q could be one number or two; write it without the comma, or with a space",
				Ko: "%q: 수 하나인지 둘인지 알 수 없습니다. 쉼표를 빼거나 공백으로 바꾸세요",
			}.Errorf(Clip(number))
		}
		if a, b, _ := strings.Cut(group, ","); isDigits(a) && isDigits(b) && semicolons {
			return i18n.Text{En: "%q is a decimal written with a comma", Ko: "%q: 소수점을 쉼표로 쓴 소수입니다"}.Errorf(Clip(group))
		}
	}
	return nil
}

// groupedNumber returns the part of a run of comma-separated digits that looks
// like a number with a thousands separator, if there is one. On a line that is
// separated by commas alone, only a leading zero (1,000) gives that away.
func groupedNumber(group string, wholeLine bool) string {
	pair := !wholeLine && strings.Count(strings.Trim(group, ","), ",") == 1
	before := ""
	for part := range strings.SplitSeq(group, ",") {
		if isDigits(before) && before[0] != '0' && len(part) == 3 && isDigits(part) && (pair || part[0] == '0') {
			return before + "," + part
		}
		before = part
	}
	return ""
}

func notAWholeNumber(token string) error {
	if whole, fraction, ok := strings.Cut(token, "."); ok && isInteger(whole+"0") && isDigits(fraction) {
		return i18n.Text{En: "%q is a decimal; only whole numbers are allowed", Ko: "%q: 소수입니다. 정수만 올 수 있습니다"}.Errorf(Clip(token))
	}
	if !strings.ContainsFunc(token, unicode.IsLetter) {
		return i18n.Text{En: "%q is not a whole number", Ko: "%q: 정수가 아닙니다"}.Errorf(Clip(token))
	}
	return i18n.Text{
		En: "%q is not a whole number; words may stand only on lines of their own, above or below the numbers",
		Ko: "%q: 정수가 아닙니다. 글은 수들의 위나 아래에 따로 한 줄로만 올 수 있습니다",
	}.Errorf(Clip(token))
}

// Clip shortens text for a message.
func Clip(words string) string { return text.Head(strings.TrimSpace(words), 40) }
