package proc

import (
	"runtime"
	"sync"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A Confinement starts processes that can write only in one folder.
//
// Landlock restricts a thread and whatever it forks, for good. So a Confinement keeps one
// restricted thread, and has it do the forking. That costs far less than a helper program.
type Confinement struct{ jobs chan func() }

// landlockVersion is 0 if the kernel has no Landlock, or has it switched off.
var landlockVersion = sync.OnceValue(func() int {
	version, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, 0, 0, unix.LANDLOCK_CREATE_RULESET_VERSION)
	if errno != 0 {
		return 0
	}
	return int(version)
})

// Confine returns nil if this system cannot confine. The caller must Close it.
func Confine(dir, _ string) *Confinement {
	if landlockVersion() == 0 {
		return nil
	}
	c := &Confinement{jobs: make(chan func())}
	ready := make(chan error)
	go c.serve(dir, ready)
	if <-ready != nil {
		return nil
	}
	return c
}

func (c *Confinement) serve(dir string, ready chan<- error) {
	runtime.LockOSThread() // for good, so that the thread ends with the goroutine
	if unix.Gettid() == unix.Getpid() {
		// The first thread never ends, so it must stay free. While it is held, another is chosen.
		other := make(chan error)
		go c.serve(dir, other)
		err := <-other
		runtime.UnlockOSThread()
		ready <- err
		return
	}
	err := restrictThread(dir)
	ready <- err
	if err != nil {
		return
	}
	for job := range c.jobs {
		job()
	}
}

func restrictThread(dir string) error {
	var toFile uint64 = unix.LANDLOCK_ACCESS_FS_WRITE_FILE
	if landlockVersion() >= 3 {
		toFile |= unix.LANDLOCK_ACCESS_FS_TRUNCATE
	}
	toFolder := toFile | unix.LANDLOCK_ACCESS_FS_REMOVE_DIR | unix.LANDLOCK_ACCESS_FS_REMOVE_FILE |
		unix.LANDLOCK_ACCESS_FS_MAKE_DIR | unix.LANDLOCK_ACCESS_FS_MAKE_REG | unix.LANDLOCK_ACCESS_FS_MAKE_SYM |
		unix.LANDLOCK_ACCESS_FS_MAKE_SOCK | unix.LANDLOCK_ACCESS_FS_MAKE_FIFO
	if landlockVersion() >= 2 {
		toFolder |= unix.LANDLOCK_ACCESS_FS_REFER
	}
	handled := unix.LandlockRulesetAttr{Handled_access_fs: toFolder}
	ruleset, _, errno := unix.Syscall(unix.SYS_LANDLOCK_CREATE_RULESET, uintptr(unsafe.Pointer(&handled)), unsafe.Sizeof(handled), 0)
	if errno != 0 {
		return errno
	}
	defer unix.Close(int(ruleset))

	if err := allow(ruleset, dir, toFolder); err != nil {
		return err
	}
	// A system may lack either. Python's multiprocessing keeps its locks in /dev/shm.
	_ = allow(ruleset, "/dev/null", toFile)
	_ = allow(ruleset, "/dev/shm", toFolder)

	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return err
	}
	if _, _, errno := unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, ruleset, 0, 0); errno != 0 {
		return errno
	}
	return nil
}

func allow(ruleset uintptr, path string, access uint64) error {
	fd, err := unix.Open(path, unix.O_PATH|unix.O_CLOEXEC, 0)
	if err != nil {
		return err
	}
	defer unix.Close(fd)
	rule := unix.LandlockPathBeneathAttr{Allowed_access: access, Parent_fd: int32(fd)}
	_, _, errno := unix.Syscall6(unix.SYS_LANDLOCK_ADD_RULE, ruleset, unix.LANDLOCK_RULE_PATH_BENEATH, uintptr(unsafe.Pointer(&rule)), 0, 0, 0)
	if errno != 0 {
		return errno
	}
	return nil
}

// forkExec is syscall.ForkExec, confined unless c is nil.
func (c *Confinement) forkExec(args []string, attr *syscall.ProcAttr) (pid int, err error) {
	if c == nil {
		return syscall.ForkExec(args[0], args, attr)
	}
	done := make(chan struct{})
	c.jobs <- func() {
		pid, err = syscall.ForkExec(args[0], args, attr)
		close(done)
	}
	<-done
	return pid, err
}

// Close ends the thread. The processes that it started go on.
func (c *Confinement) Close() {
	if c != nil {
		close(c.jobs)
	}
}
