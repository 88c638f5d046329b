package run

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/run/proc"
	"github.com/sharkfuzz/sharkfuzz/internal/run/store"
)

// A worker runs one case at a time, in a folder of its own.
type worker struct {
	*folder
	program     *Program
	workDir     string // where the program starts
	coldSpec    proc.Spec
	confinement *proc.Confinement // or nil
	runner      *runner           // nil until a warm run, and after one that it did not survive
	laid        []string          // the files that were put in place for this run
	spoiled     bool              // a run left the folder unfit for the next
}

// A task is one run.
type task struct {
	Call
	view
	inspect bool // find out whether stdin was read, and read the files that were written
}

func newWorker(p *Program) (*worker, error) {
	l, w := &p.launch, &worker{program: p}
	// A command may build its program, or be a launcher with a cache of its own.
	if !l.Command {
		w.confinement = proc.Confine(l.Scratch.Dir, l.Cold[0])
	}
	if err := w.populate(l); err != nil {
		w.confinement.Close()
		return nil, err
	}
	// A judge ignores stderr, so a right program may log any amount there.
	w.stderrIsFree = true
	w.stderr.keepAppending()
	if !l.Command && w.confinement == nil && l.UsesFiles {
		p.notes.add(noteUnconfined())
	}
	w.coldSpec = w.launchSpec("cold", l.Cold)
	return w, nil
}

func (w *worker) populate(l *Launch) (err error) {
	w.folder, err = newFolder(l.Scratch.Dir, func(work string) error {
		w.workDir = filepath.Join(work, l.WorkDir)
		err := os.MkdirAll(w.workDir, 0o700)
		if err == nil && l.Script != "" {
			err = os.WriteFile(filepath.Join(w.workDir, l.Copy), []byte(l.Script), 0o600)
		}
		if err == nil && l.Populate != nil {
			err = l.Populate(work)
		}
		return err
	})
	return err
}

func (w *worker) launchSpec(role string, args []string) proc.Spec {
	l := &w.program.launch
	// A script knows its own folder by this path, which must be a whole one.
	if i := slices.Index(args, l.Copy); i >= 0 && l.Script != "" {
		args = slices.Clone(args)
		args[i] = filepath.Join(w.workDir, l.Copy)
	}
	spec := w.spec(role, w.workDir, args, l.Env)
	spec.Stack, spec.Confinement = l.Stack, w.confinement
	return spec
}

func (w *worker) run(ctx context.Context, t task, b bounds, warm bool) (attempt, error) {
	cold := w.program.cold.Load()
	if cold {
		w.stopRunner()
	}
	if !warm && !cold && w.program.launch.Forks && t.pipes == nil && len(t.Args) == 0 {
		return w.runForkedOnce(ctx, t, b)
	}
	if cold || !warm {
		return w.runCold(ctx, t, b)
	}
	a, err := w.runWarm(ctx, t, b)
	if !errors.Is(err, errRunnerDied) {
		return a, err
	}
	// Only a fresh process can tell whether that was the program's doing.
	w.tidy(w.leftovers())
	a, err = w.runCold(ctx, t, b)
	if err == nil && a.Status == Exited {
		w.program.GoCold(RunnerFailed())
	}
	return a, err
}

func (w *worker) runCold(ctx context.Context, t task, b bounds) (attempt, error) {
	if err := w.load(t); err != nil {
		return attempt{}, err
	}
	spec := w.coldSpec
	spec.Args = slices.Concat(spec.Args, t.Args)
	if t.pipes != nil {
		spec.Files, b.idle = []*os.File{t.pipes.In, t.pipes.Out, spec.Files[2]}, t.pipes.Idle
	}
	o, err := w.execute(ctx, spec, b)
	if err != nil {
		w.spoiled = true
		return attempt{}, err
	}
	return w.collect(ctx, t, o, b)
}

// runForkedOnce is a cold run through a new fork server. A process that we start ourselves
// inherits our own peak of memory, which hides a smaller one, and the server's child does not.
func (w *worker) runForkedOnce(ctx context.Context, t task, b bounds) (attempt, error) {
	w.stopRunner()
	a, err := w.runWarm(ctx, t, b)
	if errors.Is(err, errRunnerDied) {
		w.tidy(w.leftovers())
		return w.runCold(ctx, t, b)
	}
	a.Warm = false
	return a, err
}

func (w *worker) load(t task) error {
	if err := errors.Join(w.lay(t), w.resetStreams(t.Input)); err != nil {
		w.spoiled = true
		return err
	}
	if t.inspect {
		w.stdin.markUnread()
	}
	return nil
}

// collect turns the end of a run into an attempt, and readies the folder for the next.
func (w *worker) collect(ctx context.Context, t task, o ending, b bounds) (attempt, error) {
	leftovers, intact := w.leftovers()
	defer w.tidy(leftovers, intact)
	if o.killed && o.stopped == Exited {
		return attempt{Result: Result{CPU: o.CPU}}, ctx.Err()
	}
	return w.examine(t, o, b, leftovers)
}

func (w *worker) tidy(leftovers []string, intact bool) {
	for _, path := range leftovers {
		intact = store.RemoveAll(path) == nil && intact
	}
	w.spoiled = w.spoiled || !intact
}

func (w *worker) close() error {
	w.stopRunner()
	w.confinement.Close()
	return w.remove()
}
