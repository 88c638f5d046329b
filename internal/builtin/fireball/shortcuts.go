package fireball

import (
	"math/rand/v2"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
)

// The families here aim at solvers that stop early because nothing more seems to
// happen. Each input is one small change away from a case where that is true.

// formation alters one fireball's speed or direction. A power of two is what a
// narrow integer or a mask loses, and a multiple of N changes no path.
func formation(r *rand.Rand, level fuzz.Level) input {
	n := at(r, level, span{4, 9}, span{4, 24}, span{25, 50}, largestN)
	turn := span{1, n - 1}.draw(r)
	s := newStage(r, n, turn+sim.OneOf(r, 0, 0, 1, r.IntN(n)))
	leader := s.randomBall(s.randomCell())
	stray := leader
	if s.chance(4) {
		stray.Dir = (leader.Dir + s.draw(1, 7)) % 8
	} else {
		gap := sim.OneOf(r, 1, n, n+sim.OneOf(r, -1, 1), 1<<r.IntN(10), 1<<r.IntN(10), 1<<r.IntN(10), sim.OneOf(r, 10, 100))
		leader.Speed = s.draw(1, min(s.speeds.hi, fireball.MaxSpeed-gap))
		stray.Speed = leader.Speed + gap
		if s.chance(2) {
			leader.Speed, stray.Speed = stray.Speed, leader.Speed
		}
	}
	s.aim(leader, turn)
	if !s.aim(stray, turn) { // they keep their distance for ever
		s.putNear(stray)
	}
	for range at(r, level, span{0, 2}, span{0, 8}, span{10, 200}, span{500, 2500}) {
		leader.Mass = s.mass.draw(r)
		s.putNear(onCell(n, leader, s.randomCell()))
	}
	return s.done()
}

// quiet ends the run before, on or after its first collision. That comes within
// N-1 turns if at all, since after N every fireball is back where it began.
func quiet(r *rand.Rand, level fuzz.Level) input {
	n := at(r, level, span{4, 12}, sim.OneOf(r, span{13, 50}, largestN), largestN)
	turn := sim.OneOf(r, n-1, span{1, n - 1}.draw(r), span{n / 2, n - 1}.draw(r))
	k := max(1, turn+sim.OneOf(r, -1, 0, 0, 0, 1, 2))
	if level >= fuzz.Large {
		k = at(r, level, span{}, span{}, span{n, 4 * n}, largestK)
	}
	s := newStage(r, n, k)
	s.mass = sim.OneOf(r, s.mass, anyMass)
	s.meet(turn, s.draw(2, 3))
	if s.chance(3) {
		s.scatter(len(s.Fireballs) + 1)
	}
	return s.done()
}

// lastTurn favours the values of K that a narrow counter or an off-by-one gets wrong.
func lastTurn(r *rand.Rand, level fuzz.Level) input {
	round := span{-1, 1}.draw(r) + sim.OneOf(r, 32, 64, 100, 128, 256)
	k := at(r, level, span{2, 30}, sim.OneOf(r, span{30, 260}, span{round, round}), sim.OneOf(r, span{260, 999}, largestK), largestK)
	return chain(r, k, sim.OneOf(r, 2, 2, 3, 4))
}

// chain returns some heavy fireballs whose pieces collide on turn k. On an odd grid
// four pieces come together again every N turns, if their speed has no factor in
// common with N, and each time keep 4/5 of their mass. The grid is about the
// smallest on which that mass lasts.
func chain(r *rand.Rand, k, count int) input {
	const meetings = 21 // what two fireballs of mass 900 live through
	n := max(5, k/meetings+r.IntN(4)) | 1
	for n = min(n, fireball.MaxN-1); k%n == 0; { // no two can first meet on turn N
		n += 2
		if n > fireball.MaxN {
			n = fireball.MaxN - 3
		}
	}
	s := newStage(r, n, k)
	s.mass, s.speeds = heavyMass, span{1, 2}
	s.meet(k%n, count)
	return s.done()
}

// meet fills an empty stage with fireballs that first collide on the given turn.
// Where N has factors they may well meet sooner, so it tries a few times.
func (s *stage) meet(turn, count int) {
	for range 8 {
		s.board = newBoard(s.N, s.K)
		s.gather(s.randomCell(), turn, count, s.randomParity())
		m := newModel(s.input, &rightRules)
		for m.turn < turn-1 && m.quiet == m.turn {
			m.step()
		}
		if m.quiet == m.turn && len(s.Fireballs) == count {
			return
		}
	}
}
