package check

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// An entry is one case of a search, as far as the ledger cares.
type entry struct {
	place   int
	family  string // empty for a stored case
	saved   bool
	cost    int64
	took    time.Duration
	cpu     time.Duration
	summary func() i18n.Text
}

// A ledger keeps the totals of a search. It is not safe for concurrent use.
type ledger struct {
	passed      int
	savedPassed int
	events      []int // cases, by event

	costlyTime time.Duration
	dropped    []int            // the places of the cases that were skipped or abandoned
	tooCostly  map[string]int64 // by family, the lowest cost that was abandoned
	incomplete map[string]bool  // the families that lost a case

	slowest   entry
	abandoned bool // whether slowest was
}

func newLedger(events int) *ledger {
	return &ledger{events: make([]int, events), tooCostly: map[string]int64{}, incomplete: map[string]bool{}}
}

func (l *ledger) pass(e entry, events uint64) {
	l.time(e, false)
	if l.passed++; e.saved {
		l.savedPassed++
	}
	for i := range l.events {
		l.events[i] += int(events >> i & 1)
	}
}

// drop records a case that was skipped, or begun and abandoned.
func (l *ledger) drop(e entry) {
	l.time(e, true)
	l.dropped = append(l.dropped, e.place)
	if e.cpu >= slowAfter && !l.hopeless(e) {
		l.tooCostly[e.family] = e.cost
	}
	// A case that the budget's end happened to catch says nothing of its family.
	if e.took == 0 || e.took >= slowAfter/2 {
		l.miss(e)
	}
}

// miss records that a case was not tried to its end.
func (l *ledger) miss(e entry) {
	if e.saved {
		e.family = "saved cases"
	}
	l.incomplete[cmp.Or(e.family, "corpus")] = true
}

func (l *ledger) time(e entry, abandoned bool) {
	if e.cost >= costlyCost {
		l.costlyTime += e.took
	}
	if e.cpu > l.slowest.cpu {
		l.slowest, l.abandoned = e, abandoned
	}
}

// hopeless reports whether a case of the same family and no more cost was abandoned.
func (l *ledger) hopeless(e entry) bool {
	limit, ok := l.tooCostly[e.family]
	return ok && e.cost >= limit
}

func (l *ledger) droppedBefore(place int) int {
	return len(slices.DeleteFunc(slices.Clone(l.dropped), func(p int) bool { return p >= place }))
}

func (l *ledger) addNotes(r *result.Result) {
	if e := l.slowest; e.cpu >= slowAfter {
		text := textSlow
		if l.abandoned {
			text = textAbandoned
		}
		r.AddNote("slow", text.With(i18n.Seconds(e.cpu), e.summary()))
	}
	if len(l.incomplete) > 0 {
		r.AddNote("families-incomplete", textIncomplete.With(strings.Join(slices.Sorted(maps.Keys(l.incomplete)), ", ")))
	}
}
