package diagnose

import (
	"context"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/crash"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// locateCrash finds the line of a crash. C and C++ leave no trace, so they are run
// again with sanitizers.
func locateCrash(ctx context.Context, e *judge.Evidence) error {
	run := e.Failure.Run
	if e.Failure.Verdict != result.RuntimeError {
		return nil
	}
	c := readCrash(e, run.Exit, run.Stderr)
	e.Result.Counterexample.Crash = c
	if c.Line > 0 || plainStatus().MatchString(c.Kind) {
		return nil
	}
	sanitized, err := sanitize(ctx, e)
	if sanitized != nil {
		e.Result.Counterexample.Crash = sanitized
	}
	return err
}

var textSanitizer = i18n.Text{
	En: "On the counterexample, a sanitizer reports %s at %s:%d: %s",
	Ko: "반례를 새니타이저로 검사하면 %[2]s:%[3]d에서 오류(%[1]s)가 나옵니다: %[4]s"}

// sanitizeWrongAnswer looks for undefined behaviour that did not crash, such as an index
// just past an array. It spares the build where a known fault explains everything.
func sanitizeWrongAnswer(ctx context.Context, e *judge.Evidence) error {
	r := e.Result
	if r.Verdict != result.WrongAnswer && r.Verdict != result.Unstable || r.Diagnosis != nil && len(r.Diagnosis.Fits) > 0 {
		return nil
	}
	c, err := sanitize(ctx, e)
	if c != nil {
		r.Facts = append(r.Facts, note.Note{Code: note.Sanitizer, Message: textSanitizer.With(c.Kind, c.File, c.Line, c.Text)})
	}
	return err
}

// sanitize returns what the sanitizers report on the counterexample, if that has a line.
func sanitize(ctx context.Context, e *judge.Evidence) (*result.Crash, error) {
	run, err := e.Sanitized(ctx, e.Failure.Input)
	if run == nil || run.Exit == "" || err != nil {
		return nil, err
	}
	c := readCrash(e, run.Exit, run.Stderr)
	if c.Line == 0 {
		return nil, nil
	}
	c.Sanitized = true
	return c, nil
}

func readCrash(e *judge.Evidence, exit string, stderr []byte) *result.Crash {
	path, source := e.Source()
	read := crash.Read(path, exit, stderr)
	c := &result.Crash{Kind: read.Kind, File: path[strings.LastIndexAny(path, `/\`)+1:]}
	// A line past the end is in code that was added to the file, or in a namesake of it.
	if lines := strings.Split(source, "\n"); read.Line > 0 && read.Line <= len(lines) {
		c.Line, c.Text = read.Line, strings.TrimSpace(lines[read.Line-1])
	}
	return c
}
