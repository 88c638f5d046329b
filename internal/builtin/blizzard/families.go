package blizzard

import (
	"math/rand/v2"
	"slices"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/problem/blizzard"
)

var families = []fuzz.Family[input]{
	{Name: "tiny", Generate: tiny, About: "N ≤ 5 and M ≤ 3, from no marbles to a full grid", AboutKo: "N ≤ 5, M ≤ 3이고 구슬은 0개부터 가득 찰 때까지"},
	{Name: "random", Generate: plain(func(r *rand.Rand, cells int) []int { return marbles(r, r.IntN(cells*3/2), 3, 3) }),
		About: "runs of one to three, on any part of the grid", AboutKo: "1~3개씩 연속한 구슬이 격자의 일부나 전부를 채운 입력"},
	{Name: "full-grid", Generate: plain(func(r *rand.Rand, cells int) []int { return marbles(r, cells, 3, 1+r.IntN(2)) }),
		About: "short runs on every cell, so that the line overflows", AboutKo: "짧은 그룹이 모든 칸을 채워서 변화한 구슬이 넘치는 입력"},
	{Name: "few", Generate: plain(func(r *rand.Rand, _ int) []int { return marbles(r, r.IntN(3)*r.IntN(4), 3, 3) }),
		About: "no marbles or a handful, so that casts hit empty cells", AboutKo: "구슬이 없거나 몇 개뿐이어서 파편이 빈 칸에 떨어지는 입력"},
	{Name: "long-runs", Generate: explosive(2, 1),
		About: "a first cast that sets off many runs at once, which then join into long ones", AboutKo: "첫 시전에 여러 곳이 동시에 폭발하고, 남은 구슬이 길게 이어지는 입력"},
	{Name: "chain", Generate: explosive(3, 8),
		About: "one explosion that sets off the next, up to hundreds, and may leave no marble", AboutKo: "폭발이 수백 번까지 이어지고, 구슬이 모두 없어지기도 하는 입력"},
	{Name: "meeting", Generate: meeting,
		About: "two chains that reach the hit between them in the same wave, or one wave apart", AboutKo: "두 연쇄 폭발이 그 사이의 파괴된 칸에 동시에, 또는 한 번 차이로 닿는 입력"},
}

type generator = func(*rand.Rand, fuzz.Level) input

func tiny(r *rand.Rand, _ fuzz.Level) input {
	n := sim.OneOf(r, 3, 5, 5, 5)
	return lay(n, marbles(r, r.IntN(n*n+3), 2+r.IntN(2), 3), casts(r, n, 1+r.IntN(3)))
}

func plain(line func(r *rand.Rand, cells int) []int) generator {
	return func(r *rand.Rand, level fuzz.Level) input {
		n, m := shape(r, level)
		return lay(n, line(r, n*n), casts(r, n, m))
	}
}

func explosive(kinds, odds int) generator {
	return func(r *rand.Rand, level fuzz.Level) input {
		n, m := shape(r, level)
		list := casts(r, n, m)
		list[0].Distance = max(list[0].Distance, 1+r.IntN(n/2))
		return lay(n, mirrored(r, n, list[0], kinds, odds), list)
	}
}

// shape draws N and M. A focused input is either wide or long.
func shape(r *rand.Rand, level fuzz.Level) (n, m int) {
	switch wide := r.IntN(2) == 0; {
	case level == fuzz.Small:
		return sim.OneOf(r, 3, 5, 5, 7, 7, 9, 11), sim.Between(r, 1, 6)
	case level == fuzz.Focused && wide:
		return sim.OneOf(r, 2*sim.Between(r, 6, 23)+1, 49), sim.Between(r, 1, 3)
	case level == fuzz.Focused:
		return 2*sim.Between(r, 1, 5) + 1, sim.OneOf(r, sim.Between(r, 7, 99), 100)
	case level == fuzz.Large:
		return 2*sim.Between(r, 6, 15) + 1, 100
	}
	return 49, 100
}

func casts(r *rand.Rand, n, m int) (list []cast) {
	for range m {
		list = append(list, cast{Dir: 1 + r.IntN(4), Distance: 1 + r.IntN(n/2)})
	}
	return list
}

// marbles returns a line of runs, each of one to the longest length.
func marbles(r *rand.Rand, count, kinds, longest int) (line []int) {
	for kind, first := 0, r.IntN(3); len(line) < count; kind = (kind + 1 + r.IntN(kinds-1)) % kinds {
		line = append(line, slices.Repeat([]int{(first+kind)%3 + 1}, 1+r.IntN(longest))...)
	}
	return line[:count]
}

// lay makes a valid input of any line and casts. It leaves out gaps, each fourth
// marble alike, and what does not fit.
func lay(n int, line []int, list []cast) input {
	kept := make([]int, 0, len(line))
	for _, kind := range line {
		if kind != 0 && !slices.Equal(kept[max(len(kept)-3, 0):], []int{kind, kind, kind}) {
			kept = append(kept, kind)
		}
	}
	list = slices.Clone(list)
	for i := range list {
		list[i].Distance = min(list[i].Distance, n/2)
	}
	return blizzard.New(n, kept, list)
}

// mirrored returns a line in which a cast starts chains of explosions. After a hit come the
// twins of the runs before it, so that they meet in turn. That is done for the last hit, and
// for the others with odds of 1 in so many.
func mirrored(r *rand.Rand, n int, first cast, kinds, odds int) (line []int) {
	hits, longest := newSpiral(n).hits(first), 1+r.IntN(3)
	next := marbles(r, n*n, kinds, longest)
	for k, i := range hits {
		gap := i - k - len(line) // the marbles that are hit go in afterwards
		line, next = append(line, next[:gap]...), next[gap:]
		if k == len(hits)-1 || r.IntN(odds) == 0 {
			next = twins(r, runs(line))
			if k < len(hits)-1 || r.IntN(2) == 0 {
				next = append(next, marbles(r, n*n, kinds, 3)...)
			}
		}
	}
	return withHits(append(line, next...), hits)
}

// twins returns runs in reverse order, each long enough to make four with its original.
func twins(r *rand.Rand, runs [][]int) (line []int) {
	for _, run := range slices.Backward(runs) {
		line = append(line, slices.Repeat(run[:1], 3-r.IntN(min(len(run), 3)))...)
	}
	return line
}

// withHits puts a marble unlike its neighbours on each of the cells that will be hit.
func withHits(line, hits []int) []int {
	for _, i := range hits {
		beside := line[max(i-1, 0):min(i+1, len(line))]
		line = slices.Insert(line, i, 1+slices.IndexFunc([]int{1, 2, 3}, func(kind int) bool { return !slices.Contains(beside, kind) }))
	}
	return line
}

// meeting fills the two gaps between a cast's last three hits with equally many runs, or
// nearly, and puts their twins outside. That takes six hits, and a ring to spare.
func meeting(r *rand.Rand, level fuzz.Level) input {
	n, m := shape(r, level)
	n = max(n, 15)
	list := casts(r, n, m)
	list[0].Distance = sim.Between(r, 6, n/2-1)
	hits := newSpiral(n).hits(list[0])
	last, kind := hits[len(hits)-3:], 1
	var gaps [2][][]int
	for side := range gaps {
		count := (last[2]-last[1]+1)/3 + r.IntN(4)/3
		for left := last[side+1] - last[side] - 1; count > 0; count-- {
			kind = (kind+r.IntN(2))%3 + 1
			gaps[side], left = append(gaps[side], slices.Repeat([]int{kind}, left/count)), left-left/count
		}
	}
	before := slices.Concat(marbles(r, n*n, 3, 1), twins(r, gaps[0]))
	before = before[len(before)-(last[0]-len(hits)+3):]
	line := slices.Concat(before, slices.Concat(gaps[0]...), slices.Concat(gaps[1]...), twins(r, gaps[1]), marbles(r, r.IntN(8), 3, 3))
	return lay(n, withHits(line, hits), list)
}
