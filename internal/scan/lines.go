package scan

import (
	"encoding/binary"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// A lineReader splits a stream at LF, CRLF and CR. ASCII needs no decoding, so it
// is taken as it comes; at the first other byte, all that remains is decoded.
type lineReader struct {
	source  bounded
	buf     []byte // buf[start:] is read and not yet returned
	start   int
	err     error // what source returned after the bytes in buf
	decoded bool
	afterCR bool
	number  int // of the line last returned
}

// next returns the next line, which is valid until the next call, and whether
// it holds nothing but ASCII digits and spaces.
func (l *lineReader) next() (line []byte, plain bool, err error) {
	plain = true
	for seen := 0; ; {
		unread := l.buf[l.start:]
		if l.afterCR && len(unread) > 0 {
			l.afterCR = false
			if unread[0] == '\n' {
				l.start++
				continue
			}
		}
		for seen += plainPrefix(unread[seen:]); seen < len(unread); seen += plainPrefix(unread[seen:]) {
			switch c := unread[seen]; {
			case c == '\n', c == '\r':
				l.afterCR = c == '\r'
				l.start += seen + 1
				l.number++
				return unread[:seen], plain, nil
			case !l.decoded && (c == 0 || c >= utf8.RuneSelf):
				l.decodeRest()
				return l.next()
			case c == 0:
				return nil, false, At(l.number+1, i18n.Text{En: "a zero byte: this is not a text file", Ko: "널(NUL) 문자가 있습니다. 텍스트 파일이 아닙니다"}.Errorf())
			}
			plain = false
			seen++
		}
		switch {
		case l.err == nil:
			l.fill()
		case l.err != io.EOF:
			return nil, false, At(l.number+1, l.err)
		case len(unread) == 0:
			return nil, false, io.EOF
		default:
			l.start = len(l.buf)
			l.number++
			return unread, plain, nil
		}
	}
}

// unread takes back the line that next has just returned.
func (l *lineReader) unread(line []byte) {
	l.start, l.afterCR = cap(l.buf)-cap(line), false
	l.number--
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
	l.buf = l.buf[:copy(l.buf, l.buf[l.start:])]
	l.start = 0
	// The first read is small, since most inputs are.
	const first, later = 1 << 10, 32 << 10
	if cap(l.buf) == 0 {
		l.buf = make([]byte, 0, first)
	} else if l.source.read >= first && cap(l.buf)-len(l.buf) < later/2 {
		l.buf = slices.Grow(l.buf, max(later, len(l.buf)))
	}
	n, err := l.source.Read(l.buf[len(l.buf):cap(l.buf)])
	l.buf, l.err = l.buf[:len(l.buf)+n], err
}

func (l *lineReader) decodeRest() {
	for l.err == nil {
		l.fill()
	}
	l.buf, l.start, l.decoded = []byte(text.Decode(l.buf[l.start:])), 0, true
}

// bounded is a reader that fails, where io.LimitReader would end quietly.
type bounded struct {
	r           io.Reader
	read, limit int
}

func (b *bounded) Read(p []byte) (int, error) {
	n, err := b.r.Read(p[:min(len(p), b.limit-b.read+1)])
	b.read += n
	if b.read > b.limit {
		return 0, i18n.Text{En: "the input is larger than the limit of %d MiB", Ko: "입력이 한도인 %d MiB보다 큽니다"}.Errorf(b.limit >> 20)
	}
	return n, err
}
