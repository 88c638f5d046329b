// Package scan turns text, as people paste and save it, into numbers and lines. It
// forgives whatever cannot change the meaning (encodings, line ends, separators, a
// caption above or below) and refuses the rest with the line and the cause.
//
// It reads one line at a time, so a bad header is refused before the rest of
// the input is touched.
package scan

import (
	"bytes"
	"encoding/binary"
	"io"
	"strconv"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

const (
	// MaxBytes bounds an input, unless Allow raises it.
	MaxBytes = 8 << 20

	// maxCaptions bounds the skipped lines, and with them the notes about them.
	maxCaptions = 50
)

// At returns an error about one line of an input.
func At(line int, err error) error {
	return i18n.Text{En: "line %d: %s", Ko: "%d번째 줄: %s"}.Errorf(line, err)
}

// A Scanner reads one input, as records of whole numbers and as lines of text. A
// record is a run of numbers that belong together, such as a header or a row.
type Scanner struct {
	lines    lineReader
	skipped  func(line int, text string)
	captions int
	uses     func(rune) bool // see Text
	inText   bool            // whether the last thing read was a line of text

	line  []byte // the current line of numbers, in clean form
	rest  []byte // its unread part, which starts at a number or is empty
	at    int    // the number of the current line; 0 before the first
	spans []int  // for each number of the last record, its line; empty if they share one
}

// New returns a Scanner that reads r. If skipped is not nil, it is told of each
// line of words that was passed over.
func New(r io.Reader, skipped func(line int, text string)) *Scanner {
	return &Scanner{lines: lineReader{source: bounded{r: r, limit: MaxBytes}}, skipped: skipped, uses: func(rune) bool { return false }}
}

// Allow sets how many bytes the input may take, and which characters its text may
// hold. Those are never taken for separators, captions or other forms of ASCII.
func (s *Scanner) Allow(bytes int, uses func(rune) bool) { s.lines.source.limit, s.uses = bytes, uses }

// Record fills dst with the next record; name says what it is, for errors.
//
// A line may hold several whole records, and a record may be spread over lines
// of its own. A record that shares only a part of itself with another's line
// means that a number is missing or extra, and is an error.
func (s *Scanner) Record(dst []int, name func() i18n.Message) error {
	s.spans, s.inText = s.spans[:0], false
	if len(s.rest) == 0 {
		if more, err := s.advance(); err != nil {
			return err
		} else if !more && s.at == 0 {
			return At(max(s.lines.number, 1), i18n.Text{
				En: "the input has no numbers; it should start with %s",
				Ko: "입력에 수가 없습니다. 맨 처음에 와야 할 것: %s",
			}.Errorf(name()))
		} else if !more {
			return At(s.at, i18n.Text{
				En: "too few numbers: the input ends here, before %s",
				Ko: "수가 모자랍니다. 입력이 여기서 끝나는데, 다음에 와야 할 것: %s",
			}.Errorf(name()))
		}
	}
	first, startsLine := s.at, len(s.rest) == len(s.line)
	got, err := s.take(dst)
	if err != nil || got == len(dst) {
		return err
	}
	if !startsLine {
		return At(first, i18n.Text{
			En: "too many or too few numbers: the last %d on this line cannot be %s, which has %d",
			Ko: "수가 남거나 모자랍니다. 이 줄의 마지막 %d개가 남았는데, %s에는 %d개가 필요합니다",
		}.Errorf(got, name(), len(dst)))
	}
	onFirst := got
	for {
		for len(s.spans) < got {
			s.spans = append(s.spans, s.at)
		}
		if got == len(dst) {
			break
		}
		if more, err := s.advance(); err != nil {
			return err
		} else if !more {
			break
		}
		n, err := s.take(dst[got:])
		if err != nil {
			return err
		}
		got += n
	}
	if got < len(dst) || len(s.rest) > 0 {
		return At(first, i18n.Text{
			En: "too few numbers: %s has %d, and this line has %d",
			Ko: "수가 모자랍니다. %s에는 %d개가 필요한데 이 줄에는 %d개가 있습니다",
		}.Errorf(name(), len(dst), onFirst))
	}
	return nil
}

// Line returns the line on which number i of the last record stands, or the last
// line of text.
func (s *Scanner) Line(i int) int {
	if i < len(s.spans) {
		return s.spans[i]
	}
	return max(s.at, 1)
}

// Left reports whether the current line holds more numbers.
func (s *Scanner) Left() bool { return len(s.rest) > 0 }

// End checks that nothing but captions follows; after names the last thing read.
func (s *Scanner) End(after i18n.Message) error {
	if len(s.rest) == 0 {
		if _, more, err := s.nextLine(true, s.inText); err != nil || !more {
			return err
		}
		s.at = s.lines.number
	}
	if s.inText {
		return At(s.at, i18n.Text{En: "too many lines: the input should end after %s", Ko: "줄이 너무 많습니다. 입력은 %s에서 끝나야 합니다"}.Errorf(after))
	}
	return At(s.at, i18n.Text{En: "too many numbers: the input should end after %s", Ko: "수가 너무 많습니다. 입력은 %s에서 끝나야 합니다"}.Errorf(after))
}

// take moves numbers from the current line to dst until either runs out.
func (s *Scanner) take(dst []int) (int, error) {
	const safeDigits = 18 // any number of this many digits fits 64 bits
	text, i, n := s.rest, 0, 0
	for ; n < len(dst) && i < len(text); n++ {
		if v, ok := threeDigits(text[i:]); ok {
			dst[n], i = v, i+4
			continue
		}
		start, sign, v := i, 1, 0
		if text[i] == '-' {
			sign = -1
			i++
		}
		for ; i < len(text) && text[i] != ' '; i++ {
			v = v*10 + int(text[i]-'0')
		}
		dst[n] = sign * v
		if i-start > safeDigits {
			var err error
			if dst[n], err = strconv.Atoi(string(text[start:i])); err != nil {
				return n, At(s.at, i18n.Text{
					En: "a number that starts with %s is far too large",
					Ko: "수가 너무 큽니다. 앞부분: %s",
				}.Errorf(string(text[start:start+safeDigits])))
			}
		}
		for i < len(text) && text[i] == ' ' {
			i++
		}
	}
	s.rest = text[i:]
	return n, nil
}

// threeDigits reads, in one step, what nine in ten numbers of a large input are:
// three digits, with one space before the next number.
func threeDigits(text []byte) (v int, ok bool) {
	const digitBits, pattern = 0x10_10_101010, 0x10_00_101010 // in clean text, only digits have this bit
	if len(text) < 8 {
		return 0, false
	}
	w := binary.LittleEndian.Uint64(text)
	return int(w&0xf*100 + w>>8&0xf*10 + w>>16&0xf), w&digitBits == pattern
}

// advance moves to the next line of numbers, and reports whether there is one.
func (s *Scanner) advance() (bool, error) {
	for {
		line, more, err := s.nextLine(s.at == 0, false)
		if !more {
			return false, err
		}
		if !line.plain {
			if line.bytes, err = clean(strings.Map(Plain, string(line.bytes))); err != nil {
				return false, At(s.lines.number, err)
			}
		}
		if numbers := bytes.TrimLeft(line.bytes, " "); len(numbers) > 0 {
			s.line, s.rest, s.at = numbers, numbers, s.lines.number
			return true, nil
		}
	}
}

// A rawLine is a line as it was saved, and whether that is only digits and spaces.
type rawLine struct {
	bytes []byte
	plain bool
}

// nextLine returns the next line that is not blank, nor a caption if those are allowed.
func (s *Scanner) nextLine(captionsAllowed, amongText bool) (rawLine, bool, error) {
	for {
		line, plain, err := s.lines.next()
		if err == io.EOF {
			return rawLine{}, false, nil
		} else if err != nil {
			return rawLine{}, false, err
		}
		if plain && len(bytes.TrimLeft(line, " ")) > 0 {
			return rawLine{line, true}, true, nil
		} else if plain {
			continue
		}
		switch text := strings.Map(Plain, string(line)); {
		case s.isBlank(text):
		case !captionsAllowed || !s.isCaption(text, amongText):
			return rawLine{line, false}, true, nil
		default:
			if err := s.skip(text); err != nil {
				return rawLine{}, false, err
			}
		}
	}
}

func (s *Scanner) skip(caption string) error {
	s.captions++
	if s.captions > maxCaptions {
		return At(s.lines.number, i18n.Text{
			En: "more than %d lines of words; this is not an input",
			Ko: "글로 된 줄이 %d개를 넘습니다. 입력 파일이 아닙니다",
		}.Errorf(maxCaptions))
	}
	if s.skipped != nil {
		s.skipped(s.lines.number, Clip(caption))
	}
	return nil
}
