package run

import (
	"os"

	"golang.org/x/sys/unix"
)

// newStream prefers a file in memory: truncating one on disk costs a good part
// of a warm run.
func newStream(dir string) (stream, error) {
	if fd, err := unix.MemfdCreate("stream", unix.MFD_CLOEXEC); err == nil {
		return stream{os.NewFile(uintptr(fd), "stream")}, nil
	}
	f, err := os.CreateTemp(dir, "stream")
	return stream{f}, err
}

// keepAppending makes every write go to the end. A file in memory does not lock
// its offset, so a write in progress would undo trim's seek.
func (s stream) keepAppending() {
	_, _ = unix.FcntlInt(s.Fd(), unix.F_SETFL, unix.O_APPEND) // without it, trims are only less sure
}
