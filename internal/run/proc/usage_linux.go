package proc

import (
	"bytes"
	"os"
	"strconv"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// KnowsRunnable reports whether Usage can tell sleep from waiting for a core.
	KnowsRunnable = true
	// SampleInterval is how often Usage is cheap enough to call.
	SampleInterval = 20 * time.Millisecond

	clockTick = 10 * time.Millisecond // USER_HZ is 100 on every architecture Go supports
)

// OwnCPU returns the CPU time of the first process alone. It is cheap and exact.
func (t *Tree) OwnCPU() (time.Duration, bool) {
	const schedulerClock = 2 // see MAKE_PROCESS_CPUCLOCK in the kernel
	var ts unix.Timespec
	err := unix.ClockGettime(int32(^t.pid<<3|schedulerClock), &ts)
	return time.Duration(ts.Nano()), err == nil
}

// Usage samples the tree.
func (t *Tree) Usage() Usage {
	pending := []int{t.pid}
	for pid, owner := range orphans() {
		if owner == t {
			pending = append(pending, pid)
		}
	}
	var u Usage
	for i := 0; i < len(pending); i++ {
		pid := pending[i]
		if s, ok := readStat(procPath(pid, "stat")); ok {
			u.CPU += s.cpu
			u.Resident += s.resident
			children, runnable := inspectThreads(pid)
			u.Runnable = u.Runnable || runnable
			pending = append(pending, children...)
		}
	}
	return u
}

func inspectThreads(pid int) (children []int, runnable bool) {
	_, err := adoptions()
	listed := err == nil
	if !listed {
		children = scanChildren(pid)
	}
	threads, _ := os.ReadDir(procPath(pid, "task"))
	for _, thread := range threads {
		dir := procPath(pid, "task/"+thread.Name())
		if !runnable {
			s, _ := readStat(dir + "/stat")
			runnable = s.state == 'R' || s.state == 'D'
		}
		if listed {
			list, _ := os.ReadFile(dir + "/children")
			children = append(children, parseIDs(list)...)
		}
	}
	return children, runnable
}

// scanChildren is the slow way, for kernels built without the children files.
func scanChildren(parent int) []int {
	var children []int
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil {
			if s, ok := readStat(procPath(pid, "stat")); ok && s.parent == parent {
				children = append(children, pid)
			}
		}
	}
	return children
}

type stat struct {
	state    byte
	parent   int
	cpu      time.Duration // with reaped children's
	resident int64
}

func readStat(path string) (stat, bool) {
	text, _ := os.ReadFile(path)
	// The second field, the command's name, may hold spaces and brackets.
	fields := bytes.Fields(text[bytes.LastIndexByte(text, ')')+1:])
	if len(fields) < 22 {
		return stat{}, false
	}
	field := func(number int) int64 { // as numbered in proc_pid_stat(5)
		n, _ := strconv.ParseInt(string(fields[number-3]), 10, 64)
		return n
	}
	return stat{
		state:    fields[0][0],
		parent:   int(field(4)),
		cpu:      time.Duration(field(14)+field(15)+field(16)+field(17)) * clockTick,
		resident: field(24) * int64(os.Getpagesize()),
	}, true
}

func procPath(pid int, name string) string { return "/proc/" + strconv.Itoa(pid) + "/" + name }

func parseIDs(list []byte) []int {
	var ids []int
	for field := range bytes.FieldsSeq(list) {
		if id, err := strconv.Atoi(string(field)); err == nil {
			ids = append(ids, id)
		}
	}
	return ids
}
