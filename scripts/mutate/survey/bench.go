package survey

import (
	"math"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
)

// A bench runs the mutants of one solver.
type bench[I fuzz.Input[I], S any] struct {
	problem *fuzz.Problem[I, S]
	Solver
	subject, witness fuzz.Subject[I, S]
	rightRuns        map[*sample[I]]rightRun
}

// A rightRun is what the solver does on an input with no mutant on.
type rightRun struct {
	answer string
	fuel   int64
}

// kills reports whether mutant n gives a wrong answer or state, panics or hangs on some
// input. As in fuzzing, a slow solver sits out the inputs above its MaxCost.
func (b *bench[I, S]) kills(n int, samples []*sample[I]) bool {
	for _, s := range samples {
		if b.subject.MaxCost != 0 && s.cost > b.subject.MaxCost {
			continue
		}
		right, known := b.rightRuns[s]
		if !known {
			right.answer, _ = b.run(-1, s, math.MaxInt64)
			right.fuel = math.MaxInt64 - *b.Fuel
			b.rightRuns[s] = right
		}
		if b.fails(n, s, right) {
			return true
		}
	}
	return false
}

func (b *bench[I, S]) fails(n int, s *sample[I], right rightRun) (failed bool) {
	defer func() { failed = recover() != nil || failed }()
	// A mutant that only loses a shortcut must not pass for one that hangs, and the cost
	// is the work without shortcuts.
	answer, statesAgree := b.run(n, s, 10_000+100*(right.fuel+s.cost))
	return answer != right.answer || !statesAgree
}

func (b *bench[I, S]) run(n int, s *sample[I], fuel int64) (answer string, statesAgree bool) {
	*b.Fuel = fuel
	b.Mutate(n)
	answer = b.subject.Answer(s.input.Clone())
	steps := func(in I) func() (S, bool) { return b.subject.Steps(in.Clone()) }
	return answer, s.cost > statesCost || b.problem.FirstDifference(s.input, b.witness.Steps, steps) == 0
}

// rest leaves the solver right, so that it can be another's witness.
func (b *bench[I, S]) rest() {
	*b.Fuel = math.MaxInt64
	b.Mutate(-1)
}
