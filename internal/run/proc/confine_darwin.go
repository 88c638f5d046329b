package proc

import (
	"os/exec"
	"path/filepath"
	"sync"
	"syscall"
)

// A Confinement starts processes that can write only in one folder, by sandbox-exec.
type Confinement struct{ dir string }

const (
	sandboxExec = "/usr/bin/sandbox-exec"
	profile     = `(version 1) (allow default) (deny file-write*) (allow file-write* (subpath (param "DIR")) (subpath "/dev"))`
)

// canSandbox is false within another sandbox, for one.
var canSandbox = sync.OnceValue(func() bool {
	return exec.Command(sandboxExec, "-D", "DIR=/var/empty", "-p", profile, "/usr/bin/true").Run() == nil
})

// Confine returns nil if this system cannot confine. The caller must Close it.
func Confine(dir, _ string) *Confinement {
	real, err := filepath.EvalSymlinks(dir) // the sandbox sees /private/var for /var
	if err != nil || !canSandbox() {
		return nil
	}
	return &Confinement{real}
}

// forkExec is syscall.ForkExec, confined unless c is nil.
func (c *Confinement) forkExec(args []string, attr *syscall.ProcAttr) (pid int, err error) {
	if c != nil {
		args = append([]string{sandboxExec, "-D", "DIR=" + c.dir, "-p", profile}, args...)
	}
	return syscall.ForkExec(args[0], args, attr)
}

// Close does nothing here.
func (*Confinement) Close() {}
