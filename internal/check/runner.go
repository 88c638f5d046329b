package check

import (
	"context"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/crash"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/judge/match"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

// A testCase is an input, ready to be put to the program.
type testCase struct {
	input  judge.Input
	text   string
	cost   judge.Cost
	answer judge.Answer // empty until the oracle is asked
}

func (j *job) newCase(in judge.Input) testCase {
	return testCase{input: in, text: in.String(), cost: j.problem.Inputs.Cost(in)}
}

// answeredCase returns a case with the oracle's quick answer.
func (j *job) answeredCase(ctx context.Context, in judge.Input) (c testCase, err error) {
	c = j.newCase(in)
	c.answer, err = j.answer(ctx, c, j.problem.Oracle.Answer)
	return c, err
}

// answer asks the oracle, by its Answer or its Confirm, unless the case is a sample that
// comes with its own.
func (j *job) answer(ctx context.Context, c testCase, ask func(context.Context, judge.Input) (judge.Answer, error)) (judge.Answer, error) {
	for _, fixed := range j.problem.Fixed {
		if fixed.Answer == nil {
			continue
		}
		if in, err := fixed.Load(ctx); err == nil && in.String() == c.text {
			return judge.Answer{Text: *fixed.Answer}, nil
		}
	}
	return ask(ctx, c.input)
}

// A judgedRun is one run of the program on a case, judged.
type judgedRun struct {
	testCase
	judge.Judgement
	run   run.Result
	limit time.Duration
	// hurried means that the run was warm, or had less than the case's full time.
	hurried bool
	// surplus means that lines which might have been debug lines were taken as part of the answer.
	surplus bool
	// ruled is the interactor's judgement, if there is one.
	ruled judge.Judgement
}

// stopped reports whether the run was stopped at a limit, rather than ending by itself.
func (o judgedRun) stopped() bool { return o.run.Stopped() }

// alike reports whether two runs of one input behaved the same. Two right answers
// may differ, where a checker accepts several.
func (o judgedRun) alike(other judgedRun) bool {
	return o.Right() == other.Right() && (o.Right() || o.run.Status == other.run.Status && o.Answer == other.Answer)
}

func (o judgedRun) observation() judge.Observation {
	return judge.Observation{Input: o.input, Expected: o.answer.Text, Judgement: o.Judgement, Run: o.run}
}

// runFast runs a case warm, if the program can.
func (j *job) runFast(ctx context.Context, c testCase, limit time.Duration) (judgedRun, error) {
	o, err := j.runWith(ctx, j.program.Run, c, limit)
	o.hurried = o.run.Warm || limit < j.limit(c)
	return o, err
}

// runCold runs a case in a new process. The limit is all the time that the case deserves.
func (j *job) runCold(ctx context.Context, c testCase, limit time.Duration) (judgedRun, error) {
	return j.runWith(ctx, j.program.RunCold, c, limit)
}

func (j *job) runWith(ctx context.Context, launch func(context.Context, []byte, run.Limits) (run.Result, error), c testCase, limit time.Duration) (o judgedRun, err error) {
	o = judgedRun{testCase: c, limit: limit}
	if interact := j.problem.Interact; interact != nil {
		o.run, o.ruled, err = interact(ctx, j.program, c.text, run.Limits{Time: limit})
	} else {
		o.run, err = launch(ctx, []byte(c.text), run.Limits{Time: limit})
	}
	if err != nil {
		return o, err
	}
	if o.run.Status == run.Exited {
		j.timings.add(c, o.run.CPU)
	}
	o, err = j.judge(ctx, o)
	if err == nil && !o.Right() {
		err = o.run.Denied
	}
	return o, err
}

// judge fills in the verdict of a run. Every verdict is given here.
func (j *job) judge(ctx context.Context, o judgedRun) (_ judgedRun, err error) {
	o.Judgement, o.surplus = judge.Judgement{}, false
	switch o.run.Status {
	case run.Exited:
		return j.judgeOutput(ctx, o)
	case run.Crashed:
		o.Judgement = j.crashed(o.run)
	case run.TimedOut:
		o.Verdict = result.TimeLimit
	case run.OutOfMemory:
		o.Verdict = result.MemoryLimit
	case run.OutputFlood:
		o.Verdict = result.OutputLimit
	}
	return o, nil
}

func (j *job) judgeOutput(ctx context.Context, o judgedRun) (_ judgedRun, err error) {
	output := string(o.run.Stdout)
	switch {
	case j.problem.Interact != nil:
		o.Judgement = o.ruled
	case o.answer.Unjudged && crash.InThread(o.run.Stderr):
		o.Judgement = j.crashed(o.run)
	case o.answer.Unjudged:
		o.Verdict = result.Pass
	case o.answer.Unknown && o.answer.Sides != nil: // a vote with no majority, which every program is outside
		o.Judgement = judge.Judgement{Verdict: result.WrongAnswer, Origin: judge.WrongValue, Answer: match.Spaced(output)}
	default:
		o.Judgement, err = j.problem.Match(ctx, o.text, o.answer.Text, output)
	}
	if err != nil {
		return o, err
	}
	if o.Whole != nil {
		o.surplus, err = j.extraLinesAreAnswer(ctx)
	}
	if o.surplus {
		o.Judgement = *o.Whole
	}
	if !o.Right() && crash.InThread(o.run.Stderr) {
		o.Judgement = j.crashed(o.run)
	}
	return o, err
}

func (j *job) crashed(r run.Result) judge.Judgement {
	file, _ := j.program.Source()
	return judge.Judgement{Verdict: result.RuntimeError, Origin: crash.Read(file, r.Exit, r.Stderr).Origin()}
}
