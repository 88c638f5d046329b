package fireball

import (
	"math/rand/v2"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
)

func families() []fuzz.Family[input] {
	return []fuzz.Family[input]{
		{Name: "tiny", Generate: tiny,
			About:   "N ≤ 6, M ≤ 8, K ≤ 5 and s ≤ 2N, mostly aimed to collide",
			AboutKo: "N ≤ 6, M ≤ 8, K ≤ 5, s ≤ 2N이고 대부분 충돌하는 입력"},
		{Name: "collide", Generate: collide,
			About:   "groups of every size and parity, and witnesses for their pieces",
			AboutKo: "온갖 크기와 홀짝의 충돌, 그리고 그 조각과 다시 부딪히는 파이어볼"},
		{Name: "random", Generate: random,
			About:   "uniform values, up to N=50, M=2500, K=1000",
			AboutKo: "N=50, M=2500, K=1000까지의 고른 무작위 값"},
		{Name: "fast", Generate: fast,
			About:   "speeds up to 1000 and around multiples of N, across every edge",
			AboutKo: "1000까지, 그리고 N의 배수 근처의 속력으로 모든 경계를 넘는 입력"},
		{Name: "vanish", Generate: vanish,
			About:   "nothing there from the start, or nothing left before the last turn",
			AboutKo: "처음부터 아무것도 없거나, 마지막 턴 전에 모두 사라지는 입력"},
		{Name: "max-n", Generate: maxN,
			About:   "N=50 and 49, with collisions on the edges and in the corners",
			AboutKo: "N=50, 49에서 가장자리와 모서리의 충돌"},
		{Name: "full-grid", Generate: fullGrid,
			About:   "a fireball on every cell, growing past 3·N²",
			AboutKo: "모든 칸에 파이어볼이 있고 3·N²개 넘게 늘어나는 입력"},
		{Name: "pile-up", Generate: pileUp,
			About:   "as many as can meet on one cell, of one parity or mixed",
			AboutKo: "한 칸에 모일 수 있는 만큼 모이는 입력(홀짝이 같거나 섞임)"},
		{Name: "long-run", Generate: longRun,
			About:   "K up to 1000, with collisions late in the run",
			AboutKo: "K가 1000까지이고 뒤늦게 충돌하는 입력"},
		{Name: "convoy", Generate: convoy,
			About:   "many fireballs that never collide, and so never thin out",
			AboutKo: "끝까지 충돌하지 않아 줄어들지 않는 많은 파이어볼"},
		{Name: "formation", Generate: formation,
			About:   "fireballs that move alike, but for one that differs a little and hits another",
			AboutKo: "똑같이 움직이는 파이어볼 중 하나만 조금 달라 충돌하는 입력"},
		{Name: "quiet", Generate: quiet,
			About:   "a first collision after any number of turns with none",
			AboutKo: "충돌 없는 턴이 여러 번 이어진 뒤의 첫 충돌"},
		{Name: "last-turn", Generate: lastTurn,
			About:   "a few fireballs whose pieces collide on the very last turn, up to K=1000",
			AboutKo: "K=1000까지, 몇 개의 파이어볼에서 나온 조각이 마지막 턴에 충돌하는 입력"},
	}
}

// at draws from the span for a level; the last span serves the levels after it.
func at(r *rand.Rand, level fuzz.Level, spans ...span) int {
	return spans[min(int(level), len(spans)-1)].draw(r)
}

var (
	largestN = span{fireball.MaxN, fireball.MaxN}
	largestK = span{fireball.MaxK, fireball.MaxK}
)

// tiny leans to the sizes of the smallest counterexamples, which are also the quickest to run.
func tiny(r *rand.Rand, _ fuzz.Level) input {
	s := newStage(r, sim.OneOf(r, 4, 4, 4, 4, 5, 5, 6), sim.OneOf(r, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 4, 5))
	s.speeds = span{1, 2 * s.N}
	count := sim.OneOf(r, 0, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8)
	if count >= 2 {
		s.gather(s.randomCell(), 1, s.draw(2, min(count, 5)), s.randomParity())
	}
	s.scatter(count)
	return s.done()
}

func collide(r *rand.Rand, level fuzz.Level) input {
	s := newStage(r, at(r, level, span{4, 8}, span{5, 14}, span{15, 50}), at(r, level, span{1, 4}, span{2, 8}, span{5, 20}, span{20, 100}))
	s.populate(at(r, level, span{2, 7}, span{6, 20}, span{20, 80}, span{80, 200}))
	return s.done()
}

func random(r *rand.Rand, level fuzz.Level) input {
	s := newStage(r, at(r, level, span{4, 7}, span{6, 14}, span{15, 50}, largestN), at(r, level, span{1, 8}, span{2, 20}, span{10, 60}, largestK))
	s.mass = anyMass
	count := s.draw(1, min(s.N*s.N, at(r, level, span{16, 16}, span{60, 60}, span{2500, 2500})))
	if level >= fuzz.Large {
		s.speeds = anySpeed
	}
	if level == fuzz.Extreme {
		count = s.N * s.N
	}
	s.scatter(count)
	return s.done()
}

func fast(r *rand.Rand, level fuzz.Level) input {
	n := at(r, level, span{4, 7}, span{4, 50})
	s := newStage(r, n, at(r, level, span{1, 3}, span{1, 3}, span{3, 12}, span{50, 100}))
	lap := n * s.draw(1, (fireball.MaxSpeed-1)/n)
	s.speeds = sim.OneOf(r, span{fireball.MaxSpeed - n, fireball.MaxSpeed}, span{lap - 1, lap + 1}, span{n - 1, 2*n + 1}, anySpeed)
	s.populate(at(r, level, span{2, 6}, span{3, 10}, span{10, 60}))
	return s.done()
}

func vanish(r *rand.Rand, level fuzz.Level) input {
	n, k := at(r, level, span{4, 7}, span{4, 50}), at(r, level, span{1, 6}, span{2, 10}, span{10, 100}, largestK)
	if level == fuzz.Focused && r.IntN(4) == 0 {
		n, k = fireball.MinN, fireball.MaxK
	}
	s := newStage(r, n, k)
	switch r.IntN(5) {
	case 0:
	case 1: // pieces that do not move merge again each turn, until they are too light
		s.mass, s.speeds = span{2, 12}, span{n, n}
		s.aim(s.randomBall(0), 1)
		s.speeds = span{n - 1, n - 1}
		s.gather(0, 1, 1, anyParity)
		s.speeds = span{n + 1, n + 1}
		s.gather(0, 1, 1, anyParity)
	default:
		for range at(r, level, span{1, 2}, span{1, 6}, span{5, 40}) {
			size := s.draw(2, 4)
			s.mass = span{1, 4 / size}
			s.gather(s.randomCell(), s.draw(1, min(k, 3)), size, anyParity)
		}
	}
	return s.done()
}

func maxN(r *rand.Rand, level fuzz.Level) input {
	n := sim.OneOf(r, fireball.MaxN, fireball.MaxN, fireball.MaxN, fireball.MaxN-1)
	s := newStage(r, n, at(r, level, span{1, 2}, span{2, 4}, span{5, 50}, largestK))
	s.mass = sim.OneOf(r, span{3, 60}, anyMass)
	for range at(r, level, span{1, 2}, span{3, 6}, span{10, 30}) {
		edge := func() int { return sim.OneOf(r, 1, n, n, n-1, s.draw(1, n)) }
		cell := cellOf(n, ball{Row: edge(), Col: edge()})
		if s.chance(3) {
			s.put(s.randomBall(cell))
		}
		s.gather(cell, 1, s.draw(2, 3), s.randomParity())
		if s.K >= 2 {
			s.witness(2)
		}
	}
	return s.done()
}

// fullGrid is heavy enough to last the five turns in which the population peaks.
func fullGrid(r *rand.Rand, level fuzz.Level) input {
	n := at(r, level, span{4, 6}, span{7, 16}, largestN)
	s := newStage(r, n, at(r, level, span{1, 8}, span{4, 8}, span{5, 9}, largestK))
	if !s.chance(4) || level > fuzz.Small {
		s.mass = heavyMass
	}
	if level < fuzz.Extreme {
		s.speeds = span{1, min(2*n, 12)}
	}
	s.fill(s.randomBall)
	return s.done()
}

func (s *stage) fill(ballOn func(cell int) ball) {
	for cell := range s.N * s.N {
		s.put(ballOn(cell))
	}
}

func pileUp(r *rand.Rand, level fuzz.Level) input {
	n := at(r, level, span{4, 10}, sim.OneOf(r, span{11, 49}, largestN, largestN), largestN)
	s := newStage(r, n, at(r, level, span{2, 3}, span{2, 2}, span{2, 6}, span{10, 60}))
	s.mass = sim.OneOf(r, heavyMass, heavyMass, anyMass, s.mass)
	s.speeds = sim.OneOf(r, span{1, n}, span{fireball.MaxSpeed - n, fireball.MaxSpeed})
	count := sim.OneOf(r, 4*n, 4*n, s.draw(n, 4*n))
	cell, p := s.randomCell(), s.randomParity()
	s.gather(cell, 1, count, p)
	if p != anyParity && s.chance(3) {
		s.gather(cell, 1, 1, 1-p) // one of the other parity, to be lost in a wrong count
	}
	for range s.draw(1, 3) {
		s.witness(2)
	}
	return s.done()
}

// longRun keeps collisions coming. After N quiet turns there are no more, so a
// late one needs a chain: on an odd grid, four pieces meet again after at most N
// turns and keep 4/5 of their mass, which lasts for some 35 meetings.
func longRun(r *rand.Rand, level fuzz.Level) input {
	n := at(r, level, span{4, 9}, span{4, 19}, sim.OneOf(r, span{31, 31}, span{37, 37}), span{47, 49})
	k := at(r, level, span{5, 40}, span{30, 30 * n}, largestK)
	if level == fuzz.Focused && r.IntN(2) == 0 {
		n, k = span{4, 5}.draw(r), sim.OneOf(r, fireball.MaxK, fireball.MaxK-1)
	}
	if level >= fuzz.Large || n > 5 && r.IntN(4) != 0 {
		n |= 1
	}
	s := newStage(r, n, k)
	s.mass, s.speeds = heavyMass, span{1, 5}
	if level < fuzz.Large {
		s.speeds = span{1, n}
	}
	first := s.draw(1, n-1)
	if k%n != 0 && s.chance(2) {
		first = k % n // which puts a meeting on the last turn
	}
	s.gather(s.randomCell(), min(first, k), at(r, level, span{2, 4}, span{2, 8}, span{24, 40}), s.randomParity())
	if level < fuzz.Large {
		s.scatter(len(s.Fireballs) + r.IntN(3))
	}
	return s.done()
}

func convoy(r *rand.Rand, level fuzz.Level) input {
	n := at(r, level, span{4, 6}, sim.OneOf(r, span{7, 20}, span{7, 20}, span{7, 20}, largestN), largestN)
	s := newStage(r, n, at(r, level, span{1, 12}, span{1, 3}, span{20, 60}, largestK))
	leader := s.randomBall(0)
	switch {
	case level == fuzz.Extreme:
		leader.Speed = s.draw(990, fireball.MaxSpeed)
	case level > fuzz.Small:
		leader.Speed = s.draw(1, 3)
	}
	if level > fuzz.Small {
		s.mass = sim.OneOf(r, anyMass, span{fireball.MaxMass, fireball.MaxMass})
	}
	if level < fuzz.Extreme && s.chance(3) {
		s.scatter(1) // a stray, which breaks the convoy up
	}
	s.fill(func(cell int) ball {
		f := s.randomBall(cell)
		f.Speed, f.Dir = leader.Speed, leader.Dir
		return f
	})
	return s.done()
}
