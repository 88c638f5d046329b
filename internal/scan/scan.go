// Package scan turns text, as people paste and save it, into numbers with
// their lines. It forgives whatever cannot change the meaning (encodings, line
// ends, separators, a caption above or below) and refuses the rest with the
// line and the cause.
//
// It reads one line at a time, so a bad header is refused before the rest of
// the input is touched.
package scan

import (
	"encoding/binary"
	"fmt"
	"io"
)

const (
	// MaxBytes bounds one input. The largest valid one takes 1.3 MB in its clean form.
	MaxBytes = 8 << 20

	// maxCaptions bounds the skipped lines, and with them the notes about them.
	maxCaptions = 50

	// maxNumber is far above every limit, and low enough that one more digit cannot overflow.
	maxNumber = 200_000_000_000
)

// Errorf returns an error about one line of an input.
func Errorf(line int, format string, args ...any) error {
	return fmt.Errorf("line %d: %w", line, fmt.Errorf(format, args...))
}

// A Scanner reads the records of one input. A record is a run of numbers that
// belong together, such as a header or a row.
type Scanner struct {
	lines    lineReader
	skipped  func(line int, text string)
	captions int

	line  []byte // the current line of numbers, in clean form
	rest  []byte // its unread part, which starts at a number or is empty
	at    int    // the number of that line; 0 before the first
	spans []int  // for each number of the last record, its line; empty if they share one
}

// New returns a Scanner that reads r. If skipped is not nil, it is told of each
// line of words that was passed over.
func New(r io.Reader, skipped func(line int, text string)) *Scanner {
	return &Scanner{lines: newLineReader(r), skipped: skipped}
}

// Record fills dst with the next record; name says what it is, for errors.
//
// A line may hold several whole records, and a record may be spread over lines
// of its own. A record that shares only a part of itself with another's line
// means that a number is missing or extra, and is an error.
func (s *Scanner) Record(dst []int, name func() string) error {
	s.spans = s.spans[:0]
	if len(s.rest) == 0 {
		if more, err := s.advance(s.at == 0); err != nil {
			return err
		} else if !more && s.at == 0 {
			return Errorf(max(s.lines.number, 1), "the input has no numbers; it should start with %s", name())
		} else if !more {
			return Errorf(s.at, "too few numbers: the input ends here, before %s", name())
		}
	}
	first, startsLine := s.at, len(s.rest) == len(s.line)
	got, err := s.take(dst)
	if err != nil || got == len(dst) {
		return err
	}
	if !startsLine {
		return Errorf(first, "too many or too few numbers: the last %d on this line cannot be %s, which has %d", got, name(), len(dst))
	}
	tooFew := Errorf(first, "too few numbers: %s has %d, and this line has %d", name(), len(dst), got)
	for {
		for len(s.spans) < got {
			s.spans = append(s.spans, s.at)
		}
		if got == len(dst) {
			break
		}
		if more, err := s.advance(false); err != nil {
			return err
		} else if !more {
			return tooFew
		}
		n, err := s.take(dst[got:])
		if err != nil {
			return err
		}
		got += n
	}
	if len(s.rest) > 0 {
		return tooFew
	}
	return nil
}

// Line returns the line on which number i of the last record stands.
func (s *Scanner) Line(i int) int {
	if len(s.spans) > 0 {
		return s.spans[i]
	}
	return s.at
}

// Left reports whether the current line holds more numbers.
func (s *Scanner) Left() bool { return len(s.rest) > 0 }

// End checks that no numbers follow; after names the last thing read.
func (s *Scanner) End(after string) error {
	if len(s.rest) == 0 {
		if more, err := s.advance(true); err != nil || !more {
			return err
		}
	}
	return Errorf(s.at, "too many numbers: the input should end after %s", after)
}

// take moves numbers from the current line to dst until either runs out.
func (s *Scanner) take(dst []int) (int, error) {
	text, i, n := s.rest, 0, 0
	for ; n < len(dst) && i < len(text); n++ {
		if v, ok := threeDigits(text[i:]); ok {
			dst[n], i = v, i+4
			continue
		}
		sign, v := 1, 0
		if text[i] == '-' {
			sign = -1
			i++
		}
		for ; i < len(text) && text[i] != ' '; i++ {
			if v = v*10 + int(text[i]-'0'); v > maxNumber {
				return n, Errorf(s.at, "a number that starts with %d is far too large", sign*v)
			}
		}
		dst[n] = sign * v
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
func (s *Scanner) advance(captionsAllowed bool) (bool, error) {
	for {
		line, plain, err := s.lines.next()
		if err == io.EOF {
			return false, nil
		} else if err != nil {
			return false, err
		}
		if !plain {
			text := decode(line)
			if captionsAllowed && isCaption(text) {
				if err := s.skip(text); err != nil {
					return false, err
				}
				continue
			}
			if line, err = clean(text); err != nil {
				return false, Errorf(s.lines.number, "%w", err)
			}
		}
		for len(line) > 0 && line[0] == ' ' {
			line = line[1:]
		}
		if len(line) > 0 {
			s.line, s.rest, s.at = line, line, s.lines.number
			return true, nil
		}
	}
}

func (s *Scanner) skip(caption string) error {
	if s.captions++; s.captions > maxCaptions {
		return Errorf(s.lines.number, "more than %d lines of words; this is not an input", maxCaptions)
	}
	if s.skipped != nil {
		s.skipped(s.lines.number, clip(caption))
	}
	return nil
}
