// Package proc starts a process and treats it and all its descendants as one
// tree, which can be measured and killed.
//
// On Unix a tree is a session, which also keeps it away from the terminal. On
// Windows it is a job object.
package proc

import (
	"os"
	"strconv"
	"time"
)

// Unlimited is what Limits gives where the system sets none.
const Unlimited = 1<<63 - 1

// A Spec says what to start.
type Spec struct {
	Args []string // Args[0] is the executable's absolute path
	Dir  string
	Env  []string
	// Files become descriptors 0, 1, 2 and so on. Windows takes only three.
	Files []*os.File
	// Stack is the most bytes of its stack, where that is set at run time. It must not be above what GrowStack returned.
	Stack int64
	// Confinement, if not nil, limits where the tree can write.
	Confinement *Confinement
	// Tag is an entry of Env that no other running tree has. It tells whose a
	// process is after it has left both its parent and its session.
	Tag string
}

// An Exit says how a tree's first process ended.
type Exit struct {
	Code   int
	Signal string        // such as "SIGSEGV"; empty if it exited by itself
	CPU    time.Duration // with the descendants that it waited for
	Peak   int64         // most resident bytes; 0 if unknown
}

// String is empty for a successful exit.
func (e Exit) String() string {
	switch {
	case e.Signal != "":
		return "signal " + e.Signal
	case e.Code > 0xffff: // Windows exception codes are known in hex
		return "exit status 0x" + strconv.FormatInt(int64(e.Code), 16)
	case e.Code != 0:
		return "exit status " + strconv.Itoa(e.Code)
	}
	return ""
}

// Usage is a sample of a whole tree.
type Usage struct {
	CPU      time.Duration // since it started
	Resident int64         // bytes
	// Runnable reports that a thread is running, or waiting for a core or a
	// disk. It is always false unless KnowsRunnable.
	Runnable bool
}
