package term

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Safe returns s with visible escapes, such as \x1b and \u202e, in place of
// whatever could command a terminal or reorder a line: control characters,
// bidirectional controls and invalid UTF-8. Line feeds and tabs stay.
func Safe(s string) string {
	var b strings.Builder
	b.Grow(len(s))
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		switch invalid := r == utf8.RuneError && size == 1; {
		case !invalid && harmless(r):
			b.WriteString(s[:size])
		case size == 1:
			fmt.Fprintf(&b, `\x%02x`, s[0])
		default:
			fmt.Fprintf(&b, `\u%04x`, r)
		}
		s = s[size:]
	}
	return b.String()
}

func harmless(r rune) bool {
	if r < utf8.RuneSelf {
		return r == '\n' || r == '\t' || !unicode.IsControl(r)
	}
	return !unicode.IsControl(r) && !unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}
