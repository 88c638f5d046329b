package run

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/run/proc"
)

// The states in which a runner can say that it is; runners/README.md has the
// protocol. Any other names something that the program changed for good.
const (
	stateClean   = "clean"
	stateThreads = "Thread"
)

const (
	runnerStartTime = 20 * time.Second
	// A restart costs about a cold run, so a program that often needs one gains
	// nothing from warm runs.
	maxRestarts = 3
)

var errRunnerDied = errors.New("warm runner died")

// A runner is a live process that runs case after case of one program.
type runner struct {
	tree *proc.Tree
	proc.Channel
	reader   *bufio.Reader
	childCPU time.Duration // used by the processes that it forked for cases
}

type reply struct {
	proc.Exit
	state string
}

func (w *worker) runWarm(ctx context.Context, t task, b bounds) (attempt, error) {
	if w.runner == nil {
		if err := w.startRunner(ctx, b); err != nil {
			return attempt{}, err
		}
	}
	if err := w.load(t); err != nil {
		return attempt{}, err
	}
	o, state, err := w.runner.exchange(ctx, w.folder, b)
	// Garbage from this case must not count against the next one.
	if err != nil || o.killed || state != stateClean || o.resident > b.memory/2 {
		w.stopRunner()
	}
	switch {
	case o.killed:
	case err != nil:
		return attempt{}, errRunnerDied
	case state == stateThreads && w.program.restarts.Add(1) < maxRestarts:
	case state != stateClean:
		w.program.GoCold(noteColdState(state))
	}
	result, err := w.collect(ctx, t, o, b)
	result.Warm = true
	return result, err
}

// startRunner returns once the runner is ready, so that no case pays for its start.
func (w *worker) startRunner(ctx context.Context, b bounds) error {
	// Runtimes look at their streams as they start.
	if err := w.resetStreams(nil); err != nil {
		return err
	}
	spec := w.launchSpec("warm", w.program.launch.Warm)
	if w.program.launch.Forks {
		spec.Env = append(spec.Env, "SHARKFUZZ_FORK_SERVER=1")
	}
	tree, channel, err := proc.StartWithChannel(spec)
	if err != nil {
		return err
	}
	r := &runner{tree: tree, Channel: channel, reader: bufio.NewReader(channel.Replies)}
	w.runner = r
	b.Limits = Limits{Time: runnerStartTime, Output: defaultOutputLimit}
	watch := startWatch(ctx, r.tree, w.folder, b, 0)
	err = r.Connect(tree)
	if err == nil {
		_, err = r.read()
	}
	if o := watch.finish(proc.Exit{}); err == nil && !o.killed {
		return nil
	}
	w.stopRunner()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	w.program.GoCold(RunnerFailed())
	return errRunnerDied
}

func (w *worker) stopRunner() {
	if r := w.runner; r != nil {
		w.runner = nil
		r.tree.Kill()
		_, _ = r.tree.Wait() // how it ended is no news
		r.Close()
	}
}

// exchange runs the case that the folder is loaded with.
func (r *runner) exchange(ctx context.Context, f *folder, b bounds) (o ending, state string, err error) {
	before, exact := r.tree.OwnCPU()
	base := before + r.childCPU
	if !exact {
		base = baseAtFirstSample
	}
	watch := startWatch(ctx, r.tree, f, b, base)
	var answer reply
	if _, err = r.Requests.Write([]byte{'\n'}); err == nil {
		answer, err = r.read()
	}
	r.childCPU += answer.CPU
	if after, ok := r.tree.OwnCPU(); ok && exact {
		answer.CPU += after - before
	} else if answer.CPU == 0 {
		answer.CPU = min(time.Since(watch.started), proc.SampleInterval) // samples cover the rest
	}
	o = watch.finish(answer.Exit)
	r.tree.KillOrphans()
	return o, answer.state, err
}

func (r *runner) read() (reply, error) {
	line, err := r.reader.ReadSlice('\n')
	if err != nil {
		return reply{}, err
	}
	var answer reply
	var micros int64
	if _, err := fmt.Sscan(string(line), &answer.Code, &micros, &answer.Peak, &answer.state); err != nil {
		return reply{}, err
	}
	answer.CPU = time.Duration(micros) * time.Microsecond
	if answer.Code < 0 {
		answer.Code, answer.Signal = 0, proc.SignalName(-answer.Code)
	}
	return answer, nil
}
