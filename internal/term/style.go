// Package term prepares text for a terminal: colour, widths that count wide
// characters, and escapes for text that came from someone else.
package term

// A Style says how text may be decorated. The zero value leaves it plain.
type Style struct {
	Color bool
}

// Bold returns text in bold.
func (s Style) Bold(text string) string { return s.paint("1", text, "22") }

// Dim returns text in a fainter colour.
func (s Style) Dim(text string) string { return s.paint("2", text, "22") }

// Red returns text in red.
func (s Style) Red(text string) string { return s.paint("31", text, "39") }

// Green returns text in green.
func (s Style) Green(text string) string { return s.paint("32", text, "39") }

// Yellow returns text in yellow.
func (s Style) Yellow(text string) string { return s.paint("33", text, "39") }

// paint ends with the code that undoes only its own attribute, so that a
// coloured word inside a bold line leaves the rest of the line bold.
func (s Style) paint(on, text, off string) string {
	if !s.Color || text == "" {
		return text
	}
	return "\x1b[" + on + "m" + text + "\x1b[" + off + "m"
}

// codeLen returns the length of the colour code that s starts with, or 0.
func codeLen(s string) int {
	if len(s) < 3 || s[0] != '\x1b' || s[1] != '[' {
		return 0
	}
	for i := 2; i < len(s); i++ {
		switch c := s[i]; {
		case c == 'm':
			return i + 1
		case c != ';' && (c < '0' || c > '9'):
			return 0
		}
	}
	return 0
}
