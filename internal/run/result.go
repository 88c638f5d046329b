package run

import (
	"strconv"
	"time"
)

const defaultOutputLimit = 64 << 20

// Limits bound one run.
type Limits struct {
	// Time bounds the CPU time of the whole process tree plus the time it
	// spends asleep or blocked. Waiting for a core does not count, so load on
	// the machine cannot exceed it. Zero means no limit. A run whose memory is
	// running away may go on a little longer, to end as OutOfMemory.
	Time time.Duration
	// Output bounds the bytes written to stdout and files together.
	// Zero means 64 MiB.
	Output int64
}

// A Status says how a run ended.
type Status int

// The ways a run ends.
const (
	Exited      Status = iota // with status 0
	Crashed                   // with another status, or by a signal
	TimedOut                  // over Limits.Time
	OutOfMemory               // over Launch.Memory, or by its runtime's own account
	OutputFlood               // over Limits.Output
)

func (s Status) String() string {
	names := [...]string{"exited", "crashed", "timed out", "out of memory", "output flood"}
	if s < 0 || int(s) >= len(names) {
		return "status " + strconv.Itoa(int(s))
	}
	return names[s]
}

// A Result is what one run did.
type Result struct {
	Status Status
	// Exit is "exit status 1" or "signal SIGSEGV". It is empty when the
	// program exited with status 0 or was stopped at a limit.
	Exit string
	Code int // the exit status; 0 after a signal
	// Stdout is the whole output up to Limits.Output, raw. For a program that
	// writes its answer to a file, it is that file.
	Stdout []byte
	// Stderr is whole up to 32 KiB, and otherwise its start and its end around a
	// line of "…". It is raw but for our own paths, which give way to the user's.
	Stderr []byte
	CPU    time.Duration // for this case alone
	Peak   int64         // the most resident bytes; 0 if unknown
	Asleep bool          // TimedOut while mostly blocked or sleeping, not computing
	// Denied, if not nil, tells of a write that we refused. The run may have gone wrong for that alone.
	Denied error
	Warm   bool // run in a process that was already started
}

// Stopped reports whether the run was stopped at a limit, rather than ending by itself.
func (r Result) Stopped() bool { return r.Status != Exited && r.Status != Crashed }
