// Package textshrink shrinks an input that has no description, only a validator. It
// guesses which numbers count lines, tokens or columns, edits the count along with
// what it counts, and lets the validator decide whether the guess was right.
package textshrink

import (
	"context"
	"hash/maphash"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/shrink"
)

// An Input is a text of unknown structure.
type Input struct {
	Text string
	// Source names the generator and seed that printed it. An edit clears it.
	Source string
}

func (in Input) String() string { return in.Text }

// Clone returns in, which shares nothing that can change.
func (in Input) Clone() Input { return in }

// Validate returns nil. The moves ask the validator themselves, and only about
// candidates that are new and smaller, since each question starts a process.
func (in Input) Validate() error { return nil }

// Size orders inputs by their tokens, then their letters, then their values.
func Size(in Input) fuzz.Size {
	var tokens, letters, magnitude, spelling int
	for token := range strings.FieldsSeq(in.Text) {
		tokens++
		if v, ok := integer(token); ok {
			magnitude = min(magnitude, math.MaxInt-abs(v)) + abs(v)
			continue
		}
		for _, r := range token {
			letters++
			spelling += rank(r)
		}
	}
	return fuzz.Size{Shape: [3]int{tokens, strings.Count(in.Text, "\n")}, Values: [4]int{len(in.Text), letters, magnitude, spelling}}
}

// Validating costs about as much for each start of a process as for this many bytes,
// and one shrink may spend this much on it: some 10,000 small texts, or 200 of 1 MB.
const (
	startCost = 20_000
	allowance = 200_000_000
)

// A Shrinker holds what one shrink has learned.
type Shrinker struct {
	// Valid asks the validator. If it is nil, nothing vouches for an edit, and none is made.
	Valid func(text string) bool
	// Fresh, if not nil, returns other generated inputs, for when edits stall.
	Fresh func() []Input

	ctx      context.Context
	spent    int
	verdicts map[uint64]bool
	hashSeed maphash.Seed
	fresh    []Input
}

// Problem returns what the engine needs to shrink one input, until ctx ends.
func (s *Shrinker) Problem(ctx context.Context) *fuzz.Problem[Input, struct{}] {
	s.ctx, s.verdicts, s.hashSeed = ctx, map[uint64]bool{}, maphash.MakeSeed()
	p := &fuzz.Problem[Input, struct{}]{Size: Size, Below: func(*rand.Rand, Input) (Input, bool) { return Input{}, false }}
	if s.Valid != nil {
		p.Reshape = s.moves((*editor).cutLarge, (*editor).deleteTests, (*editor).deleteCounted, (*editor).contractEdges, (*editor).deleteLines, (*editor).deleteTokens, (*editor).deleteSingly)
		p.Polish = s.moves((*editor).deleteLetters, (*editor).rankNumbers, (*editor).resetNumbers, (*editor).lowerNumbers, (*editor).resetLetters)
	}
	p.Polish = append(p.Polish, s.regenerate)
	return p
}

// Exhausted reports whether edits stopped because validating them cost too much.
func (s *Shrinker) Exhausted() bool { return s.spent >= allowance }

func (s *Shrinker) moves(edits ...func(*editor)) (moves []fuzz.Move[Input]) {
	for _, edit := range edits {
		moves = append(moves, func(g fuzz.Gate[Input]) {
			shrink.Announce(g, edit)
			if e := (&editor{Shrinker: s, gate: g}); !e.done() {
				e.load()
				edit(e)
			}
		})
	}
	return moves
}

// regenerate tries the fresh inputs from the smallest up, so that the first to fail
// is the best of them.
func (s *Shrinker) regenerate(g fuzz.Gate[Input]) {
	if s.Fresh != nil && !g.Done() {
		s.fresh, s.Fresh = s.Fresh(), nil
		sizes := map[Input]fuzz.Size{}
		for _, in := range s.fresh {
			sizes[in] = Size(in)
		}
		slices.SortStableFunc(s.fresh, func(a, b Input) int { return sizes[a].Compare(sizes[b]) })
	}
	for best := Size(g.Best()); len(s.fresh) > 0 && !g.Done() && Size(s.fresh[0]).Compare(best) < 0; {
		in := s.fresh[0]
		s.fresh = s.fresh[1:]
		if (s.Valid == nil || s.Valid(in.Text)) && g.Try(in) {
			return
		}
	}
}

// An editor is one move at work on the best input so far.
type editor struct {
	*Shrinker
	gate fuzz.Gate[Input]
	doc  document
	size fuzz.Size
}

func (e *editor) load() { e.doc, e.size = parse(e.gate.Best().Text), Size(e.gate.Best()) }

func (e *editor) done() bool { return e.Exhausted() || e.ctx.Err() != nil || e.gate.Done() }

// valid remembers the validator's verdicts.
func (e *editor) valid(text string) bool {
	if e.done() {
		return false
	}
	e.spent += len(text)
	key := maphash.String(e.hashSeed, text)
	verdict, known := e.verdicts[key]
	if !known {
		e.spent += startCost
		verdict = e.Valid(text)
		e.verdicts[key] = verdict
	}
	return verdict
}

func (e *editor) allows(d document) bool { return e.valid(d.String()) }

// try offers the first of some candidates that is smaller and valid. If that still
// fails, it becomes the editor's document.
func (e *editor) try(candidates ...document) bool {
	for _, d := range candidates {
		in := Input{Text: d.String()}
		if Size(in).Compare(e.size) >= 0 {
			e.spent += len(in.Text)
		} else if e.valid(in.Text) {
			if !e.gate.Try(in) {
				return false
			}
			e.load()
			return true
		}
	}
	return false
}
