package check

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// A wrong name costs the user more than none, so a fault is named only if its
// model gave the program's answer on every probe, on at least minProbes of them,
// and on at least minTelling where that answer is wrong.
const (
	minProbes  = 60
	minTelling = 20

	diagnoseTime = 12 * time.Second
)

// A suspect is a fault whose model has agreed with the program so far.
type suspect[I, S any] struct {
	fuzz.Fault[I, S]
	telling int
}

// A lineup narrows the suspects down, one observation at a time.
type lineup[I, S any] struct {
	suspects []suspect[I, S]
	probes   int
}

// weigh reports whether no suspect is left.
func (l *lineup[I, S]) weigh(o observation[I]) bool {
	if o.verdict == result.TimeLimit {
		return false // slow is no evidence either way
	}
	l.probes++
	l.suspects = slices.DeleteFunc(l.suspects, func(s suspect[I, S]) bool {
		return strconv.Itoa(s.Model.Solve(o.input)) != o.answer
	})
	for i := range l.suspects {
		if o.verdict == result.WrongAnswer {
			l.suspects[i].telling++
		}
	}
	return len(l.suspects) == 0
}

func (s *session[I, S]) diagnose(ctx context.Context, f *failure[I]) error {
	d := new(result.Diagnosis)
	s.result.Diagnosis = d
	var l lineup[I, S]
	for _, fault := range s.Faults {
		l.suspects = append(l.suspects, suspect[I, S]{Fault: fault})
	}
	if l.weigh(observation[I]{f.input, f.verdict, f.answer()}) || slices.ContainsFunc(s.evidence, l.weigh) {
		return nil
	}

	// What shrinking saw can clear a suspect, but those inputs are too much alike to convict one.
	l.probes = 0
	for i := range l.suspects {
		l.suspects[i].telling = 0
	}
	if _, err := s.observe(ctx, s.chooseProbes(l.suspects, f.input), diagnoseTime, l.weigh); err != nil {
		return err
	}
	for _, suspect := range l.suspects {
		if l.probes < minProbes || suspect.telling < minTelling {
			d.Undecided = true
		} else if !slices.ContainsFunc(d.Fits, func(fit result.Fit) bool { return fit.Name == suspect.Name }) {
			told := s.TellAgainst(f.input, suspect.Fault)
			if len(d.Fits) == 0 {
				s.result.Counterexample.Story, d.Probes = told, l.probes
			}
			d.Fits = append(d.Fits, result.Fit{Fault: s.Describe(suspect.Fault), Telling: suspect.telling, Departure: told.Departure()})
		}
	}
	return nil
}

// chooseProbes picks fresh inputs that put the suspects to the test: from every
// family, some on which a suspect is wrong, which unmask a near miss; for every
// other fault, some on which it differs from the suspect, which unmask a second
// fault; and some of any kind.
func (s *session[I, S]) chooseProbes(suspects []suspect[I, S], counterexample I) []I {
	const perFamily, perFamilyWrong, perOtherFault, wantTelling = 4, 6, 8, 2 * minTelling
	type reason struct{ suspect, kind string }
	taken := map[reason]int{}
	wants := func(r reason, quota int, applies func() bool) bool {
		if taken[r] >= quota || !applies() {
			return false
		}
		taken[r]++
		return true
	}
	right := s.Solvers[len(s.Solvers)-1].Solve

	var probes []I
	consider := func(in I, family string, others []fuzz.Fault[I, S]) {
		truth := right(in)
		wanted := wants(reason{kind: family}, perFamily, func() bool { return true })
		for _, suspect := range suspects {
			name, answer := suspect.Model.Name, suspect.Model.Solve(in)
			wrong := func() bool { return answer != truth }
			wanted = wants(reason{name, family}, perFamilyWrong, wrong) || wanted
			wanted = wants(reason{name, ""}, wantTelling, wrong) || wanted
			for _, other := range others {
				wanted = wants(reason{name, other.Model.Name}, perOtherFault, func() bool {
					rival := other.Model.Solve(in)
					return rival != answer && rival != truth
				}) || wanted
			}
		}
		if wanted {
			probes = append(probes, in)
		}
	}
	for in, family := range s.freshInputs(0, fuzz.Small, cheapCost/4, 1200) {
		consider(in, family, s.Faults)
	}
	for in, family := range s.freshInputs(1, fuzz.Focused, costlyCost/2, 4*len(s.Families)) {
		taken[reason{kind: family}] = 0
		consider(in, family, nil)
	}
	r := rand.New(rand.NewPCG(uint64(s.Seed), 0))
	if s.Cost(counterexample) <= cheapCost {
		for range 60 {
			consider(s.Vary(r, counterexample), "relatives", nil)
		}
	}
	// If time runs out, the probes that were run are still a fair sample.
	r.Shuffle(len(probes), func(i, j int) { probes[i], probes[j] = probes[j], probes[i] })
	return probes
}
