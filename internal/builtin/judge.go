package builtin

import (
	"context"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/corpus"
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/judge/match"
)

func (e entry[I, S]) Judge() *judge.Problem {
	p := e.sim
	return &judge.Problem{
		BuiltIn: true, FromBOJ: true, TestSet: e.judgesSet,
		Name: p.Name, Number: p.Number, Keywords: p.Keywords, Probes: p.Probes, Mistakes: e.mistakes,
		Events: p.EventWords, Happened: func(in judge.Input) uint64 { return p.Observe(in.(I)) },
		Inputs: judge.InputsOf(p.Problem, p.Shape), Fixed: e.regressionCases(),
		Oracle: solvers[I, S]{p.Problem}, Match: match.LastNumbers, Explainers: p.Explainers,
	}
}

// mistakes returns the known faults' answers, but for those that anything might print.
func (e entry[I, S]) mistakes(in judge.Input) (answers []string) {
	for _, f := range e.sim.Faults {
		if answer := f.Model.Answer(in.(I)); unlikely(answer) {
			answers = append(answers, answer)
		}
	}
	return answers
}

// unlikely reports whether an answer has a number of three digits or more. Programs for
// other problems often print smaller ones, and 0 above all.
func unlikely(answer string) bool {
	return slices.ContainsFunc(match.Tokens(answer), func(number string) bool { return len(number) >= 3 })
}

func (e entry[I, S]) regressionCases() (fixed []judge.Fixed) {
	cases, _ := corpus.Embedded().List(e.sim.Name) // the corpus's own tests see to it that it is whole
	for _, c := range cases {
		fixed = append(fixed, judge.Fixed{Name: c.Name, Load: func(context.Context) (judge.Input, error) {
			in, _, err := crosscheck.Read(e.sim.Problem, c, nil)
			return in, err
		}})
	}
	return fixed
}

// solvers is the oracle of a built-in problem.
type solvers[I fuzz.Input[I], S any] struct{ problem *fuzz.Problem[I, S] }

// Answer asks the fastest solver.
func (s solvers[I, S]) Answer(_ context.Context, in judge.Input) (judge.Answer, error) {
	fastest := s.problem.Solvers[len(s.problem.Solvers)-1]
	return judge.Answer{Text: fastest.Answer(in.(I))}, nil
}

// Confirm waits for two solvers to agree.
func (s solvers[I, S]) Confirm(_ context.Context, in judge.Input) (judge.Answer, error) {
	answer, err := s.problem.Answer(in.(I), "")
	return judge.Answer{Text: answer}, err
}

func (e entry[I, S]) SolvedBy(solver string) (*judge.Problem, error) {
	for i, s := range e.sim.Solvers {
		if s.Name == solver {
			alone := *e.sim.Problem
			alone.Solvers = e.sim.Solvers[i : i+1]
			return &judge.Problem{Name: alone.Name, Inputs: judge.InputsOf(&alone, nil), Oracle: solvers[I, S]{&alone}}, nil
		}
	}
	return nil, i18n.Text{
		En: "unknown solver %q: use %s",
		Ko: "%q라는 풀이는 없습니다. 쓸 수 있는 풀이: %s",
	}.Errorf(solver, strings.Join(e.Solvers(), ", "))
}
