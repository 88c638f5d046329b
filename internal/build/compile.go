package build

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/run/store"
)

// Compilers are watched like programs, since a source can make one run away.
var compilerLimits = run.Limits{Time: 5 * time.Minute, Output: 1 << 30}

const (
	compilerMemory     = 4 << 30
	compilerOutputKept = 16 << 10
)

// A job is one run of a tool.
type job struct {
	args  []string
	env   []string          // settings on top of the usual environment
	files map[string]string // put in dir first
	dir   string            // to work in; empty for sourceDir
}

// invoke runs a tool and returns the start of its output. If the tool fails by
// its own exit, the error is a *CompileError with that output.
func (b *builder) invoke(j job) (string, error) {
	dir := cmp.Or(j.dir, b.sourceDir())
	defer store.RemoveAll(b.sourceDir())
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return "", err
	}
	for name, text := range j.files {
		if err := store.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			return "", err
		}
	}
	l := run.Launch{Scratch: b.scratch, Cold: j.args, Env: environment(j.env...), Memory: compilerMemory, Name: b.file.Name, Copy: b.copy}
	l.WholeErrors = b.opts.Text != ""
	r, err := run.Once(b.ctx, l, dir, compilerLimits)
	if err != nil || r.Status == run.Exited {
		return string(r.Stdout), err
	}
	output := append(r.Stdout, r.Stderr...)
	if !l.WholeErrors {
		output = output[:min(len(output), compilerOutputKept)]
	}
	said := strings.TrimSpace(strings.ToValidUTF8(string(output), ""))
	if r.Status != run.Crashed || r.Code == 0 || containsAny(strings.ToLower(said), "no space left on device", "disk quota exceeded") {
		return "", toolFailed(j, strings.TrimSpace(cmp.Or(r.Exit, r.Status.String())+"\n"+said))
	}
	return "", &CompileError{Output: said}
}

// sourceDir is where compilers work.
func (b *builder) sourceDir() string { return filepath.Join(b.scratch.Dir, "source") }

func toolFailed(j job, said string) error {
	return i18n.Text{En: "%s failed: %s", Ko: "%s 실행에 실패했습니다: %s"}.Errorf(filepath.Base(j.args[0]), said)
}

// compile is invoke for a tool that is given the user's source. A failure that
// points at neither the source nor a missing symbol is the tool's own.
func (b *builder) compile(j job) error {
	_, err := b.invoke(j)
	if rejected, ok := errors.AsType[*CompileError](err); ok &&
		!containsAny(rejected.Output, b.file.Name, "undefined", "Undefined", "undeclared", "relocation") {
		return toolFailed(j, rejected.Output)
	}
	return err
}

func isCompileError(err error) bool {
	_, ok := errors.AsType[*CompileError](err)
	return ok
}
