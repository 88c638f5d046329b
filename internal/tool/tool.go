// Package tool builds and runs the programs that belong to a problem: its references,
// generators, validator, checker and interactor. None of them is on trial.
package tool

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/build"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/lazy"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
	"github.com/sharkfuzz/sharkfuzz/internal/userfile"
	"golang.org/x/sync/errgroup"
)

// A Role is what one of a problem's programs is for.
type Role = i18n.Text

// The roles.
var (
	Reference  = Role{En: "the accepted program", Ko: "정답 코드"}
	Generator  = Role{En: "the generator", Ko: "생성기"}
	Validator  = Role{En: "the validator", Ko: "검증기"}
	Interactor = Role{En: "the interactor", Ko: "인터랙터"}
	Checker    = Role{En: "the checker", Ko: "체커"}
)

const (
	// Time is ample for an unoptimized generator or validator on the largest input.
	Time = 10 * time.Second
	// leastMemory is twice a judge's usual limit.
	leastMemory = 1 << 30
)

// A Program is one of a problem's own.
type Program struct {
	Role       Role
	Path, Text string
	Options    build.Options
	// Optional marks one that a folder has, and can do without if it has another.
	Optional bool
	// Built is nil until Build has succeeded.
	Built *run.Program
}

// Open reads a program's source, and builds nothing. The program will get at least the
// given memory. folder is the problem's, or "".
func Open(role Role, path, folder string, memory int64) (*Program, error) {
	source, err := userfile.Read(path)
	if err != nil {
		return nil, textCannotRead.Errorf(role, err)
	}
	p := &Program{Role: role, Path: path, Text: source}
	p.Options.MemoryLimit = max(leastMemory, memory)
	// A validator takes no arguments, so in a managed language it can stay warm.
	p.Options.Tool = role != Reference && (role != Validator || p.IsC())
	if p.IsC() {
		p.Options.Include = includes(source, filepath.Dir(path), folder)
	}
	return p, nil
}

// Name is the program's name in messages.
func (p *Program) Name() string { return filepath.Base(p.Path) }

// IsC reports whether the source is C or C++.
func (p *Program) IsC() bool {
	return slices.Contains([]string{".c", ".cc", ".cpp", ".cxx"}, strings.ToLower(filepath.Ext(p.Path)))
}

var includesTestlib = lazy.Regexp(`(?m)^\s*#\s*include\s*["<]testlib\.h`)

// includes returns a source's own folder and, if it needs testlib.h, the nearest
// folder that has it: at or above the source or the problem, as testcase.ac keeps it.
func includes(source, dir, problem string) []string {
	if !includesTestlib().MatchString(source) {
		return []string{dir}
	}
	for _, start := range []string{dir, problem} {
		above, err := filepath.Abs(start)
		for last := ""; err == nil && above != last; above, last = filepath.Dir(above), above {
			for _, place := range []string{above, filepath.Join(above, "third_party", "testlib")} {
				if _, err := os.Stat(filepath.Join(place, "testlib.h")); err == nil {
					return []string{dir, place}
				}
			}
		}
	}
	return []string{dir}
}

// Build builds the program. Its error says which of the problem's programs this is.
func (p *Program) Build(ctx context.Context) (err error) {
	p.Built, err = build.Source(ctx, p.Path, p.Options)
	if err == nil {
		return nil
	}
	rejected, ok := errors.AsType[*build.CompileError](err)
	if !ok {
		return textCannotBuild.Errorf(p.Role, p.Path, err)
	}
	lacksTestlib := includesTestlib().MatchString(p.Text) && len(p.Options.Include) == 1
	if lacksTestlib && strings.Contains(rejected.Output, "testlib.h") {
		return textNoTestlib.Errorf(p.Path)
	}
	return textDoesNotCompile.Errorf(p.Role, p.Path, strings.TrimSpace(rejected.Output))
}

// BuildAll builds programs side by side, and returns the error of each.
func BuildAll(ctx context.Context, programs []*Program) []error {
	errs := make([]error, len(programs))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, p := range programs {
		group.Go(func() error {
			errs[i] = p.Build(ctx)
			return nil
		})
	}
	_ = group.Wait() // the errors are in errs
	return errs
}

// Close ends the program's processes, if it was built.
func (p *Program) Close() error {
	if p.Built == nil {
		return nil
	}
	return p.Built.Close()
}

// Slowness is about how many times longer than C++ a judge lets the language take.
func (p *Program) Slowness() int {
	if p.Built.Native() {
		return 1
	}
	return 3
}

// Failure returns nil for a run that ended normally, and otherwise sets its case aside.
func (p *Program) Failure(r run.Result) error {
	how := textCrashed
	switch r.Status {
	case run.Exited:
		return nil
	case run.TimedOut:
		how = textTooSlow
	case run.OutOfMemory:
		how = textOutOfMemory
	case run.OutputFlood:
		how = textFlood
	}
	return &judge.SetAside{Why: how.With(p.Role, p.Name()), Detail: LastWords(r)}
}

// LastWords returns the line of standard error that says why a run ended, or else how it did.
func LastWords(r run.Result) string {
	const characters = 200
	said := strings.Split(strings.TrimSpace(text.Decode(r.Stderr)), "\n")
	line := said[0] // as Java and testlib have it
	if strings.HasPrefix(line, "Traceback") {
		line = said[len(said)-1]
	}
	if line == "" {
		return r.Exit
	}
	return text.Head(strings.TrimSpace(line), characters)
}
