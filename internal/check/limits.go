package check

import (
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/judge"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

const (
	// An input within both bounds is cheap: the slowest right solutions, Python
	// that copies the grid on every turn or compares every pair, need a fraction
	// of their time for it. There, running out of time proves a hang.
	cheapCost  = 30_000
	cheapBytes = judge.ShortInput
	hangLimit  = 2 * time.Second
	// A cost knows nothing of a program that copies a grid of the largest size on
	// every turn, whatever N is, so each turn adds time.
	timePerTurn   = 10 * time.Millisecond
	mostExtraTime = 10 * time.Second

	// From this cost, or where there is no model this size, a case takes Python a
	// noticeable part of the budget.
	costlyCost  = 500_000
	costlyBytes = 64 << 10

	// slowAfter is the judge's usual limit, and where the note on speed begins.
	slowAfter = time.Second

	// longestCase is how long a case may run by default before it is abandoned.
	longestCase = 4 * time.Second
)

func (c testCase) cheap() bool {
	return c.cost.Modelled && c.cost.Work <= cheapCost && len(c.text) <= cheapBytes
}

// tiny reports whether an input is short and all its numbers are small. A program that does
// not end on such an input is likelier to be stuck than slow.
func (c testCase) tiny() bool {
	const mostBytes, largestNumber = 256, 1000
	return len(c.text) <= mostBytes && c.magnitude() <= largestNumber
}

func (c testCase) magnitude() float64 { return judge.Magnitude(c.text) }

func (c testCase) costly() bool {
	return c.cost.Work >= costlyCost || !c.cost.Modelled && len(c.text) >= costlyBytes
}

// hangTime is the least time that a case must get before it can be called a hang.
func (c testCase) hangTime() time.Duration {
	if !c.cost.Modelled {
		// The judge gave Python 5 s where it gave C++ one, and Python may be a hundred
		// times slower than the accepted program.
		return max(5*time.Second, hangFactor*c.answer.CPU)
	}
	work := time.Duration(min(c.cost.Work, cheapCost)) * time.Second / cheapCost
	return hangLimit + work + min(time.Duration(c.cost.Turns)*timePerTurn, mostExtraTime)
}

// abandonAfter is the time for a case whose running out of it proves nothing.
func (j *job) abandonAfter() time.Duration {
	if j.Input != nil {
		return max(longestCase, j.Budget)
	}
	return max(longestCase, j.Budget*2/5)
}

// timed reports whether slow is wrong: the user or the problem has set a limit.
func (j *job) timed() bool { return j.TimeLimit > 0 || j.problem.Limits.Time > 0 }

// judgesTime is the problem's limit for the program's language, with room for a machine
// that is slower than the judge's. That is twice the limit, or more if the reference shows
// the need: a right program may take four times as long as it does.
func (j *job) judgesTime(c testCase) time.Duration {
	stated := j.problem.Limits.Time
	room := max(2, 4*c.answer.CPU.Seconds()/stated.Seconds())
	return time.Duration(room * float64(j.program.Traits().Allowed(stated)))
}

// memoryWithRoom is a judge's limit, and what another allocator or runtime may add to a program's needs.
func memoryWithRoom(stated int64) int64 { return stated + stated/4 + 8<<20 }

// limit returns the time that a case gets.
func (j *job) limit(c testCase) time.Duration {
	switch {
	case j.TimeLimit > 0:
		return j.TimeLimit
	case j.timed():
		return j.judgesTime(c)
	case c.cheap():
		return c.hangTime()
	case c.cost.Modelled || len(c.text) > cheapBytes || j.Input != nil:
		return j.abandonAfter()
	}
	// A short input may still ask for years of work, as N = 10^18 does of a loop. Waiting
	// long for each of those would leave no time for the rest.
	usual, _ := j.timings.predict(c)
	return min(slowAfter+hangFactor*c.answer.CPU+surprise*usual, j.abandonAfter())
}

// merelySlow reports whether a run is a timeout that proves nothing by itself.
func (j *job) merelySlow(o judgedRun) bool {
	return o.Verdict == result.TimeLimit && !j.timed() && !o.cheap() && o.Origin != judge.Deadlock
}
