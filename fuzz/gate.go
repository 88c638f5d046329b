package fuzz

import (
	"context"
	"hash/maphash"
)

// A Move offers smaller relatives of the best input to the gate, until it has no
// more or the gate is done. It must not change an input in place.
type Move[I any] func(g Gate[I])

// A Gate is all that a Move knows of the shrinker.
type Gate[I any] interface {
	// Best returns the smallest failing input so far.
	Best() I
	// Try makes a candidate the best, and reports true, if it is valid, strictly
	// smaller, not tried before, and fails in the same way.
	Try(candidate I) bool
	// Done reports that no more candidates will be tried.
	Done() bool
}

type gate[I Input[I]] struct {
	ctx     context.Context
	trial   Trial[I]
	size    func(I) Size
	promise func(I) error // may be nil

	best     *Finding[I]
	bestSize Size
	tried    map[uint64]bool
	hashSeed maphash.Seed

	move  string // the one at work
	moves map[string]MoveCount

	runs, maxRuns int
	err           error // what stopped the shrinking
	hung          bool  // a candidate left a goroutine stuck, and more would pile up
}

func (g *gate[I]) Best() I { return g.best.Input }

func (g *gate[I]) Done() bool { return g.runs >= g.maxRuns || g.err != nil || g.hung }

func (g *gate[I]) Try(candidate I) bool {
	if g.Done() || candidate.Validate() != nil || g.size(candidate).Compare(g.bestSize) >= 0 {
		return false
	}
	key := maphash.String(g.hashSeed, candidate.String())
	if g.tried[key] {
		return false
	}
	g.tried[key] = true
	f := g.run(candidate)
	gained := f.Repeats(g.best)
	count := g.moves[g.move]
	count.Runs++
	if gained {
		count.Gains++
		g.accept(f)
	}
	g.moves[g.move] = count
	return gained
}

// CountAs implements shrink.Counter.
func (g *gate[I]) CountAs(move string) { g.move = move }

func (g *gate[I]) run(in I) *Finding[I] {
	g.err = g.ctx.Err()
	if g.err != nil {
		return nil
	}
	if g.promise != nil && g.promise(in) != nil {
		return nil
	}
	g.runs++
	f, err := g.trial(g.ctx, in)
	g.err, g.hung = err, f != nil && f.Kind == Hang
	return f
}

func (g *gate[I]) accept(f *Finding[I]) { g.best, g.bestSize = f, g.size(f.Input) }
