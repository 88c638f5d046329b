package tornado

import (
	"github.com/sharkfuzz/sharkfuzz/internal/bytecode"
	"github.com/sharkfuzz/sharkfuzz/problem/tornado"
)

var (
	radiusCode = bytecode.Dimension{Lo: tornado.MinN / 2, Hi: tornado.MaxN / 2, Small: 4, Medium: 12}
	gapCode    = bytecode.Dimension{Hi: tornado.MaxN * tornado.MaxN, Small: 4, Medium: 240}
	amountCode = bytecode.Value{Lo: 1, Hi: tornado.MaxSand, Small: 128}
)

// decode reads N, and then for as long as there are bytes a number of cells to
// skip and an amount. A few bytes can so describe a large grid.
func decode(data []byte) input {
	r := &bytecode.Reader{Rest: data}
	n := 2*radiusCode.Read(r) + 1
	in := tornado.New(n)
	for cell := -1; len(r.Rest) > 0; {
		cell = (cell + 1 + gapCode.Read(r)) % (n * n)
		pour(in, cell/n, cell%n, amountCode.Read(r))
	}
	return in
}

func encode(in input) []byte {
	data, last := radiusCode.Append(nil, in.N()/2), -1
	for _, p := range piles(in) {
		cell := p.r*in.N() + p.c
		data, last = amountCode.Append(gapCode.Append(data, cell-last-1), p.amount), cell
	}
	return data
}
