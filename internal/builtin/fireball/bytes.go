package fireball

import (
	"github.com/sharkfuzz/sharkfuzz/internal/bytecode"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
)

var (
	nCode     = bytecode.Dimension{Lo: fireball.MinN, Hi: fireball.MaxN, Small: 3, Medium: fireball.MaxN - fireball.MinN + 1}
	kCode     = bytecode.Dimension{Lo: 1, Hi: fireball.MaxK, Small: 6, Medium: 60}
	massCode  = bytecode.Value{Lo: 1, Hi: fireball.MaxMass, Small: 32}
	speedCode = bytecode.Value{Lo: 1, Hi: fireball.MaxSpeed, Small: 12}
)

func cellCode(n int) bytecode.Value { return bytecode.Value{Hi: n*n - 1, Small: min(n*n, 128)} }

// joins is set in a record's first byte if it lands where the one before did.
const joins = 8

// decode reads N, K, and then a fireball for as long as there are bytes. A record
// names the cell where its fireball lands on turn 1, not where it starts, so
// collisions are common and survive a change of speed or direction.
func decode(data []byte) input {
	r := &bytecode.Reader{Rest: data}
	b := newBoard(nCode.Read(r), kCode.Read(r))
	for landing := 0; len(r.Rest) > 0 && !b.full(); {
		head := r.Byte()
		if head&joins == 0 {
			landing = cellCode(b.N).Read(r)
		}
		f := onCell(b.N, ball{Dir: head % 8, Mass: massCode.Read(r), Speed: speedCode.Read(r)}, landing)
		if !b.steer(f) {
			b.putNear(f)
		}
	}
	return b.input
}

func encode(in input) []byte {
	data := kCode.Append(nCode.Append(nil, in.N), in.K)
	for _, f := range in.Fireballs {
		data = cellCode(in.N).Append(append(data, byte(f.Dir)), cellOf(in.N, move(in.N, f)))
		data = speedCode.Append(massCode.Append(data, f.Mass), f.Speed)
	}
	return data
}
