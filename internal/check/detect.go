package check

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// An identity is what tells one problem's programs from another's.
type identity struct {
	name     string
	keywords []string
	probes   func() ([]probe, error)
}

// A probe is a question, with the answers that mark a program as an attempt at
// its problem: the right one, and those of the known faults.
type probe struct {
	question
	summary i18n.Text
	marks   []string
}

func (p problem[I, S]) identity() identity {
	return identity{p.Name, append([]string{p.Name, p.Number}, p.Keywords...), p.probes}
}

func (p problem[I, S]) probes() ([]probe, error) {
	probes := make([]probe, len(p.Probes))
	for i, text := range p.Probes {
		in, err := p.Read(strings.NewReader(text), nil)
		if err != nil {
			return nil, err
		}
		probes[i] = probe{question: ask(p.Problem, in), summary: p.Shape(in)}
		probes[i].marks = []string{probes[i].expected}
		for _, f := range p.Faults {
			if answer := f.Model.Solve(in); answer >= 100 { // anything prints 0
				probes[i].marks = append(probes[i].marks, strconv.Itoa(answer))
			}
		}
	}
	return probes, nil
}

// An audition is how the program did on one problem's probes.
type audition struct {
	first    probe
	outcomes []outcome
	marked   bool
	err      error
}

// answers returns the different numbers that the program printed.
func (a audition) answers() []string {
	var answers []string
	for _, o := range a.outcomes {
		if answer := o.answer(); answer != "" && !slices.Contains(answers, answer) {
			answers = append(answers, answer)
		}
	}
	return answers
}

// detect works out which problem the program solves. It returns no problem and no
// error if the program fails alike on all, and has then filled in the result.
func (j *job) detect(ctx context.Context) (Problem, error) {
	auditions, err := j.audition(ctx)
	if err != nil {
		return nil, err
	}
	tests := []func(i int) bool{
		func(i int) bool { return auditions[i].marked },
		func(i int) bool { return j.Input.suits(j.Problems[i]) },
	}
	for _, name := range j.names() {
		tests = append(tests, func(i int) bool {
			return slices.ContainsFunc(j.Problems[i].identity().keywords, func(word string) bool { return strings.Contains(name, word) })
		})
	}
	tests = append(tests, func(i int) bool { return len(auditions[i].answers()) > 0 })
	for _, test := range tests {
		var passed []Problem
		for i, p := range j.Problems {
			if test(i) {
				passed = append(passed, p)
			}
		}
		if len(passed) == 1 {
			return passed[0], nil
		}
	}
	if failAlike(auditions) && j.Input == nil {
		return nil, j.failEverywhere(ctx, auditions)
	}
	return nil, j.askForProblem()
}

func (j *job) askForProblem() error {
	var flags []string
	for _, p := range j.Problems {
		flags = append(flags, "--problem "+p.identity().name)
	}
	return fmt.Errorf("cannot tell which problem the program solves, by trying it or by its name: add %s", strings.Join(flags, " or "))
}

// names returns the file's name and those of the two folders above it, or the
// command, in lower case. macOS stores Korean names decomposed.
func (j *job) names() []string {
	names := []string{j.Command}
	if path, err := filepath.Abs(j.File); j.File != "" && err == nil {
		parent := filepath.Dir(path)
		names = []string{filepath.Base(path), filepath.Base(parent), filepath.Base(filepath.Dir(parent))}
	}
	for i, name := range names {
		names[i] = strings.ToLower(norm.NFC.String(name))
	}
	return names
}

// audition tries all problems at once, because a program may hang on the input of
// a problem that is not its own.
func (j *job) audition(ctx context.Context) ([]audition, error) {
	// The grace spares a warm process that is about to answer from being killed.
	const grace = 200 * time.Millisecond
	running, stop := context.WithCancel(ctx)
	defer stop()
	decided, decide := context.WithCancel(ctx)
	defer decide()

	auditions := make([]audition, len(j.Problems))
	var wg sync.WaitGroup
	for i, p := range j.Problems {
		wg.Go(func() {
			if auditions[i] = j.auditionFor(running, decided, p); auditions[i].marked {
				decide()
				time.AfterFunc(grace, stop)
			}
		})
	}
	wg.Wait()
	for _, a := range auditions {
		if a.err != nil && !errors.Is(a.err, context.Canceled) {
			return nil, a.err
		}
	}
	return auditions, ctx.Err()
}

func (j *job) auditionFor(ctx, decided context.Context, p Problem) (a audition) {
	probes, err := p.identity().probes()
	if err != nil {
		return audition{err: err}
	}
	a.first = probes[0]
	for _, probe := range probes {
		o, err := j.runner.fast(ctx, probe.question, max(hangLimit, j.TimeLimit))
		if a.err = err; err != nil {
			break
		}
		a.outcomes = append(a.outcomes, o)
		// Any number will do: debug output may follow the answer, and so may a crash.
		a.marked = slices.ContainsFunc(numbersIn(o.shown()), func(number string) bool {
			echoed := !slices.Contains(numbersIn(o.last), number) && slices.Contains(numbersIn(string(probe.text)), number)
			return slices.Contains(probe.marks, number) && !echoed
		})
		if a.marked || decided.Err() != nil || o.atALimit() {
			break
		}
	}
	return a
}

// failAlike reports whether every problem's first probe ended the same way. A
// program that prints various numbers may be right for some other problem.
func failAlike(auditions []audition) bool {
	return !slices.ContainsFunc(auditions, func(a audition) bool {
		return a.marked || len(a.answers()) > 1 || !a.outcomes[0].alike(auditions[0].outcomes[0])
	})
}

// failEverywhere reports a failure that does not depend on the problem.
func (j *job) failEverywhere(ctx context.Context, auditions []audition) error {
	first := auditions[0]
	o, err := j.runner.fresh(ctx, first.first.question)
	if err != nil {
		return err
	}
	if o.right() || o.verdict != first.outcomes[0].verdict {
		return j.askForProblem()
	}
	j.result.Verdict, j.result.Cases = o.verdict, len(auditions)
	j.result.Counterexample = o.counterexample(string(first.first.text))
	j.result.Counterexample.Summary = first.first.summary
	j.result.AddNote("problem-unknown", textProblemUnknown.With(j.Problems[0].identity().name))
	j.hint(o)
	for i, a := range auditions[1:] {
		if line := lastLine(a.outcomes[0].Stderr); o.verdict == result.RuntimeError && line != lastLine(o.Stderr) {
			j.result.AddNote("other-crash", textOtherCrash.With(j.Problems[i+1].identity().name, line))
		}
	}
	if o.atALimit() {
		return nil
	}
	for _, a := range auditions {
		if err := j.retryWithCRLF(ctx, a.first.question); err != nil {
			return err
		}
	}
	return nil
}

func lastLine(text []byte) string {
	trimmed := strings.TrimSpace(string(text))
	return trimmed[strings.LastIndexByte(trimmed, '\n')+1:]
}
