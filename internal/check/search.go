package check

import (
	"context"
	"math/bits"
	"sync"
	"time"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/crosscheck"
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// A failure is an input with the fresh run that failed on it.
type failure[I any] struct {
	input I
	outcome
	other *outcome // a run that went differently, if the program is unstable
	path  string   // where the user keeps this very input, if anywhere

	shrinkRuns int
	cutShort   bool
}

// A search is one pass through a plan.
type search[I fuzz.Input[I], S any] struct {
	*session[I, S]
	plan     *plan[I]
	deadline time.Time // zero if only the number of cases is bounded

	mu       sync.Mutex
	ledger   *ledger
	failures map[int]*failure[I] // by place in the plan
	extra    int                 // the first place with extra output, or -1
}

// search returns the first failure in the plan's order. Extra output counts only
// if nothing worse turns up, since a wrong answer may hide behind it.
func (s *session[I, S]) search(ctx context.Context) (*failure[I], error) {
	p, err := s.plan()
	if err != nil {
		return nil, err
	}
	h := &search[I, S]{session: s, plan: p, ledger: newLedger(len(s.Events)), failures: map[int]*failure[I]{}, extra: -1}
	if s.Budget > 0 {
		// Detection and planning may have used up a short budget.
		h.deadline = s.began.Add(max(s.Budget, time.Since(s.began)+s.Budget/2))
	}
	found, cases, err := fuzz.Search(ctx, fuzz.SearchOptions{Jobs: s.Jobs, Cases: p.length, Deadline: h.deadline}, h.try)

	s.result.Cases = cases - h.ledger.droppedBefore(cases)
	if p.saved > 0 && h.ledger.savedPassed == p.saved {
		s.result.AddNote("saved-cases-pass", textSavedPass.With(p.saved, s.Corpus))
	}
	if found != nil {
		return h.failures[cases-1], err
	}
	if err != nil {
		return nil, err
	}
	h.account(cases)
	if h.extra >= 0 {
		return h.confirmExtra(ctx, h.failures[h.extra])
	}
	if s.result.Cases == 0 {
		return nil, crosscheck.ErrNoTime
	}
	return nil, nil
}

// isSample picks the places at which a warm run is compared with a cold one:
// 1, 8, 64, …, so that the cost stays small however fast the search is.
func isSample(place int) bool {
	return bits.OnesCount(uint(place)) == 1 && bits.TrailingZeros(uint(place))%3 == 0
}

func (h *search[I, S]) try(ctx context.Context, place int) (*fuzz.Finding[I], error) {
	it := h.plan.at(place)
	in, family, err := h.load(h.plan, it)
	if err != nil {
		return nil, err
	}
	q := ask(h.Problem, in)
	entry := entry{place: place, family: family, saved: it.saved, cost: q.cost}
	if h.shouldSkip(entry) {
		return nil, nil
	}

	// A case that can end in a verdict is waited for; any other stops with the budget.
	timed, started := ctx, time.Now()
	if !h.deadline.IsZero() && !h.runner.cheap(q) && h.TimeLimit == 0 {
		var cancel context.CancelFunc
		timed, cancel = context.WithDeadline(ctx, h.deadline)
		defer cancel()
	}
	o, err := h.runner.decide(timed, q, isSample(place))
	outOfBudget := err != nil && timed.Err() != nil && ctx.Err() == nil
	if err != nil && !outOfBudget {
		return nil, err
	}
	entry.took, entry.cpu, entry.summary = time.Since(started), o.CPU, func() i18n.Text { return h.Shape(in) }

	if outOfBudget || h.runner.merelySlow(q, o) || h.isDebugFlood(q, o) {
		h.drop(entry)
		return nil, nil
	}
	if o.right() {
		h.pass(entry, it, in, o)
		return nil, nil
	}
	f, err := h.confirm(ctx, in, q, o)
	if f == nil {
		h.drop(entry)
		return nil, err
	}
	h.keep(place, it, f)
	return &fuzz.Finding[I]{Input: in, Kind: fuzz.Kind(f.verdict)}, nil
}

// shouldSkip spares a slow program the cases that would only be abandoned, or
// that would leave no time for the cheap ones.
func (h *search[I, S]) shouldSkip(e entry) bool {
	if h.TimeLimit > 0 || e.cost < costlyCost || e.saved {
		return false
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	share := h.Budget * time.Duration(h.Jobs) * 2 / 3
	if !h.ledger.hopeless(e) && (h.Budget == 0 || h.ledger.costlyTime < share) {
		return false
	}
	h.ledger.drop(e)
	return true
}

// isDebugFlood reports whether too much output is only the extra output that has
// been seen already, grown with the input.
func (h *search[I, S]) isDebugFlood(q question, o outcome) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return o.verdict == result.OutputLimit && h.extra >= 0 && q.cost > cheapCost/10
}

func (h *search[I, S]) drop(e entry) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.ledger.drop(e)
}

func (h *search[I, S]) pass(e entry, it item, in I, o outcome) {
	events := h.Observe(in)
	h.mu.Lock()
	e.saved = e.saved && !o.extra
	h.ledger.pass(e, events)
	first := o.extra && (h.extra < 0 || e.place < h.extra)
	if first {
		h.extra = e.place
	}
	h.progress(result.Searching, h.ledger.passed)
	h.mu.Unlock()
	if first {
		h.keep(e.place, it, &failure[I]{input: in, outcome: o})
	}
}

func (h *search[I, S]) keep(place int, it item, f *failure[I]) {
	if it.saved {
		f.path = it.stored.Path
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.failures[place] = f
}

// account says what a search that found no wrong answer is worth.
func (h *search[I, S]) account(started int) {
	for i, count := range h.ledger.events {
		h.result.Exercised = append(h.result.Exercised, result.EventCount{Event: h.Event(i), Cases: count})
	}
	for _, it := range h.plan.head[min(started, len(h.plan.head)):] {
		if it.stored != nil || it.number < h.plan.stream.Opening() {
			h.ledger.miss(entry{family: h.familyOf(it), saved: it.saved})
		}
	}
	h.ledger.addNotes(h.result)
}

func (h *search[I, S]) familyOf(it item) string {
	if it.stored != nil {
		return ""
	}
	return h.plan.stream.Family(it.number)
}
