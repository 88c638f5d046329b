package program

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const compilerOutputKept = 16 << 10

// Compilers are watched like programs, since a source can make one run away.
var compilerBounds = bounds{Limits{Time: 5 * time.Minute, Output: 1 << 30}, 4 << 30}

// A job is one run of a tool.
type job struct {
	args  []string
	env   []string          // settings on top of the usual environment
	files map[string]string // put in dir first
	dir   string            // to work in; empty for a new scratch directory
}

// invoke runs a tool and returns the start of its output. If the tool fails by
// its own exit, the error is a *CompileError with that output.
func (b *builder) invoke(j job) (string, error) {
	f, err := newFolder(b.program.scratch.Dir, nil)
	if err != nil {
		return "", err
	}
	defer f.remove()
	spec := f.spec("tool", j.args, environment(j.env...))
	spec.Dir = cmp.Or(j.dir, spec.Dir)
	for name, text := range j.files {
		path := filepath.Join(spec.Dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			return "", err
		}
	}
	o, err := f.execute(b.ctx, spec, compilerBounds)
	if err != nil {
		return "", err
	}
	if err := b.ctx.Err(); err != nil {
		return "", err
	}
	stdout, _ := f.stdout.section(0, compilerOutputKept)
	if o.Exit.String() == "" {
		return string(stdout), nil
	}
	stderr, _ := f.stderr.section(0, compilerOutputKept)
	return "", b.explainFailure(f, filepath.Base(j.args[0]), o, string(stdout)+string(stderr))
}

func (b *builder) explainFailure(f *folder, tool string, o outcome, output string) error {
	output = strings.TrimSpace(b.program.present(f, strings.ToValidUTF8(output, "")))
	switch {
	case o.killed:
		return fmt.Errorf("%s was stopped: %v", tool, o.stopped)
	case o.Signal != "", f.checkRoom() != nil, containsAny(strings.ToLower(output), "no space left on device", "disk quota exceeded"):
		return fmt.Errorf("%s failed (%v): %s", tool, o.Exit, output)
	}
	return &CompileError{Output: output}
}

// compile is invoke for a tool that is given the user's source. A failure that
// points at neither the source nor a missing symbol is the tool's own.
func (b *builder) compile(j job) error {
	_, err := b.invoke(j)
	if rejected, ok := errors.AsType[*CompileError](err); ok &&
		!containsAny(rejected.Output, b.file.Name, "undefined", "Undefined", "undeclared", "relocation") {
		return fmt.Errorf("%s failed: %s", filepath.Base(j.args[0]), rejected.Output)
	}
	return err
}

// compileRedirected compiles the source with its paths redirected, if it opens
// any. Should that fail, it compiles the source as written, so that errors
// quote the user's own lines.
func (b *builder) compileRedirected(compile func(text string, redirected bool) error) (manifest, error) {
	if text, ok := b.file.Redirected(); ok {
		if err := compile(text, true); !isCompileError(err) {
			return manifest{OpensFiles: true}, err
		}
	}
	return manifest{}, compile(b.file.Plain(), false)
}

func isCompileError(err error) bool {
	_, ok := errors.AsType[*CompileError](err)
	return ok
}
