package tornado

import "github.com/sharkfuzz/sharkfuzz/problem/tornado"

// A pile is a cell with sand, by its indexes in Input.Sand.
type pile struct{ r, c, amount int }

// piles lists the cells with sand in reading order.
func piles(in input) []pile {
	var list []pile
	for r, row := range in.Sand {
		for c, amount := range row {
			if amount > 0 {
				list = append(list, pile{r, c, amount})
			}
		}
	}
	return list
}

// withPiles returns an n×n input that holds the piles.
func withPiles(n int, list []pile) input {
	in := tornado.New(n)
	for _, p := range list {
		pour(in, p.r, p.c, p.amount)
	}
	return in
}

// pour sets a cell's sand, unless it is the centre.
func pour(in input, r, c, amount int) {
	if mid := in.N() / 2; r != mid || c != mid {
		in.Sand[r][c] = amount
	}
}
