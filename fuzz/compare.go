package fuzz

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Compare returns a Trial that runs the subjects against each other. It compares
// their answers, and their states after every turn. A subject that panics, or
// hangs beyond a time that grows with the input's cost, is a finding too.
func (p *Problem[I, S]) Compare(subjects ...Subject[I, S]) Trial[I] {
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

// Answer returns the answer on which two of the problem's solvers agree. It asks
// the fastest first, and never the one named distrusted.
func (p *Problem[I, S]) Answer(in I, distrusted string) (string, error) {
	var answers []int
	for _, s := range slices.Backward(p.Solvers) {
		if s.Name == distrusted {
			continue
		}
		answer := s.Solve(inputFor(&s, in))
		if slices.Contains(answers, answer) {
			return strconv.Itoa(answer), nil
		}
		answers = append(answers, answer)
	}
	return "", fmt.Errorf("no two %s solvers agree on an input with %s: they answer %v", p.Name, p.Summary(in), answers)
}

// A panel is a list of subjects.
type panel[I, S any] struct {
	subjects []Subject[I, S]
	names    []string
	steppers []int // the indexes of the subjects that can step
}

func newPanel[I, S any](subjects []Subject[I, S]) *panel[I, S] {
	p := &panel[I, S]{subjects: subjects}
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

func (r *round[I, S]) play(ctx context.Context, cost int64) (f *Finding[I], err error) {
	r.watch.round.Store(&watched[I]{r.input, r.names, patience(cost)})
	defer func() {
		if value := recover(); value != nil {
			if f = r.watch.blame(Panic, fmt.Sprint(value)); f == nil {
				panic(value) // the engine's own, and no subject's
			}
			r.watch.leave()
		}
	}()

	answers := make([]int, len(r.subjects))
	for i, s := range r.subjects {
		in := inputFor(&s, r.input)
		r.watch.enter(i)
		answers[i] = s.Solve(in)
		r.watch.leave()
	}
	split, err := r.firstSplit(ctx)
	if err != nil {
		return nil, err
	}
	return r.verdict(answers, split), nil
}

// verdict returns the finding that the answers and the first split amount to.
func (r *round[I, S]) verdict(answers []int, states *split) *Finding[I] {
	votes := vote(len(answers), func(i, j int) bool { return answers[i] == answers[j] })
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
			each[i] = fmt.Sprintf("%s answers %d", r.names[i], answer)
		}
		f.Detail = strings.Join(each, ", ")
		return f
	}
	f.Subject, f.Others = r.names[votes.odd], without(r.names, votes.odd)
	f.Expected, f.Got = strconv.Itoa(answers[votes.leader]), strconv.Itoa(answers[votes.odd])
	return f
}

// A tally is the result of comparing some values with each other.
type tally struct {
	leader   int  // a member of the largest group that agrees
	odd      int  // the first outside that group, or -1
	majority bool // whether that group is larger than any other
}

func (t tally) unanimous() bool { return t.odd < 0 }

func vote(n int, same func(i, j int) bool) tally {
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
	t.odd = outsider(t.leader)
	return t
}

func without(names []string, i int) []string { return slices.Concat(names[:i], names[i+1:]) }
