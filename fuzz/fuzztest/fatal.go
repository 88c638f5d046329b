package fuzztest

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
)

// onlyVariable marks a child process of ours. If it names a subject, no other is run.
const onlyVariable = "SHARKFUZZ_ONLY_SUBJECT"

// narrowInChild returns the subjects that this process is to run.
func narrowInChild[I, S any](subjects []fuzz.Subject[I, S]) []fuzz.Subject[I, S] {
	only, child := os.LookupEnv(onlyVariable)
	if child {
		debug.SetMaxStack(256 << 20) // filling Go's own limit takes long enough to look like a hang
	}
	if only == "" {
		return subjects
	}
	subjects = slices.DeleteFunc(subjects, func(s fuzz.Subject[I, S]) bool { return s.Name != only })
	return slices.Repeat(subjects, 2) // states are taken only when there is something to compare
}

// examine puts a seed to the subjects. A finding is fatal if no Go code can recover
// from it: endless recursion, or a hang, which may be that in slow motion. So the
// seed runs in a process of its own first. If it ends more than one subject, the
// finding names none.
func (t *target[I, S]) examine(ctx context.Context, s seed) (found *fuzz.Finding[I], fatal bool) {
	in := t.problem.Decode(s.data)
	kind, cause := t.fatalError(ctx, s, "")
	if kind == "" {
		found, _ = t.trial(context.WithoutCancel(ctx), in) // its only error is the context's
		return found, false
	}
	var culprits []string
	for _, subject := range t.subjects {
		if kind, _ := t.fatalError(ctx, s, subject.Name); kind != "" {
			culprits = append(culprits, subject.Name)
		}
	}
	found = &fuzz.Finding[I]{Input: in, Kind: kind, Detail: cause}
	if len(culprits) == 1 {
		found.Subject = culprits[0]
	}
	return found, true
}

// fatalError returns what ended or hung the process that ran a seed, if anything did.
func (t *target[I, S]) fatalError(ctx context.Context, s seed, only string) (kind fuzz.Kind, cause string) {
	args := []string{fmt.Sprintf("-test.run=^%s$/^%s$", t.f.Name(), s.subtest)}
	flag.Visit(func(f *flag.Flag) {
		if !strings.HasPrefix(f.Name, "test.") { // the package's own flags may choose the seeds
			args = append(args, "-"+f.Name+"="+f.Value.String())
		}
	})
	cmd := exec.CommandContext(ctx, os.Args[0], args...)
	cmd.Env = append(os.Environ(), onlyVariable+"="+only)
	output, err := cmd.CombinedOutput()
	var exit *exec.ExitError
	if !errors.As(err, &exit) || ctx.Err() != nil {
		return "", ""
	}
	hangReport := regexp.MustCompile(` hangs: (no result after \S+)`)
	for line := range strings.Lines(string(output)) {
		if hang := hangReport.FindStringSubmatch(line); hang != nil {
			return fuzz.Hang, hang[1]
		} else if strings.HasPrefix(line, "fatal error:") || strings.HasPrefix(line, "panic:") {
			return fuzz.Panic, strings.TrimSpace(line)
		}
	}
	if bytes.Contains(output, []byte("--- FAIL")) {
		return "", ""
	}
	return fuzz.Panic, exit.String()
}

// keepFatal saves, unshrunk, an input that this process cannot run.
func (t *target[I, S]) keepFatal(ctx context.Context, found *fuzz.Finding[I]) crosscheck.Outcome[I] {
	never := func(context.Context, I) (*fuzz.Finding[I], error) { return nil, nil }
	return crosscheck.Keep(ctx, t.problem, never, fuzz.Shrunk[I]{Finding: found, CutShort: true}, t.dir)
}
