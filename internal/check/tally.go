package check

import (
	"cmp"
	"hash/maphash"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
	"github.com/sharkfuzz/sharkfuzz/internal/spec"
)

// An entry is one case of a search.
type entry struct {
	place  int
	family string
	large  bool
	judgedRun
	took time.Duration // on the clock, the oracle included
}

// compareSize goes by work, by the numbers, by length and then by place, so that the jobs do not matter.
func (e entry) compareSize(other entry) int {
	if e.cost.Work != other.cost.Work {
		return cmp.Compare(e.cost.Work, other.cost.Work)
	}
	return cmp.Or(cmp.Compare(e.magnitude(), other.magnitude()), len(e.text)-len(other.text), other.place-e.place)
}

func (e entry) isLargerThan(other entry) bool { return e.compareSize(other) > 0 }

// A tally keeps the totals of a search. It is not safe for concurrent use.
type tally struct {
	passed      int
	savedPassed int
	events      []int // cases, by event
	respaced    entry // the first case whose right answer was spaced in another way

	// inputs has each input that was met, by the hash of its text.
	inputs      map[uint64]*meeting
	generated   int   // the generated cases, less the repeats
	repeats     int   // how many of the latest cases were repeats
	invalid     int   // the enumerated inputs that a validator refused
	largest     entry // among those that passed
	largePassed bool
	judged      int // those of the passed whose answers were judged
	// largestAlone and slowestAlone are of the others.
	largestAlone entry
	slowestAlone time.Duration

	abandoned  int
	untried    map[string]bool  // the families that lost a case
	tooCostly  map[string]int64 // by family, the lowest cost that ran out of time
	costlyTime time.Duration
	// slowTime is what went on short inputs that were slow, and slowMagnitude is the least among them.
	slowTime      time.Duration
	slowMagnitude float64
	asides        []aside

	slowest          entry
	slowestAbandoned bool
}

// An aside counts the cases that were set aside for one reason.
type aside struct {
	first *judge.SetAside
	count int
	// work is that of the largest case, and large says whether one was planned to be large.
	work  int64
	large bool
}

// A meeting is the first time that a search came to an input.
type meeting struct {
	place  int
	passed bool
}

var hashSeed = maphash.MakeSeed()

// claim reports whether no earlier place has had this input. Places are tried side by
// side, so a later one may have got there first.
func (t *tally) claim(place int, text string) bool {
	key := maphash.String(hashSeed, text)
	first, met := t.inputs[key]
	if !met {
		t.inputs[key], t.repeats = &meeting{place: place}, 0
		return true
	}
	isEarlier := place < first.place
	first.place = min(first.place, place)
	return isEarlier
}

func (t *tally) count(it item) {
	if it.generated {
		t.generated++
	}
}

func (t *tally) repeat(it item) {
	if it.generated {
		t.repeats++
	}
}

// ranDry reports whether a generator has repeated itself for so long that any input it
// has yet to give would have turned up, at odds of a hundred to one.
func (t *tally) ranDry() bool { return t.repeats >= 100+5*len(t.inputs) }

// passedBefore counts the different inputs that passed, of those first met before a place.
func (t *tally) passedBefore(place int) (n int) {
	for _, first := range t.inputs {
		if first.passed && first.place < place {
			n++
		}
	}
	return n
}

func newTally(events int) *tally {
	return &tally{
		events: make([]int, events), inputs: map[uint64]*meeting{},
		tooCostly: map[string]int64{}, untried: map[string]bool{}, slowMagnitude: math.Inf(1),
	}
}

func (t *tally) pass(e entry, events uint64) {
	t.time(e, false)
	if e.family == savedFamily && e.Verdict != result.ExtraOutput {
		t.savedPassed++
	}
	first := t.inputs[maphash.String(hashSeed, e.text)]
	if first.passed {
		return
	}
	first.passed = true
	t.passed++
	if e.answer.Unjudged {
		t.passAlone(e)
		return
	}
	t.judged++
	t.largePassed = t.largePassed || e.large
	if t.largest.input == nil || e.isLargerThan(t.largest) {
		t.largest = e
	}
	if e.Spacing != nil && (t.respaced.Spacing == nil || e.place < t.respaced.place) {
		t.respaced = e
	}
	for i := range t.events {
		t.events[i] += int(events >> i & 1)
	}
}

// passAlone records a case on which only crashes and limits could be found.
func (t *tally) passAlone(e entry) {
	t.slowestAlone = max(t.slowestAlone, e.run.CPU)
	if t.largestAlone.input == nil || e.isLargerThan(t.largestAlone) {
		t.largestAlone = e
	}
}

// abandon records a case that was given up, or never begun, for the program's sake.
func (t *tally) abandon(e entry) {
	t.abandoned++
	t.untried[e.family] = true
}

// cutOff records a case that ran out of its own time, or of the budget. Every search
// ends in the middle of some case, which says nothing unless it was slow or is one
// of those that every family should have had.
func (t *tally) cutOff(e entry, byBudget, inOpening bool) {
	t.time(e, true)
	if byBudget && e.run.CPU < slowAfter && !inOpening {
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
	} else if e.input != nil && (abandoned || e.run.CPU+e.answer.CPU >= slowAfter) {
		t.slowTime += e.took
		t.slowMagnitude = min(t.slowMagnitude, e.magnitude())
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

func (t *tally) setAside(e entry, why *judge.SetAside) {
	t.time(e, false)
	i := slices.IndexFunc(t.asides, func(a aside) bool { return a.first.Why.In(i18n.English) == why.Why.In(i18n.English) })
	if i < 0 {
		i, t.asides = len(t.asides), append(t.asides, aside{first: why})
	}
	a := &t.asides[i]
	a.count++
	a.large = a.large || e.large
	if !why.Invalid {
		a.work = max(a.work, e.cost.Work)
	}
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
		// A case a little larger than any that passed leaves no size untried.
		hidesSizes := a.work > 2*t.largest.cost.Work || a.large && !t.largePassed && t.passed == t.judged
		if !found && (a.first.Untried || hidesSizes) {
			r.AddGap(note.SetAside, textSetAside.With(a.count, a.first))
		} else {
			r.AddNote(note.SetAside, textSetAside.With(a.count, a.first))
		}
	}
	return nil
}

// sumUp says what a search that found nothing is worth.
func (t *tally) sumUp(r *result.Result, p *judge.Problem) {
	for i, count := range t.events {
		r.Exercised = append(r.Exercised, result.EventCount{Event: p.Events[i], Cases: count})
	}
	r.Distinct = t.judged
	if t.passed > t.judged {
		r.AddGap(note.AnswersUnjudged, textAlone.With(t.passed-t.judged, p.Inputs.Summary(t.largestAlone.input), i18n.Seconds(t.slowestAlone)))
	}
	if t.largest.input != nil {
		r.Largest = p.Inputs.Summary(t.largest.input)
	}
	if t.largest.cost.CutOff {
		r.AddGap(note.SizeUntried, textCutOff.With(spec.MaxValues))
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
		r.AddNote(note.FamiliesIncomplete, textIncomplete.With())
	}
}
