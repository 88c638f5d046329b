package program

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/sharkfuzz/sharkfuzz/internal/program/internal/proc"
	"github.com/sharkfuzz/sharkfuzz/internal/program/internal/store"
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
	if w.folder, err = newFolder(p.scratch.Dir, w.furnish); err != nil {
		w.input.Close()
		return nil, err
	}
	// A judge ignores stderr, so a right program may log any amount there.
	w.stderrIsFree = true
	w.stderr.keepAppending()
	w.coldSpec = w.spec("cold", p.launch.cold, p.launch.env)
	w.coldSpec.Dir = filepath.Join(w.coldSpec.Dir, p.launch.workDir)
	return w, nil
}

func (w *worker) furnish(dir string) (err error) {
	l := w.program.launch
	if l.opensFiles {
		w.input.File, err = os.Create(filepath.Join(dir, inputName))
	}
	if err == nil && l.furnish != nil {
		err = l.furnish(dir)
	}
	return err
}

func (w *worker) run(ctx context.Context, input []byte, b bounds, warm bool) (Result, error) {
	if !warm {
		if w.program.cold.Load() {
			w.stopRunner()
		}
		return w.runCold(ctx, input, b)
	}
	result, err := w.runWarm(ctx, input, b)
	if !errors.Is(err, errRunnerDied) {
		return result, err
	}
	// Only a fresh process can tell whether that was the program's doing.
	w.tidy(w.litter())
	result, err = w.runCold(ctx, input, b)
	if err == nil && result.Status == Exited {
		w.program.GoCold(note(NoteColdRunnerFailed))
	}
	return result, err
}

func (w *worker) runCold(ctx context.Context, input []byte, b bounds) (Result, error) {
	if err := w.load(input); err != nil {
		return Result{}, err
	}
	o, err := w.execute(ctx, w.coldSpec, b)
	if err != nil {
		return Result{}, err
	}
	return w.collect(ctx, o, b)
}

func (w *worker) load(input []byte) error {
	if w.input.File != nil {
		if err := w.input.reset(input); err != nil {
			return err
		}
	}
	if w.program.launch.inputName != "" {
		w.input.markUnread()
	}
	return w.resetStreams(input)
}

// collect turns the end of a run into its Result, and readies the folder.
func (w *worker) collect(ctx context.Context, o outcome, b bounds) (Result, error) {
	litter, intact := w.litter()
	defer w.tidy(litter, intact)
	if o.killed && o.stopped == Exited {
		return Result{CPU: o.CPU}, ctx.Err()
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
