package custom

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/judge/match"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

// A checker judges outputs where several are right. It is run as testlib's are:
// checker INPUT OUTPUT ANSWER.
type checker struct {
	*program
	works atomic.Bool // it has accepted an output
}

// testlib's exit statuses. Any other means that the checker itself failed.
const (
	statusWrong        = 1
	statusPresentation = 2
)

// uncaught matches what Python, Java and node print as they die, with the same status
// that a checker gives a wrong answer.
var uncaught = regexp.MustCompile(`(?m)^(Traceback \(most recent call last\)|Exception in thread |Node\.js v|panic: )`)

func (c *checker) match(ctx context.Context, input, expected, output string) (judge.Judgement, error) {
	j := judge.Judgement{Verdict: result.Pass, Answer: match.Spaced(output)}
	if c.works.Load() && strings.TrimRight(output, " \t\r\n") == expected {
		return j, nil
	}
	r, err := c.run(ctx, input, expected, output)
	if err == nil && r.Status == run.Exited || err != nil && !judge.IsSetAside(err) {
		return j, err
	}
	// Debug lines may be all that it objects to, or what it choked on. If they are not,
	// what it says of the likeliest answer is the more useful.
	for _, reading := range match.Readings(expected, output) {
		again, againErr := c.run(ctx, input, expected, reading.Answer)
		if againErr != nil && !judge.IsSetAside(againErr) {
			return j, againErr
		} else if againErr == nil && again.Status == run.Exited {
			return judge.Judgement{Verdict: result.ExtraOutput, Answer: match.Spaced(reading.Answer), Extra: reading.Extra}, nil
		} else if againErr == nil && (err != nil || j.Extra == "" || again.Code == statusWrong) {
			r, err, j.Answer, j.Extra = again, nil, match.Spaced(reading.Answer), reading.Extra
		}
	}
	j.Verdict, j.Origin = result.WrongAnswer, judge.WrongValue
	if j.Answer == "" {
		j.Origin = judge.NoAnswer
	} else if r.Code == statusPresentation {
		j.Origin = judge.WrongFormat
	}
	j.Difference = &result.Difference{What: textCheckerSays.With(c.name(), c.words(r))}
	return j, err
}

// run returns a run that accepted or rejected the output, or sets the case aside.
func (c *checker) run(ctx context.Context, input, expected, output string) (run.Result, error) {
	call := run.Call{
		Args:  []string{"case.in", "program.out", "accepted.out"},
		Files: map[string][]byte{"case.in": []byte(input), "program.out": []byte(output), "accepted.out": []byte(endLine(expected))},
	}
	r, err := c.built.RunTool(ctx, call, run.Limits{Time: toolTime})
	switch {
	case err != nil:
		return r, err
	case r.Status == run.Exited:
		c.works.Store(true)
	case r.Status != run.Crashed, !slices.Contains([]int{statusWrong, statusPresentation}, r.Code), uncaught.Match(r.Stderr):
		return r, c.failure(r)
	}
	return r, nil
}

// words returns the checker's comment, which testlib prints to standard error.
func (c *checker) words(r run.Result) string {
	if len(r.Stderr) == 0 {
		r.Stderr = r.Stdout
	}
	return lastWords(r)
}

// acceptsOwn sets a case aside if the checker rejects even the accepted program's answer.
func (c *checker) acceptsOwn(ctx context.Context, input, answer string) error {
	r, err := c.run(ctx, input, answer, endLine(answer))
	if err == nil && r.Status != run.Exited {
		return &judge.SetAside{Why: textCheckerRejectsOwn.With(c.name()), Detail: c.words(r)}
	}
	return err
}
