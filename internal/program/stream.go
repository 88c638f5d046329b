package program

import (
	"io"
	"os"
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
	if err := s.Truncate(int64(len(data))); err != nil {
		return err
	}
	_, err := s.Seek(0, io.SeekStart)
	return err
}

// trim drops all but the last keep bytes, while the program goes on writing.
func (s stream) trim(keep int64) {
	end, _, _ := s.tail(keep)
	// If this fails the stream only stays long, and the next sample tries again.
	_, _ = s.Seek(0, io.SeekStart)
	if s.Truncate(0) == nil {
		_, _ = s.Write(end)
	}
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
