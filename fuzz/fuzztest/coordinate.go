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
	"testing"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
)

// coordinate is the part of the process that directs the fuzzing. Shrinking happens
// here, after the workers have stopped: from inside the target it would run for
// every candidate of Go's own minimizer, and write dozens of cases.
func (t *target[I, S]) coordinate(fromScratch bool) {
	// Go's minimizer cannot lower a value, and stalls the fuzzing when it is left on.
	t.setFlag("test.fuzzminimizetime", "0s")
	if fromScratch {
		t.setFlag("test.fuzzcachedir", t.f.TempDir())
	} else if !t.startFromStored() {
		return
	}

	before := t.goFiles()
	stop := t.stopOnTime()
	t.f.Fuzz(func(*testing.T, []byte) {}) // only the workers call it
	stop()
	if !t.f.Failed() {
		return
	}
	ctx, cancel := interruptible()
	defer cancel()
	written := slices.DeleteFunc(t.goFiles(), func(file goFile[I]) bool {
		return slices.ContainsFunc(before, func(old goFile[I]) bool { return old.path == file.path })
	})
	// An earlier file is from a run that was killed, could not save, or is still going on.
	if !t.adopt(ctx, slices.Concat(written, before)) {
		for _, file := range written {
			t.f.Logf("nothing saved: this input passes on a fresh run, so the machine stalled, or a solver may keep state between calls:\n%s", file.input)
			file.remove()
		}
	}
}

func interruptible() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
}

func (t *target[I, S]) setFlag(name, value string) {
	if err := flag.Set(name, value); err != nil {
		t.f.Fatal(err)
	}
}

// adopt turns the first of Go's files that fails into a case of ours, and reports
// whether there was one. It then removes those that fail alike, or the next run
// would fail on them as seeds.
func (t *target[I, S]) adopt(ctx context.Context, files []goFile[I]) bool {
	for i, file := range files {
		found, err := t.Examine(ctx, file.input)
		if found == nil && err == nil {
			continue
		}
		if err == nil {
			err = t.takeOver(ctx, file, found, files[i+1:])
		}
		if err != nil {
			t.f.Logf("%s is left for the next run: %v", file.path, err)
		}
		return true
	}
	return false
}

func (t *target[I, S]) takeOver(ctx context.Context, file goFile[I], found *fuzz.Finding[I], others []goFile[I]) error {
	outcome, err := t.Settle(ctx, found, t.dir, 0)
	if err != nil {
		return err
	}
	if outcome.SaveErr != nil {
		t.f.Logf("\n%v", outcome.Report(diff))
		return errors.New("there is no other copy")
	}
	t.f.Logf("\n%vGo's own copy, %s, is removed, so the command can be repeated", outcome.Report(diff), file.path)
	for _, other := range others {
		if again, _ := t.Examine(ctx, other.input); again != nil && again.Subject == found.Subject {
			other.remove()
		}
	}
	file.remove()
	return nil
}

// A goFile is a failing input that Go has written under testdata/fuzz.
type goFile[I any] struct {
	path  string
	input I
}

// goFiles reads the target's files, each of which holds one []byte.
func (t *target[I, S]) goFiles() (files []goFile[I]) {
	paths, _ := filepath.Glob(filepath.Join("testdata", "fuzz", t.f.Name(), "*"))
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		_, quoted, _ := strings.Cut(strings.TrimSpace(string(text)), "\n[]byte(")
		data, err := strconv.Unquote(strings.TrimSuffix(quoted, ")"))
		if err != nil {
			continue // Go itself names a file that it cannot read
		}
		if in, valid := makeInput(t.Problem, readRecipe(t.Problem, []byte(data))); valid {
			files = append(files, goFile[I]{path, in})
		}
	}
	return files
}

// remove deletes the file, and the folders that this leaves empty.
func (file goFile[I]) remove() {
	for path := file.path; path != "." && os.Remove(path) == nil; path = filepath.Dir(path) {
	}
}
