package fireball

import "github.com/sharkfuzz/sharkfuzz/problem/fireball"

// A code maps a fuzzer's bytes to a number from lo to hi. Any bytes give one, and
// every number has bytes. A byte below escape is one of the few lowest numbers, and
// any other starts two bytes that reach the whole range.
type code struct{ lo, hi, few, escape int }

// A large N or K makes an input slow, so few bytes lead there. A large value costs nothing.
var (
	nCode     = code{fireball.MinN, fireball.MaxN, 3, 240}
	kCode     = code{1, fireball.MaxK, 6, 248}
	massCode  = code{1, fireball.MaxMass, 32, 128}
	speedCode = code{1, fireball.MaxSpeed, 12, 128}
)

func cellCode(n int) code { return code{0, n*n - 1, min(n*n, 128), 128} }

// A reader consumes bytes. Past their end it reads zeros.
type reader []byte

func (r *reader) byte() (b int) {
	if len(*r) > 0 {
		b, *r = int((*r)[0]), (*r)[1:]
	}
	return b
}

func (r *reader) number(c code) int {
	first := r.byte()
	if first < c.escape {
		return c.lo + first%c.few
	}
	return c.lo + ((first-c.escape)<<8|r.byte())%(c.hi-c.lo+1)
}

func (c code) append(data []byte, n int) []byte {
	n -= c.lo
	if n < c.few {
		return append(data, byte(n))
	}
	return append(data, byte(c.escape+n>>8), byte(n))
}

// joins is set in a record's first byte if it lands where the one before did.
const joins = 8

// decode reads N, K, and then a fireball for as long as there are bytes. A record
// names the cell where its fireball lands on turn 1, not where it starts, so
// collisions are common and survive a change of speed or direction.
func decode(data []byte) input {
	r := reader(data)
	b := newBoard(r.number(nCode), r.number(kCode))
	for landing := 0; len(r) > 0 && !b.full(); {
		head := r.byte()
		if head&joins == 0 {
			landing = r.number(cellCode(b.N))
		}
		f := onCell(b.N, ball{Dir: head % 8, Mass: r.number(massCode), Speed: r.number(speedCode)}, landing)
		if !b.steer(f) {
			b.putNear(f)
		}
	}
	return b.input
}

func encode(in input) []byte {
	data := kCode.append(nCode.append(nil, in.N), in.K)
	for _, f := range in.Fireballs {
		data = cellCode(in.N).append(append(data, byte(f.Dir)), cellOf(in.N, move(in.N, f)))
		data = speedCode.append(massCode.append(data, f.Mass), f.Speed)
	}
	return data
}
