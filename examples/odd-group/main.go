// This solution to BOJ 20056 (fireball) passes every official sample, and is
// wrong. Run sharkfuzz check on it to see why.
package main

import (
	"bufio"
	"fmt"
	"os"
	"sort"
)

type fireball struct{ r, c, m, s, d int }

var (
	dr = [8]int{-1, -1, 0, 1, 1, 1, 0, -1}
	dc = [8]int{0, 1, 1, 1, 0, -1, -1, -1}
)

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, m, k int
	fmt.Fscan(in, &n, &m, &k)
	list := make([]fireball, m)
	for i := range list {
		f := &list[i]
		fmt.Fscan(in, &f.r, &f.c, &f.m, &f.s, &f.d)
	}
	for turn := 0; turn < k; turn++ {
		for i := range list {
			f := &list[i]
			f.r = ((f.r-1+dr[f.d]*f.s)%n+n)%n + 1
			f.c = ((f.c-1+dc[f.d]*f.s)%n+n)%n + 1
		}
		sort.SliceStable(list, func(i, j int) bool { return list[i].r*n+list[i].c < list[j].r*n+list[j].c })
		list = merge(list)
	}
	total := 0
	for _, f := range list {
		total += f.m
	}
	fmt.Println(total)
}

func sameCell(a, b fireball) bool { return a.r == b.r && a.c == b.c }

func merge(list []fireball) []fireball {
	var pieces []fireball
	for i, j := 0, 0; i < len(list); i = j {
		mass, speed, odd := 0, 0, 0
		for ; j < len(list) && sameCell(list[i], list[j]); j++ {
			mass, speed, odd = mass+list[j].m, speed+list[j].s, odd+list[j].d%2
		}
		count, d := j-i, 1
		if odd == 0 || odd == count {
			d = 0
		}
		for ; count > 1 && mass >= 5 && d < 8; d += 2 {
			pieces = append(pieces, fireball{list[i].r, list[i].c, mass / 5, speed / count, d})
		}
	}

	// Remove the fireballs that merged.
	var left []fireball
	for i := 0; i < len(list); i++ {
		if i+1 < len(list) && sameCell(list[i], list[i+1]) {
			i++
		} else {
			left = append(left, list[i])
		}
	}
	return append(left, pieces...)
}
