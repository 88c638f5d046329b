package fuzz

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// Compare returns a Trial that runs the subjects against each other. It compares
// their answers, and their states after every turn. A subject that panics, or
// hangs beyond a time that grows with the input's cost, is a finding too.
func (p *Problem[I, S]) Compare(subjects ...Subject[I, S]) Trial[I] {
	if err := checkSubjects(subjects); err != nil {
		return func(context.Context, I) (*Finding[I], error) { return nil, err }
	}
	p = p.withDefaults()
	everyone := newPanel(slices.Clone(subjects))
	return func(ctx context.Context, in I) (*Finding[I], error) {
		return supervise(ctx, func(ctx context.Context, w *watch[I]) (*Finding[I], error) {
			cost := p.costForLimits(in)
			present := everyone.affording(cost)
			r := round[I, S]{p, present, w, in}
			f, err := r.play(ctx, cost)
			if f != nil && f.Subject == "" && len(present.names) < len(everyone.names) {
				r.panel = everyone
				return r.play(ctx, cost)
			}
			return f, err
		})
	}
}

// costForLimits spares the smallest inputs the work of an exact cost, which no
// limit is fine enough to need.
func (p *Problem[I, S]) costForLimits(in I) int64 {
	const negligible = 50_000
	if p.CostBound != nil && p.CostBound(in) <= negligible {
		return 0
	}
	return p.Cost(in)
}

// inputFor returns the input as a subject may have it.
func inputFor[I Input[I], S any](s *Subject[I, S], in I) I {
	if s.ReadOnly {
		return in
	}
	return in.Clone()
}

// Answer returns the answer on which two of the problem's solvers agree, or failing
// that a trusted one's. It asks the fastest first, and never the one named
// distrusted. A solver that panics or hangs makes an error.
func (p *Problem[I, S]) Answer(in I, distrusted string) (string, error) {
	p = p.withDefaults()
	asked := slices.DeleteFunc(slices.Clone(p.Solvers), func(s Subject[I, S]) bool { return s.Name == distrusted })
	slices.Reverse(asked)

	var answers []string
	agreed := -1
	failure, _ := supervise(context.Background(), func(_ context.Context, w *watch[I]) (*Finding[I], error) {
		r := round[I, S]{p, newPanel(asked), w, in}
		return r.guard(p.costForLimits(in), func() (*Finding[I], error) {
			for i := 0; i < len(asked) && agreed < 0; i++ {
				answer := r.ask(i)
				agreed = slices.IndexFunc(answers, func(earlier string) bool { return sameAnswer(earlier, answer) })
				answers = append(answers, answer)
			}
			return nil, nil
		})
	})
	if failure != nil {
		return "", errors.New(failure.String())
	}
	for i := len(asked) - 1; agreed < 0 && i >= 0; i-- {
		if asked[i].Trusted {
			agreed = i
		}
	}
	if agreed < 0 {
		return "", i18n.Text{
			En: "no two %s solvers agree on an input with %s: they answer %v",
			Ko: "%s 풀이 중 답이 같은 둘이 없습니다(입력: %s). 각각의 답: %v",
		}.Errorf(p.Name, p.Summary(in), answers)
	}
	return answers[agreed], nil
}

func sameAnswer(a, b string) bool {
	return a == b || slices.Equal(strings.Fields(a), strings.Fields(b))
}

// A panel is a list of subjects.
type panel[I, S any] struct {
	subjects []Subject[I, S]
	names    []string
	steppers []int // the indexes of the subjects that can step
	trusted  int   // the index of the first trusted subject, or -1
}

func newPanel[I, S any](subjects []Subject[I, S]) *panel[I, S] {
	p := &panel[I, S]{subjects: subjects, trusted: slices.IndexFunc(subjects, func(s Subject[I, S]) bool { return s.Trusted })}
	for i, s := range subjects {
		p.names = append(p.names, s.Name)
		if s.Steps != nil {
			p.steppers = append(p.steppers, i)
		}
	}
	return p
}

// affording returns the subjects that do not sit out an input of this cost.
func (p *panel[I, S]) affording(cost int64) *panel[I, S] {
	sitsOut := func(s Subject[I, S]) bool { return s.MaxCost != 0 && cost > s.MaxCost }
	if !slices.ContainsFunc(p.subjects, sitsOut) {
		return p
	}
	return newPanel(slices.DeleteFunc(slices.Clone(p.subjects), sitsOut))
}

// A round is one input put to one panel.
type round[I Input[I], S any] struct {
	problem *Problem[I, S]
	*panel[I, S]
	watch *watch[I]
	input I
}

// guard calls work, and turns a subject's panic into a finding.
func (r *round[I, S]) guard(cost int64, work func() (*Finding[I], error)) (f *Finding[I], err error) {
	r.watch.round.Store(&watched[I]{r.input, r.names, patience(cost)})
	defer func() {
		if value := recover(); value != nil {
			f = r.watch.blame(Panic, fmt.Sprint(value))
			if f == nil {
				panic(value) // the engine's own, and no subject's
			}
			f.Origin = panicOrigin()
			r.watch.leave()
		}
	}()
	return work()
}

// ask returns one subject's answer.
func (r *round[I, S]) ask(subject int) string {
	in := inputFor(&r.subjects[subject], r.input)
	r.watch.enter(subject)
	answer := r.subjects[subject].Answer(in)
	r.watch.leave()
	return answer
}

func (r *round[I, S]) play(ctx context.Context, cost int64) (*Finding[I], error) {
	return r.guard(cost, func() (*Finding[I], error) {
		answers := make([]string, len(r.subjects))
		for i := range answers {
			answers[i] = r.ask(i)
		}
		split, err := r.firstSplit(ctx)
		if err != nil {
			return nil, err
		}
		return r.verdict(answers, split), nil
	})
}

// verdict returns the finding that the answers and the first split amount to.
func (r *round[I, S]) verdict(answers []string, states *split) *Finding[I] {
	votes := vote(len(answers), r.trusted, func(i, j int) bool { return sameAnswer(answers[i], answers[j]) })
	if votes.unanimous() && states == nil {
		return nil
	}
	f := &Finding[I]{Input: r.input, Kind: WrongAnswer, Others: r.names}
	if votes.unanimous() {
		f.Kind, votes = WrongState, states.votes
	}
	if states != nil {
		f.Turn, f.states = states.turn, states.outline
	}
	if !votes.majority {
		each := make([]string, len(answers))
		for i, answer := range answers {
			each[i] = fmt.Sprintf("%s answers %s", r.names[i], answer)
		}
		f.Detail = strings.Join(each, ", ")
		return f
	}
	f.Subject, f.Others = r.names[votes.odd], without(r.names, votes.odd)
	f.Expected, f.Got = answers[votes.leader], answers[votes.odd]
	return f
}

// A tally is the result of comparing some values with each other.
type tally struct {
	leader   int  // a member of the largest group that agrees
	odd      int  // the first outside that group, or -1
	majority bool // whether that group is larger than any other, or trusted
}

func (t tally) unanimous() bool { return t.odd < 0 }

// vote compares n values. The one at index trusted, unless that is -1, settles a tie.
func vote(n, trusted int, same func(i, j int) bool) tally {
	outsider := func(leader int) int {
		for i := range n {
			if i != leader && !same(leader, i) {
				return i
			}
		}
		return -1
	}
	if outsider(0) < 0 {
		return tally{odd: -1, majority: true}
	}
	var t tally
	most := 0
	for i := range n {
		friends := 0
		for j := range n {
			if i == j || same(i, j) {
				friends++
			}
		}
		if friends > most {
			most, t.leader, t.majority = friends, i, true
		} else if friends == most && !same(t.leader, i) {
			t.majority = false
		}
	}
	if !t.majority && trusted >= 0 {
		t.leader, t.majority = trusted, true
	}
	t.odd = outsider(t.leader)
	return t
}

func without(names []string, i int) []string { return slices.Concat(names[:i], names[i+1:]) }
