package oracle

import (
	"bytes"
	"context"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/judge/match"
	"github.com/sharkfuzz/sharkfuzz/internal/lazy"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/text"
	"github.com/sharkfuzz/sharkfuzz/internal/tool"
)

// A Checker judges outputs where several are right. It is run as testlib's are:
// checker INPUT OUTPUT ANSWER.
type Checker struct {
	*tool.Program
	// Alone means that there is no reference, so that ANSWER is an empty file.
	Alone bool
	works atomic.Bool // it has accepted an output
}

// The exit statuses that mean more than "rejected".
const (
	statusPresentation = 2  // testlib's: the output is not of the right form
	statusJuryFailed   = 3  // testlib's: the jury's answer is at fault
	statusKattisRight  = 42 // Kattis's for a right output
)

// A ruling is what a checker made of one output.
type ruling struct {
	accepted bool
	// died means that the checker ended by an accident, such as an index out of range,
	// and not by its own decision.
	died bool
	// points is the score that testlib's quitp gave, if it gave one.
	points *float64
	run    run.Result
}

var (
	// uncaught matches what Python, Java, node and Go print as they die.
	uncaught = lazy.Regexp(`(?m)^(Traceback \(most recent call last\)|Exception in thread |Node\.js v|panic: )`)
	// testlib says these on standard error, and may still exit with 0.
	partlyRight = lazy.Regexp(`^partially correct`)
	givenPoints = lazy.Regexp(`^points (\S+)`)
)

func rulingOf(r run.Result) ruling {
	ruled := ruling{run: r}
	if m := givenPoints().FindSubmatch(r.Stderr); m != nil {
		points, _ := strconv.ParseFloat(string(m[1]), 64) // what is no number scores 0
		ruled.points = &points
	}
	saidYes := r.Status == run.Exited || r.Code == statusKattisRight
	ruled.accepted = saidYes && ruled.points == nil && !partlyRight().Match(r.Stderr)
	bySignal := r.Status == run.Crashed && r.Code == 0
	asserted := bytes.Contains(r.Stderr, []byte("Assertion"))
	ruled.died = !saidYes && !asserted && (bySignal || uncaught().Match(r.Stderr))
	return ruled
}

func (r ruling) blamesJury() bool {
	return r.run.Code == statusJuryFailed && bytes.HasPrefix(r.run.Stderr, []byte("FAIL"))
}

// ask runs the checker once. It sets the case aside if the checker does not end, or
// blames the jury's answer.
func (c *Checker) ask(ctx context.Context, input, expected, output string) (ruling, error) {
	call := run.Call{
		Args: []string{"case.in", "program.out", "accepted.out"},
		Files: map[string][]byte{
			"case.in":      []byte(input),
			"program.out":  []byte(text.EndLine(match.TrimLineEnds(output))),
			"accepted.out": []byte(text.EndLine(match.TrimLineEnds(expected))),
		},
	}
	r, err := c.Built.RunTool(ctx, call, run.Limits{Time: tool.Time})
	if err != nil {
		return ruling{}, err
	}
	ruled := rulingOf(r)
	if r.Stopped() || ruled.blamesJury() {
		aside := c.Failure(r).(*judge.SetAside)
		aside.Untried = true
		return ruling{}, aside
	}
	return ruled, nil
}

// rule is ask, where a score is a pass if the reference's answer scores no more.
func (c *Checker) rule(ctx context.Context, input, expected, output string) (ruling, error) {
	ruled, err := c.ask(ctx, input, expected, output)
	if err == nil && ruled.points != nil && !c.Alone {
		var own ruling
		own, err = c.ask(ctx, input, expected, expected)
		ruled.accepted = own.points != nil && *ruled.points >= *own.points
	}
	if ruled.accepted {
		c.works.Store(true)
	}
	return ruled, err
}

// Match is the problem's judge.Match. A checker that dies on an output has rejected it.
// Before anyone is accused, Confirm sees to it that the checker takes the reference's.
func (c *Checker) Match(ctx context.Context, input, expected, output string) (judge.Judgement, error) {
	j := judge.Judgement{Verdict: result.Pass, Answer: match.Spaced(output)}
	if !c.Alone && c.works.Load() && strings.TrimRight(output, " \t\r\n") == expected {
		return j, nil
	}
	ruled, err := c.rule(ctx, input, expected, output)
	if err != nil || ruled.accepted {
		return j, err
	}
	if c.Alone {
		return c.rejection(j, ruled), c.doubtAlone(ruled)
	}
	// Debug lines may be all that it objects to. If they are not, what it says of the
	// likeliest answer is the more useful.
	for _, reading := range match.Readings(expected, output) {
		again, err := c.rule(ctx, input, expected, reading.Answer)
		if judge.IsSetAside(err) {
			continue
		}
		if err != nil {
			return j, err
		}
		if again.accepted {
			return judge.Judgement{Verdict: result.ExtraOutput, Answer: match.Spaced(reading.Answer), Extra: reading.Extra}, nil
		}
		if j.Extra == "" || !again.died && again.run.Code != statusPresentation {
			ruled, j.Answer, j.Extra = again, match.Spaced(reading.Answer), reading.Extra
		}
	}
	return c.rejection(j, ruled), nil
}

// doubtAlone sets a case aside if a checker has died that never accepted anything. With no
// reference, nothing else shows that the checker works.
func (c *Checker) doubtAlone(ruled ruling) error {
	if ruled.died && !c.works.Load() {
		return c.Failure(ruled.run)
	}
	return nil
}

func (c *Checker) rejection(j judge.Judgement, ruled ruling) judge.Judgement {
	j.Verdict, j.Origin = result.WrongAnswer, judge.WrongValue
	if j.Answer == "" {
		j.Origin = judge.NoAnswer
	} else if ruled.run.Code == statusPresentation {
		j.Origin = judge.WrongFormat
	}
	j.Difference = &result.Difference{What: textCheckerSays.With(c.Name(), ruled.comment())}
	return j
}

// comment returns the checker's own words, which testlib prints to standard error.
func (r ruling) comment() string {
	said := r.run
	if len(said.Stderr) == 0 {
		said.Stderr = said.Stdout
	}
	return tool.LastWords(said)
}

// acceptsOwn sets a case aside if the checker rejects even the reference's answer.
func (c *Checker) acceptsOwn(ctx context.Context, input, answer string) error {
	ruled, err := c.rule(ctx, input, answer, answer)
	if err != nil || ruled.accepted {
		return err
	}
	if ruled.died {
		return c.Failure(ruled.run)
	}
	return &judge.SetAside{Why: textCheckerRejectsOwn.With(c.Name()), Detail: ruled.comment()}
}
