package main

import (
	"fmt"
	"go/token"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

func (b bug) solver() string  { return path.Dir(b.path) }
func (b bug) problem() string { return strings.TrimSuffix(path.Base(b.path), ".go") }

// timePlanted builds the fuzz targets once with all the bugs, and fuzzes for each chosen one.
func timePlanted(scratch string, names []string) error {
	for _, name := range names {
		if !slices.ContainsFunc(bugs, func(b bug) bool { return name == b.name || name == b.problem() }) {
			return fmt.Errorf("%q is neither a planted bug nor a problem that has one", name)
		}
	}
	files := overlay{}
	for _, solver := range solvers {
		if err := plant(files, solver); err != nil {
			return err
		}
	}
	binary, err := files.build(scratch, "test", "-c", "-vet=off", "-fuzz=Fuzz", "./fuzz")
	if err != nil {
		return err
	}
	fmt.Printf(plantedRow, "bug", "solver", "found at", "inputs", "saved at", "CPU", "saved case")
	var missed error
	for _, b := range bugs {
		if len(names) == 0 || slices.Contains(names, b.name) || slices.Contains(names, b.problem()) {
			if found, err := b.hunt(binary, filepath.Join(scratch, b.name)); err != nil {
				return err
			} else if !found {
				missed = errMissed
			}
		}
	}
	return missed
}

// plant adds a solver with all its bugs to an overlay.
func plant(files overlay, solver string) error {
	s, err := load(solver)
	if err != nil {
		return err
	}
	var mutants []mutant
	for _, b := range bugs {
		if b.solver() != solver {
			continue
		}
		at := strings.Index(s.texts[b.path], b.old)
		i := slices.IndexFunc(s.units, func(u *unit) bool {
			return u.path == b.path && s.at(u.node.Pos()).Offset <= at && at < s.at(u.node.End()).Offset
		})
		if i < 0 || strings.Count(s.texts[b.path], b.old) != 1 {
			return fmt.Errorf("%s: %s does not hold %q exactly once", b.name, b.path, b.old)
		}
		start := s.units[i].node.Pos()
		from := start + token.Pos(at-s.at(start).Offset)
		mutants = append(mutants, mutant{s.units[i], edit{from, from + token.Pos(len(b.old)), b.new}, b.name})
	}
	kept, err := s.weave(files, mutants, false)
	for _, m := range mutants {
		if err == nil && !slices.Contains(kept, m) {
			return fmt.Errorf("%s does not compile", m.name)
		}
	}
	return err
}

const plantedRow = "%-26v %-20v %8v %7v %8v %7v  %v\n"

var (
	lastElapsed = regexp.MustCompile(`(?s).*elapsed: (\w+)`)
	inputCount  = regexp.MustCompile(`(?s).*execs: (\d+)`)
	savedShape  = regexp.MustCompile(`counterexample \((.*)\)`)
)

// hunt fuzzes in a new folder, and reports whether that named the solver and saved one case.
// The CPU time is the whole run's, so it includes shrinking.
func (b bug) hunt(binary, dir string) (found bool, err error) {
	if err := os.Mkdir(dir, 0o777); err != nil {
		return false, err
	}
	cmd := exec.Command(binary, "-test.run=^$", "-test.fuzz=(?i)^Fuzz"+b.problem()+"$", "-test.fuzztime="+*limit,
		"-test.parallel=1", "-test.fuzzcachedir=cache", "-scratch", "-corpus=found")
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "SHARKFUZZ_MUTANT="+b.name)
	start := time.Now()
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		return false, err
	}
	match := func(pattern *regexp.Regexp) string {
		if m := pattern.FindSubmatch(out); m != nil {
			return string(m[1])
		}
		return "-"
	}
	saved, _ := filepath.Glob(filepath.Join(dir, "found", b.problem(), "*.in"))
	named := regexp.MustCompile(`(?m)^\s*` + b.solver() + ` (disagrees|panics|hangs)`).Match(out)
	outcome := "MISSED"
	found = named && len(saved) == 1
	if found {
		outcome = match(savedShape)
	} else if err != nil {
		outcome += ":\n" + string(out)
	}
	seconds := func(d time.Duration) string { return fmt.Sprintf("%.1fs", d.Seconds()) }
	fmt.Printf(plantedRow, b.name, b.solver()+" "+b.problem(), match(lastElapsed), match(inputCount),
		seconds(time.Since(start)), seconds(cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime()), outcome)
	return found, nil
}
