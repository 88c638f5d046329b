package diagnose

import (
	"cmp"
	"context"
	"math/bits"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// events are up to 64 things that may happen on an input.
type events struct {
	words []result.Event
	// in sets bit i if words[i] happens.
	in func(judge.Input) uint64
	// firstTurn may be nil.
	firstTurn func(in judge.Input, event int) int
}

// A clue is in the past tense, since it speaks of the runs that were made and is no proof.
var (
	textOnlyWhen    = i18n.Text{En: "It failed only %s.", Ko: "%s만 틀렸습니다."}
	textAndOnlyWhen = i18n.Text{En: "Among those inputs, only %s.", Ko: "그중에서도 %s만 그랬습니다."}
	textCrashesWhen = i18n.Text{En: "It crashed in this way only %s.", Ko: "%s만 이렇게 비정상 종료했습니다."}
)

// findClues looks for events of the counterexample that a failure cannot do without.
func (s *study) findClues(ctx context.Context) error {
	// A long input that was not shrunk to the end has many features that have nothing to do with the failure.
	const long = 256
	if c := s.Result.Counterexample; s.events == nil || c != nil && c.CutShort && len(c.Input) > long {
		return nil
	}
	e := s.events(s.Failure.Input)
	e.in = remembered(e.in)
	candidates := e.in(s.Failure.Input)
	seen, err := s.observe(ctx, s.withoutFeatures(ctx))
	s.chosen = append(s.chosen, seen...)
	if err != nil {
		return err
	}
	// Each round may find failures without some events, and so narrow the next.
	const rounds = 2
	for round := range rounds {
		inputs, err := s.challenges(ctx, e, round)
		if err != nil {
			return err
		}
		seen, err := s.observe(ctx, inputs)
		s.chosen = append(s.chosen, seen...)
		if err != nil {
			return err
		}
	}
	turn := func(event int) int {
		if e.firstTurn == nil {
			return 0
		}
		return e.firstTurn(s.Failure.Input, event)
	}
	for i, c := range separate(s.cases(e), candidates, e.words, turn) {
		clue := c.Clue
		clue.Event, clue.Turn = e.words[c.event], turn(c.event)
		clue.Sentence = s.clueWords(i).With(clue.When)
		s.Result.Clues = append(s.Result.Clues, clue)
	}
	return nil
}

// withoutFeatures returns the counterexample with one number changed, or mirrored as a whole.
// If one of those still fails, what it lacks is no cause.
func (s *study) withoutFeatures(ctx context.Context) (inputs []judge.Input) {
	const mostNumbers = 24
	if _, described := s.Failure.Input.(spec.Value); !described {
		return nil
	}
	l := layoutOf(s.Failure.Input)
	var changes [][]edit
	var mirrored []edit
	for _, t := range l.tokens[:min(len(l.tokens), mostNumbers)] {
		if n := l.number(t); n != 0 {
			changes = append(changes, l.add(t, -2*n), l.add(t, -n), l.add(t, 1))
			mirrored = append(mirrored, l.add(t, -2*n)...)
		}
	}
	for _, change := range append(changes, mirrored) {
		if in, err := s.Problem.Inputs.Verbatim(ctx, l.with(change)); err == nil {
			inputs = append(inputs, in)
		}
	}
	return inputs
}

// remembered spares playing an input again for its events.
func remembered(eventsIn func(judge.Input) uint64) func(judge.Input) uint64 {
	known := map[string]uint64{}
	return func(in judge.Input) uint64 {
		text := in.String()
		if _, ok := known[text]; !ok {
			known[text] = eventsIn(in)
		}
		return known[text]
	}
}

func (s *study) clueWords(index int) i18n.Text {
	switch {
	case index > 0:
		return textAndOnlyWhen
	case s.Failure.Verdict == result.RuntimeError:
		return textCrashesWhen
	}
	return textOnlyWhen
}

// cases returns the runs that pass, or that fail as the counterexample does.
func (s *study) cases(e events) (cases []sample) {
	// Shrinking makes thousands of runs on nearly the same input, and would outvote all
	// others. One for each set of events and outcome keeps what it can show.
	type kind struct {
		events uint64
		failed bool
	}
	shrinking := distinctBy(s.Shrinking, func(o judge.Observation) kind { return kind{e.in(o.Input), s.failsAlike(o)} })
	seen := distinct(slices.Concat([]judge.Observation{s.Failure}, s.Samples, s.fresh, s.chosen, shrinking))
	notEmpty, _ := s.notEmptyAmong(seen)
	notable := s.notableAnswer()
	for _, o := range seen {
		if failed := s.failsAlike(o); failed || right(o) {
			cases = append(cases, sample{e.in(o.Input), failed, stratum{notable(o.Expected), !notEmpty(o), sizeClass(length(o.Input))}})
		}
	}
	return cases
}

// notableAnswer returns a right answer if it might explain failures by itself, and
// otherwise "": it is 0, many inputs have it (as -1 or NO), or all failures have it.
func (s *study) notableAnswer() func(answer string) string {
	const many = 0.25
	counts := map[string]float64{}
	for _, o := range s.fresh {
		counts[o.Expected]++
	}
	return func(answer string) string {
		switch {
		case isZero(answer):
			return "0"
		case counts[answer] > many*float64(len(s.fresh)), s.failsOnOneAnswer && answer == s.Failure.Expected:
			return answer
		}
		return ""
	}
}

// riskOf scores an input by how much more common its events are in failures than in
// passes. A program with two mistakes needs one event or another, which no shared event shows.
func (s *study) riskOf(e events) func(judge.Input) float64 {
	weights := make([]float64, len(e.words))
	weigh := func(seen []judge.Observation, sign float64) {
		for _, o := range seen {
			happened := e.in(o.Input)
			for event := range weights {
				weights[event] += sign * float64(happened>>event&1) / float64(len(seen))
			}
		}
	}
	seen := slices.Concat([]judge.Observation{s.Failure}, s.fresh, s.chosen)
	weigh(where(seen, s.failsAlike), +1)
	weigh(where(seen, right), -1)
	return func(in judge.Input) (risk float64) {
		happened := e.in(in)
		for event, weight := range weights {
			risk += weight * float64(happened>>event&1)
		}
		return risk
	}
}

// challenges puts each event that all failures share to the test, with inputs that lack
// it and are otherwise as like the failures as can be found. If it is shared by accident,
// one of them fails. Relatives of failing inputs are the likeliest to, even where the
// mistake is too rare for a fresh input to show.
func (s *study) challenges(ctx context.Context, e events, round int) ([]judge.Input, error) {
	const (
		perRound = 100
		// Finding an input's events takes microseconds, so many are weighed for each one run.
		freshCases, relativeCases = 1000, 400
	)
	// The first round has many events to rule out, and the next must prove those that are left.
	perEvent := 12 * (1 + 2*round)
	failures := inputsOf(where(s.all(), s.failsAlike))
	shared, failingSizes := ^uint64(0), map[int]bool{}
	for _, in := range failures {
		shared &= e.in(in)
		failingSizes[sizeClass(length(in))] = true
	}
	if shared == 0 {
		return nil, nil
	}
	type candidate struct {
		input  judge.Input
		events uint64 // the shared ones that it has
		risk   float64
	}
	risk := s.riskOf(e)
	var pool []candidate
	tried := map[string]bool{}
	for _, o := range s.all() {
		tried[o.Input.String()] = true
	}
	add := func(in judge.Input, _ string) bool {
		in = s.likeTheFailure(ctx, in)
		// A pass proves something only beside failures of its own size.
		if text := in.String(); !tried[text] && (round == 0 || failingSizes[sizeClass(length(in))]) {
			tried[text], pool = true, append(pool, candidate{in, e.in(in) & shared, risk(in)})
		}
		return true
	}
	stream := challengeStream + round
	for _, in := range s.relatives(uint64(stream), failures, relativeCases) {
		add(in, "")
	}
	if err := s.generate(ctx, s.candidates, int64(stream), small, freshCases, add); err != nil {
		return nil, err
	}
	slices.SortStableFunc(pool, func(a, b candidate) int {
		return cmp.Or(bits.OnesCount64(b.events)-bits.OnesCount64(a.events), cmp.Compare(b.risk, a.risk))
	})

	// The inputs that lack nothing are wanted too, as if for one more event: they are the
	// control, and the likeliest source of further failures.
	var inputs []judge.Input
	taken := make([]int, len(e.words)+1)
	for _, c := range pool {
		wanted := false
		for event := range taken {
			serves := (shared&^c.events)>>event&1 == 1 || event == len(e.words) && c.events == shared
			if serves && taken[event] < perEvent {
				taken[event], wanted = taken[event]+1, true
			}
		}
		if wanted && len(inputs) < perRound {
			inputs = append(inputs, c.input)
		}
	}
	// Reading puts them to the problem's validator, if it has one.
	return where(inputs, func(in judge.Input) bool {
		_, err := s.Problem.Inputs.Read(ctx, strings.NewReader(in.String()), nil)
		return err == nil
	}), nil
}
