package fuzztest

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
)

// onlyVariable tells a child process of ours to run no subject but the one named.
const onlyVariable = "SHARKFUZZ_ONLY_SUBJECT"

// examine puts a seed to the subjects. A finding is fatal if it is something no Go
// code can recover from, such as endless recursion, so the seed runs in a process
// of its own first. If it ends more than one subject, the finding names none.
func (t *target[I, S]) examine(ctx context.Context, s seed) (found *fuzz.Finding[I], fatal bool) {
	in := t.problem.Decode(s.data)
	cause := t.fatalError(ctx, s, "")
	if cause == "" {
		found, _ = t.trial(context.WithoutCancel(ctx), in) // its only error is the context's
		return found, false
	}
	var culprits []string
	for _, subject := range t.subjects {
		if t.fatalError(ctx, s, subject.Name) != "" {
			culprits = append(culprits, subject.Name)
		}
	}
	found = &fuzz.Finding[I]{Input: in, Kind: fuzz.Panic, Detail: cause}
	if len(culprits) == 1 {
		found.Subject = culprits[0]
	}
	return found, true
}

// fatalError returns what ended the process that ran a seed, or "".
func (t *target[I, S]) fatalError(ctx context.Context, s seed, only string) string {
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

// keepFatal saves, unshrunk, an input that this process cannot run.
func (t *target[I, S]) keepFatal(ctx context.Context, found *fuzz.Finding[I]) crosscheck.Outcome[I] {
	never := func(context.Context, I) (*fuzz.Finding[I], error) { return nil, nil }
	return crosscheck.Keep(ctx, t.problem, never, fuzz.Shrunk[I]{Finding: found, CutShort: true}, t.dir)
}
