package fireball

import (
	"math/rand/v2"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
)

// A span is a range of numbers, both ends included.
type span struct{ lo, hi int }

// draw picks a number, with a bias for the ends, where limits are mishandled.
func (s span) draw(r *rand.Rand) int {
	switch r.IntN(12) {
	case 0:
		return s.lo
	case 1:
		return s.hi
	}
	return s.lo + r.IntN(s.hi-s.lo+1)
}

var (
	anyMass   = span{1, fireball.MaxMass}
	heavyMass = span{900, fireball.MaxMass}
	anySpeed  = span{1, fireball.MaxSpeed}
)

// A stage is a board that is filled at random.
type stage struct {
	board
	rand         *rand.Rand
	mass, speeds span
}

// newStage draws one range for all masses and one for all speeds. Rounding and
// vanishing need light fireballs, long chains need heavy ones, and a mix of the
// two within one input would mostly be heavy.
func newStage(r *rand.Rand, n, k int) *stage {
	return &stage{
		board: newBoard(n, k), rand: r,
		mass:   sim.OneOf(r, span{1, 4}, span{1, 12}, span{1, 60}, anyMass, anyMass),
		speeds: sim.OneOf(r, span{1, n}, span{1, 2 * n}, anySpeed),
	}
}

func (s *stage) draw(lo, hi int) int { return span{lo, hi}.draw(s.rand) }

func (s *stage) chance(oneIn int) bool { return s.rand.IntN(oneIn) == 0 }

func (s *stage) randomCell() int { return s.rand.IntN(s.N * s.N) }

func (s *stage) randomBall(cell int) ball {
	return onCell(s.N, ball{Mass: s.mass.draw(s.rand), Speed: s.speeds.draw(s.rand), Dir: s.rand.IntN(8)}, cell)
}

// scatter adds fireballs anywhere until there are count, or the grid is full.
func (s *stage) scatter(count int) {
	for len(s.Fireballs) < count && !s.full() {
		s.putNear(s.randomBall(s.randomCell()))
	}
}

// A parity restricts the directions of a group.
type parity int

const (
	allEven parity = iota
	allOdd
	anyParity
)

func (s *stage) randomParity() parity {
	return sim.OneOf(s.rand, allEven, allOdd, anyParity, anyParity)
}

// gather aims up to count fireballs at one cell, to arrive on the given turn.
func (s *stage) gather(cell, turn, count int, p parity) {
	for misses := 0; count > 0 && misses < 8*s.N; {
		f := s.randomBall(cell)
		if p != anyParity {
			f.Dir = f.Dir&^1 | int(p)
		}
		if s.aim(f, turn) {
			count, misses = count-1, 0
		} else {
			misses++
		}
	}
}

// nothingVanishes lets a witness also go where a piece of mass 0 would be, if it were kept.
var nothingVanishes = func() rules {
	r := rightRules
	r.vanishes = func(int) bool { return false }
	return r
}()

// witness aims one more fireball at a place where, on the given turn, another
// will be, preferring a piece. The answer is a sum of masses, so a wrong speed,
// direction or cell shows only if it makes or misses a collision.
func (s *stage) witness(turn int) {
	m := newModel(s.input, &nothingVanishes)
	var pieces []ball
	for m.turn < turn-1 {
		m.step()
		pieces = m.pieces
	}
	if targets := orIfEmpty(pieces, m.list); len(targets) > 0 {
		s.gather(cellOf(s.N, move(s.N, sim.OneOf(s.rand, targets...))), turn, 1, anyParity)
	}
}

// populate adds exactly count fireballs, most of them aimed to collide, in the
// first turns or with what those turns leave.
func (s *stage) populate(count int) {
	for tries := 0; len(s.Fireballs) < count && tries < count; tries++ {
		switch left := count - len(s.Fireballs); {
		case left >= 2 && (tries == 0 || s.chance(2)):
			s.gather(s.randomCell(), sim.OneOf(s.rand, 1, 1, s.draw(1, s.K)), min(left, sim.OneOf(s.rand, 2, 2, 3, 3, 4, 5)), s.randomParity())
		case s.K >= 2 && !s.chance(4):
			s.witness(s.draw(2, min(s.K, 6)))
		default:
			s.scatter(len(s.Fireballs) + 1)
		}
	}
	s.scatter(count)
}

// done returns the input with its lines in random order.
func (s *stage) done() input {
	list := s.Fireballs
	s.rand.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return s.input
}

// below returns an input with fewer fireballs, or as many and fewer turns, or a
// smaller grid. It favours the smallest grids, where faults are easiest to hit.
func below(r *rand.Rand, than input) (input, bool) {
	m, k, n := len(than.Fireballs), than.K, than.N
	var shapes [][3]int
	smallN := sim.OneOf(r, fireball.MinN, fireball.MinN, span{fireball.MinN, 7}.draw(r), n)
	if m > 0 {
		fewer := sim.OneOf(r, min(m-1, 8), span{min(2, m-1), min(m-1, 8)}.draw(r))
		shapes = append(shapes, [3]int{fewer, sim.OneOf(r, span{1, 4}.draw(r), min(k+1, 8), k), smallN})
	}
	if k > 1 && m <= 64 {
		shapes = append(shapes, [3]int{m, sim.OneOf(r, k-1, span{1, min(k-1, 4)}.draw(r)), smallN})
	}
	if n > fireball.MinN && m <= 64 {
		shapes = append(shapes, [3]int{m, k, sim.OneOf(r, fireball.MinN, span{fireball.MinN, n - 1}.draw(r))})
	}
	if len(shapes) == 0 {
		return input{}, false
	}
	shape := sim.OneOf(r, shapes...)
	// Few fireballs last many turns only in a chain, which chance does not build.
	if count := min(shape[0], 2+r.IntN(3)); k > 2*fireball.MinN && count >= 2 && r.IntN(4) == 0 {
		return chain(r, sim.OneOf(r, k, shape[1]), count), true
	}
	s := newStage(r, shape[2], shape[1])
	if m > 0 && s.chance(4) { // the masses that are left after polishing are those that the fault needs
		s.mass = span{1, slices.MaxFunc(than.Fireballs, func(a, b ball) int { return a.Mass - b.Mass }).Mass}
	}
	s.populate(shape[0])
	return s.done(), true
}

// vary lets a wrong state reach the answer: with more turns, with masses that
// last through them, or with witnesses.
func vary(r *rand.Rand, in input) input {
	s := newStage(r, in.N, min(in.K+r.IntN(4), fireball.MaxK))
	reweigh := s.chance(2)
	for _, f := range in.Fireballs {
		if reweigh {
			f.Mass = s.mass.draw(r)
		}
		s.put(f)
	}
	for range r.IntN(4) {
		s.witness(s.draw(min(in.K, s.K), s.K))
	}
	return s.input
}
