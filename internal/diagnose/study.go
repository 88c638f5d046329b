package diagnose

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/judge/match"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// timeAllowed is for all further runs together. A warm program needs a tenth of it, so
// it binds only one that takes a new JVM, or the like, for every case.
const timeAllowed = 20 * time.Second

// mostHangs ends a batch of runs, since each hang costs seconds and shows nothing.
const mostHangs = 3

// A scale bounds the inputs of one batch of runs.
type scale struct {
	level fuzz.Level
	work  int64 // where the cost is modelled
	bytes int   // where it is not
}

var (
	// A small input takes Python a millisecond or two.
	small = scale{fuzz.Small, 7_500, 2 << 10}
	// A medium one may reach one limit of the problem, and takes Python under 0.1 s.
	medium = scale{fuzz.Focused, 250_000, 32 << 10}
)

// Each use of random inputs has a stream of its own, which the search has not seen.
const (
	smallProbeStream = iota
	mediumProbeStream
	surveyStream
	challengeStream
)

// A study is the further runs that are made to explain one finding.
type study struct {
	knowledge
	*judge.Evidence
	timeLeft time.Duration
	// fresh are the runs on generated inputs that were not chosen for what they would
	// show. Only they can say how often something happens.
	fresh []judge.Observation
	// chosen are all other further runs.
	chosen []judge.Observation
	// failsOnOneAnswer means that all failures were found to have the same right answer.
	failsOnOneAnswer bool
}

func newStudy(k knowledge, e *judge.Evidence) *study {
	return &study{knowledge: k, Evidence: e, timeLeft: timeAllowed}
}

// survey runs the fresh inputs that the plain facts and the clues rest on.
func (s *study) survey(ctx context.Context) (done bool, err error) {
	// Forty runs show what is true of most inputs, and spare a generator that is a
	// process. Clues need a few failures even of a mistake that one input in fifty shows.
	count := 40
	if s.events != nil {
		count = 200
	}
	// Small inputs go first, so that a slow program still answers those.
	var smaller, larger []judge.Input
	err = s.generate(ctx, s.Problem.Inputs, surveyStream, medium, 3*count, func(in judge.Input, _ string) bool {
		in = s.likeTheFailure(ctx, in)
		if s.within(small, in) {
			smaller = append(smaller, in)
		} else {
			larger = append(larger, in)
		}
		return len(smaller)+len(larger) < count
	})
	if err == nil {
		s.fresh, err = s.observe(ctx, distinctBy(append(smaller, larger...), judge.Input.String))
	}
	return false, err
}

// likeTheFailure keeps only an input's first test, if the counterexample has one test alone. An input
// of many tests fails if any does, so it would make a rare mistake look like a common one.
func (s *study) likeTheFailure(ctx context.Context, in judge.Input) judge.Input {
	failure, described := s.Failure.Input.(spec.Value)
	if !described || len(spec.Tests(failure)) != 1 {
		return in
	}
	if tests := spec.Tests(in.(spec.Value)); len(tests) > 1 {
		if first, err := s.Problem.Inputs.Verbatim(ctx, tests[0].String()); err == nil {
			return first
		}
	}
	return in
}

// generate offers the distinct inputs of a scale among a stream's first cases, with
// their families, until take returns false.
func (s *study) generate(ctx context.Context, from judge.Inputs, stream int64, upTo scale, among int, take func(in judge.Input, family string) bool) error {
	cases, err := from.Stream(^s.Seed-stream, "")
	if cases == nil || err != nil {
		return err
	}
	offered := map[string]bool{}
	// A generator may be a slow process. Half of the time is kept for running what it makes.
	start := time.Now()
	defer s.spend(start)
	const mostBytes = 16 << 20 // after which a generator that has given nothing small is taken to have nothing
	for n, bytes := 0, 0; n < among && ctx.Err() == nil && (bytes < mostBytes || len(offered) > 0); n++ {
		if time.Since(start) > s.timeLeft/2 {
			s.noteCutShort()
			break
		}
		if cases.Level(n) > upTo.level {
			continue
		}
		in, err := cases.Case(ctx, n)
		switch {
		case judge.IsSetAside(err):
		case err != nil:
			return err
		case s.within(upTo, in) && !offered[in.String()]:
			offered[in.String()] = true
			if !take(in, cases.Family(n)) {
				return nil
			}
		default:
			bytes += len(in.String())
		}
	}
	return ctx.Err()
}

func (s *study) within(upTo scale, in judge.Input) bool {
	if cost := s.Problem.Inputs.Cost(in); cost.Modelled {
		return cost.Work <= upTo.work
	}
	return len(in.String()) <= upTo.bytes
}

// relatives returns variations of the small ones among some inputs, taking each in turn.
func (s *study) relatives(stream uint64, of []judge.Input, count int) (varied []judge.Input) {
	of = where(of, func(in judge.Input) bool { return s.within(small, in) })
	if s.vary == nil || len(of) == 0 {
		return nil
	}
	r := rand.New(rand.NewPCG(uint64(s.Seed), stream))
	for i := range count {
		if in := s.vary(r, of[i%len(of)]); s.within(medium, in) {
			varied = append(varied, in)
		}
	}
	return varied
}

var textOutOfTime = i18n.Text{
	En: "Runs were slow, so the explanation rests on fewer cases than usual, and may differ next time.",
	Ko: "실행이 느려 평소보다 적은 입력으로 분석했습니다. 다시 실행하면 분석 결과가 달라질 수 있습니다."}

func (s *study) noteCutShort() { s.Result.AddNote(note.ExplanationCutShort, textOutOfTime.With()) }

// spend counts the time since start against the allowance.
func (s *study) spend(start time.Time) {
	s.timeLeft -= time.Since(start)
	if s.timeLeft <= 0 {
		s.noteCutShort()
	}
}

// observe runs the inputs. It leaves out the runs that took too long, since slow is no
// evidence either way and depends on the machine, and it stops after a few of those.
func (s *study) observe(ctx context.Context, inputs []judge.Input) ([]judge.Observation, error) {
	if len(inputs) == 0 || s.timeLeft <= 0 {
		return nil, nil
	}
	defer s.spend(time.Now())
	hangs := 0
	seen, err := s.Observe(ctx, inputs, s.timeLeft, func(o judge.Observation) bool {
		if timedOut(o) {
			hangs++
		}
		return hangs >= mostHangs
	})
	return slices.DeleteFunc(seen, timedOut), err
}

// all returns every run that ended, one for each input, the counterexample's first.
func (s *study) all() []judge.Observation {
	return distinct(slices.Concat([]judge.Observation{s.Failure}, s.Samples, s.fresh, s.chosen, s.Shrinking))
}

func distinct(seen []judge.Observation) []judge.Observation {
	return slices.DeleteFunc(distinctBy(seen, func(o judge.Observation) string { return o.Input.String() }), timedOut)
}

// distinctBy returns the first item for each key.
func distinctBy[T any, K comparable](list []T, key func(T) K) []T {
	taken := map[K]bool{}
	return where(list, func(x T) bool {
		k := key(x)
		first := !taken[k]
		taken[k] = true
		return first
	})
}

// say adds a plain fact.
func (s *study) say(code note.Code, message i18n.Message) {
	s.Result.Facts = append(s.Result.Facts, note.Note{Code: code, Message: message})
}

// failsAlike reports whether a run failed as the one on the counterexample did.
func (s *study) failsAlike(o judge.Observation) bool {
	return o.Verdict == s.Failure.Verdict && o.Origin == s.Failure.Origin
}

// right reports whether the answer is right, with or without debug lines.
func right(o judge.Observation) bool {
	return o.Verdict == result.Pass || o.Verdict == result.ExtraOutput
}

func wrong(o judge.Observation) bool { return !right(o) }

func wrongAnswer(o judge.Observation) bool { return o.Verdict == result.WrongAnswer }

func timedOut(o judge.Observation) bool { return o.Verdict == result.TimeLimit }

func where[T any](list []T, keep func(T) bool) (kept []T) {
	for _, x := range list {
		if keep(x) {
			kept = append(kept, x)
		}
	}
	return kept
}

func inputsOf(seen []judge.Observation) (inputs []judge.Input) {
	for _, o := range seen {
		inputs = append(inputs, o.Input)
	}
	return inputs
}

// rightAnswers counts the different right answers among some runs.
func rightAnswers(seen []judge.Observation) int {
	return len(distinctBy(seen, expected))
}

// wrongAnswers counts the different answers that the program gave.
func wrongAnswers(seen []judge.Observation) int {
	return len(distinctBy(seen, func(o judge.Observation) string { return o.Answer }))
}

func expected(o judge.Observation) string { return o.Expected }

// length measures an input by its tokens.
func length(in judge.Input) int { return len(match.Tokens(in.String())) }

// oneLine writes an output as judge.Judgement.Answer is written.
func oneLine(output string) string { return strings.Join(match.Tokens(output), " ") }
