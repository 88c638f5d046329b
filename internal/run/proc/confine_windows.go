package proc

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A Confinement starts processes that can write only in one folder.
//
// They run at low integrity, as a browser's tabs do. Windows lets such a process write only
// where the label is low too, which none of the user's ordinary folders is.
type Confinement struct{ token windows.Token }

// Confine returns nil if this system cannot confine that executable. The caller must Close it.
func Confine(dir, executable string) *Confinement {
	token, err := lowToken()
	if err != nil || labelLow(dir) != nil {
		return nil
	}
	c := &Confinement{token}
	if !c.canWrite(dir) || c.canWrite(filepath.Dir(dir)) || !c.canStart(executable) {
		return nil
	}
	return c
}

// lowToken is our own token at low integrity. It is kept for as long as we run.
var lowToken = sync.OnceValues(func() (low windows.Token, err error) {
	var own windows.Token
	const access = windows.TOKEN_DUPLICATE | windows.TOKEN_QUERY | windows.TOKEN_ADJUST_DEFAULT | windows.TOKEN_ASSIGN_PRIMARY
	if err := windows.OpenProcessToken(windows.CurrentProcess(), access, &own); err != nil {
		return 0, err
	}
	defer own.Close()
	level, err := windows.CreateWellKnownSid(windows.WinLowLabelSid)
	if err != nil {
		return 0, err
	}
	if err := windows.DuplicateTokenEx(own, windows.MAXIMUM_ALLOWED, nil, windows.SecurityImpersonation, windows.TokenPrimary, &low); err != nil {
		return 0, err
	}
	label := windows.Tokenmandatorylabel{Label: windows.SIDAndAttributes{Sid: level, Attributes: windows.SE_GROUP_INTEGRITY}}
	return low, windows.SetTokenInformation(low, windows.TokenIntegrityLevel, (*byte)(unsafe.Pointer(&label)), label.Size())
})

// labelLow gives the low label to a folder, and to all that is or will be in it.
func labelLow(dir string) error {
	descriptor, err := windows.SecurityDescriptorFromString("S:(ML;OICI;NW;;;LW)")
	if err != nil {
		return err
	}
	label, _, err := descriptor.SACL()
	if err != nil {
		return err
	}
	return windows.SetNamedSecurityInfo(dir, windows.SE_FILE_OBJECT, windows.LABEL_SECURITY_INFORMATION, nil, nil, nil, label)
}

// canWrite makes a file with the confined token. Wine, and a drive without labels, take every
// call above and enforce nothing.
func (c *Confinement) canWrite(dir string) bool {
	var asThread windows.Token
	if windows.DuplicateTokenEx(c.token, windows.MAXIMUM_ALLOWED, nil, windows.SecurityImpersonation, windows.TokenImpersonation, &asThread) != nil {
		return false
	}
	defer asThread.Close()
	made := make(chan *os.File)
	go func() {
		runtime.LockOSThread() // for good, so that the token ends with the thread
		var probe *os.File
		if windows.SetThreadToken(nil, asThread) == nil {
			probe, _ = os.CreateTemp(dir, "probe")
			_ = windows.RevertToSelf()
		}
		made <- probe
	}()
	probe := <-made
	return probe != nil && errors.Join(probe.Close(), os.Remove(probe.Name())) == nil
}

// canStart makes a process that never runs. An app from the Microsoft Store, as Python may
// be, can refuse to start at low integrity.
func (c *Confinement) canStart(executable string) bool {
	sys := &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.DETACHED_PROCESS, Token: c.startToken()}
	process, err := os.StartProcess(executable, []string{executable}, &os.ProcAttr{Files: make([]*os.File, 3), Sys: sys})
	if err != nil {
		return false
	}
	_ = process.Kill() // it is suspended, so it cannot have ended first
	_, err = process.Wait()
	return err == nil
}

// startToken is 0, which stands for our own token, if c is nil.
func (c *Confinement) startToken() syscall.Token {
	if c == nil {
		return 0
	}
	return syscall.Token(c.token)
}

// Close does nothing here.
func (*Confinement) Close() {}
