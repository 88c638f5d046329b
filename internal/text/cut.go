package text

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Head returns the first characters of a text, with an ellipsis if there are more.
func Head(text string, characters int) string {
	head := fmt.Sprintf("%.*s", characters, text)
	if len(head) < len(text) {
		return head + "…"
	}
	return text
}

// Sketch quotes the start of a text for a sentence, with its lines parted by slashes.
func Sketch(text string) string {
	const characters = 40
	return `"` + strings.ReplaceAll(Head(strings.TrimSpace(text), characters), "\n", " / ") + `"`
}

// EndLine ends a text with a line feed, unless it is empty.
func EndLine(text string) string {
	if text == "" || strings.HasSuffix(text, "\n") {
		return text
	}
	return text + "\n"
}

// Ends returns a text of about n bytes at most. A longer one loses its middle.
func Ends(text string, n int) string {
	if len(text) <= n {
		return text
	}
	return FirstBytes(text, n/2) + " … " + LastBytes(text, n/2)
}

// FirstBytes returns at most n bytes from the start of a text, cut between characters.
func FirstBytes(text string, n int) string {
	if len(text) <= n {
		return text
	}
	for back := 1; back < utf8.UTFMax && n > 0 && !utf8.RuneStart(text[n]); back++ {
		n--
	}
	return text[:n]
}

// LastBytes returns at most n bytes from the end of a text, cut between characters.
func LastBytes(text string, n int) string {
	start := max(len(text)-n, 0)
	for skipped := 1; skipped < utf8.UTFMax && 0 < start && start < len(text) && !utf8.RuneStart(text[start]); skipped++ {
		start++
	}
	return text[start:]
}
