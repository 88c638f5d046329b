package check

import (
	"context"
	"math/bits"
	"time"

	"github.com/sharkfuzz/sharkfuzz/internal/note"
	"github.com/sharkfuzz/sharkfuzz/internal/result"
)

// isSpotCheck picks the places in a search at which a right warm run is repeated
// cold: 1, 8, 64, …, so that the cost stays small however fast the search is.
func isSpotCheck(place int) bool {
	return bits.OnesCount(uint(place)) == 1 && bits.TrailingZeros(uint(place))%3 == 0
}

// attempt runs a case of a search in the quickest way that gives it its full time.
func (j *job) attempt(ctx context.Context, c testCase, spotCheck bool) (judgedRun, error) {
	full := j.limit(c)
	if c.costly() {
		return j.runCold(ctx, c, full) // starting a process adds little here
	}
	limit := full
	if !j.cold.Load() {
		limit = min(slowAfter, full/3) // a warm timeout must be repeated cold anyway
	}
	o, err := j.runFast(ctx, c, limit)
	if err != nil {
		return o, err
	}
	j.cold.Store(!o.run.Warm)
	if o.hurried && o.stopped() || o.run.Warm && o.Right() && spotCheck {
		return j.runCold(ctx, c, full)
	}
	return o, nil
}

// goCold ends warm runs, once they have been shown to differ from new processes.
func (j *job) goCold() {
	j.program.GoCold(note.Note{Code: note.ColdDiffers, Message: textWarmDiffers.With()})
	j.cold.Store(true)
}

const (
	// Each half of the test below ends at these bounds, on runs and on CPU time. They let
	// a program that is wrong once in a hundred runs show it.
	mostRepeats   = 700
	mostRepeating = 15 * time.Second
	// If cold runs fail as often as warm ones, the chance that this many warm failures are
	// followed by none in twice as many cold runs is about one in a thousand.
	warmFailures = 7
)

// explainWarmFailure decides between the two causes of a warm run that failed where
// a cold one passed: warm running, or a program that fails now and then. It measures
// how often warm runs fail, and then whether cold ones fail as often.
func (j *job) explainWarmFailure(ctx context.Context, warm, passed judgedRun) (*failure, error) {
	unstable := &failure{judgedRun: warm, other: &passed}
	var spent time.Duration
	exhausted := func(runs int) bool { return runs >= mostRepeats || runs >= 2*warmFailures && spent > mostRepeating }
	runs, failures := 1, 1
	for ; failures < warmFailures && !exhausted(runs); runs++ {
		again, err := j.runFast(ctx, warm.testCase, passed.limit)
		if err != nil {
			return nil, err
		} else if !again.run.Warm {
			return nil, nil // another case has shown meanwhile that warm runs differ
		} else {
			spent += again.run.CPU
			if !again.Right() {
				failures++
			}
		}
	}
	spent = 0
	for i := range 2 * warmFailures * runs / failures {
		if exhausted(i) {
			// Nothing shows that warm running is to blame. A crash that never comes back may be the
			// runner's own, but a wrong answer was computed by the program.
			if warm.Verdict == result.WrongAnswer {
				return unstable, nil
			}
			break
		}
		again, err := j.runCold(ctx, warm.testCase, passed.limit)
		if err != nil {
			return nil, err
		} else {
			spent += again.run.CPU
			if !again.Right() && !again.stopped() {
				unstable.judgedRun = again
				return unstable, nil
			}
		}
	}
	j.goCold()
	return nil, nil
}
