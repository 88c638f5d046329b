package scan

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
)

// decode returns a line as UTF-8, with every kind of space as a plain one and
// full-width characters as ASCII. Wider normalisation is left out on purpose:
// it would read ² and ① as digits.
func decode(line []byte) string {
	if !utf8.Valid(line) {
		if text, err := korean.EUCKR.NewDecoder().Bytes(line); err == nil {
			line = text
		}
	}
	return strings.Map(func(r rune) rune {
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
	}, string(line))
}

func isSeparator(r rune) bool { return r == ' ' || r == ',' || r == ';' }

func isDigits(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

func isInteger(s string) bool {
	return isDigits(s) || (s[0] == '-' || s[0] == '+') && isDigits(s[1:])
}

// isCaption reports whether a line is words, such as "예제 입력 1" or a rule of
// dashes, rather than numbers with a slip among them or a comment after them.
func isCaption(text string) bool {
	numbers, words := 0, 0
	for token := range strings.FieldsFuncSeq(text, isSeparator) {
		if isInteger(token) {
			if numbers++; numbers == 3 && words == 0 {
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

// clean returns the numbers of a decoded line, separated by spaces.
func clean(text string) ([]byte, error) {
	out := make([]byte, 0, len(text)+1)
	whole := strings.Trim(text, " ;")
	for group := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ' ' || r == ';' }) {
		if number := groupedNumber(group, group == whole); number != "" {
			return nil, fmt.Errorf("%q could be one number or two; write it without the comma, or with a space", clip(number))
		}
		if a, b, _ := strings.Cut(group, ","); isDigits(a) && isDigits(b) && strings.Contains(whole, ";") {
			return nil, notAWholeNumber(group) // semicolons are the separator where the comma is the decimal point
		}
		for token := range strings.FieldsFuncSeq(group, isSeparator) {
			if !isInteger(token) {
				return nil, notAWholeNumber(token)
			}
			out = append(append(out, strings.TrimPrefix(token, "+")...), ' ')
		}
	}
	return out, nil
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
	if whole, fraction, ok := strings.Cut(strings.ReplaceAll(token, ",", "."), "."); ok && isInteger(whole+"0") && isDigits(fraction) {
		return fmt.Errorf("%q is a decimal; only whole numbers are allowed", clip(token))
	}
	if !strings.ContainsFunc(token, unicode.IsLetter) {
		return fmt.Errorf("%q is not a whole number", clip(token))
	}
	return fmt.Errorf("%q is not a whole number; words may stand only on lines of their own, above or below the numbers", clip(token))
}

// clip shortens text for a message.
func clip(text string) string {
	const most = 40
	text = strings.TrimSpace(text)
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return fmt.Sprintf("%.*s…", most, text)
}
