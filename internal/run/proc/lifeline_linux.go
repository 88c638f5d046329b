package proc

import (
	"os"

	"golang.org/x/sys/unix"
)

// A lifeline is a pipe that kills a process group when this process dies, by
// kill -9 too. The group inherits the read end, which is set to raise SIGKILL
// in place of SIGIO, and only we hold the write end. Unlike a parent-death
// signal, it reaches grandchildren.
type lifeline struct{ read, write int }

func newLifeline() (lifeline, error) {
	var fds [2]int
	err := unix.Pipe2(fds[:], unix.O_CLOEXEC)
	return lifeline{fds[0], fds[1]}, os.NewSyscallError("pipe", err)
}

func (l lifeline) appendTo(fds []uintptr) []uintptr { return append(fds, uintptr(l.read)) }

// tie arms the lifeline. Where the kernel refuses, the group merely survives
// our kill -9, which is no reason to fail a run.
func (l lifeline) tie(group int) {
	fd := uintptr(l.read)
	_, _ = unix.FcntlInt(fd, unix.F_SETOWN, -group)
	_, _ = unix.FcntlInt(fd, unix.F_SETSIG, int(unix.SIGKILL))
	_, _ = unix.FcntlInt(fd, unix.F_SETFL, unix.O_ASYNC)
}

func (l lifeline) close() {
	unix.Close(l.read)
	unix.Close(l.write)
}
