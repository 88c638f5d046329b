package run

import (
	"errors"
	"io"
	"os"
	"slices"
)

// A stream is a file that serves as a standard stream of one run after another.
// A file, unlike a pipe, needs no goroutine to feed or drain it, can be opened
// again as /dev/stdin, and tells its size to fstat, as on a judge.
type stream struct{ *os.File }

// reset makes data the contents, and rewinds the offset that the program shares.
func (s stream) reset(data []byte) error {
	if _, err := s.WriteAt(data, 0); err != nil {
		return err
	}
	// Asking for the size is far cheaper than setting it, and standard error is mostly empty.
	if s.size() > int64(len(data)) {
		if err := s.Truncate(int64(len(data))); err != nil {
			return err
		}
	}
	_, err := s.Seek(0, io.SeekStart)
	return err
}

// trim drops all but the first and the last bytes, while the program goes on writing.
func (s stream) trim(first, last int64) {
	end, _, _ := s.tail(last + 1) // one more, so that ends still sees a gap
	// If this fails the stream only stays long, and the next sample tries again.
	_, _ = s.Seek(first, io.SeekStart)
	if s.Truncate(first) == nil {
		_, _ = s.Write(end)
	}
}

// ends returns the whole contents, or their first and last bytes around a line of "…".
func (s stream) ends(first, last int64) ([]byte, error) {
	size := s.size()
	if size <= first+last {
		return s.section(0, size)
	}
	start, err := s.section(0, first)
	end, endErr := s.section(size-last, last)
	return slices.Concat(start, []byte("\n…\n"), end), errors.Join(err, endErr)
}

func (s stream) size() int64 {
	info, err := s.Stat()
	if err != nil {
		return 0
	}
	return info.Size()
}

// tail returns at most the last limit bytes, and the whole size.
func (s stream) tail(limit int64) ([]byte, int64, error) {
	size := s.size()
	data, err := s.section(max(size-limit, 0), min(size, limit))
	return data, size, err
}

func (s stream) section(offset, length int64) ([]byte, error) {
	data := make([]byte, length)
	n, err := s.ReadAt(data, offset)
	if err == io.EOF {
		err = nil
	}
	return data[:n], err
}

// wasRead reports whether a program has read from the stream since reset and markUnread.
func (s stream) wasRead() bool {
	offset, _ := s.Seek(0, io.SeekCurrent)
	return offset > 0 || s.accessed()
}
