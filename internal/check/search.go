package check

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// A search is one pass through a plan.
type search struct {
	*job
	plan     *plan
	deadline time.Time // zero if only the number of cases is bounded

	mu         sync.Mutex
	tally      *tally
	extra      *outcome // the first case with extra output
	extraPlace int
	hangProofs int // how many have been tried
}

// search returns the first failure in the plan's order. Extra output counts only
// if nothing worse turns up, since a wrong answer may hide behind it.
func (j *job) search(ctx context.Context) (*failure, error) {
	p, err := j.plan(ctx)
	if err != nil {
		return nil, err
	}
	s := &search{job: j, plan: p, tally: newTally(len(j.problem.Events))}
	if j.Budget > 0 {
		// Detection and planning may have used up a short budget.
		s.deadline = j.began.Add(max(j.Budget, time.Since(j.began)+j.Budget/2))
	}
	found, started, err := fuzz.Search(ctx, fuzz.SearchOptions{Jobs: j.Jobs, Cases: p.length}, s.try)
	if err != nil && ctx.Err() == nil {
		return nil, err
	}

	j.result.Cases = s.tally.passed
	if found != nil {
		j.result.Cases = started - s.tally.unfinishedBefore(started) // later cases depend on the jobs
	}
	if len(p.saved) > 0 && s.tally.savedPassed == len(p.saved) {
		j.noteSavedPass(p.saved)
	}
	if err := s.tally.noteSetAside(j.result, found != nil); err != nil {
		return nil, err
	}
	if found != nil {
		return found.Data.(*failure), nil
	}
	if s.extra != nil {
		if f, err := s.confirmExtra(ctx); f != nil || err != nil {
			return f, err
		}
	}
	if j.result.Cases == 0 {
		return nil, judge.ErrNoTime
	}
	for place := max(started-1, 0); place < p.opening && s.outOfTime(); place++ {
		s.tally.untried[p.at(place).family] = true
	}
	s.tally.sumUp(j.result, j.problem)
	return nil, nil
}

func (s *search) outOfTime() bool { return !s.deadline.IsZero() && time.Now().After(s.deadline) }

func (s *search) confirmExtra(ctx context.Context) (*failure, error) {
	ctx, cancel := withGrace(ctx)
	defer cancel()
	f, err := s.confirm(ctx, *s.extra)
	if f != nil {
		f.path = s.plan.at(s.extraPlace).path
	}
	if judge.IsSetAside(err) {
		err = nil
	}
	return f, err
}

func (s *search) try(ctx context.Context, place int) (*fuzz.Finding[judge.Input], error) {
	if place >= s.plan.required && s.outOfTime() {
		return nil, fuzz.ErrStop
	}
	it := s.plan.at(place)
	f, err := s.tryItem(ctx, place, it)
	if aside, ok := errors.AsType[*judge.SetAside](err); ok {
		s.record(func(t *tally) { t.setAside(place, aside) })
		return nil, nil
	}
	if f == nil {
		return nil, err
	}
	if !f.shrunk {
		f.path = it.path
	}
	return &fuzz.Finding[judge.Input]{Input: f.input, Kind: fuzz.Kind(f.verdict()), Origin: f.Origin, Data: f}, nil
}

func (s *search) record(change func(*tally)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change(s.tally)
}

// errSkipped is for a case that is not begun, because it would only be abandoned.
var errSkipped = errors.New("the case was skipped")

func (s *search) tryItem(ctx context.Context, place int, it item) (*failure, error) {
	began := time.Now()
	o, err := s.runItem(ctx, place, it)
	e := entry{place: place, family: it.family, outcome: o, took: time.Since(began)}
	outOfBudget := errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil
	switch {
	case errors.Is(err, errSkipped), err == nil && s.isDebugFlood(o):
		s.record(func(t *tally) { t.abandon(e) })
		return nil, nil
	case outOfBudget || err == nil && s.merelySlow(o):
		if s.mayProveHang(o) {
			if f, err := s.proveHang(ctx, o); f != nil || err != nil {
				return f, err
			}
		}
		s.record(func(t *tally) { t.cutOff(e, outOfBudget, place < s.plan.opening) })
		return nil, nil
	case err != nil:
		return nil, err
	case !o.right():
		if f, err := s.confirm(ctx, o); f != nil || err != nil {
			return f, err
		}
		// A new process got it right, or finished within the limit.
	}
	s.pass(e)
	return nil, nil
}

// runItem loads a case, asks the oracle and runs the program. A case that can end in
// a verdict, or that every search must finish, is waited for; any other stops with the budget.
func (s *search) runItem(ctx context.Context, place int, it item) (o outcome, err error) {
	timed := ctx
	if !s.deadline.IsZero() && place >= s.plan.required {
		var cancel context.CancelFunc
		timed, cancel = context.WithDeadline(ctx, s.deadline)
		defer cancel()
	}
	in, err := it.load(timed)
	if err != nil {
		return o, err
	}
	if o.testCase = s.newCase(in); s.shouldSkip(it, o.testCase) {
		return o, errSkipped
	}
	if o.answer, err = s.problem.Oracle.Answer(timed, in); err != nil {
		return o, err
	}
	if !o.cheap() && s.TimeLimit == 0 && (o.cost.Modelled || o.costly()) {
		ctx = timed
	}
	return s.attempt(ctx, o.testCase, isSpotCheck(place))
}

// shouldSkip spares a slow program the cases that would only be abandoned, or that
// would leave less than a third of the budget for the small ones.
func (s *search) shouldSkip(it item, c testCase) bool {
	if s.TimeLimit > 0 || !c.costly() || it.family == savedFamily {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.tally.hopeless(it.family, c) || s.Budget > 0 && s.tally.costlyTime >= s.Budget*time.Duration(s.Jobs)*2/3
}

// mayProveHang rations the attempts, which take seconds each. There are two, because
// the first may be spent on a case that is only slow.
func (s *search) mayProveHang(o outcome) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.hangProofs == 2 || s.hangProofs == 1 && s.outOfTime() || !s.surprising(o) {
		return false
	}
	s.hangProofs++
	return true
}

// isDebugFlood reports whether too much output is only the extra output that has
// been seen already, grown with an input that is not among the smallest.
func (s *search) isDebugFlood(o outcome) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return o.Verdict == result.OutputLimit && s.extra != nil && (o.cost.Work > cheapCost/10 || !o.cost.Modelled)
}

func (s *search) pass(e entry) {
	var events uint64
	if s.problem.Happened != nil {
		events = s.problem.Happened(e.input)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.tally.pass(e, events)
	if e.Verdict == result.ExtraOutput && (s.extra == nil || e.place < s.extraPlace) {
		s.extra, s.extraPlace = &e.outcome, e.place
	}
	s.progress(result.Searching, s.tally.passed)
}
