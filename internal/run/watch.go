package run

import (
	"context"
	"sync"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/run/proc"
)

// bounds are all the limits on one run.
type bounds struct {
	Limits
	memory int64               // resident bytes, with the runtime's allowance
	idle   func(time.Duration) // as Pipes.Idle, or nil
}

// An ending is how a process, or a case in a warm one, ended.
type ending struct {
	proc.Exit
	stopped  Status // the limit at which it was killed; Exited if none
	killed   bool   // at a limit, or because the context was done
	asleep   time.Duration
	resident int64 // at the last sample
}

// baseAtFirstSample stands for a base that is too costly to measure before
// every run. The run's first interval then goes uncounted.
const baseAtFirstSample time.Duration = -1

const (
	stderrTrimmedAt = 8 << 20
	// fileSlack is room for what a program can write to stderr before a late sample.
	fileSlack = 256 << 20
)

// A watch kills a tree that passes its bounds, or whose context is done. It is
// driven by timers, so a run that ends within one interval is never sampled.
type watch struct {
	tree   *proc.Tree
	folder *folder
	bounds bounds
	base   time.Duration // CPU time that the tree used before this run
	unhook func() bool

	mu               sync.Mutex
	timer            *time.Timer
	started, sampled time.Time // when the run began, and when it was last sampled
	over             bool
	seen             ending
	rise             rise
	idle             time.Duration // since the tree last worked
}

// A rise is the last time that resident memory stepped up to a new height.
type rise struct {
	resident int64
	at       time.Duration // of the time that counts against the limit
}

func startWatch(ctx context.Context, tree *proc.Tree, f *folder, b bounds, base time.Duration) *watch {
	now := time.Now()
	w := &watch{tree: tree, folder: f, bounds: b, base: base, started: now, sampled: now}
	tree.LimitFiles(b.Output + fileSlack)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.timer = time.AfterFunc(proc.SampleInterval, w.tick)
	w.unhook = context.AfterFunc(ctx, w.cancel)
	return w
}

// finish ends the watch, and adds what it saw to how the process ended.
func (w *watch) finish(exit proc.Exit) ending {
	w.unhook()
	w.mu.Lock()
	defer w.mu.Unlock()
	w.timer.Stop()
	w.over = true
	o := w.seen
	exit.CPU, exit.Peak = max(exit.CPU, o.CPU), max(exit.Peak, o.Peak)
	o.Exit = exit
	return o
}

func (w *watch) cancel() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.over {
		w.sample()
		w.kill(Exited)
	}
}

func (w *watch) tick() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.over {
		return
	}
	w.sample()
	if w.folder.stderrIsFree && w.folder.stderr.size() > stderrTrimmedAt {
		w.folder.stderr.trim(stderrStart, stderrEnd)
	}
	leftovers, _ := w.folder.leftovers()
	status := w.bounds.exceeded(w.seen, w.folder.written(leftovers))
	switch {
	case status == TimedOut && w.runningAway():
		status = Exited
	case status == Exited && w.stuck():
		status = TimedOut
	}
	if status != Exited {
		w.kill(status)
		return
	}
	w.timer.Reset(proc.SampleInterval)
}

func (w *watch) kill(status Status) {
	w.over, w.seen.killed, w.seen.stopped = true, true, status
	w.tree.Kill()
}

func (w *watch) sample() {
	usage, now := w.tree.Usage(), time.Now()
	if w.base == baseAtFirstSample {
		w.base = usage.CPU
	}
	cpu := max(usage.CPU-w.base, w.seen.CPU)
	// A late sample says little about the time before it: we may have been
	// suspended, or starved.
	interval := min(now.Sub(w.sampled), 2*proc.SampleInterval)
	switch {
	case proc.KnowsRunnable && !usage.Runnable:
		w.seen.asleep += max(interval-(cpu-w.seen.CPU), 0)
	case !proc.KnowsRunnable && cpu == w.seen.CPU:
		w.seen.asleep += interval / 3 // it may only be waiting for a core
	}
	w.idle += interval
	if usage.Runnable || cpu > w.seen.CPU {
		w.idle = 0
	}
	if w.bounds.idle != nil {
		w.bounds.idle(w.idle)
	}
	if usage.Resident >= w.rise.resident+w.bounds.memory/32 {
		w.rise = rise{usage.Resident, cpu + w.seen.asleep}
	}
	w.sampled = now
	w.seen.CPU, w.seen.resident, w.seen.Peak = cpu, usage.Resident, max(w.seen.Peak, usage.Resident)
}

// runningAway reports memory that is high and still rising fast. Such a run
// may go on past its time, since filling memory can take seconds, and "out of
// memory" is then the verdict that names the mistake. The rise may pause for as
// long as a garbage collector takes to go through a heap of that size.
func (w *watch) runningAway() bool {
	pause := 500*time.Millisecond + time.Duration(w.seen.resident>>20)*5*time.Millisecond
	return w.seen.resident > w.bounds.memory/4 && w.seen.CPU+w.seen.asleep-w.rise.at < pause
}

// stuck is the last resort, for a process that neither runs nor sleeps, as on
// a dead network disk. No working machine is loaded enough to reach it.
func (w *watch) stuck() bool {
	return w.bounds.Time > 0 && (time.Since(w.started)-5*time.Minute)/100 > w.bounds.Time
}

// exceeded returns the limit that a run has passed, or Exited.
func (b bounds) exceeded(o ending, written int64) Status {
	switch {
	case o.stopped != Exited:
		return o.stopped
	case written > b.Output, o.Signal == "SIGXFSZ":
		return OutputFlood
	case o.Peak > b.memory:
		return OutOfMemory
	case b.Time > 0 && o.CPU+o.asleep > b.Time:
		return TimedOut
	}
	return Exited
}

// execute runs a fresh process in the folder, to its end.
func (f *folder) execute(ctx context.Context, spec proc.Spec, b bounds) (ending, error) {
	tree, err := proc.Start(spec)
	if err != nil {
		return ending{}, err
	}
	w := startWatch(ctx, tree, f, b, 0)
	exit, err := tree.Wait()
	return w.finish(exit), err
}
