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
	program  *Program
	coldSpec proc.Spec
	input    stream  // the input as a named file, if the program opens files
	runner   *runner // nil until a warm run, and after one that it did not survive
	spoiled  bool    // a run left the folder unfit for the next
}

func newWorker(p *Program) (*worker, error) {
	w := &worker{program: p}
	var err error
	if w.folder, err = newFolder(p.launch.Scratch.Dir, w.furnish); err != nil {
		w.input.Close()
		return nil, err
	}
	// A judge ignores stderr, so a right program may log any amount there.
	w.stderrIsFree = true
	w.stderr.keepAppending()
	w.coldSpec = w.spec("cold", p.launch.Cold, p.launch.Env)
	w.coldSpec.Dir = filepath.Join(w.coldSpec.Dir, p.launch.WorkDir)
	return w, nil
}

func (w *worker) furnish(dir string) (err error) {
	l := w.program.launch
	if l.OpensFiles {
		w.input.File, err = os.Create(filepath.Join(dir, inputName))
	}
	if err == nil && l.Furnish != nil {
		err = l.Furnish(filepath.Join(dir, workName))
	}
	return err
}

func (w *worker) run(ctx context.Context, c Call, b bounds, warm bool) (Result, error) {
	if !warm {
		if w.program.cold.Load() {
			w.stopRunner()
		}
		return w.runCold(ctx, c, b)
	}
	result, err := w.runWarm(ctx, c, b)
	if !errors.Is(err, errRunnerDied) {
		return result, err
	}
	// Only a fresh process can tell whether that was the program's doing.
	w.tidy(w.litter())
	result, err = w.runCold(ctx, c, b)
	if err == nil && result.Status == Exited {
		w.program.GoCold(RunnerFailed())
	}
	return result, err
}

func (w *worker) runCold(ctx context.Context, c Call, b bounds) (Result, error) {
	if err := w.load(c); err != nil {
		return Result{}, err
	}
	spec := w.coldSpec
	spec.Args = slices.Concat(spec.Args, c.Args)
	o, err := w.execute(ctx, spec, b)
	if err != nil {
		return Result{}, err
	}
	return w.collect(ctx, c, o, b)
}

func (w *worker) load(c Call) error {
	if w.input.File != nil {
		if err := w.input.reset(c.Input); err != nil {
			return err
		}
	}
	if w.program.launch.InputName != "" {
		w.input.markUnread()
	}
	for name, data := range c.Files {
		if !filepath.IsLocal(name) {
			return &os.PathError{Op: "write", Path: name, Err: os.ErrInvalid}
		}
		if err := store.WriteFile(filepath.Join(w.coldSpec.Dir, name), data, 0o600); err != nil {
			return err
		}
	}
	return w.resetStreams(c.Input)
}

// collect turns the end of a run into its Result, and readies the folder.
func (w *worker) collect(ctx context.Context, c Call, o outcome, b bounds) (Result, error) {
	litter, intact := w.litter()
	defer w.tidy(litter, intact)
	if o.killed && o.stopped == Exited {
		return Result{CPU: o.CPU}, ctx.Err()
	}
	if len(c.Files) > 0 {
		litter = nil
	}
	return w.judge(o, b, litter)
}

func (w *worker) tidy(litter []string, intact bool) {
	for _, path := range litter {
		intact = store.RemoveAll(path) == nil && intact
	}
	w.spoiled = w.spoiled || !intact
}

func (w *worker) close() error {
	w.stopRunner()
	w.input.Close()
	return w.remove()
}
