package fuzztest

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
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
	folder := filepath.Join("testdata", "fuzz", t.f.Name())
	before, _ := filepath.Glob(filepath.Join(folder, "*"))
	t.f.Cleanup(func() {
		if !t.f.Failed() {
			return
		}
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		after, _ := filepath.Glob(filepath.Join(folder, "*"))
		if i := slices.IndexFunc(after, func(file string) bool { return !slices.Contains(before, file) }); i >= 0 {
			t.adopt(ctx, after[i])
		} else {
			t.blameSeed(ctx)
		}
	})
}

func (t *target[I, S]) setFlag(name, value string) {
	if err := flag.Set(name, value); err != nil {
		t.f.Fatal(err)
	}
}

// adopt turns the file that Go wrote into a case of ours, and then removes it,
// or the next run would fail on it as a seed.
func (t *target[I, S]) adopt(ctx context.Context, file string) {
	data, err := readGoFile(file)
	if err != nil {
		t.f.Logf("%s is left as it is: %v", file, err)
		return
	}
	in := t.problem.Decode(data)
	var outcome crosscheck.Outcome[I]
	if cause := t.fatalError(ctx, file); cause != "" {
		outcome = t.keepFatal(ctx, in, cause)
	} else if outcome, err = t.settle(ctx, in); err != nil {
		t.f.Logf("%s is left as it is: %v", file, err)
		return
	}
	if outcome.SaveErr != nil {
		t.f.Logf("\n%v%s is left as it is", outcome.Report(diff), file)
		return
	}
	for path := file; path != "." && os.Remove(path) == nil; path = filepath.Dir(path) {
	}
	t.f.Logf("\n%vGo's own copy, %s, is removed, so the command can be repeated", outcome.Report(diff), file)
}

// blameSeed handles a failure for which Go wrote no file, as when a seed fails.
// A seed that ends the process ends this one too, with Go's own trace.
func (t *target[I, S]) blameSeed(ctx context.Context) {
	for _, s := range t.seeds {
		outcome, err := t.settle(ctx, t.problem.Decode(s.data))
		if errors.Is(err, errPasses) {
			continue
		} else if err != nil {
			t.f.Logf("the seed %s fails: %v", s.path, err)
		} else {
			t.f.Logf("the seed %s fails:\n%v", s.path, outcome.Report(diff))
		}
		return
	}
}

var errPasses = errors.New("nothing fails on a fresh run")

func (t *target[I, S]) settle(ctx context.Context, in I) (crosscheck.Outcome[I], error) {
	found, err := t.trial(context.WithoutCancel(ctx), in)
	if found == nil {
		return crosscheck.Outcome[I]{}, errors.Join(err, errPasses)
	}
	return crosscheck.Settle(ctx, t.problem, t.trial, found, t.dir, 0)
}

// fatalError runs one input in a process of its own, and returns what ended that
// process, if it was something no Go code can recover from, such as endless recursion.
func (t *target[I, S]) fatalError(ctx context.Context, file string) string {
	run := fmt.Sprintf("-test.run=^%s$/^%s$", t.f.Name(), filepath.Base(file))
	output, err := exec.CommandContext(ctx, os.Args[0], run).CombinedOutput()
	var exit *exec.ExitError
	if !errors.As(err, &exit) || ctx.Err() != nil || bytes.Contains(output, []byte("--- FAIL")) {
		return ""
	}
	for line := range strings.Lines(string(output)) {
		if strings.HasPrefix(line, "fatal error:") || strings.HasPrefix(line, "panic:") {
			return strings.TrimSpace(line)
		}
	}
	return exit.String()
}

// keepFatal saves an input that this process cannot run, unshrunk. The culprit
// might be any solver, so it takes the answer from two on trust.
func (t *target[I, S]) keepFatal(ctx context.Context, in I, cause string) crosscheck.Outcome[I] {
	found := &fuzz.Finding[I]{Input: in, Kind: fuzz.Panic, Subject: "a solver", Detail: cause}
	never := func(context.Context, I) (*fuzz.Finding[I], error) { return nil, nil }
	return crosscheck.Keep(ctx, t.problem, never, fuzz.Shrunk[I]{Finding: found, CutShort: true}, t.dir)
}

// readGoFile reads a file of Go's fuzzing corpus that holds one []byte.
func readGoFile(file string) ([]byte, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	_, quoted, _ := strings.Cut(strings.TrimSpace(string(text)), "\n[]byte(")
	data, err := strconv.Unquote(strings.TrimSuffix(quoted, ")"))
	return []byte(data), err
}
