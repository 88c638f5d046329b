package proc

import (
	"crypto/rand"
	"errors"
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

// StartWithChannel starts a tree that is to open the other ends of a channel. Those are
// named pipes, since a process inherits only three streams here.
func StartWithChannel(s Spec) (t *Tree, c Channel, err error) {
	c.Requests, err = newNamedPipe()
	if err != nil {
		return nil, c, err
	}
	c.Replies, err = newNamedPipe()
	if err != nil {
		return nil, c, errors.Join(err, c.Requests.Close())
	}
	s.Env = withStreamPaths(s.Env, s.Files[0].Name(), s.Files[1].Name(), s.Files[2].Name(), c.Requests.Name(), c.Replies.Name())
	t, err = Start(s)
	if err != nil {
		return nil, c, errors.Join(err, c.Close())
	}
	return t, c, nil
}

// newNamedPipe makes a pipe for one local process of this user's, which may be a confined one.
func newNamedPipe() (*os.File, error) {
	const bufferSize = 4096
	descriptor, err := windows.SecurityDescriptorFromString("S:(ML;;NW;;;LW)")
	if err != nil {
		return nil, err
	}
	attributes := windows.SecurityAttributes{SecurityDescriptor: descriptor}
	attributes.Length = uint32(unsafe.Sizeof(attributes))
	name := `\\.\pipe\sharkfuzz-` + rand.Text()
	handle, err := windows.CreateNamedPipe(windows.StringToUTF16Ptr(name),
		windows.PIPE_ACCESS_DUPLEX|windows.FILE_FLAG_FIRST_PIPE_INSTANCE, windows.PIPE_TYPE_BYTE|windows.PIPE_REJECT_REMOTE_CLIENTS,
		1, bufferSize, bufferSize, 0, &attributes)
	if err != nil {
		return nil, os.NewSyscallError("create named pipe", err)
	}
	return os.NewFile(uintptr(handle), name), nil
}

// Connect waits until the tree has opened both pipes, or has ended.
func (c Channel) Connect(t *Tree) error {
	process, err := windows.OpenProcess(windows.SYNCHRONIZE, false, uint32(t.process.Pid))
	if err != nil {
		return err
	}
	pipes := []*os.File{c.Requests, c.Replies}
	// Only a client ends the wait for one. So once the process is gone, we come in its place and leave.
	go func() {
		defer windows.CloseHandle(process)
		_, _ = windows.WaitForSingleObject(process, windows.INFINITE)
		for _, pipe := range pipes {
			if client, err := os.Open(pipe.Name()); err == nil {
				client.Close()
			}
		}
	}()
	for _, pipe := range pipes {
		err := windows.ConnectNamedPipe(windows.Handle(pipe.Fd()), nil)
		if err != nil && err != windows.ERROR_PIPE_CONNECTED {
			return os.NewSyscallError("connect named pipe", err)
		}
	}
	return nil
}
