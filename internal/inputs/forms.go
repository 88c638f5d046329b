package inputs

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sharkfuzz/sharkfuzz/internal/scan"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// This file tidies a sample that was pasted from a statement, where no description can
// say what its lines should hold.

// A form is one reading of such a file.
type form struct {
	text     string
	captions []caption
}

type caption struct {
	line int
	text string
}

func (f form) tell(skipped func(line int, text string)) {
	for _, c := range f.captions {
		if skipped != nil {
			skipped(c.line, c.text)
		}
	}
}

// formsOf returns a file as it stands and, if that differs, without captions, blank lines
// around it, spaces after its lines, and the odd characters that a browser copies.
func formsOf(file string) []form {
	var tidy form
	var lines []string
	for i, line := range strings.Split(file, "\n") {
		line = strings.TrimRight(strings.Map(plainRune, line), " \t")
		if scan.IsHeading(line) {
			tidy.captions = append(tidy.captions, caption{i + 1, line})
		} else {
			lines = append(lines, line)
		}
	}
	tidy.text = text.EndLine(strings.Trim(strings.Join(lines, "\n"), "\n"))
	if tidy.text == text.EndLine(file) {
		return []form{tidy}
	}
	return []form{{text: text.EndLine(file)}, tidy}
}

func plainRune(r rune) rune {
	if r <= unicode.MaxASCII {
		return r // a tab stays one
	}
	return scan.Plain(r)
}

// isPlain reports whether a file has none of those odd characters.
func isPlain(file string) bool { return strings.Map(plainRune, file) == file }

// squeeze also drops blank lines and spare spaces. They may mean something, so it takes
// a validator to say that they did not.
func squeeze(f form) form {
	lines := strings.Split(f.text, "\n")
	for i, line := range lines {
		lines[i] = strings.Join(strings.Fields(line), " ")
	}
	f.text = text.EndLine(strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n"))
	return f
}
