package fuzz

import (
	"math/bits"
	"math/rand/v2"
	"strings"

	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
)

// A Level says how costly a generated input may be.
type Level int

// The levels, in order of cost.
const (
	Small   Level = iota // small dimensions, with values from the full range
	Focused              // one limit reached, and all else kept cheap
	Large                // one limit reached, and the others well on the way
	Extreme              // as costly as the family gets
)

// A Family generates valid inputs of one kind.
type Family[I any] struct {
	Name string
	// About says in a line what it aims at. AboutKo, which may be empty, says it in Korean.
	About, AboutKo string
	// Generate depends on r and the level alone.
	Generate func(r *rand.Rand, level Level) I
}

// A Case is one generated input.
type Case[I any] struct {
	Input  I
	Family string
	Level  Level
}

// A Stream is an endless, numbered list of generated cases. It takes its
// families in turn, and each family's members are small first.
type Stream[I any] struct {
	seed     int64
	families []Family[I]
	promise  func(I) error // may be nil
}

// Stream returns the cases for a seed, from one family, or from all if family is
// empty.
func (p *Problem[I, S]) Stream(seed int64, family string) (Stream[I], error) {
	p = p.withDefaults()
	if len(p.Families) == 0 {
		return Stream[I]{}, p.lacks(needInputs)
	}
	if family == "" {
		return Stream[I]{seed, p.Families, p.Promise}, nil
	}
	var names []string
	for i, f := range p.Families {
		if f.Name == family {
			return Stream[I]{seed, p.Families[i : i+1], p.Promise}, nil
		}
		names = append(names, f.Name)
	}
	return Stream[I]{}, i18n.Text{
		En: "%s has no family %q; its families are %s",
		Ko: "%s에는 %q라는 생성기가 없습니다. 쓸 수 있는 생성기: %s",
	}.Errorf(p.Name, family, strings.Join(names, ", "))
}

// opening is the levels of each family's first members.
var opening = [...]Level{
	Small, Small, Focused, Focused, Small, Small, Focused, Small,
	Large, Small, Focused, Small, Large, Small, Focused, Extreme,
}

// Opening returns how many cases it takes for every family to show every level.
func (s Stream[I]) Opening() int { return len(opening) * len(s.families) }

// Family returns the family of case n, without generating it.
func (s Stream[I]) Family(n int) string { return s.families[n%len(s.families)].Name }

// Level returns the level of case n, without generating it.
func (s Stream[I]) Level(n int) Level {
	// After the opening, costly members grow rare, or they would take all the time.
	switch member := n / len(s.families); {
	case member < len(opening):
		return opening[member]
	case member&(member+1) == 0 && bits.Len(uint(member))%2 == 0: // 63, 255, 1023, …
		return Extreme
	case member%64 == 40:
		return Large
	case member%4 == 2:
		return Focused
	}
	return Small
}

// Case returns case n, counted from 0. It depends on the seed and n alone.
func (s Stream[I]) Case(n int) Case[I] {
	family, level := &s.families[n%len(s.families)], s.Level(n)
	key := uint64(n / len(s.families))
	for _, c := range []byte(family.Name) {
		key = key*1_000_003 + uint64(c)
	}
	r := newRand(s.seed, key)
	const draws = 20 // at each level, before a smaller one is tried
	for try := range draws * (int(level) + 50) {
		in := family.Generate(r, max(Small, level-Level(try/draws)))
		if s.promise == nil || s.promise(in) == nil {
			return Case[I]{in, family.Name, level}
		}
	}
	panic("fuzz: the family " + family.Name + " never keeps the problem's Promise")
}

// newRand scrambles both numbers, so that neighbouring seeds and cases are unrelated.
func newRand(seed int64, key uint64) *rand.Rand {
	scramble := func(x uint64) uint64 {
		x = (x ^ x>>31) * 0x9e3779b97f4a7c15
		x = (x ^ x>>29) * 0xd6e8feb86659fd93
		return x ^ x>>32
	}
	high := scramble(uint64(seed) + 1)
	return rand.New(rand.NewPCG(high, scramble(high^key)))
}
