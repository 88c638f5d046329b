package term

import (
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Width returns the number of columns that one line takes. Hangul and other wide
// characters take two, and the codes of a Style none.
func Width(s string) int {
	total := 0
	for s != "" {
		size, width := firstGlyph(s)
		s, total = s[size:], total+width
	}
	return total
}

// firstGlyph returns the bytes and columns of the first thing in s that must not
// be cut: a colour code, or a character with its combining marks.
func firstGlyph(s string) (size, width int) {
	if printable := ' ' <= s[0] && s[0] <= '~'; printable && (len(s) == 1 || s[1] < utf8.RuneSelf) {
		return 1, 1
	}
	if n := codeLen(s); n > 0 {
		return n, 0
	}
	cluster, _, width, _ := uniseg.FirstGraphemeClusterInString(s, -1)
	return len(cluster), width
}

// Pad returns s followed by enough spaces to fill width columns.
func Pad(s string, width int) string {
	return s + strings.Repeat(" ", max(0, width-Width(s)))
}

// Wrap breaks s into at least one line of at most width columns, at spaces and
// at line feeds. A word wider than a line, such as a path, stands whole on a line
// of its own, so that it can still be copied.
func Wrap(s string, width int) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(s, "\n") {
		for {
			line, rest := cutLine(paragraph, width)
			lines = append(lines, line)
			paragraph = rest
			if rest == "" {
				break
			}
		}
	}
	return lines
}

// cutLine returns the words of s that fit in width columns, and the others.
func cutLine(s string, width int) (line, rest string) {
	wordEnd := 0
	for at, used := 0, 0; at < len(s); {
		if s[at] == ' ' && at > 0 && s[at-1] != ' ' {
			wordEnd = at
		}
		size, columns := firstGlyph(s[at:])
		at, used = at+size, used+columns
		if used > width && wordEnd > 0 {
			return s[:wordEnd], strings.TrimLeft(s[wordEnd:], " ")
		}
	}
	return s, ""
}
