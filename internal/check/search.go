package check

import (
	"context"
	"errors"
	"math"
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
	quota    *quota
	deadline time.Time // zero if only the number of cases is bounded

	mu         sync.Mutex
	tally      *tally
	extra      *judgedRun // the first case with extra output
	extraPlace int
	hangs      hangs
}

// search returns the first failure in the plan's order. Extra output counts only
// if nothing worse turns up, since a wrong answer may hide behind it.
func (j *job) search(ctx context.Context) (*failure, error) {
	p, err := j.plan(ctx)
	if err != nil {
		return nil, err
	}
	s := &search{job: j, plan: p, tally: newTally(len(j.problem.Events))}
	s.quota = newQuota(math.MaxInt, p.head)
	if j.Counted() {
		s.quota = newQuota(j.Cases, p.head)
	}
	if j.Budget > 0 {
		// Detection and planning may have used up a short budget.
		s.deadline = j.began.Add(max(j.Budget, time.Since(j.began)+j.Budget/2))
	}
	found, started, err := fuzz.Search(ctx, fuzz.SearchOptions{Jobs: j.Jobs, Cases: p.length}, s.try)
	if err != nil && ctx.Err() == nil {
		return nil, err
	}

	j.result.Cases = s.tally.passedBefore(math.MaxInt)
	if found != nil {
		j.result.Cases = s.tally.passedBefore(started) + 1 // later cases depend on the jobs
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
	for _, lastResort := range []func(context.Context) (*failure, error){s.proveWaitingHang, s.confirmExtra} {
		f, err := lastResort(ctx)
		if f != nil || err != nil && !judge.IsSetAside(err) {
			return f, err
		}
	}
	return nil, s.weigh(started)
}

func (s *search) outOfTime() bool { return !s.deadline.IsZero() && time.Now().After(s.deadline) }

func (s *search) confirmExtra(ctx context.Context) (*failure, error) {
	if s.extra == nil {
		return nil, nil
	}
	ctx, cancel := withGrace(ctx)
	defer cancel()
	f, err := s.confirm(ctx, *s.extra)
	if f != nil {
		f.path = s.plan.at(s.extraPlace).path()
	}
	return f, err
}

func (s *search) try(ctx context.Context, place int) (*fuzz.Finding[judge.Input], error) {
	it := s.plan.at(place)
	if place >= s.plan.opening && (s.ranDry() || !s.quota.take()) {
		return nil, fuzz.ErrStop
	}
	var settled sync.Once
	it.settle = func(repeated bool) {
		if it.generated {
			settled.Do(func() { s.quota.settle(repeated) })
		}
	}
	defer it.settle(false)
	if !it.required && s.outOfTime() {
		return nil, fuzz.ErrStop
	}
	var f *failure
	var err error
	if place >= s.plan.opening {
		f, err = s.proveWaitingHang(ctx)
	}
	if f == nil && (err == nil || judge.IsSetAside(err)) {
		f, err = s.tryItem(ctx, place, it)
	}
	if f == nil {
		return nil, err
	}
	return &fuzz.Finding[judge.Input]{Input: f.input, Kind: fuzz.Kind(f.verdict()), Origin: f.Origin, Data: f}, nil
}

// ranDry reports whether the generator has nothing new to give.
func (s *search) ranDry() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.plan.all == nil && s.tally.ranDry()
}

func (s *search) record(change func(*tally)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change(s.tally)
}

var (
	// errSkipped is for a case that is not begun, because it would only be abandoned.
	errSkipped = errors.New("the case was skipped")
	// errRepeated is for an input that an earlier case had.
	errRepeated = errors.New("the case came before")
)

func (s *search) tryItem(ctx context.Context, place int, it item) (f *failure, err error) {
	began := time.Now()
	o, err := s.runItem(ctx, place, it)
	e := entry{place: place, family: it.family, large: it.large, judgedRun: o, took: time.Since(began)}
	outOfBudget := errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil
	unfinished := outOfBudget || err == nil && s.merelySlow(o)
	switch {
	case errors.Is(err, errRepeated):
		s.record(func(t *tally) { t.repeat(it) })
		return nil, nil
	case errors.Is(err, errSkipped), err == nil && s.isDebugFlood(o):
		s.record(func(t *tally) { t.abandon(e) })
		return nil, nil
	case unfinished:
		f, err = s.suspectHang(ctx, o)
	case err == nil && !o.Right():
		// With no failure, a new process got it right, or finished within the limit.
		f, err = s.confirm(ctx, o)
	}

	aside, isAside := errors.AsType[*judge.SetAside](err)
	switch {
	case isAside && aside.Invalid && it.family == everyFamily: // a validator knows more than the description
		s.record(func(t *tally) { t.invalid++ })
	case isAside:
		s.record(func(t *tally) { t.setAside(e, aside) })
	case f != nil || err != nil:
		if f != nil && f.text == o.text {
			f.path = it.path()
		}
		return f, err
	case unfinished:
		s.record(func(t *tally) { t.cutOff(e, outOfBudget, place < s.plan.opening) })
	default:
		s.pass(e)
	}
	return nil, nil
}

// runItem loads a case, asks the oracle and runs the program. A case that can end in
// a verdict, or that every search must finish, is waited for; any other stops with the budget.
func (s *search) runItem(ctx context.Context, place int, it item) (o judgedRun, err error) {
	timed := ctx
	if !s.deadline.IsZero() && !it.required {
		var cancel context.CancelFunc
		timed, cancel = context.WithDeadline(ctx, s.deadline)
		defer cancel()
	}
	in, err := it.load(timed)
	if err != nil {
		s.record(func(t *tally) { t.count(it) })
		return o, err
	}
	o.testCase = s.newCase(in)
	if err := s.admit(place, it, o.testCase); err != nil {
		return o, err
	}
	o.answer, err = s.answer(timed, o.testCase, s.problem.Oracle.Answer)
	if err != nil {
		return o, err
	}
	if !o.cheap() && !s.timed() && (o.cost.Modelled || o.costly()) {
		ctx = timed
	}
	return s.attempt(ctx, o.testCase, isSpotCheck(place))
}

// admit returns errRepeated or errSkipped for a case that is not to be run.
func (s *search) admit(place int, it item, c testCase) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	repeated := !s.tally.claim(place, c.text) && it.saved == nil
	it.settle(repeated)
	if repeated {
		return errRepeated
	}
	s.tally.count(it)
	if !it.required && s.wouldStarveOthers(it, c) {
		return errSkipped
	}
	return nil
}

// wouldStarveOthers spares a slow program the cases that would only be abandoned, or that
// would leave too little of the budget for the quick ones.
func (s *search) wouldStarveOthers(it item, c testCase) bool {
	t, whole := s.tally, s.Budget*time.Duration(s.Jobs)
	if !c.costly() {
		// A short input that was slow is taken to have been so for its large numbers.
		return whole > 0 && t.slowTime >= whole/3 && !c.cost.Modelled && !c.tiny() && c.magnitude() >= t.slowMagnitude
	}
	if s.timed() && it.generated { // these are what the limit is about
		return false
	}
	return t.hopeless(it.family, c) || whole > 0 && t.costlyTime >= whole*2/3
}

// isDebugFlood reports whether too much output is only the extra output that has
// been seen already, grown with an input that is not among the smallest.
func (s *search) isDebugFlood(o judgedRun) bool {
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
		s.extra, s.extraPlace = &e.judgedRun, e.place
	}
	s.progress(result.Searching, s.tally.passed)
}
