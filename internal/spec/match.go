package spec

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/scan"
)

// This file takes apart a line that is more than a known count of whole numbers.

// match reads a line's fields from its text, and returns how many of them fitted.
func (r *reader) match(st *stmt, line string) (fitted int, err error) {
	for k, f := range st.fields {
		lo, hi := 1, 1
		if f.isList() {
			if lo, hi, err = r.lengthOf(f.axis); err != nil {
				return k, err
			}
			r.begin(f.axis)
		}
		from, later := len(r.values[f.id]), st.fields[k+1:]
		if f.kind == char {
			line = r.matchCharacters(f, line, k == 0, hi, later)
		} else if line, err = r.matchTokens(f, line, lo, hi, later); err != nil {
			return k, err
		}
		row := part{f, from, len(r.values[f.id])}
		if f.isList() {
			r.extend(f.axis, row.to-from)
		}
		r.total += row.to - from
		if r.total > MaxValues {
			return k, tooManyValues.Errorf(MaxValues)
		}
		switch n := row.to - from; {
		case n == 0 && lo > 0:
			return k, i18n.Text{En: "the line ends before %s", Ko: "%s 앞에서 줄이 끝납니다"}.Errorf(f.label())
		case f.kind == char && n == 1 && lo > 1 && len(later) == 0 && strings.TrimSpace(line) != "":
			return k, i18n.Text{En: "%s is described as characters with no spaces between them, and this line has spaces; for those, write 0..9 or 'a'..'z'", Ko: "%s: 입력 형식에는 공백 없이 붙여 쓴 문자로 되어 있는데 이 줄에는 공백이 있습니다. 띄어 쓴 값은 0..9나 'a'..'z'로 쓰세요"}.Errorf(f.label())
		case (n < lo || n > hi) && f.isList():
			return k, wrongLength(f.axis, n, lo, hi)
		case n > hi:
			return k, i18n.Text{En: "%s is one character, not %q", Ko: "%s: 문자 하나여야 하는데 %q입니다"}.Errorf(f.label(), scan.Clip(r.text(row)))
		}
		if bad := r.firstOutside(row); bad >= 0 {
			return k, r.outside(cell{f, bad})
		}
	}
	line = strings.TrimSpace(line)
	if line != "" {
		return len(st.fields), i18n.Text{En: "too many values: the line should end before %q", Ko: "값이 너무 많습니다. 줄은 %q 앞에서 끝나야 합니다"}.Errorf(scan.Clip(line))
	}
	return len(st.fields), nil
}

// matchCharacters takes a field's characters, and returns the rest of the line.
func (r *reader) matchCharacters(f *field, line string, first bool, most int, later []*field) string {
	spaces, glued := f.fixed.has(' '), len(later) > 0 && later[0].glued
	switch {
	case f.glued:
	case !spaces:
		line = strings.TrimLeft(line, " ")
	case !first:
		line = strings.TrimPrefix(line, " ")
	}
	end := len(line)
	if space := strings.IndexByte(line, ' '); !spaces && space >= 0 {
		end = space
	} else if spaces && !glued {
		end = len(dropTokens(line, len(later)))
	}
	if glued && later[0].name == "" && len(later[0].fixed) == 1 && later[0].fixed.last() == 0 {
		// A fixed ending may be made of the field's own characters, as in w[1..9] "a-z" ~ 'ing'.
		if k := strings.LastIndex(line[:end], string(r.spec.appendValue(nil, later[0], later[0].fixed[0].lo))); k >= 0 && f.isList() && f.axis.free() {
			end = k
		}
	}
	for n, text := 0, line[:end]; text != ""; n++ {
		c, size := utf8.DecodeRuneInString(text)
		// What is too long, or has a wrong character, is taken whole so that the error can say so.
		if glued && (n == most || !f.fixed.has(int(c))) || n >= most && strings.TrimSpace(text) == "" || most == 0 || n > MaxValues {
			break
		}
		r.values[f.id], text, line = append(r.values[f.id], int(c)), text[size:], line[size:]
	}
	return line
}

// dropTokens returns a line without its last n tokens.
func dropTokens(line string, n int) string {
	for range n {
		line = line[:max(0, strings.LastIndexByte(strings.TrimRight(line, " "), ' '))]
	}
	return line
}

// matchTokens takes a field's numbers or words, and returns the rest of the line. A list
// of free length leaves a token for each later field, or else stops at one that is not its own.
func (r *reader) matchTokens(f *field, line string, lo, hi int, later []*field) (string, error) {
	leave := 0
	for _, g := range later {
		leave += truth(!g.glued)
	}
	greedy := lo < hi && !slices.ContainsFunc(later, (*field).isList)
	keep := 0
	if greedy {
		keep = len(line) - len(dropTokens(line, leave))
	}
	for n := 0; (n < hi || len(later) == 0 && f.isList()) && n <= MaxValues; n++ {
		if n > 0 || !f.glued {
			line = strings.TrimLeft(line, " ")
		}
		if len(line) <= keep {
			break
		}
		token, _, _ := strings.Cut(line, " ")
		if len(later) > 0 && later[0].glued && (n == hi-1 || lo < hi) {
			token = r.gluedPrefix(f, token)
		}
		v, err := r.parseValue(f, token)
		if n >= lo && !greedy && len(later) > 0 && (err != nil || f.fixed != nil && !f.fixed.has(v)) {
			break
		} else if err != nil {
			return "", err
		}
		r.values[f.id], line = append(r.values[f.id], v), line[len(token):]
	}
	return line, nil
}

// gluedPrefix returns the longest start of a token that is one of a field's values.
func (r *reader) gluedPrefix(f *field, token string) string {
	const longest = 64 // of a number or a word
	var readable string
	for end := min(len(token), longest); end > 0; end-- {
		v, err := r.parseValue(f, token[:end])
		if err == nil && (f.fixed == nil || f.fixed.has(v)) && (f.digits == 0 || end == len(r.spec.appendValue(nil, f, v))) {
			return token[:end]
		} else if err == nil && readable == "" {
			readable = token[:end]
		}
	}
	if readable != "" {
		return readable
	}
	return token
}

// parseValue reads a word, a whole number or a decimal.
func (r *reader) parseValue(f *field, token string) (int, error) {
	if f.hasWords {
		if v, ok := r.spec.wordValue(token); ok {
			return v, nil
		}
		return 0, i18n.Text{En: "%q does not fit %s", Ko: "%q: %s에 맞지 않습니다"}.Errorf(scan.Clip(token), f.at.text)
	}
	digits := token
	if f.places > 0 {
		whole, fraction, _ := strings.Cut(token, ".")
		fraction = strings.TrimRight(fraction, "0")
		if len(fraction) > f.places {
			return 0, i18n.Text{En: "%q has more than the %d decimal places of %s", Ko: "%[1]q: %[3]s의 소수 자릿수인 %[2]d자리를 넘습니다"}.Errorf(scan.Clip(token), f.places, f.label())
		}
		if strings.ContainsAny(whole, "0123456789") {
			digits = whole + fraction + strings.Repeat("0", f.places-len(fraction))
		}
	}
	v, err := strconv.Atoi(digits)
	if err != nil {
		return 0, i18n.Text{En: "%q does not fit %s", Ko: "%q: %s에 맞지 않습니다"}.Errorf(scan.Clip(token), f.at.text)
	}
	return v, nil
}
