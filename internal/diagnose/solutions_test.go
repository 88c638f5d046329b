package diagnose_test

import (
	"slices"
	"strconv"
	"strings"
)

// These solutions share nothing with the problems' models. Each takes the names of the
// mistakes that it is to make.

type mistakes []string

func (m mistakes) has(name string) bool { return slices.Contains(m, name) }

// numbers reads an input, and gives 0 once it has ended, as scanf leaves a global.
func numbers(input string) func() int {
	tokens := strings.Fields(input)
	return func() (n int) {
		if len(tokens) > 0 {
			n, _ = strconv.Atoi(tokens[0])
			tokens = tokens[1:]
		}
		return n
	}
}

type ball struct{ r, c, m, s, d int }

func fireballWith(bugs ...string) program {
	bug := mistakes(bugs).has
	dr, dc := [8]int{-1, -1, 0, 1, 1, 1, 0, -1}, [8]int{0, 1, 1, 1, 0, -1, -1, -1}
	if bug("direction 5") {
		dc[5] = 1
	}
	return func(input string) string {
		next := numbers(input)
		n, count, k := next(), next(), next()
		if bug("K before M") {
			count, k = k, count
		}
		balls := make([]ball, count)
		for i := range balls {
			b := ball{next() - 1, next() - 1, next(), next(), next()}
			switch {
			case bug("c before r"):
				b.r, b.c = b.c, b.r
			case bug("s before m"):
				b.m, b.s = b.s, b.m
			case bug("s d m"):
				b.m, b.s, b.d = b.d, b.m, b.s%8
			case bug("cells from 0"):
				_, _ = make([]int, n)[b.r+1], make([]int, n)[b.c+1]
			case bug("speed mod 2N"):
				b.s %= 2 * n
			case bug("array of 50"):
				_ = make([]int, 50)[n]
			}
			balls[i] = b
		}
		if bug("one turn short") {
			k--
		}
		left := balls
		for range k {
			for i := range balls {
				b := &balls[i]
				b.r, b.c = (b.r+dr[b.d]*b.s)%n, (b.c+dc[b.d]*b.s)%n
				if bug("negative row") && b.r < 0 {
					panic("index")
				}
				if bug("mirrored column") {
					b.c = max(b.c, -b.c)
				}
				b.r, b.c = (b.r+n)%n, (b.c+n)%n
			}
			left = mergeAll(balls, n, bug)
			if bug("array of N² balls") && len(left) > n*n {
				panic("index")
			}
			if len(left) > 0 || !bug("stale list, right answer") {
				balls = left
			}
		}
		total := 0
		for _, b := range left {
			total += b.m
		}
		return strconv.Itoa(total)
	}
}

func mergeAll(balls []ball, n int, bug func(string) bool) (left []ball) {
	slices.SortStableFunc(balls, func(a, b ball) int { return (a.r-b.r)*n + a.c - b.c })
	oddSoFar, allSoFar, carried := 0, 0, ball{}
	for from, to := 0, 0; from < len(balls); from = to {
		for to < len(balls) && balls[to].r == balls[from].r && balls[to].c == balls[from].c {
			to++
		}
		here, at := balls[from:to], balls[from]
		if len(here) == 1 || at.r == n-1 && bug("row N") || at.c == n-1 && bug("column N") || len(here) > 2 && bug("only pairs merge") {
			left = append(left, here...)
			continue
		}
		mass, speed, odd, all := 0, 0, 0, len(here)
		for _, b := range here {
			mass, speed, odd = mass+b.m, speed+b.s, odd+b.d%2
		}
		oddSoFar, allSoFar = oddSoFar+odd, allSoFar+all
		if bug("counts not reset") {
			odd, all = oddSoFar, allSoFar
		}
		if bug("sums not reset") {
			mass, speed = mass+carried.m, speed+carried.s
			carried = ball{m: mass / 5, s: speed / len(here)}
		}
		straight := odd == 0 || odd == all
		switch {
		case bug("parity sum"), bug("parity sum of three") && all == 3:
			straight = odd%2 == 0
		case bug("all odd is mixed"):
			straight = odd == 0
		case bug("sets swapped"):
			straight = !straight
		}
		at.m, at.s, at.d = mass/5, speed/len(here), 1
		switch {
		case bug("speed rounded"):
			at.s = (speed + len(here)/2) / len(here)
		case bug("mass rounded"):
			at.m = (mass + 2) / 5
		case bug("mass capped"):
			at.m = min(at.m, 1000)
		}
		if straight {
			at.d = 0
		}
		for ; at.d < 8 && (at.m > 0 || bug("mass 0 stays")); at.d += 2 {
			left = append(left, at)
		}
	}
	return left
}

// A share is a percentage at a row and column from the emptied cell. That of α is 0.
type share struct{ r, c, percent int }

// A table has the shares for heading left, down, right and up.
type table [4][10]share

func rightTable() (t table) {
	t[0] = [10]share{{0, -2, 5}, {-1, -1, 10}, {1, -1, 10}, {-1, 0, 7}, {1, 0, 7}, {-2, 0, 2}, {2, 0, 2}, {-1, 1, 1}, {1, 1, 1}, {0, -1, 0}}
	for h := 1; h < 4; h++ {
		for i, s := range t[h-1] {
			t[h][i] = share{-s.c, s.r, s.percent}
		}
	}
	return t
}

func tornadoWith(edit func(*table), bugs ...string) program {
	bug, shares := mistakes(bugs).has, rightTable()
	if edit != nil {
		edit(&shares)
	}
	return func(input string) string {
		next := numbers(input)
		n, lost := next(), 0
		sand := make([]int, n*n)
		for i := range sand {
			if bug("transposed") {
				i = i%n*n + i/n
			}
			sand[i] = next()
		}
		r, c := n/2, n/2
		for leg := 0; r+c > 0; leg++ {
			for range min(leg/2+1, n-1) {
				r, c = r+[]int{0, 1, 0, -1}[leg%4], c+[]int{-1, 0, 1, 0}[leg%4]
				whole, rest := sand[r*n+c], sand[r*n+c]
				if whole == 0 || r+c == 0 && bug("one step short") {
					continue
				}
				for i, s := range shares[leg%4] {
					amount, y, x := whole*s.percent/100, r+s.r, c+s.c
					switch {
					case i == 9:
						amount = rest
					case bug("rounded"):
						amount = (whole*s.percent + 50) / 100
					case bug("from what is left"):
						amount = rest * s.percent / 100
					}
					switch rest -= amount; {
					case y >= 0 && x >= 0 && y < n && x < n:
						sand[y*n+x] += amount
						if bug("cells capped") {
							sand[y*n+x] = min(sand[y*n+x], 1000)
						}
					case i == 9 && bug("alpha not counted"), x >= n && bug("right edge not counted"):
					default:
						lost += amount
					}
				}
			}
		}
		return strconv.Itoa(lost)
	}
}
