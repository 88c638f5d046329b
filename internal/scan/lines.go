package scan

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
)

var errTooLarge = fmt.Errorf("the input is larger than the limit of %d MiB", MaxBytes>>20)

// A lineReader splits a stream at LF, CRLF and CR.
type lineReader struct {
	source  io.Reader
	buf     []byte // buf[start:] is read and not yet returned
	start   int
	err     error // what source returned after the bytes in buf
	sniffed bool
	afterCR bool
	number  int // of the line last returned
}

func newLineReader(r io.Reader) lineReader {
	return lineReader{source: &bounded{r, MaxBytes}, buf: make([]byte, 0, 4<<10)}
}

// next returns the next line, which is valid until the next call, and whether
// it holds nothing but ASCII digits and spaces.
func (l *lineReader) next() (line []byte, plain bool, err error) {
	plain = true
	for seen := 0; ; {
		text := l.buf[l.start:]
		if l.afterCR && len(text) > 0 {
			if l.afterCR = false; text[0] == '\n' {
				l.start++
				continue
			}
		}
		for seen += plainPrefix(text[seen:]); seen < len(text); seen += plainPrefix(text[seen:]) {
			switch text[seen] {
			case '\n', '\r':
				l.afterCR = text[seen] == '\r'
				l.start += seen + 1
				l.number++
				return text[:seen], plain, nil
			case 0:
				return nil, false, Errorf(l.number+1, "a zero byte: this is not a text file")
			}
			plain = false
			seen++
		}
		switch {
		case l.err == nil:
			l.fill()
		case l.err != io.EOF:
			return nil, false, Errorf(l.number+1, "%w", l.err)
		case len(text) == 0:
			return nil, false, io.EOF
		default:
			l.start = len(l.buf)
			l.number++
			return text, plain, nil
		}
	}
}

// plainPrefix returns how many bytes at the start of b are digits or spaces.
// It tests eight at a time, because reading is half the work of solving a
// large grid.
func plainPrefix(b []byte) int {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	i := 0
	for ; i+8 <= len(b); i += 8 {
		w := binary.LittleEndian.Uint64(b[i:])
		digit := (w + (0x80-'0')*ones) &^ (w + (0x7f-'9')*ones)
		space := ^((w ^ ' '*ones) + 0x7f*ones)
		if (digit|space)&^w&highs != highs {
			break
		}
	}
	for i < len(b) && (b[i] == ' ' || b[i]-'0' <= 9) {
		i++
	}
	return i
}

// fill reads more of the source, keeping the unfinished line.
func (l *lineReader) fill() {
	if !l.sniffed {
		l.sniff()
		return
	}
	const chunk = 32 << 10
	l.buf = l.buf[:copy(l.buf, l.buf[l.start:])]
	l.start = 0
	if cap(l.buf)-len(l.buf) < chunk/2 {
		l.buf = slices.Grow(l.buf, max(chunk, len(l.buf)))
	}
	n, err := l.source.Read(l.buf[len(l.buf):cap(l.buf)])
	l.buf, l.err = l.buf[:len(l.buf)+n], err
}

// sniff reads the first bytes, and puts a decoder on the source if they are UTF-16.
func (l *lineReader) sniff() {
	l.sniffed = true
	n, err := io.ReadAtLeast(l.source, l.buf[:cap(l.buf)], 2)
	if err == io.ErrUnexpectedEOF {
		err = io.EOF
	}
	l.buf, l.err = l.buf[:n], err
	if n < 2 {
		return
	}
	var order unicode.Endianness
	switch a, b := l.buf[0], l.buf[1]; {
	case a == 0xff && b == 0xfe, a != 0 && b == 0:
		order = unicode.LittleEndian
	case a == 0xfe && b == 0xff, a == 0 && b != 0:
		order = unicode.BigEndian
	default:
		return
	}
	whole := io.MultiReader(bytes.NewReader(l.buf), l.source)
	l.source, l.buf = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Reader(whole), nil
}

// bounded is a reader that fails, where io.LimitReader would end quietly.
type bounded struct {
	r    io.Reader
	left int
}

func (b *bounded) Read(p []byte) (int, error) {
	n, err := b.r.Read(p)
	if b.left -= n; b.left < 0 {
		return 0, errTooLarge
	}
	return n, err
}
