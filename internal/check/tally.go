package check

import (
	"maps"
	"slices"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// An entry is one case of a search.
type entry struct {
	place  int
	family string
	outcome
	took time.Duration // on the clock, the oracle included
}

// A tally keeps the totals of a search. It is not safe for concurrent use.
type tally struct {
	passed      int
	savedPassed int
	events      []int // cases, by event
	respaced    entry // the first case whose right answer was spaced in another way

	unfinished []int // the places of the cases that neither passed nor failed
	abandoned  int
	untried    map[string]bool  // the families that lost a case
	tooCostly  map[string]int64 // by family, the lowest cost that ran out of time
	costlyTime time.Duration
	asides     []aside

	slowest          entry
	slowestAbandoned bool
}

// An aside counts the cases that were set aside for one reason.
type aside struct {
	first *judge.SetAside
	count int
}

func newTally(events int) *tally {
	return &tally{events: make([]int, events), tooCostly: map[string]int64{}, untried: map[string]bool{}}
}

func (t *tally) pass(e entry, events uint64) {
	t.time(e, false)
	if t.passed++; e.family == savedFamily && e.Verdict != result.ExtraOutput {
		t.savedPassed++
	}
	if e.Spacing != nil && (t.respaced.Spacing == nil || e.place < t.respaced.place) {
		t.respaced = e
	}
	for i := range t.events {
		t.events[i] += int(events >> i & 1)
	}
}

// abandon records a case that was given up, or never begun, for the program's sake.
func (t *tally) abandon(e entry) {
	t.unfinished = append(t.unfinished, e.place)
	t.abandoned++
	t.untried[e.family] = true
}

// cutOff records a case that ran out of its own time, or of the budget. Every search
// ends in the middle of some case, which says nothing unless it was slow or is one
// of those that every family should have had.
func (t *tally) cutOff(e entry, byBudget, inOpening bool) {
	t.time(e, true)
	if byBudget && e.run.CPU < slowAfter && !inOpening {
		t.unfinished = append(t.unfinished, e.place)
		return
	}
	t.abandon(e)
	if !byBudget && e.costly() && !t.hopeless(e.family, e.testCase) {
		t.tooCostly[e.family] = e.cost.Work
	}
}

func (t *tally) time(e entry, abandoned bool) {
	if e.input != nil && e.costly() {
		t.costlyTime += e.took
	}
	if e.run.CPU > t.slowest.run.CPU {
		t.slowest, t.slowestAbandoned = e, abandoned
	}
}

// hopeless reports whether a case of the same family and no more cost ran out of time.
func (t *tally) hopeless(family string, c testCase) bool {
	limit, ok := t.tooCostly[family]
	return ok && c.cost.Work >= limit
}

func (t *tally) setAside(place int, why *judge.SetAside) {
	t.unfinished = append(t.unfinished, place)
	i := slices.IndexFunc(t.asides, func(a aside) bool { return a.first.Why.In(i18n.English) == why.Why.In(i18n.English) })
	if i < 0 {
		i, t.asides = len(t.asides), append(t.asides, aside{first: why})
	}
	t.asides[i].count++
}

func (t *tally) unfinishedBefore(place int) int {
	return len(slices.DeleteFunc(slices.Clone(t.unfinished), func(p int) bool { return p >= place }))
}

// noteSetAside counts the cases that were set aside. If they are most cases, the inputs
// or the accepted programs are wrong for this problem, and no verdict can be trusted.
func (t *tally) noteSetAside(r *result.Result, found bool) error {
	// A search that soon found something has too few cases to speak of most.
	const enough = 10
	slices.SortStableFunc(t.asides, func(a, b aside) int { return b.count - a.count })
	total := 0
	for _, a := range t.asides {
		total += a.count
	}
	if total > r.Cases && (!found || total >= enough) {
		return textMostSetAside.Errorf(total, total+r.Cases, t.asides[0].first)
	}
	for _, a := range t.asides {
		r.AddNote(note.SetAside, textSetAside.With(a.count, a.first))
	}
	return nil
}

// sumUp says what a search that found nothing is worth.
func (t *tally) sumUp(r *result.Result, p *judge.Problem) {
	for i, count := range t.events {
		r.Exercised = append(r.Exercised, result.EventCount{Event: p.Events[i], Cases: count})
	}
	r.Abandoned, r.Untried = t.abandoned, slices.Sorted(maps.Keys(t.untried))
	if e := t.slowest; e.run.CPU >= slowAfter {
		words := textSlow
		if t.slowestAbandoned {
			words = textAbandoned
		}
		r.AddNote(note.Slow, words.With(i18n.Seconds(e.run.CPU), p.Inputs.Summary(e.input)))
	}
	if spacing := t.respaced.Spacing; spacing != nil {
		r.AddNote(note.Spacing, *spacing)
	}
	if len(r.Untried) > 0 {
		r.AddNote(note.FamiliesIncomplete, textIncomplete.With(list(r.Untried)))
	}
}
