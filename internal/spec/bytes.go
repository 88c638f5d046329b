package spec

import (
	"bytes"
	"math/bits"
	"math/rand/v2"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
)

// This file turns a fuzzer's bytes into an input, and back. Each choice takes one byte,
// or a few, so that changing a byte changes one value. A choice is counted from its
// simplest value, which is also what it gets once the bytes run out.

// The meanings of a choice's first byte, each from its constant up to the next.
const (
	codeSmall   = 0   // that far from the simplest
	codeHigh    = 200 // at or just below the highest; for a size, a medium one
	codeLow     = 216 // at or just above the lowest; for a size, a medium one
	codeExact   = 224 // the next bytes give any value; for a size, a medium one
	codeAnySize = 250 // the same, for a size too
	codeHighest = 252
	codeRun     = 254 // the next two bytes count choices that are all the simplest

	// smallSizes is how many sizes the small codes go round. Random bytes then mostly give
	// quick cases, and one size in forty is large.
	smallSizes = 10
	maxRun     = 1<<16 - 1
)

// A choice is one of last+1 things, of which the one at the index simplest is so.
type choice struct {
	last, simplest uint
	isSize         bool
}

func valueChoice(f *field, allowed set) choice {
	return choice{allowed.last(), allowed.index(f.simplest(allowed)), f.parameter != nil}
}

// wrap returns the index that is k after the simplest, going round.
func (c choice) wrap(k uint) uint {
	if k > c.last {
		k %= c.last + 1
	}
	if k > c.last-c.simplest {
		return k - (c.last - c.simplest) - 1
	}
	return c.simplest + k
}

func (c choice) width() int { return (bits.Len(c.last) + 7) / 8 }

type decoder struct {
	rest []byte
	run  uint
}

func (d *decoder) take(n int) (v uint) {
	n = min(n, len(d.rest))
	for k, b := range d.rest[:n] {
		v |= uint(b) << (8 * k)
	}
	d.rest = d.rest[n:]
	return v
}

func (d *decoder) index(c choice) uint {
	if c.last == 0 {
		return 0
	} else if d.run > 0 {
		d.run--
		return c.simplest
	}
	switch code := d.take(1); {
	case code >= codeRun:
		d.run = max(d.take(2), 1) - 1
		return c.simplest
	case code >= codeHighest:
		return c.last
	case code >= codeAnySize, code >= codeExact && !c.isSize:
		return c.wrap(d.take(c.width()))
	case c.isSize && code >= codeHigh:
		return c.wrap(smallSizes + code - codeHigh)
	case c.isSize:
		return c.wrap(code % smallSizes)
	case code >= codeLow:
		return min(code%2, c.last)
	case code >= codeHigh:
		return c.last - min(code%4, c.last)
	default:
		return c.wrap(code - codeSmall)
	}
}

func (d *decoder) value(_ *filler, f *field, allowed set) int {
	return allowed.at(d.index(valueChoice(f, allowed)))
}

func (d *decoder) length(_ *filler, _ *axis, lo, hi int) int {
	return lo + int(d.index(choice{last: uint(hi - lo), isSize: true}))
}

func (d *decoder) alternative(_ *filler, st *stmt) int {
	return int(d.index(choice{last: uint(len(st.alternatives) - 1)}))
}

// decode turns any bytes into a valid input.
func (s *Spec) decode(code []byte) Value {
	r := rand.New(rand.NewPCG(0, 0))
	if v, ok := s.newFiller(&decoder{rest: code}, r).fill(nil); ok {
		return v
	}
	seed := 0
	for _, b := range code {
		seed = mix(seed, int(b))
	}
	return s.generate(rand.New(rand.NewPCG(uint64(seed), 0)), families[uint(seed)%uint(len(families))], fuzz.Small)
}

// An encoder is the source that gives an input's own choices, and writes them down.
type encoder struct {
	*data
	code []byte
	run  int // choices of the simplest that are not written yet
}

func (e *encoder) write(c choice, index uint) {
	if c.last == 0 {
		return
	} else if index == c.simplest {
		e.run++
		return
	}
	for ; e.run > 3; e.run -= min(e.run, maxRun) {
		e.code = append(e.code, codeRun, byte(min(e.run, maxRun)), byte(min(e.run, maxRun)>>8))
	}
	e.code, e.run = append(e.code, bytes.Repeat([]byte{codeSmall}, e.run)...), 0
	k := index - c.simplest
	if index < c.simplest {
		k += c.last + 1
	}
	switch {
	case k < smallSizes, k < codeHigh && !c.isSize:
		e.code = append(e.code, byte(k))
	case index == c.last:
		e.code = append(e.code, codeHighest)
	default:
		e.code = append(e.code, codeAnySize)
		for n := range c.width() {
			e.code = append(e.code, byte(k>>(8*n)))
		}
	}
}

func (e *encoder) value(b *filler, f *field, allowed set) int {
	v := f.simplest(allowed)
	if column, item := e.values[f.id], b.at[f.axis.id]; item < len(column) {
		v = allowed.nearest(column[item])
	}
	e.write(valueChoice(f, allowed), allowed.index(v))
	return v
}

// lengthHere returns the length of the input's list of an axis, at a filler's position.
func (e *encoder) lengthHere(b *filler, a *axis) int {
	if parent := b.at[a.parent.id]; parent < e.items(a.parent) {
		from, to := e.inside(a, parent)
		return to - from
	}
	return 0
}

func (e *encoder) length(b *filler, a *axis, lo, hi int) int {
	n := min(max(e.lengthHere(b, a), lo), hi)
	e.write(choice{last: uint(hi - lo), isSize: true}, uint(n-lo))
	return n
}

func (e *encoder) alternative(b *filler, st *stmt) (chosen int) {
	for k, a := range st.alternatives {
		chosen += k * e.lengthHere(b, a)
	}
	e.write(choice{last: uint(len(st.alternatives) - 1)}, uint(chosen))
	return chosen
}

// encode is the inverse of decode, for any input that could be generated.
func encode(v Value) []byte {
	e := &encoder{data: v.data, code: []byte{}}
	v.data.spec.newFiller(e, rand.New(rand.NewPCG(0, 0))).fill(nil)
	return e.code
}
