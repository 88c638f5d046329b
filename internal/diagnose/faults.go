package diagnose

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

// A wrong name costs the user more than none. So a fault is named only if its model gave
// the program's answer on every probe, on at least minProbes of them, and on at least
// minTelling where that answer is wrong. A program that differs from the model on one
// such input in four gets through twenty of them three times in a thousand.
const (
	minProbes  = 60
	minTelling = 20
)

// A fault is a known mistake, with a model of a program that has only that one.
type fault struct {
	result.KnownFault
	answer func(judge.Input) string
	tell   func(judge.Input) *story.Story
}

// predicts reports whether the model gives the program's answer.
func (f fault) predicts(o judge.Observation) bool { return f.answer(o.Input) == o.Answer }

// fitting returns the faults that predict every one of some runs.
func fitting(faults []fault, seen []judge.Observation) []fault {
	return where(faults, func(f fault) bool {
		return !slices.ContainsFunc(seen, func(o judge.Observation) bool { return !timedOut(o) && !f.predicts(o) })
	})
}

// nameFault is done if a known fault behaves exactly as the program does.
func (s *study) nameFault(ctx context.Context) (done bool, err error) {
	if len(s.faults) == 0 || s.Failure.Verdict != result.WrongAnswer || s.Failure.Origin != judge.WrongValue {
		return false, nil
	}
	d := new(result.Diagnosis)
	s.Result.Diagnosis = d

	// What shrinking saw can rule a fault out, but those inputs are too much alike to name one.
	candidates := fitting(s.faults, slices.Concat([]judge.Observation{s.Failure}, s.Samples, s.Shrinking))
	if len(candidates) == 0 {
		return false, nil
	}
	probes, err := s.chooseProbes(ctx, candidates)
	if err != nil {
		return false, err
	}
	// Batches let the work stop early, and at the same probe however many jobs there are.
	const batch = 32
	for inputs := range slices.Chunk(probes, batch) {
		seen, err := s.observe(ctx, inputs)
		s.chosen = append(s.chosen, seen...)
		candidates = fitting(candidates, seen)
		if len(candidates) == 0 || err != nil {
			return false, err
		}
	}

	telling := len(where(s.chosen, wrong))
	if len(s.chosen) < minProbes || telling < minTelling {
		d.Undecided = true
		return false, nil
	}
	d.Probes = len(s.chosen)
	// The variants of a fault are neighbours, and one name is enough for them.
	for i, f := range slices.CompactFunc(candidates, func(a, b fault) bool { return a.Name == b.Name }) {
		told := f.tell(s.Failure.Input)
		if i == 0 {
			s.Result.Counterexample.Story = told
		}
		d.Fits = append(d.Fits, result.Fit{KnownFault: f.KnownFault, Telling: telling, Departure: told.Departure()})
	}
	return true, nil
}

// The probes are drawn to fill these quotas.
const (
	perFamily      = 4              // of any kind, for a mistake that no model has
	perFamilyWrong = 6              // on which a candidate is wrong, for a variation of it
	perOtherFault  = 8              // on which another fault would show, for a second mistake
	wantTelling    = 2 * minTelling // on which a candidate is wrong, with room for runs that are lost
)

// A probeSet collects inputs that fill some quota.
type probeSet struct {
	candidates []fault
	inputs     []judge.Input
	taken      map[quota]int
}

// A quota is for one candidate or, with none, for all.
type quota struct{ candidate, purpose string }

// consider takes an input if a quota wants it.
func (p *probeSet) consider(in judge.Input, truth, family string, others []fault) {
	wanted := false
	offer := func(q quota, size int, serves func() bool) {
		if p.taken[q] < size && serves() {
			p.taken[q]++
			wanted = true
		}
	}
	offer(quota{purpose: family}, perFamily, func() bool { return true })
	for _, f := range p.candidates {
		answer := f.answer(in)
		isWrong := func() bool { return answer != truth }
		offer(quota{f.ID(), family}, perFamilyWrong, isWrong)
		offer(quota{f.ID(), ""}, wantTelling, isWrong)
		for _, other := range others {
			offer(quota{f.ID(), other.ID()}, perOtherFault, func() bool {
				rival := other.answer(in)
				return rival != answer && rival != truth
			})
		}
	}
	if wanted {
		p.inputs = append(p.inputs, in)
	}
}

// chooseProbes picks fresh inputs on which a program that is only like a candidate would
// be found out. Models run in microseconds, so many inputs are weighed for each one run.
func (s *study) chooseProbes(ctx context.Context, candidates []fault) ([]judge.Input, error) {
	const (
		smallCases    = 1200 // enough for forty failures of a fault that one input in thirty shows
		mediumCases   = 64   // the first four members of up to sixteen families
		relativeCases = 60   // for a rarer fault, which relatives of the counterexample often show
	)
	probes := probeSet{candidates: candidates, taken: map[quota]int{}}
	consider := func(in judge.Input, family string, others []fault) bool {
		if truth, err := s.Problem.Oracle.Answer(ctx, in); err == nil {
			probes.consider(in, oneLine(truth.Text), family, others)
		}
		return true
	}
	if err := s.generate(ctx, s.Problem.Inputs, smallProbeStream, small, smallCases, func(in judge.Input, family string) bool {
		return consider(in, family, s.faults)
	}); err != nil {
		return nil, err
	}
	if err := s.generate(ctx, s.Problem.Inputs, mediumProbeStream, medium, mediumCases, func(in judge.Input, family string) bool {
		probes.taken[quota{purpose: family}] = 0 // every one is wanted
		return consider(in, family, nil)
	}); err != nil {
		return nil, err
	}
	for _, in := range s.relatives(smallProbeStream, []judge.Input{s.Failure.Input}, relativeCases) {
		consider(in, "relatives", nil)
	}
	// If time runs out, the probes that were run are still a fair sample.
	inputs := probes.inputs
	rand.New(rand.NewPCG(uint64(s.Seed), 0)).Shuffle(len(inputs), func(i, j int) { inputs[i], inputs[j] = inputs[j], inputs[i] })
	return inputs, nil
}
