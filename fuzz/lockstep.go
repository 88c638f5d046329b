package fuzz

import "context"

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
	if r.problem.Stride != nil {
		stride = r.problem.Stride(r.input)
	}
	found, err := r.lockstep(ctx, 0, stride)
	for found != nil && stride > 1 {
		stride = max(1, min(stride, found.turn-found.whole)/32)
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
	last, whole := r.problem.Turns(r.input), from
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
		if equal = r.problem.Equal; glance {
			equal = r.problem.Glance
		}
		if votes := vote(len(runners), same); !votes.unanimous() {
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
		if !glance {
			if whole = turn; ctx.Err() != nil {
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
