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

func limitFiles(pid int, size int64) {
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_FSIZE, &limit) == nil {
		limit.Cur = min(uint64(size), limit.Max)
		_ = unix.Prlimit(pid, unix.RLIMIT_FSIZE, &limit, nil) // it may have ended already
	}
}
