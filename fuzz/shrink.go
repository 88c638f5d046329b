package fuzz

import (
	"cmp"
	"context"
	"hash/maphash"
	"math/rand/v2"

	"github.com/sharkfuzz/sharkfuzz/internal/shrink"
)

// ShrinkOptions bound shrinking. The zero value suits subjects that run in this
// process.
type ShrinkOptions struct {
	Seed int64
	// MaxRuns bounds the trials, 20,000 by default. It is a count rather than a
	// time so that the result repeats.
	MaxRuns int
}

// Shrunk is the result of shrinking.
type Shrunk[I any] struct {
	Finding  *Finding[I] // the smallest found; never nil
	Runs     int
	CutShort bool // shrinking stopped before it ran out of ideas
	// Moves shows which moves paid. Each goes by the name of its function.
	Moves map[string]MoveCount
}

// A MoveCount is how many runs a move took, and how many of them gave a smaller input.
type MoveCount struct{ Runs, Gains int }

// Shrink looks for a smaller input on which the same subject fails in the same
// way. From a wrong state it goes on to a wrong answer if it can reach one, even
// on a larger input. A hang is returned as it is, since each try would leave a
// goroutine running. With an error, ctx's included, comes the best so far.
func (p *Problem[I, S]) Shrink(ctx context.Context, start *Finding[I], trial Trial[I], opts ShrinkOptions) (Shrunk[I], error) {
	p = p.withDefaults()
	g := &gate[I]{
		ctx: ctx, trial: trial, size: p.Size, promise: p.Promise,
		moves: map[string]MoveCount{}, tried: map[uint64]bool{}, hashSeed: maphash.MakeSeed(),
		maxRuns: cmp.Or(opts.MaxRuns, 20_000), hung: start.Kind == Hang,
	}
	g.accept(start)
	s := shrinker[I, S]{p, g, newRand(opts.Seed, 0), opts.Seed}
	if start.Kind == WrongState {
		s.reachAnswer()
	}
	s.shrink()
	return Shrunk[I]{g.best, g.runs, g.Done(), g.moves}, g.err
}

type shrinker[I Input[I], S any] struct {
	problem *Problem[I, S]
	*gate[I]
	rand *rand.Rand
	seed int64
}

// shrink goes from cheap to costly, and starts again after any gain. The long
// fresh search comes last, so that a shrink that is cut short has small values.
func (s *shrinker[I, S]) shrink() {
	// The quick search is repeated after every gain, so it gets a small part of the runs.
	// The long one gets half, since a rare smallest shape can take over a thousand tries.
	quick, long := s.maxRuns/64, min(s.maxRuns/2, 2500)
	if most := s.problem.BelowTries; most > 0 {
		quick, long = 0, min(long, most)
	}
	for !s.Done() {
		s.exhaust(s.problem.Reshape)
		if s.searchBelow(quick) {
			continue
		}
		before := s.bestSize
		s.exhaust(s.problem.Polish)
		if s.bestSize == before && !s.searchBelow(long) {
			return
		}
	}
}

// exhaust repeats the moves until none helps. A move is tried only when all
// before it, which are cheaper, have stalled.
func (s *shrinker[I, S]) exhaust(moves []Move[I]) {
	for i := 0; i < len(moves) && !s.Done(); i++ {
		before := s.bestSize
		shrink.Announce(s.gate, moves[i])
		moves[i](s.gate)
		if s.bestSize.CompareShape(before) < 0 {
			i = -1
		}
	}
}

// searchBelow tries fresh inputs of a smaller shape. Any one change tends to
// break a collision, so moves stall where a search from scratch does not.
func (s *shrinker[I, S]) searchBelow(tries int) bool {
	s.CountAs("Below")
	for i := 0; i < tries && !s.Done(); i++ {
		candidate, ok := s.problem.Below(s.rand, s.Best())
		if !ok {
			return false
		}
		if s.Try(candidate) {
			return true
		}
	}
	return false
}

// reachAnswer looks for a wrong answer from the subject whose state is wrong,
// because an input with the right answer is no use to a judge: first among
// relatives of the reshaped input, then among generated ones.
func (s *shrinker[I, S]) reachAnswer() {
	s.exhaust(s.problem.Reshape)
	stream := Stream[I]{s.seed, s.problem.Families, s.promise}
	tries := s.maxRuns / 32 // of each kind: few, since some wrong states never reach the answer
	for i := 0; i < 2*tries && s.best.Kind == WrongState && !s.Done(); i++ {
		var candidate I
		switch n := i - tries; {
		case n < 0 && s.problem.Vary != nil:
			candidate = s.problem.Vary(s.rand, s.Best())
		case n >= 0 && len(stream.families) > 0 && stream.Level(n) <= Focused:
			candidate = stream.Case(n).Input
		default:
			continue
		}
		if f := s.run(candidate); f.Repeats(s.best) && f.Kind == WrongAnswer {
			s.accept(f)
			clear(s.tried)
		}
	}
}
