package source

import (
	"strings"
	"unicode/utf8"
)

type span struct{ from, to int }

// mask blanks comments and the insides of literals, keeping every offset and
// newline. What a pattern then finds is code, and is at the same place in text.
// It also returns where the literals' insides are.
func mask(lang Language, text string) (masked string, literals []span) {
	code := []byte(text)
	for i := 0; i < len(text); {
		n := commentLength(lang, text[i:])
		from, to := i, i+n
		if n == 0 {
			n = literalLength(lang, text, i)
			from, to = i+1, i+n-1
			if from < to {
				literals = append(literals, inside(lang, text, from, to))
			}
		}
		for j := from; j < to; j++ {
			if code[j] != '\n' {
				code[j] = ' '
			}
		}
		i += max(n, 1)
	}
	return string(code), literals
}

// inside drops the rest of the delimiters of a raw or triple-quoted literal.
func inside(lang Language, text string, from, to int) span {
	if open := strings.IndexByte(text[from:to], '('); lang == CPP && strings.HasSuffix(text[:from], `R"`) && open >= 0 {
		return span{from + open + 1, max(to-open-1, from+open+1)}
	}
	to = from + len(strings.TrimRight(text[from:to], `"'#`))
	return span{to - len(strings.TrimLeft(text[from:to], `"'`)), to}
}

func commentLength(lang Language, rest string) int {
	switch {
	case lang == Python && rest[0] == '#', lang != Python && strings.HasPrefix(rest, "//"):
		return lengthThrough(rest, 1, "\n")
	case lang != Python && strings.HasPrefix(rest, "/*"):
		return lengthThrough(rest, 2, "*/")
	}
	return 0
}

// literalLength measures the string or character literal that opens at
// text[at], and gives 0 if none does.
func literalLength(lang Language, text string, at int) int {
	rest, before := text[at:], text[:at]
	quote := rest[0]
	switch {
	case quote == '`' && lang == Go:
		return lengthThrough(rest, 1, "`")
	case quote == '`' && lang == JavaScript:
		return quotedLength(rest, "`", true)
	case quote != '"' && quote != '\'':
		return 0
	case lang == Python && strings.HasPrefix(rest, "'''"),
		(lang == Python || lang == Java) && strings.HasPrefix(rest, `"""`):
		return quotedLength(rest, rest[:3], true)
	case lang == Kotlin && strings.HasPrefix(rest, `"""`):
		return lengthThrough(rest, 3, `"""`)
	case quote == '\'' && lang != Python && lang != JavaScript:
		return charLength(rest)
	case lang == CPP && strings.HasSuffix(before, "R"):
		delimiter, _, _ := strings.Cut(rest[1:], "(")
		return lengthThrough(rest, 1, ")"+delimiter+`"`)
	case lang == Rust && strings.HasSuffix(strings.TrimRight(before, "#"), "r"):
		return lengthThrough(rest, 1, `"`+before[len(strings.TrimRight(before, "#")):])
	}
	return quotedLength(rest, rest[:1], lang == Rust)
}

// charLength gives 0 for a Rust lifetime and a C++ digit separator.
func charLength(rest string) int {
	if strings.HasPrefix(rest, `'\`) {
		return quotedLength(rest, "'", false)
	}
	if _, size := utf8.DecodeRuneInString(rest[1:]); strings.HasPrefix(rest[1+size:], "'") {
		return size + 2
	}
	return 0
}

func quotedLength(rest, quote string, multiline bool) int {
	for i := len(quote); i < len(rest); i++ {
		switch {
		case rest[i] == '\\':
			i++
		case strings.HasPrefix(rest[i:], quote):
			return i + len(quote)
		case rest[i] == '\n' && !multiline:
			return i + 1
		}
	}
	return len(rest)
}

func lengthThrough(rest string, skip int, end string) int {
	if i := strings.Index(rest[skip:], end); i >= 0 {
		return skip + i + len(end)
	}
	return len(rest)
}
