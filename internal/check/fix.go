package check

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/build"
	"github.com/sharkfuzz/sharkfuzz/internal/build/source"
	"github.com/sharkfuzz/sharkfuzz/internal/fix"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

// About a quarter of wrong programs are one token from right. This file looks for that token.
// Many edits pass the counterexample alone, so an edit must then pass other small inputs, and
// at last, in a build of its own, a fresh search with large cases.

// DefaultBudget is how long a search takes, unless the user says otherwise.
const DefaultBudget = 10 * time.Second

// A mender is one search for an edit.
type mender struct {
	*job
	source   *fix.Program
	deadline time.Time
	first    string // the counterexample

	screenMu sync.Mutex
	// screen has the cases that an edit must pass first. The latest to refute one is at the front.
	screen []testCase
}

// FindFix returns an edit of one line with which a failed program passes, or nil. It takes
// at most the budget, and never writes to the user's file.
func FindFix(ctx context.Context, opts Options, r result.Result) *result.Fix {
	m := newMender(ctx, &opts, r)
	if m == nil {
		return nil
	}
	ctx, cancel := context.WithDeadline(ctx, m.deadline)
	defer cancel()
	if !m.gatherScreen(ctx, r.Counterexample.Input) {
		return nil
	}
	function := ""
	if m.problem.Call != nil {
		function = m.problem.Call.Name
	}
	combined, apart := m.source.Combine(m.source.Edits(), function)
	// Builds of their own are slow, so they come first only where the failure points to them.
	pointsToThem := slices.ContainsFunc(r.Facts, func(n note.Note) bool { return n.Code == note.Overflow || n.Code == note.OnlyLarge })
	steps := []func() *result.Fix{
		func() *result.Fix { return m.tryCombined(ctx, combined, function) },
		func() *result.Fix { return m.tryApart(ctx, apart) },
	}
	if pointsToThem || !m.screen[0].tiny() && r.Verdict == result.RuntimeError {
		slices.Reverse(steps)
	}
	var blunt *result.Fix
	for _, step := range steps {
		found := step()
		if found != nil && !found.Blunt {
			return found
		}
		blunt = cmp.Or(blunt, found)
	}
	return blunt
}

// newMender returns nil where no edit could be proved.
func newMender(ctx context.Context, opts *Options, r result.Result) *mender {
	at := slices.IndexFunc(opts.Problems, func(p *judge.Problem) bool { return p.Name == r.Problem })
	mendable := []result.Verdict{result.WrongAnswer, result.RuntimeError, result.ExtraOutput, result.TimeLimit}
	if at < 0 || opts.File == "" || opts.Input != nil || r.Interrupted || !slices.Contains(mendable, r.Verdict) {
		return nil
	}
	problem := opts.Problems[at]
	j := &job{Options: opts, problem: problem, result: new(result.Result)}
	isOnlySlow := r.Verdict == result.TimeLimit && j.timed()
	file, err := source.Read(ctx, opts.File)
	if err != nil || problem.Interact != nil || isOnlySlow {
		return nil
	}
	program := fix.Read(file)
	if program == nil {
		return nil
	}
	opts.Build = BuildOptions(opts.Build, problem)
	opts.Build.Sanitize = opts.Build.Sanitize || r.Counterexample.Sanitized
	if original, err := opts.build(ctx); err == nil { // from the cache
		opts.Build.Standard = cmp.Or(original.Standard(), opts.Build.Standard)
		original.Close()
	}
	return &mender{
		job:    j,
		source: program, first: r.Counterexample.Input, deadline: time.Now().Add(cmp.Or(opts.Budget, DefaultBudget)),
	}
}

// gatherScreen takes the counterexample, the samples and some small inputs. It reports whether
// the first has an answer, without which deleting the line that crashes would pass.
func (m *mender) gatherScreen(ctx context.Context, counterexample string) bool {
	const ordinary, allowed = 60, time.Second
	in, err := m.problem.Inputs.Verbatim(ctx, counterexample)
	if err != nil || !m.addToScreen(ctx, in) {
		return false
	}
	began := time.Now()
	for in := range m.ordinaryInputs(ctx) {
		if len(m.screen) > ordinary || time.Since(began) > allowed {
			break
		}
		m.addToScreen(ctx, in)
	}
	return true
}

func (m *mender) addToScreen(ctx context.Context, in judge.Input) bool {
	c, err := m.answeredCase(ctx, in)
	if err != nil || c.answer.Unjudged {
		return false
	}
	m.screen = append(m.screen, c)
	return true
}

// passesScreen runs the cases until one refutes the program. Each gets at least the given time.
func (m *mender) passesScreen(ctx context.Context, least time.Duration, launch func(input []byte, limits run.Limits) (run.Result, error)) bool {
	m.screenMu.Lock()
	screen := slices.Clone(m.screen)
	m.screenMu.Unlock()
	for i, c := range screen {
		// The first case meets most of the endless loops, so it gets the least time.
		limit := least + 20*c.answer.CPU + time.Duration(len(c.text))*2*time.Microsecond
		if i > 0 {
			limit += slowAfter / 4
		}
		r, err := launch([]byte(c.text), run.Limits{Time: limit, Output: int64(2*len(c.answer.Text)) + 1<<20})
		if err == nil && r.Status == run.Exited {
			seen, err := m.problem.Match(ctx, c.text, c.answer.Text, string(r.Stdout))
			if err == nil && seen.Verdict == result.Pass {
				continue
			}
		}
		m.promote(c)
		return false
	}
	return true
}

// promote puts a case that has refuted an edit at the front, unless it is slow to run.
func (m *mender) promote(c testCase) {
	m.screenMu.Lock()
	defer m.screenMu.Unlock()
	m.screen = slices.DeleteFunc(m.screen, func(other testCase) bool { return other.text == c.text })
	place := min(1, len(m.screen)) // the counterexample refutes the most, and stays first
	if c.costly() {
		place = len(m.screen)
	} else if c.text == m.first {
		place = 0
	}
	m.screen = slices.Insert(m.screen, place, c)
}

func (m *mender) buildText(ctx context.Context, text string) (*run.Program, error) {
	opts := m.Build
	opts.Text = text
	return build.Source(ctx, m.File, opts)
}

// buildCombined leaves out the edits that do not compile.
func (m *mender) buildCombined(ctx context.Context, combined fix.Combined, function string) (*run.Program, []fix.Edit) {
	const rounds = 4 // a compiler may see some errors only once others are gone
	for range rounds {
		program, err := m.buildText(ctx, combined.Text)
		rejected, ok := errors.AsType[*build.CompileError](err)
		if !ok {
			return program, combined.Edits
		}
		combined, _ = m.source.Combine(combined.Without(rejected.Output), function)
	}
	return nil, nil
}

func (m *mender) tryCombined(ctx context.Context, combined fix.Combined, function string) *result.Fix {
	program, edits := m.buildCombined(ctx, combined, function)
	if program == nil {
		return nil
	}
	defer program.Close()
	actingAs := func(ctx context.Context, n int) func([]byte, run.Limits) (run.Result, error) {
		return func(input []byte, limits run.Limits) (run.Result, error) {
			return program.RunWithFiles(ctx, input, map[string][]byte{fix.ChoiceFile: []byte(strconv.Itoa(n))}, limits)
		}
	}
	limit := 30 * time.Millisecond
	for range 2 { // the first run loads classes
		original, _ := actingAs(ctx, -1)([]byte(m.first), run.Limits{Time: slowAfter / 2})
		if original.Status != run.TimedOut {
			limit = 30*time.Millisecond + 5*original.CPU
		}
	}
	if program.Traits().CostlyRestart { // the JVM ends an endless loop by itself, at less cost
		limit += slowAfter / 2
	}

	for done := 0; done < len(edits) && ctx.Err() == nil; {
		options := fuzz.SearchOptions{Jobs: m.Jobs, Cases: len(edits) - done}
		found, _, _ := fuzz.Search(ctx, options, func(ctx context.Context, i int) (*fuzz.Finding[int], error) {
			m.progress(result.Mending, done+i)
			if !m.passesScreen(ctx, limit, actingAs(ctx, done+i)) {
				return nil, ctx.Err()
			}
			return &fuzz.Finding[int]{Input: done + i}, nil
		})
		if found == nil {
			return nil
		}
		if proved := m.prove(ctx, edits[found.Input]); proved != nil {
			return proved
		}
		done = found.Input + 1
	}
	return nil
}

func (m *mender) tryApart(ctx context.Context, edits []fix.Edit) *result.Fix {
	const most = 12
	for _, e := range edits[:min(len(edits), most)] {
		if proved := m.prove(ctx, e); proved != nil || ctx.Err() != nil {
			return proved
		}
	}
	return nil
}

// prove builds the edited program by itself, and searches afresh for a failure.
func (m *mender) prove(ctx context.Context, e fix.Edit) *result.Fix {
	program, err := m.buildText(ctx, m.source.Apply(e))
	if err != nil {
		return nil
	}
	defer program.Close()
	passes := m.passesScreen(ctx, slowAfter, func(input []byte, limits run.Limits) (run.Result, error) { return program.Run(ctx, input, limits) })
	if !passes {
		return nil
	}

	// enough is past several large cases in any plan, for a program that is too slow for all of them.
	const cases, enough = 800, 150
	opts := *m.Options
	opts.Seed, opts.Cases, opts.Family, opts.Only = m.Seed+1, cases, "", nil
	opts.Budget = time.Until(m.deadline) * 3 / 4
	opts.Progress = func(_ result.Phase, runs int) { m.progress(result.Mending, runs) }
	r := result.Result{Verdict: result.Pass}
	fresh := &job{Options: &opts, problem: m.problem, program: program, result: &r, began: time.Now()}
	f, err := fresh.search(ctx)
	if f != nil {
		m.promote(f.testCase)
	}
	if f != nil || err != nil || ctx.Err() != nil || len(r.Untried) > 0 && r.Cases < enough {
		return nil
	}
	before, after := m.source.Show(e)
	return &result.Fix{Line: e.Line, Before: before, After: after, Cases: r.Cases, Blunt: e.IsBlunt()}
}
