package fuzz

import (
	"context"
	"math"
	"slices"
)

// FirstDifference returns the first turn after which the states of two runs
// differ, or 0 if they never do. Each run is given as a Subject's Steps. If one
// ends before the other, they differ on the first turn that it lacks.
func (p *Problem[I, S]) FirstDifference(in I, a, b func(I) func() (S, bool)) (turn int) {
	r := round[I, S]{p.withDefaults(), newPanel([]Subject[I, S]{{Steps: a}, {Steps: b}}), new(watch[I]), in}
	if found, _ := r.firstSplit(context.Background()); found != nil { // its only error is the context's
		return found.turn
	}
	return 0
}

// A split is a turn after which the subjects' states differ.
type split struct {
	turn    int
	whole   int   // the last turn on which whole states were seen to agree
	votes   tally // by index in the panel
	outline func() States
}

// firstSplit returns the first turn after which the states differ, or nil. Where
// whole states are compared only now and then, it replays the stretch before a
// split with ever shorter strides.
func (r *round[I, S]) firstSplit(ctx context.Context) (*split, error) {
	if len(r.steppers) < 2 {
		return nil, nil
	}
	stride := 1
	if p := r.problem; p.Stride != nil && p.Glance != nil && p.Turns != nil {
		stride = r.problem.Stride(r.input)
	}
	found, err := r.lockstep(ctx, 0, stride)
	for found != nil && stride > 1 {
		const sweeps = 32 // of whole states in each replay, so that two or three replays reach any turn
		stride = max(1, min(stride, found.turn-found.whole)/sweeps)
		earlier, err := r.lockstep(ctx, found.whole, stride)
		if earlier == nil {
			return found, err
		}
		found = earlier
	}
	return found, err
}

// lockstep steps all subjects together and compares them after turn from: whole
// on every stride-th turn and the last, and at a glance otherwise.
func (r *round[I, S]) lockstep(ctx context.Context, from, stride int) (*split, error) {
	type runner struct {
		next  func() (S, bool)
		state S
		going bool
	}
	runners := make([]runner, len(r.steppers))
	for i, subject := range r.steppers {
		in := inputFor(&r.subjects[subject], r.input)
		r.watch.enter(subject)
		runners[i].next = r.subjects[subject].Steps(in)
		r.watch.leave()
	}

	equal := r.problem.Equal
	same := func(i, j int) bool {
		a, b := &runners[i], &runners[j]
		return a.going == b.going && (!a.going || equal(a.state, b.state))
	}
	last, whole, trusted := math.MaxInt-1, from, slices.Index(r.steppers, r.trusted)
	if r.problem.Turns != nil {
		last = r.problem.Turns(r.input)
	}
	for turn := 1; turn <= last+1; turn++ { // one more, to see that all have stopped
		for i, subject := range r.steppers {
			r.watch.enter(subject)
			runners[i].state, runners[i].going = runners[i].next()
		}
		r.watch.leave()
		if turn <= from {
			continue
		}
		glance := turn-whole < stride && turn < last
		equal = r.problem.Equal
		if glance {
			equal = r.problem.Glance
		}
		if votes := vote(len(runners), trusted, same); !votes.unanimous() {
			want, got := runners[votes.leader], runners[votes.odd]
			votes.leader, votes.odd = r.steppers[votes.leader], r.steppers[votes.odd]
			return &split{turn, whole, votes, func() States {
				s := States{WantFrom: r.names[votes.leader], GotFrom: r.names[votes.odd]}
				if want.going && got.going {
					s.Want, s.Got = r.problem.Outline(want.state, got.state)
				} else {
					s.Want, s.Got = []string{progress(want.going)}, []string{progress(got.going)}
				}
				return s
			}}, nil
		}
		if !runners[0].going {
			break
		}
		if !glance {
			whole = turn
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
		}
	}
	return nil, nil
}

func progress(going bool) string {
	if going {
		return "the run goes on"
	}
	return "the run is over"
}
