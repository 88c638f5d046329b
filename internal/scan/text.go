package scan

import (
	"io"
	"strings"
	"unicode"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/lazy"
)

// Text returns the next line, for the caller to take apart; name says what it is, for
// errors. Separators are plain spaces in it. If mayBeBlank, a blank line counts as a
// line, and so does the end of the input, since editors drop a last empty line.
func (s *Scanner) Text(mayBeBlank bool, name func() i18n.Message) (string, error) {
	s.spans, s.inText = s.spans[:0], true
	if rest := string(s.rest); rest != "" {
		s.rest = nil
		return rest, nil
	}
	var line rawLine
	var err error
	more := true
	if mayBeBlank {
		if line.bytes, _, err = s.lines.next(); err == io.EOF {
			return "", nil
		}
	} else {
		line, more, err = s.nextLine(s.at == 0, true)
	}
	if err != nil {
		return "", err
	} else if !more {
		return "", At(max(s.at, 1), i18n.Text{
			En: "too few lines: the input ends here, before %s",
			Ko: "줄이 모자랍니다. 입력이 여기서 끝나는데, 다음에 와야 할 것: %s",
		}.Errorf(name()))
	}
	s.at = s.lines.number
	text := s.plain(line.bytes)
	if !s.uses(',') {
		if err := checkCommas(text); err != nil {
			return "", At(s.at, err)
		}
	}
	return s.separate(text), nil
}

// Peek returns what Text would, without moving on, or false if the input is over: at
// its end, or at a caption below it. If amongText, the next line need not be numbers.
func (s *Scanner) Peek(mayBeBlank, amongText bool) (string, bool, error) {
	if len(s.rest) > 0 {
		return string(s.rest), true, nil
	}
	var line rawLine
	var err error
	more := true
	if mayBeBlank {
		line.bytes, line.plain, err = s.lines.next()
	} else {
		line, more, err = s.nextLine(s.at == 0, amongText)
	}
	if err == io.EOF {
		return "", false, nil
	} else if err != nil || !more {
		return "", false, err
	}
	text := s.plain(line.bytes)
	s.lines.unread(line.bytes)
	return s.separate(text), line.plain || !s.isCaption(text, amongText), nil
}

// plain is Plain for a line, but for the characters that the input's text may hold.
func (s *Scanner) plain(line []byte) string {
	return strings.Map(func(r rune) rune {
		if plain := Plain(r); plain != r && !s.uses(r) {
			return plain
		}
		return r
	}, string(line))
}

// separate turns commas and semicolons into spaces, unless they or a space may be text.
func (s *Scanner) separate(text string) string {
	if s.uses(' ') {
		return text
	}
	return strings.Map(func(r rune) rune {
		if isSeparator(r) && !s.uses(r) {
			return ' '
		}
		return r
	}, text)
}

// isBlank reports whether a line has only separators, as an empty row of a spreadsheet does.
func (s *Scanner) isBlank(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r != ' ' && (!isSeparator(r) || s.uses(r)) })
}

// isCaption reports whether a line can be passed over. Where text is expected, a
// line of words may be a slip in the input, so a caption must have what no slip
// has: Korean or a code fence, when the input's own text never does.
func (s *Scanner) isCaption(text string, amongText bool) bool {
	if !amongText {
		return isWords(text)
	}
	korean := func(r rune) bool { return unicode.Is(unicode.Hangul, r) && !s.uses(r) && !s.uses('가') }
	return isWords(text) && strings.ContainsFunc(text, korean) || strings.HasPrefix(text, "```") && !s.uses('`')
}

// heading matches the headings that judges put over their samples, and Markdown's
// fences.
var heading = lazy.Regexp("(?i)^[#\\[ ]*((예제|예시) ?(입력|출력)|(입력|출력) ?(예제|예시)|(sample|example) (input|output))[ #]*\\d*[\\]: ]*(복사|copy)?$|^```\\w*$")

// IsHeading reports whether a line is a caption in any input. Where nothing says what an
// input holds, any other line of words may be a part of it.
func IsHeading(line string) bool {
	startsWithDigit := line != "" && unicode.IsDigit(rune(line[0])) // as the million lines of a large input do
	return !startsWithDigit && heading().MatchString(line)
}
