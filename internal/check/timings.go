package check

import (
	"math"
	"math/bits"
	"slices"
	"sync"
	"time"
)

// An extent is a case's size in each way that can make a right program slow: its
// modelled work, its length, its turns and the accepted program's time.
type extent [4]int64

func extentOf(c testCase) extent {
	turns := int64(c.cost.Turns)
	if !c.cost.Modelled && !c.tiny() {
		// A large number may be a count of turns, so such a case is not of like cost with a tiny one.
		turns = 30
	}
	// Below these floors, starting the program takes longer than solving does.
	return extent{
		max(c.cost.Work, 1000), max(int64(len(c.text)), 100), max(turns, 10),
		int64(max(c.answer.CPU, 10*time.Millisecond)),
	}
}

// over returns how many times larger than another e is, at most, and at least 1.
func (e extent) over(other extent) float64 {
	ratio := 1.0
	for i := range e {
		ratio = max(ratio, float64(e[i])/float64(other[i]))
	}
	return ratio
}

// timings remembers how long the program took on cases that it finished: the latest
// few of each order of magnitude.
type timings struct {
	mu     sync.Mutex
	recent map[[4]int][]timing
}

type timing struct {
	extent
	cpu time.Duration
}

func (t *timings) add(c testCase, cpu time.Duration) {
	const kept = 5 // enough for a median to ignore a garbage collection or a cold start
	e := extentOf(c)
	var magnitude [4]int
	for i := range e {
		magnitude[i] = bits.Len64(uint64(e[i]))
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.recent == nil {
		t.recent = map[[4]int][]timing{}
	}
	list := append(t.recent[magnitude], timing{e, cpu})
	t.recent[magnitude] = list[max(0, len(list)-kept):]
}

// likeCost is how many times larger a case may be than another of like cost.
const likeCost = 2

// predict returns the time that a case should take, going by the finished cases
// nearest to it, and whether those are of like cost. It is 0 if none has finished.
func (t *timings) predict(c testCase) (cpu time.Duration, like bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	e, nearest := extentOf(c), math.Inf(1)
	distance := func(other extent) float64 { return max(e.over(other), other.over(e), likeCost) }
	var estimates []time.Duration
	for _, list := range t.recent {
		for _, finished := range list {
			d := distance(finished.extent)
			if d < nearest {
				nearest, estimates = d, estimates[:0]
			}
			if d == nearest {
				estimates = append(estimates, time.Duration(float64(finished.cpu)*e.over(finished.extent)))
			}
		}
	}
	if len(estimates) == 0 {
		return 0, false
	}
	slices.Sort(estimates)
	return max(estimates[len(estimates)/2], time.Microsecond), nearest == likeCost
}
