package check

import "sync"

// A quota lets exactly so many different generated cases into a search. Whether a case repeats
// an earlier one is known only once it is loaded, so the last places wait for that.
type quota struct {
	mu      sync.Mutex
	settled sync.Cond
	left    int // places that may still be taken
	open    int // places whose cases may yet turn out to be repeats
}

// newQuota counts the generated cases at the head of a plan as taken already.
func newQuota(cases int, head []item) *quota {
	q := &quota{left: cases}
	q.settled.L = &q.mu
	for _, it := range head {
		if it.generated {
			q.left--
			q.open++
		}
	}
	return q
}

// take reports whether there is room for another case.
func (q *quota) take() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	for q.left <= 0 && q.open > 0 {
		q.settled.Wait()
	}
	if q.left <= 0 {
		return false
	}
	q.left--
	q.open++
	return true
}

// settle gives a place back if its case was a repeat.
func (q *quota) settle(repeated bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.open--
	if repeated {
		q.left++
	}
	q.settled.Broadcast()
}
