package text

import (
	"fmt"
	"strings"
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
