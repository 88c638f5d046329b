package check

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/judge/match"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
)

// A program's problem is never guessed. It is chosen by answers that are unlikely by
// chance, or else by a name in the path. A probe's right answer, printed last, is
// enough by itself. Weaker signs count one point each: a known mistake's answer, the
// answer among other numbers, or the right answer to a generated input.
const (
	enoughPoints = 2
	// unlikelyAnswer is the lowest answer that counts: any program prints small numbers.
	unlikelyAnswer = 100
	// fewNumbers is the longest output to look for an answer in.
	fewNumbers = 8
	// quickProbe is the first limit, because a program may hang on other problems' inputs.
	quickProbe = 400 * time.Millisecond
	// extraProbes generated inputs, picked from among extraCases, recognise a program that
	// gets the probes wrong and some other easy input right.
	extraProbes, extraCases = 25, 600
)

// ErrUnknownProblem is wrapped in the error for a program whose problem is not detected.
var ErrUnknownProblem = i18n.Text{
	En: "cannot tell which problem this program solves: its path names none, and it got no built-in problem's easy inputs right",
	Ko: "어느 문제의 풀이인지 알 수 없습니다. 경로에 문제 이름이나 번호가 없고, 내장된 문제의 쉬운 입력도 맞히지 못했습니다",
}.Errorf()

// A candidate is a problem that the program may solve.
type candidate struct {
	*job
	points int
	first  *judgedRun // on the easiest probe
}

// detect returns the problem that a program solves.
func detect(ctx context.Context, program Runner, opts *Options) (*judge.Problem, error) {
	named := namedProblem(opts)
	var candidates []*candidate
	for _, p := range opts.Problems {
		c := &candidate{job: &job{Options: opts, problem: p, program: program}}
		candidates = append(candidates, c)
		if p == named {
			candidates[0], candidates[len(candidates)-1] = c, candidates[0]
		}
	}
	rounds := []func(*candidate, context.Context) error{(*candidate).tryEasiest, (*candidate).tryProbes}
	if named == nil {
		rounds = append(rounds, (*candidate).tryGenerated, (*candidate).tryCRLF)
	}
	for _, round := range rounds {
		found, _, err := fuzz.Search(ctx, fuzz.SearchOptions{Jobs: opts.Jobs, Cases: len(candidates)}, func(ctx context.Context, i int) (*fuzz.Finding[*judge.Problem], error) {
			c := candidates[i]
			if err := round(c, ctx); err != nil || c.points < enoughPoints {
				return nil, err
			}
			return &fuzz.Finding[*judge.Problem]{Input: c.problem}, nil
		})
		if err != nil {
			return nil, err
		} else if found != nil {
			return found.Input, nil
		}
	}
	if named != nil {
		return named, nil
	}
	return nil, errors.Join(ErrUnknownProblem, describeAttempts(candidates))
}

func (c *candidate) tryEasiest(ctx context.Context) error {
	o, err := c.probe(ctx, c.problem.Probes[0], "\n", quickProbe)
	c.first = &o
	return err
}

func (c *candidate) tryProbes(ctx context.Context) (err error) {
	limit := max(hangLimit, c.TimeLimit)
	if c.first.run.Status == run.TimedOut {
		if *c.first, err = c.probe(ctx, c.problem.Probes[0], "\n", limit); err != nil {
			return err
		}
	}
	for _, text := range c.problem.Probes[1:] {
		if c.first.stopped() || c.points >= enoughPoints {
			break
		}
		if o, err := c.probe(ctx, text, "\n", limit); err != nil || o.stopped() {
			return err
		}
	}
	return nil
}

// tryCRLF recognises a program that can read only lines that end as on Windows.
func (c *candidate) tryCRLF(ctx context.Context) (err error) {
	if !c.first.stopped() {
		_, err = c.probe(ctx, c.problem.Probes[0], "\r\n", hangLimit)
	}
	return err
}

// probe runs one probe, and adds its points.
func (c *candidate) probe(ctx context.Context, text, lineEnd string, limit time.Duration) (judgedRun, error) {
	in, err := c.problem.Inputs.Read(ctx, strings.NewReader(text), nil)
	if err != nil {
		return judgedRun{}, err
	}
	probe, err := c.answeredCase(ctx, in)
	if err != nil {
		return judgedRun{}, err
	}
	probe.text = strings.ReplaceAll(probe.text, "\n", lineEnd)
	o, err := c.runFast(ctx, probe, limit)
	if err != nil || o.stopped() {
		return o, err
	}
	marks := []string{probe.answer.Text}
	if c.problem.Mistakes != nil {
		marks = append(marks, c.problem.Mistakes(in)...)
	}
	// Debug output may follow the answer, and so may a crash.
	printed := numbersIn(o.shown())
	shows := func(answer string) bool {
		return slices.ContainsFunc(unlikelyNumbers(answer, text), func(number string) bool {
			return len(printed) <= fewNumbers && slices.Contains(printed, number) || slices.Contains(match.Tokens(o.Answer), number)
		})
	}
	switch {
	case o.Right() && shows(probe.answer.Text):
		c.points += enoughPoints
	case o.Right() || slices.ContainsFunc(marks, shows):
		c.points++
	}
	return o, nil
}

// unlikelyNumbers returns the numbers of an answer that are large and not in the input.
func unlikelyNumbers(answer, input string) []string {
	given := numbersIn(input)
	return slices.DeleteFunc(match.Tokens(answer), func(number string) bool {
		value, _ := strconv.Atoi(number)
		return value < unlikelyAnswer || slices.Contains(given, number)
	})
}

func (c *candidate) tryGenerated(ctx context.Context) error {
	stream, err := c.problem.Inputs.Stream(0, "")
	if err != nil || c.first.stopped() {
		return err
	}
	// A program that has nothing to do with the problem crashes on input after input.
	const mostCrashes = 5
	tried, crashes := map[string]bool{}, 0
	for n := 0; n < extraCases && len(tried) < extraProbes && c.points < enoughPoints && crashes < mostCrashes; n++ {
		if stream.Level(n) != fuzz.Small {
			continue
		}
		in, err := stream.Case(ctx, n)
		if err != nil {
			return err
		}
		probe, err := c.answeredCase(ctx, in)
		if err != nil {
			return err
		}
		// Many programs add up their input, so a plain total is no sign of this problem.
		_, rows, _ := strings.Cut(probe.text, "\n")
		if !probe.cheap() || tried[probe.answer.Text] || len(unlikelyNumbers(probe.answer.Text, probe.text+total(probe.text)+" "+total(rows))) == 0 {
			continue
		}
		tried[probe.answer.Text] = true
		switch o, err := c.runFast(ctx, probe, quickProbe); {
		case err != nil || o.stopped():
			return err
		case o.Right():
			c.points++
		case o.run.Status == run.Crashed:
			crashes++
		}
	}
	return nil
}

func total(text string) string {
	sum := 0
	for _, number := range numbersIn(text) {
		value, _ := strconv.Atoi(number)
		sum += value
	}
	return strconv.Itoa(sum)
}

// describeAttempts says what the program did on each problem's easiest input, once
// for all those on which it did the same.
func describeAttempts(candidates []*candidate) error {
	type behaviour struct {
		judgedRun
		problems []string
	}
	var behaviours []behaviour
	for _, c := range candidates {
		i := slices.IndexFunc(behaviours, func(b behaviour) bool {
			return b.run.Status == c.first.run.Status && b.Origin == c.first.Origin && b.shown() == c.first.shown()
		})
		if i < 0 {
			i, behaviours = len(behaviours), append(behaviours, behaviour{judgedRun: *c.first})
		}
		behaviours[i].problems = append(behaviours[i].problems, c.problem.Name)
	}
	var lines []error
	for _, b := range behaviours {
		did := b.ending()
		if b.run.Status == run.Exited {
			did = textPrinted.With(glimpse(b.shown()))
			if b.shown() == "" {
				did = textPrintedNothing.With()
			}
		}
		var stderr string
		if b.run.Status == run.Crashed && len(b.run.Stderr) > 0 {
			stderr = "\n    " + strings.ReplaceAll(lastPart(string(b.run.Stderr), max(3, 12/len(behaviours)), 1000), "\n", "\n    ")
		}
		lines = append(lines, textAttempt.Errorf(list(b.problems), did, stderr))
	}
	return errors.Join(lines...)
}
