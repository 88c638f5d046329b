// Package oracle has the ways to know whether an answer to anyone's problem is right.
package oracle

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/inputs"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/judge/match"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
	"github.com/sharkfuzz/sharkfuzz/internal/tool"
)

// A Reference answers by programs that the user trusts.
type Reference struct {
	Programs []*tool.Program
	// AskAll puts every case to all of them, as someone who names several expects.
	// A folder's other solutions only confirm, since some of them are slow.
	AskAll bool
	// Builtin, if not nil, gives the answer by its solvers, and the programs must agree.
	Builtin *judge.Problem
	Inputs  *inputs.Inputs
	// Matcher compares answers, unless there is a Checker.
	Matcher match.Rule
	Checker *Checker
	// TimeLimit is the judge's, or 0.
	TimeLimit time.Duration
	// Samples are inputs that the judge is known to have accepted the programs on.
	Samples []judge.Input

	varied        atomic.Bool // a program has given two answers to one input
	spacingVaries atomic.Bool // two programs have spaced one answer differently
	wraps         atomic.Bool // an answer of the first program has overflowed
	tooSlow       frontier
	memory        memory
	sanitized     sanitized
}

const (
	// leastTime is twice the usual limit, since this machine may be slower than the judge's.
	leastTime = 4 * time.Second
	// A program that flips a coin repeats itself this many times once in 2,000 cases.
	// The repeats stop early where they are costly, unless one has been seen to vary.
	mostRuns, leastRuns = 12, 2
	repeatTime          = 250 * time.Millisecond
)

// Match is the problem's judge.Match.
func (o *Reference) Match(ctx context.Context, input, expected, output string) (judge.Judgement, error) {
	if o.Checker != nil {
		return o.Checker.Match(ctx, input, expected, output)
	}
	rule := o.Matcher
	if o.spacingVaries.Load() { // the judge accepted both, so it does not mind
		rule.Spacing = match.NeverCounts
	}
	return rule.Judge(expected, output), nil
}

// Answer implements judge.Oracle.
func (o *Reference) Answer(ctx context.Context, in judge.Input) (judge.Answer, error) {
	if o.Builtin != nil {
		return o.askBuiltin(ctx, in, o.Builtin.Oracle.Answer)
	}
	input := in.String()
	if o.isBeyondReach(in, input) {
		return judge.NoJudge, nil
	}
	return o.memory.recall(input, func() (judge.Answer, error) { return o.askAll(ctx, input) })
}

// isBeyondReach reports whether the reference is too slow to be asked about an input.
func (o *Reference) isBeyondReach(in judge.Input, input string) bool {
	described, ok := o.Inputs.Described.(*inputs.Described)
	beyond := ok && !described.InReach(in) || o.tooSlow.isBeyond(input)
	return beyond && !o.isSample(input)
}

func (o *Reference) isSample(input string) bool {
	return slices.ContainsFunc(o.Samples, func(in judge.Input) bool { return in.String() == input })
}

func (o *Reference) askAll(ctx context.Context, input string) (judge.Answer, error) {
	first := o.Programs[0]
	answer, err := o.Ask(ctx, first, input)
	if err != nil || !o.AskAll {
		return answer, err
	}
	for _, p := range o.Programs[1:] {
		other, err := o.Ask(ctx, p, input)
		if err == nil {
			err = o.agree(ctx, input, answer, other, textDisagree.With(first.Name(), p.Name()))
		}
		if err != nil {
			return answer, err
		}
	}
	return answer, nil
}

// Confirm has the input validated by a new process. Every program answers it in a new
// process too, and must then repeat itself.
func (o *Reference) Confirm(ctx context.Context, in judge.Input) (judge.Answer, error) {
	input := in.String()
	if err := o.Inputs.Validate(ctx, input, true); err != nil {
		return judge.Answer{}, err
	}
	if o.isBeyondReach(in, input) {
		return judge.NoJudge, nil
	}
	var answer judge.Answer
	var err error
	var first any = textBuiltinSolvers
	others := o.Programs
	if o.Builtin != nil {
		answer, err = o.askBuiltin(ctx, in, o.Builtin.Oracle.Confirm)
	} else {
		first, others = o.Programs[0].Name(), o.Programs[1:]
		answer, err = o.repeat(ctx, o.Programs[0], input)
	}
	if err != nil {
		return answer, err
	}
	for _, p := range others {
		other, err := o.repeat(ctx, p, input)
		if err == nil {
			err = o.agree(ctx, input, answer, other, textDisagree.With(first, p.Name()))
		}
		if err != nil {
			return answer, err
		}
	}
	if o.Checker != nil {
		err = o.Checker.acceptsOwn(ctx, input, answer.Text)
	}
	return answer, err
}

func (o *Reference) askBuiltin(ctx context.Context, in judge.Input, ask func(context.Context, judge.Input) (judge.Answer, error)) (judge.Answer, error) {
	if o.Inputs.Described == o.Builtin.Inputs {
		return ask(ctx, in)
	}
	own, err := o.Builtin.Inputs.Verbatim(ctx, in.String())
	if err != nil {
		return judge.Answer{}, &judge.SetAside{Why: textRefusedBy.With(o.Builtin.Name), Detail: err.Error(), Invalid: true}
	}
	return ask(ctx, own)
}

// Ask returns one program's answer, from a warm run if it has those.
func (o *Reference) Ask(ctx context.Context, p *tool.Program, input string) (judge.Answer, error) {
	r, err := p.Built.Run(ctx, []byte(input), o.limits(p))
	if r.Status == run.TimedOut {
		o.tooSlow.add(input)
	}
	return answerOf(p, r, err)
}

func (o *Reference) limits(p *tool.Program) run.Limits {
	if described, ok := o.Inputs.Described.(*inputs.Described); ok && described.Reach != nil && len(o.Programs) == 1 {
		return run.Limits{Time: leastTime / 2} // within reach it needs a tenth of a second
	}
	return run.Limits{Time: max(leastTime, 2*o.TimeLimit) * time.Duration(p.Slowness())}
}

// printedBy returns a run's output as the text of an answer.
func printedBy(r run.Result) string {
	printed := strings.ReplaceAll(string(r.Stdout), "\r\n", "\n") // as a program prints it on Windows
	return strings.TrimRight(printed, " \t\r\n")
}

func answerOf(p *tool.Program, r run.Result, err error) (judge.Answer, error) {
	if err == nil {
		err = p.Failure(r)
	}
	answer := judge.Answer{Text: printedBy(r), CPU: r.CPU}
	if p.Built.Native() {
		answer.Memory = r.Peak
	}
	return answer, err
}

// repeat returns a new process's answer, once the program has given it several times.
func (o *Reference) repeat(ctx context.Context, p *tool.Program, input string) (judge.Answer, error) {
	r, err := p.Built.RunCold(ctx, []byte(input), o.limits(p))
	answer, err := answerOf(p, r, err)
	if err != nil {
		return answer, err
	}
	spent := answer.CPU
	for runs := 1; runs < mostRuns; runs++ {
		if runs >= leastRuns && spent >= repeatTime && !o.varied.Load() {
			break
		}
		again, err := o.Ask(ctx, p, input)
		if err != nil {
			return answer, err
		}
		if err := o.agree(ctx, input, answer, again, textVaries.With(p.Name())); err != nil {
			o.varied.Store(true)
			return answer, err
		}
		spent += again.CPU
	}
	return answer, nil
}

// agree sets a case aside unless one answer would pass as the other.
func (o *Reference) agree(ctx context.Context, input string, a, b judge.Answer, otherwise i18n.Message) error {
	if a.Text == b.Text {
		return nil
	}
	j, err := o.Match(ctx, input, a.Text, b.Text)
	if err != nil || j.Verdict == result.Pass {
		return err
	}
	if j.Origin == judge.WrongSpacing {
		o.spacingVaries.Store(true)
		return nil
	}
	return &judge.SetAside{Why: otherwise, Detail: text.Sketch(input) + " → " + text.Sketch(a.Text) + " ≠ " + text.Sketch(b.Text)}
}
