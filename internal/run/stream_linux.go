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

// markUnread sets the time of the last access to 0. It shows the reads that do not
// move our offset: by mmap, and through /dev/stdin, which here opens the file anew.
func (s stream) markUnread() { _ = unix.Futimes(int(s.Fd()), make([]unix.Timeval, 2)) }

func (s stream) accessed() bool {
	var stat unix.Stat_t
	return unix.Fstat(int(s.Fd()), &stat) == nil && stat.Atim.Sec != 0
}
