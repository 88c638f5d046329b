package proc

import (
	"bytes"
	"os"
	"slices"
	"strconv"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// This process is a subreaper, so a descendant that loses its parent becomes
// our child, even one that has made itself a daemon. Such orphans are told
// from children that other code started by their session, which is never ours.
var (
	// starting is held for reading from a fork until the tree is in trees, so
	// that a new first process is not mistaken for an orphan.
	starting sync.RWMutex
	trees    sync.Map // the running *Tree of each first process's id
	// reaping makes sure that an orphan's id is not used after it is reaped.
	reaping sync.Mutex

	becomeReaper = sync.OnceFunc(func() {
		_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // without it only daemons escape
	})

	// adoptions lists the children of our main thread, which is the one that
	// adopts. It is read after every run, so it stays open.
	adoptions = sync.OnceValues(func() (*os.File, error) {
		return os.Open("/proc/self/task/" + strconv.Itoa(os.Getpid()) + "/children")
	})
)

func (t *Tree) register(fork func() (int, error)) (err error) {
	becomeReaper()
	starting.RLock()
	defer starting.RUnlock()
	if t.pid, err = fork(); err == nil {
		trees.Store(t.pid, t)
	}
	return err
}

func (t *Tree) unregister() { trees.CompareAndDelete(t.pid, t) }

// KillOrphans kills and reaps the tree's processes that have lost their
// parent, with any that no running tree owns.
func (t *Tree) KillOrphans() {
	if len(unknownChildren()) == 0 {
		return
	}
	reaping.Lock()
	defer reaping.Unlock()
	// Each round's deaths make orphans of the next generation.
	for killed := true; killed; {
		killed = false
		for pid, owner := range orphans() {
			if owner == t || owner == nil {
				_ = syscall.Kill(-pid, syscall.SIGKILL) // if it leads a group
				if syscall.Kill(pid, syscall.SIGKILL) == nil {
					_, _, _ = wait4(pid)
					killed = true
				}
			}
		}
	}
}

// orphans maps each adopted process to its running tree, or to nil.
func orphans() map[int]*Tree {
	if len(unknownChildren()) == 0 {
		return nil
	}
	starting.Lock()
	pids := unknownChildren()
	starting.Unlock()
	ours, _ := unix.Getsid(0)
	found := map[int]*Tree{}
	for _, pid := range pids {
		if session, err := unix.Getsid(pid); err == nil && session != ours {
			found[pid] = ownerOf(pid, session)
		}
	}
	return found
}

func ownerOf(pid, session int) (owner *Tree) {
	if t, ok := trees.Load(session); ok {
		return t.(*Tree)
	}
	environ, _ := os.ReadFile(procPath(pid, "environ"))
	for _, value := range trees.Range {
		if t := value.(*Tree); t.tag != "" && bytes.Contains(environ, []byte(t.tag+"\x00")) {
			return t
		}
	}
	return nil
}

// unknownChildren lists our children that lead no tree.
func unknownChildren() []int {
	var pids []int
	if f, err := adoptions(); err == nil {
		var buf [4096]byte
		n, _ := unix.Pread(int(f.Fd()), buf[:], 0)
		whole := bytes.LastIndexByte(buf[:max(n, 0)], ' ') + 1
		pids = parseIDs(buf[:whole])
	} else {
		pids = scanChildren(os.Getpid())
	}
	return slices.DeleteFunc(pids, func(pid int) bool {
		_, known := trees.Load(pid)
		return known
	})
}
