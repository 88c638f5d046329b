// Package bytecode maps a fuzzer's bytes to bounded numbers and back. Any bytes
// give numbers in range, every number has bytes, and random bytes mostly give
// small numbers.
package bytecode

// A Reader consumes bytes. Past their end it reads zeros.
type Reader struct {
	Rest []byte
}

// Byte returns the next byte.
func (r *Reader) Byte() int {
	if len(r.Rest) == 0 {
		return 0
	}
	b := r.Rest[0]
	r.Rest = r.Rest[1:]
	return int(b)
}

// A Value is a number that costs nothing when it is large, such as a mass. Half
// of all bytes give one of the Small lowest values, and the rest any value.
// Small is at most 128, and the range at most 32,768 wide.
type Value struct {
	Lo, Hi, Small int
}

// Read decodes one number.
func (v Value) Read(r *Reader) int {
	b := r.Byte()
	if b < 128 {
		return v.Lo + b%v.Small
	}
	return v.Lo + ((b-128)<<8|r.Byte())%(v.Hi-v.Lo+1)
}

// Append encodes one number.
func (v Value) Append(data []byte, n int) []byte {
	if n -= v.Lo; n < v.Small {
		return append(data, byte(n))
	}
	return append(data, byte(128+n>>8), byte(n))
}

// A Dimension is a number that makes an input slow when it is large, such as the
// side of a grid. Most bytes give one of the Small lowest values, and a few one
// of the Medium lowest. The whole range takes two exact bytes, so that a fuzzer
// visits it without being bogged down there. Medium is at most 240.
type Dimension struct {
	Lo, Hi, Small, Medium int
}

const (
	firstMedium = 240
	escape      = 0xf3 // not among the values that mutators favour, such as 0xff
)

// Read decodes one number.
func (d Dimension) Read(r *Reader) int {
	first := r.Byte()
	if first < firstMedium {
		return d.Lo + first%d.Small
	}
	if second := r.Byte(); first != escape || second != escape {
		return d.Lo + second%d.Medium
	}
	return d.Lo + (r.Byte()<<16|r.Byte()<<8|r.Byte())%(d.Hi-d.Lo+1)
}

// Append encodes one number.
func (d Dimension) Append(data []byte, n int) []byte {
	switch n -= d.Lo; {
	case n < d.Small:
		return append(data, byte(n))
	case n < d.Medium:
		return append(data, firstMedium, byte(n))
	}
	return append(data, escape, escape, byte(n>>16), byte(n>>8), byte(n))
}
