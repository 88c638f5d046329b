package custom

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/build"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
)

// A role is what one of a problem's programs is for.
type role = i18n.Text

var (
	accepted   = i18n.Text{En: "the accepted program", Ko: "정답 코드"}
	generator  = i18n.Text{En: "the generator", Ko: "생성기"}
	validating = i18n.Text{En: "the validator", Ko: "검증기"}
	checking   = i18n.Text{En: "the checker", Ko: "체커"}
)

const (
	// toolTime is ample for an unoptimized generator or validator on the largest input.
	toolTime = 10 * time.Second
	// leastMemory is twice a judge's usual limit: these programs are not on trial.
	leastMemory = 1 << 30
)

// A program is one of a problem's own.
type program struct {
	role       role
	path, text string
	options    build.Options
	// optional marks one that a folder has, and can do without if it has another.
	optional bool
	built    *run.Program
	record   record // of a generator
}

func (p *program) name() string { return filepath.Base(p.path) }

func (p *Problem) newProgram(role role, path string) (*program, error) {
	source, err := readText(path)
	if err != nil {
		err = textCannotRead.Errorf(role, err)
	}
	native := slices.Contains([]string{".c", ".cc", ".cpp", ".cxx"}, strings.ToLower(filepath.Ext(path)))
	options := build.Options{
		MemoryLimit: max(leastMemory, p.opts.MemoryLimit, 2*p.MemoryLimit()),
		// A validator takes no arguments, so in a managed language it can stay warm.
		Tool: role != accepted && (role != validating || native),
	}
	if native {
		options.Include = includes(source, filepath.Dir(path), p.opts.Folder)
	}
	p.folder.setLanguage(path, &options)
	program := &program{role: role, path: path, text: source, options: options}
	p.programs = append(p.programs, program)
	return program, err
}

var includesTestlib = regexp.MustCompile(`(?m)^\s*#\s*include\s*["<]testlib\.h`)

// includes returns a source's own folder and, if it needs testlib.h, the nearest
// folder that has it: at or above the source or the problem, as testcase.ac keeps it.
func includes(source, dir, problem string) []string {
	if !includesTestlib.MatchString(source) {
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

func (p *program) build(ctx context.Context) (err error) {
	p.built, err = build.Source(ctx, p.path, p.options)
	if rejected, ok := errors.AsType[*build.CompileError](err); ok {
		if includesTestlib.MatchString(p.text) && len(p.options.Include) == 1 && strings.Contains(rejected.Output, "testlib.h") {
			return textNoTestlib.Errorf(p.path)
		}
		return textDoesNotCompile.Errorf(p.role, p.path, strings.TrimSpace(rejected.Output))
	} else if err != nil {
		return textCannotBuild.Errorf(p.role, p.path, err)
	}
	return nil
}

// build builds what is in use, and leaves out the optional programs that cannot be.
func (p *Problem) build(ctx context.Context) error {
	var singles []*program
	for _, s := range p.stored {
		if s.generator != nil {
			singles = append(singles, s.generator)
		}
	}
	all := slices.Concat(p.inputs.generators, singles, p.oracle.programs)
	if p.inputs.validator != nil {
		all = append(all, p.inputs.validator)
	}
	if p.checker != nil {
		all = append(all, p.checker.program)
	}
	errs, cores := make([]error, len(all)), make(chan struct{}, runtime.GOMAXPROCS(0))
	var wg sync.WaitGroup
	for i, program := range all {
		wg.Go(func() {
			cores <- struct{}{}
			errs[i] = program.build(ctx)
			<-cores
		})
	}
	if wg.Wait(); ctx.Err() != nil {
		return ctx.Err()
	}
	for i, failed := range all {
		if errs[i] == nil {
			continue
		}
		if !failed.optional || !slices.ContainsFunc(all, func(other *program) bool { return other.role == failed.role && other.built != nil }) {
			return errs[i]
		}
		p.notes = append(p.notes, note.Note{Code: note.ProgramLeftOut, Message: textLeftOut.With(errs[i])})
	}
	unbuilt := func(p *program) bool { return p != nil && p.built == nil }
	p.inputs.generators, p.oracle.programs = slices.DeleteFunc(p.inputs.generators, unbuilt), slices.DeleteFunc(p.oracle.programs, unbuilt)
	p.stored = slices.DeleteFunc(p.stored, func(s *stored) bool { return unbuilt(s.generator) })
	if !p.oracle.allAnswer { // the first answers every case, so let it be a quick one
		slices.SortStableFunc(p.oracle.programs, func(a, b *program) int { return a.slowness() - b.slowness() })
	}
	return nil
}

// slowness is about how many times longer than C++ a judge lets a language take.
func (p *program) slowness() int {
	if p.built.Native() {
		return 1
	}
	return 3
}

// failure returns nil for a run that ended normally, and otherwise sets its case aside.
func (p *program) failure(r run.Result) error {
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
	return &judge.SetAside{Why: how.With(p.role, p.name()), Detail: lastWords(r)}
}

// lastWords returns how a run ended, with the line of standard error that says why.
func lastWords(r run.Result) string {
	said := strings.Split(strings.TrimSpace(text.Decode(r.Stderr)), "\n")
	line := said[0] // as Java and testlib have it
	if strings.HasPrefix(line, "Traceback") {
		line = said[len(said)-1]
	}
	if line == "" {
		return r.Exit
	}
	return glimpse(line)
}

// generate runs a generator, and returns its input with the line ends of a judge's.
func (p *program) generate(ctx context.Context, args ...string) (string, error) {
	r, err := p.built.RunTool(ctx, run.Call{Args: args}, run.Limits{Time: toolTime})
	if err == nil {
		err = p.failure(r)
	}
	return endLine(text.Decode(r.Stdout)), err
}

func endLine(text string) string {
	if text != "" && !strings.HasSuffix(text, "\n") {
		return text + "\n"
	}
	return text
}
