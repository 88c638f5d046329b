package proc

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var ntResumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

// A Tree is a started process and its descendants. Wait must be called once;
// the other methods may be called at any time, from any goroutine.
type Tree struct {
	process *os.Process

	mu  sync.Mutex
	job windows.Handle // 0 once closed
}

// Start starts a tree. The process stays suspended until it is in its job, so
// that no child of it can start outside.
func Start(s Spec) (*Tree, error) {
	job, err := newJob()
	if err != nil {
		return nil, os.NewSyscallError("create job object", err)
	}
	if extension := strings.ToLower(filepath.Ext(s.Args[0])); extension == ".bat" || extension == ".cmd" {
		s.Args = []string{filepath.Join(os.Getenv("SystemRoot"), "System32", "cmd.exe"), "/c", batchLine(s.Args)}
	}
	sys := &syscall.SysProcAttr{
		CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP | consoleFlag(),
		Token:         s.Confinement.startToken(),
		CmdLine:       shellLine(s.Args),
	}
	process, err := os.StartProcess(s.Args[0], s.Args, &os.ProcAttr{Dir: s.Dir, Env: s.Env, Files: s.Files, Sys: sys})
	if err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	t := &Tree{process: process, job: job}
	if err := t.enterJob(); err != nil {
		_ = process.Kill()
		_, _ = t.Wait()
		return nil, os.NewSyscallError("assign to job object", err)
	}
	return t, nil
}

// consoleFlag has a process share our console. A hidden one of its own would start a console
// host for each case, so that is only for when we have none, where a window would open.
var consoleFlag = sync.OnceValue(func() uint32 {
	if _, err := windows.GetConsoleCP(); err != nil {
		return windows.CREATE_NO_WINDOW
	}
	return 0
})

// batchLine quotes the arguments of a batch file such as kotlinc.bat, which splits
// them at "=", "," and ";" as well as at spaces.
func batchLine(args []string) string {
	words := slices.Clone(args)
	for i, arg := range args {
		if arg == "" || strings.ContainsAny(arg, " \t=,;&|<>()^") {
			words[i] = `"` + arg + `"`
		}
	}
	return strings.Join(words, " ")
}

// shellLine gives the command line for "cmd /c TEXT", which must not be
// quoted as other programs' arguments are. It is empty for anything else.
func shellLine(args []string) string {
	if len(args) != 3 || args[1] != "/c" || !strings.HasSuffix(strings.ToLower(args[0]), "cmd.exe") {
		return ""
	}
	return syscall.EscapeArg(args[0]) + ` /d /s /c "` + args[2] + `"`
}

// newJob makes a job whose processes die with its handle, and so with us, and
// crash without a dialog.
func newJob() (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	var info windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	info.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&info)), uint32(unsafe.Sizeof(info)))
	if err != nil {
		return 0, errors.Join(err, windows.CloseHandle(job))
	}
	return job, nil
}

func (t *Tree) enterJob() error {
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME
	handle, err := windows.OpenProcess(access, false, uint32(t.process.Pid))
	if err != nil {
		return err
	}
	defer windows.CloseHandle(handle)
	if err := windows.AssignProcessToJobObject(t.job, handle); err != nil {
		return err
	}
	if status, _, _ := ntResumeProcess.Call(uintptr(handle)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

// Kill kills the tree, which makes Wait return.
func (t *Tree) Kill() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.job != 0 {
		_ = windows.TerminateJobObject(t.job, 1) // closing the job kills too
	}
}

// Wait waits for the first process to end, then kills the rest.
func (t *Tree) Wait() (Exit, error) {
	state, err := t.process.Wait()
	t.Kill()
	t.mu.Lock()
	defer t.mu.Unlock()
	// Dying processes still hold their folder, which the caller will empty.
	for tries := 0; tries < 200 && t.accounting().activeProcesses > 0; tries++ {
		time.Sleep(5 * time.Millisecond)
	}
	cpu := t.accounting().cpu()
	err = errors.Join(err, windows.CloseHandle(t.job))
	t.job = 0
	if err != nil {
		return Exit{}, err
	}
	return Exit{Code: state.ExitCode(), CPU: cpu}, nil
}

// KillOrphans does nothing: no process can leave the job.
func (t *Tree) KillOrphans() {}

// LimitFiles does nothing: Windows has no such limit.
func (t *Tree) LimitFiles(int64) {}

// GrowStack returns 0: on Windows the linker sets the size of the stack.
func GrowStack(int64) int64 { return 0 }

// Limits returns Unlimited twice: Windows has no ulimit.
func Limits() (memory, fileSize int64) { return Unlimited, Unlimited }

// SignalName gives the number, as Windows has no signals to name.
func SignalName(number int) string { return strconv.Itoa(number) }
