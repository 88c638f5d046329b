package proc

import (
	"syscall"

	"golang.org/x/sys/unix"
)

// reap kills the group while its dead leader still holds the id, so that the
// signal cannot reach a stranger.
func (t *Tree) reap() (syscall.WaitStatus, syscall.Rusage, error) {
	var info unix.Siginfo
	for unix.Waitid(unix.P_PID, t.pid, &info, unix.WEXITED|unix.WNOWAIT, nil) == unix.EINTR {
	}
	t.Kill()
	t.mu.Lock()
	defer t.mu.Unlock()
	defer t.unregister()
	t.reaped = true
	return wait4(t.pid)
}

// peak distrusts a figure that our own could explain: a child starts with the
// high-water mark of the process that it was forked from.
func peak(child *syscall.Rusage) int64 {
	var self syscall.Rusage
	if syscall.Getrusage(syscall.RUSAGE_SELF, &self) != nil || child.Maxrss <= self.Maxrss {
		return 0
	}
	return int64(child.Maxrss) << 10
}

// LimitFiles stops the first process, and those it starts from now on, from
// growing any file past size bytes. It is a backstop between two samples.
func (t *Tree) LimitFiles(size int64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	var limit unix.Rlimit
	if !t.reaped && size != t.fileLimit && unix.Getrlimit(unix.RLIMIT_FSIZE, &limit) == nil {
		t.fileLimit = size
		limit.Cur = min(uint64(size), limit.Max)
		_ = unix.Prlimit(t.pid, unix.RLIMIT_FSIZE, &limit, nil) // it may have ended already
	}
}
