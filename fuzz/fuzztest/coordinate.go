package fuzztest

import (
	"context"
	"errors"
	"flag"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
)

// coordinate prepares the process that directs the fuzzing. Shrinking happens
// here, after the workers have stopped: from inside the target it would run for
// every candidate of Go's own minimizer, and write dozens of cases.
func (t *target[I, S]) coordinate(fromScratch bool) {
	// Go's minimizer cannot lower a value, and stalls the fuzzing when it is left on.
	t.setFlag("test.fuzzminimizetime", "0s")
	if fromScratch {
		t.setFlag("test.fuzzcachedir", t.f.TempDir())
	}
	before := t.goFiles()
	t.f.Cleanup(func() {
		if !t.f.Failed() {
			return
		}
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		written := slices.DeleteFunc(t.goFiles(), func(file seed) bool {
			return slices.ContainsFunc(before, func(old seed) bool { return old.path == file.path })
		})
		// An earlier file is from a run that was killed, could not save, or is still going on.
		if !t.adopt(ctx, slices.Concat(written, before)) && !t.blameSeed(ctx) {
			t.explainPassing(written)
		}
	})
}

func (t *target[I, S]) setFlag(name, value string) {
	if err := flag.Set(name, value); err != nil {
		t.f.Fatal(err)
	}
}

// adopt turns the first of Go's files that fails into a case of ours, and reports
// whether there was one. It then removes those that fail alike, or the next run
// would fail on them as seeds.
func (t *target[I, S]) adopt(ctx context.Context, files []seed) bool {
	for i, file := range files {
		outcome, err := t.settle(ctx, file)
		switch {
		case errors.Is(err, errPasses):
			continue
		case err != nil:
			t.f.Logf("%s is left as it is: %v", file.path, err)
		case outcome.SaveErr != nil:
			t.f.Logf("\n%v%s is left for the next run", outcome.Report(diff), file.path)
		default:
			t.f.Logf("\n%vGo's own copy, %s, is removed, so the command can be repeated", outcome.Report(diff), file.path)
			for _, other := range files[i+1:] {
				if found, _ := t.examine(ctx, other); found != nil && found.Subject == outcome.Finding.Subject {
					remove(other)
				}
			}
			remove(file)
		}
		return true
	}
	return false
}

// blameSeed reports on the first stored case that fails, if one does. Go writes no file for it.
func (t *target[I, S]) blameSeed(ctx context.Context) bool {
	for _, s := range t.seeds {
		outcome, err := t.settle(ctx, s)
		if errors.Is(err, errPasses) {
			continue
		} else if err != nil {
			t.f.Logf("the seed %s fails: %v", s.path, err)
		} else {
			t.f.Logf("the seed %s fails:\n%v", s.path, outcome.Report(diff))
		}
		return true
	}
	return false
}

// explainPassing shows the inputs that failed in a worker and not here, which are no cases to keep.
func (t *target[I, S]) explainPassing(files []seed) {
	for _, file := range files {
		t.f.Logf("nothing saved: this input passes on a fresh run, so a solver may keep state between calls:\n%s", t.problem.Decode(file.data))
		remove(file)
	}
}

var errPasses = errors.New("nothing fails on a fresh run")

func (t *target[I, S]) settle(ctx context.Context, s seed) (crosscheck.Outcome[I], error) {
	found, fatal := t.examine(ctx, s)
	switch {
	case found == nil:
		return crosscheck.Outcome[I]{}, errPasses
	case fatal:
		return t.keepFatal(ctx, found), nil
	}
	return crosscheck.Settle(ctx, t.problem, t.trial, found, t.dir, 0)
}

// goFiles reads the target's files in Go's own corpus, each of which holds one []byte.
func (t *target[I, S]) goFiles() (files []seed) {
	paths, _ := filepath.Glob(filepath.Join("testdata", "fuzz", t.f.Name(), "*"))
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		_, quoted, _ := strings.Cut(strings.TrimSpace(string(text)), "\n[]byte(")
		// Go itself names a file that it cannot read.
		if data, err := strconv.Unquote(strings.TrimSuffix(quoted, ")")); err == nil {
			files = append(files, seed{path, filepath.Base(path), []byte(data)})
		}
	}
	return files
}

// remove deletes one of Go's files, and the folders that this leaves empty.
func remove(file seed) {
	for path := file.path; path != "." && os.Remove(path) == nil; path = filepath.Dir(path) {
	}
}
