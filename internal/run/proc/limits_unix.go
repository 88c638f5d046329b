//go:build unix

package proc

import (
	"sync"

	"golang.org/x/sys/unix"
)

var (
	limitsMu     sync.RWMutex // held for reading while a process inherits the limits
	currentStack int64        // the limit as holdStack last set it, or 0
)

// GrowStack lets trees started from now on have a stack of at least size
// bytes, or as near as the system allows, and returns how much of size they
// get. It also turns core dumps off.
//
// Both limits are set on this process and inherited: the stack limit must be
// in place before exec, and Go runs no code of ours between fork and exec.
func GrowStack(size int64) int64 {
	limitsMu.Lock()
	defer limitsMu.Unlock()
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_CORE, &limit) == nil {
		limit.Cur = 0
		_ = unix.Setrlimit(unix.RLIMIT_CORE, &limit) // lowering cannot fail
	}
	if unix.Getrlimit(unix.RLIMIT_STACK, &limit) != nil {
		return 0
	}
	raised := unix.Rlimit{Cur: min(uint64(size), limit.Max), Max: limit.Max}
	if raised.Cur > limit.Cur && unix.Setrlimit(unix.RLIMIT_STACK, &raised) == nil {
		limit, currentStack = raised, 0
	}
	return int64(min(limit.Cur, uint64(size)))
}

// Limits returns the bytes of memory, and of one file, that this system lets a tree have.
func Limits() (memory, fileSize int64) {
	get := func(resource int) int64 {
		limit := unix.Rlimit{Cur: Unlimited}
		_ = unix.Getrlimit(resource, &limit)
		return int64(min(limit.Cur, Unlimited))
	}
	return min(get(unix.RLIMIT_AS), get(unix.RLIMIT_DATA)), get(unix.RLIMIT_FSIZE)
}

// holdStack sets the stack limit that a new process inherits, until release is called.
func holdStack(size int64) (release func()) {
	limitsMu.RLock()
	if size == 0 || size == currentStack {
		return limitsMu.RUnlock
	}
	limitsMu.RUnlock()
	limitsMu.Lock()
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_STACK, &limit) == nil {
		const least = 8 << 20 // the usual limit, which our own first thread may need
		limit.Cur = uint64(max(size, least))
		_ = unix.Setrlimit(unix.RLIMIT_STACK, &limit) // then the stack stays as it was
	}
	currentStack = size
	return limitsMu.Unlock
}
