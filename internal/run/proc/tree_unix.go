//go:build unix

package proc

import (
	"os"
	"runtime"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// A Tree is a started process and its descendants. Wait must be called once;
// the other methods may be called at any time, from any goroutine.
type Tree struct {
	pid      int // also the id of its session and process group
	tag      string
	lifeline lifeline

	mu        sync.Mutex
	fileLimit int64 // as LimitFiles last set it
	reaped    bool  // pid may now be another process's
}

// Start starts a tree. It goes round os/exec, whose bookkeeping is a
// noticeable part of the time that a small native program takes.
func Start(s Spec) (*Tree, error) {
	line, err := newLifeline()
	if err != nil {
		return nil, err
	}
	fds := make([]uintptr, 0, len(s.Files)+1)
	for _, f := range s.Files {
		fds = append(fds, f.Fd())
	}
	attr := &syscall.ProcAttr{Dir: s.Dir, Env: s.Env, Files: line.appendTo(fds), Sys: &syscall.SysProcAttr{Setsid: true}}
	t := &Tree{tag: s.Tag, lifeline: line}
	release := holdStack(s.Stack)
	err = t.register(func() (int, error) { return s.Confinement.forkExec(s.Args, attr) })
	release()
	runtime.KeepAlive(s.Files)
	if err != nil {
		line.close()
		return nil, &os.PathError{Op: "start", Path: s.Args[0], Err: err}
	}
	line.tie(t.pid)
	return t, nil
}

// LimitFiles stops the first process, and those it starts from now on, from
// growing any file past size bytes. It is a backstop between two samples.
func (t *Tree) LimitFiles(size int64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.reaped && size != t.fileLimit {
		t.fileLimit = size
		limitFiles(t.pid, size)
	}
}

// Kill kills the tree, which makes Wait return.
func (t *Tree) Kill() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.reaped {
		_ = syscall.Kill(-t.pid, syscall.SIGKILL) // fails only if all are dead
	}
}

// Wait waits for the first process to end, then kills the rest.
func (t *Tree) Wait() (Exit, error) {
	status, usage, err := t.reap()
	t.lifeline.close()
	t.KillOrphans()
	if err != nil {
		return Exit{}, os.NewSyscallError("wait", err)
	}
	exit := Exit{
		CPU:  time.Duration(usage.Utime.Nano() + usage.Stime.Nano()),
		Peak: peak(&usage),
	}
	if status.Signaled() {
		exit.Signal = SignalName(int(status.Signal()))
	} else {
		exit.Code = status.ExitStatus()
	}
	return exit, nil
}

func wait4(pid int) (status syscall.WaitStatus, usage syscall.Rusage, err error) {
	for {
		if _, err = syscall.Wait4(pid, &status, 0, &usage); err != syscall.EINTR {
			return status, usage, err
		}
	}
}

// SignalName gives "SIGSEGV" for 11.
func SignalName(number int) string {
	if name := unix.SignalName(syscall.Signal(number)); name != "" {
		return name
	}
	return syscall.Signal(number).String()
}
