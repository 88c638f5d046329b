package fuzztest

import (
	"time"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
)

// The costs up to which a decoded input counts as of each level.
const (
	smallCost   = 20_000
	focusedCost = 500_000
)

// Go kills a worker that spends 10 s on an input, and fails the run.
const (
	// maxCost keeps a right but slow solver, under coverage instrumentation, well
	// within that. Costlier inputs are passed over.
	maxCost = 50_000_000
	// maxTime gives an input up on a machine that is too busy. A hang is known by then,
	// on inputs that cost up to 9 million.
	maxTime = 7 * time.Second
)

func levelOfCost(cost int64) fuzz.Level {
	switch {
	case cost <= smallCost:
		return fuzz.Small
	case cost <= focusedCost:
		return fuzz.Focused
	}
	return fuzz.Large
}

// shares is the most of a worker's time, in percent, that each level may take.
var shares = [...]int{fuzz.Small: 100, fuzz.Focused: 30, fuzz.Large: 20, fuzz.Extreme: 15}

// A budget rations a worker's time. Go counts a loop that runs longer as new
// coverage, so left alone it ends up mutating only long, crowded runs, a few each
// second. Passing over an input is safe: it just counts as no new coverage.
type budget struct {
	now      func() time.Time
	start    time.Time
	families int
	byLevel  [len(shares)]time.Duration
	byKind   map[kind]time.Duration

	current kind
	began   time.Time
}

type kind struct {
	family int
	level  fuzz.Level
}

func newBudget(families int) *budget {
	return &budget{now: time.Now, start: time.Now(), families: families, byKind: map[kind]time.Duration{}}
}

// begin reports whether there is time for an input of this kind, and starts its
// clock. A second call before end changes the kind that pays.
func (b *budget) begin(family int, level fuzz.Level) bool {
	b.current, b.began = kind{family, level}, b.now()
	if level == fuzz.Small {
		return true
	}
	allowed := b.began.Sub(b.start) * time.Duration(shares[level]) / 100
	// A family may take twice an even part, since the cheap ones leave theirs unused.
	return b.byLevel[level] <= allowed && b.byKind[b.current] <= 2*allowed/time.Duration(b.families)
}

func (b *budget) end() {
	spent := b.now().Sub(b.began)
	b.byLevel[b.current.level] += spent
	b.byKind[b.current] += spent
}
