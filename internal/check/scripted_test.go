package check

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/inputs"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/judge/match"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/run"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// A script stands in for a program. It is given the input's number, whether the run is
// warm, and how many runs came before.
type script struct {
	behave func(n int, warm bool, before int) run.Result

	mu       sync.Mutex
	warm     bool
	runs     int
	wentCold bool
}

func (s *script) start(input []byte, limits run.Limits, warm bool) (run.Result, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	n, _ := strconv.Atoi(strings.TrimSpace(string(input)))
	warm = warm && s.warm && !s.wentCold
	r := s.behave(n, warm, s.runs)
	s.runs++
	r.Warm = warm
	if r.CPU > limits.Time {
		return run.Result{Status: run.TimedOut, CPU: limits.Time, Warm: warm}, nil
	}
	return r, nil
}

func (s *script) Run(_ context.Context, input []byte, limits run.Limits) (run.Result, error) {
	return s.start(input, limits, true)
}

func (s *script) RunCold(_ context.Context, input []byte, limits run.Limits) (run.Result, error) {
	return s.start(input, limits, false)
}

func (s *script) GoCold(note.Note) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.wentCold = true
}

func (*script) Converse(context.Context, run.Call, run.Pipes, run.Limits) (run.Result, error) {
	return run.Result{}, errors.ErrUnsupported
}

func (*script) Source() (name, text string) { return "", "" }
func (*script) Traits() run.Traits          { return run.Traits{TimeFactor: 1} }
func (*script) Notes() []note.Note          { return nil }

func prints(n int, cpu time.Duration) run.Result {
	return run.Result{Stdout: fmt.Appendln(nil, n), CPU: cpu}
}

const forever = time.Hour

// echo is the oracle of a problem whose answer is its input.
type echo struct{}

func (echo) Answer(_ context.Context, in judge.Input) (judge.Answer, error) {
	return judge.Answer{Text: strings.TrimSpace(in.String())}, nil
}

func (e echo) Confirm(ctx context.Context, in judge.Input) (judge.Answer, error) {
	return e.Answer(ctx, in)
}

func checkScript(t *testing.T, s *script, seed int64, changes ...func(*job)) result.Result {
	t.Helper()
	problem := &judge.Problem{
		Name: "echo", Inputs: inputs.Describe(spec.MustParse("n 1..10^12")), Oracle: echo{},
		Match: func(_ context.Context, _, expected, output string) (judge.Judgement, error) {
			return match.Rule{}.Judge(expected, output), nil
		},
	}
	r := result.Result{Verdict: result.Pass}
	opts := &Options{Scope: judge.Scope{Seed: seed, Cases: 200, Jobs: 1 + int(seed%3), Corpus: t.TempDir()}}
	j := &job{Options: opts, problem: problem, program: s, result: &r, began: time.Now()}
	for _, change := range changes {
		change(j)
	}
	if err := j.run(t.Context()); err != nil {
		r.Fail(err)
	}
	return r
}

func TestAnEndlessLoopIsFoundAmongSlowCases(t *testing.T) {
	for seed := range int64(30) {
		r := checkScript(t, &script{behave: func(n int, _ bool, _ int) run.Result {
			if n == 3 {
				return prints(n, forever)
			}
			return prints(n, time.Duration(n)*time.Microsecond)
		}}, seed)
		if r.Verdict != result.TimeLimit || r.Counterexample.Input != "3\n" {
			t.Fatalf("seed %d: %s %+v", seed, r.Verdict, r.Counterexample)
		}
	}
}

func TestSlowIsNotStuck(t *testing.T) {
	for seed := range int64(30) {
		r := checkScript(t, &script{behave: func(n int, _ bool, _ int) run.Result {
			return prints(n, time.Duration(n)*time.Microsecond)
		}}, seed)
		if !r.InPart() {
			t.Fatalf("seed %d: %s %+v %v", seed, r.Verdict, r.Counterexample, r.Err)
		}
	}
}

func TestTheJudgesTimeLimitLeavesRoom(t *testing.T) {
	oneSecond := func(j *job) { j.problem.Limits.Time = time.Second }
	for cpu, want := range map[time.Duration]result.Verdict{1900 * time.Millisecond: result.Pass, 2100 * time.Millisecond: result.TimeLimit} {
		r := checkScript(t, &script{behave: func(n int, _ bool, _ int) run.Result { return prints(n, cpu) }}, 1, oneSecond)
		if r.Verdict != want {
			t.Errorf("%s: got %s, want %s", cpu, r.Verdict, want)
		}
	}
}

func TestAFailureOfWarmRunsAloneAccusesNobody(t *testing.T) {
	s := &script{warm: true, behave: func(n int, warm bool, _ int) run.Result {
		if warm {
			n++
		}
		return prints(n, time.Millisecond)
	}}
	if r := checkScript(t, s, 3); r.Verdict != result.Pass || !s.wentCold {
		t.Errorf("got %s; went cold: %v", r.Verdict, s.wentCold)
	}
}

func TestAFailureOfColdRunsAloneIsFound(t *testing.T) {
	r := checkScript(t, &script{warm: true, behave: func(n int, warm bool, _ int) run.Result {
		if !warm {
			n++
		}
		return prints(n, time.Millisecond)
	}}, 3)
	if r.Verdict != result.WrongAnswer {
		t.Errorf("got %s", r.Verdict)
	}
}

func TestAnAnswerThatComesAndGoesIsUnstable(t *testing.T) {
	r := checkScript(t, &script{behave: func(n int, _ bool, before int) run.Result { return prints(n+before%2, time.Millisecond) }}, 3)
	if r.Verdict != result.Unstable {
		t.Errorf("got %s", r.Verdict)
	}
}

func TestNothingIsSavedWhileThereIsDoubt(t *testing.T) {
	doubt, corpus := errors.New("the description is at fault"), t.TempDir()
	r := checkScript(t, &script{behave: func(int, bool, int) run.Result { return prints(0, time.Millisecond) }}, 3, func(j *job) {
		j.Corpus, j.problem.Doubt = corpus, func(context.Context, judge.Subject) error { return doubt }
	})
	if saved, _ := os.ReadDir(corpus); r.Err != doubt || r.Counterexample != nil || len(saved) > 0 {
		t.Errorf("got %v, with %d folders saved", r.Err, len(saved))
	}
}
