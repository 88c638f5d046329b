package proc

import "syscall"

// macOS cannot tie a process's life to ours.
type lifeline struct{}

func newLifeline() (lifeline, error)              { return lifeline{}, nil }
func (lifeline) appendTo(fds []uintptr) []uintptr { return fds }
func (lifeline) tie(int)                          {}
func (lifeline) close()                           {}

func (t *Tree) register(fork func() (int, error)) (err error) {
	t.pid, err = fork()
	return err
}

// reap kills the group after its leader is gone. The id stays taken for as
// long as the group has a member.
func (t *Tree) reap() (syscall.WaitStatus, syscall.Rusage, error) {
	status, usage, err := wait4(t.pid)
	t.Kill()
	t.mu.Lock()
	defer t.mu.Unlock()
	t.reaped = true
	return status, usage, err
}

func peak(child *syscall.Rusage) int64 { return child.Maxrss }

// KillOrphans does nothing: macOS hands orphans to launchd. Those still in the
// process group die with the tree.
func (t *Tree) KillOrphans() {}

// limitFiles does nothing: macOS cannot set the limits of another process.
func limitFiles(int, int64) {}
