package spec

import (
	"cmp"
	"math/rand/v2"
)

// A variable is one number that a repair may change: a value, or a total such as count(g, 2).
type variable struct {
	allowed set
	now     int
	put     func(int)
	redraw  func() int // may be nil
}

func (b *filler) variable(at cell) variable {
	x := variable{allowed: b.allowed(at), now: b.get(at), put: func(v int) { b.put(at, v) }}
	if b.random {
		x.redraw = func() int { return b.redraw(at, x.allowed) }
	}
	return x
}

// How far either side of a value solve looks.
const (
	nearby   = 16
	primeGap = 800 // no 64-bit number is further than this from a prime
)

// solve looks for a value of x that passes a test, and otherwise leaves x as it was.
// The test also gives left minus right of a comparison, whose sign says which way to go.
func (b *filler) solve(x variable, test func() (ok bool, gap int), reach int) bool {
	if len(x.allowed) == 0 {
		return false
	}
	var gap int
	try := func(v int) (ok bool) {
		if b.exhausted() || !x.allowed.has(v) {
			return false
		}
		x.put(v)
		b.work++
		ok, gap = test()
		return ok
	}
	const redraws = 4
	for k := 0; k < redraws && x.redraw != nil; k++ {
		if try(x.redraw()) {
			return true
		}
	}
	last := x.allowed.last()
	around := func(index uint) bool { // lower first, since that is the smaller input
		for step := range min(uint(reach), last) + 1 {
			if step <= index && try(x.allowed.at(index-step)) || 0 < step && step <= last-index && try(x.allowed.at(index+step)) {
				return true
			}
		}
		return false
	}
	start := x.allowed.nearest(x.now)
	if try(start) {
		return true
	}
	here, firstGap := x.allowed.index(start), gap
	// Taking the gap away solves x == 7, and x%k == 0 as well.
	if firstGap != 0 && try(saturate("-", start, firstGap)) {
		return true
	}
	// Where the sign differs at an end, the nearest answer is where it changes.
	for _, far := range []uint{0, last} {
		sameSign := func(index uint) bool {
			try(x.allowed.at(index))
			return cmp.Compare(gap, 0) == cmp.Compare(firstGap, 0)
		}
		if firstGap == 0 || sameSign(far) {
			continue
		}
		for near := here; max(near, far)-min(near, far) > 1; {
			if middle := min(near, far) + (max(near, far)-min(near, far))/2; sameSign(middle) {
				near = middle
			} else {
				far = middle
			}
		}
		if around(far) {
			return true
		}
	}
	if around(here) {
		return true
	}
	for width := uint(2 * nearby); width != 0 && width/4 < last && last > nearby; width *= 2 {
		if v := x.allowed.near(b.rand, start, width); try(v) || gap != 0 && try(saturate("-", v, gap)) {
			return true
		}
	}
	x.put(x.now)
	return false
}

// upTo returns a random number from 0 to last.
func upTo(r *rand.Rand, last uint) uint {
	if last+1 == 0 {
		return r.Uint()
	}
	return r.UintN(last + 1)
}

func (s set) draw(r *rand.Rand) int { return s.at(upTo(r, s.last())) }

// near returns a random member at most width places from v.
func (s set) near(r *rand.Rand, v int, width uint) int {
	index := s.index(s.nearest(v))
	from, to := index-min(index, width), index+min(s.last()-index, width)
	return s.at(from + upTo(r, to-from))
}
