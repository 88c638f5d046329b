package clone

import (
	"math/rand/v2"

	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/problem/clone"
)

var families = []fuzz.Family[input]{
	{Name: "tiny", About: "M ≤ 3 and S ≤ 6", AboutKo: "M ≤ 3, S ≤ 6", Generate: func(r *rand.Rand, _ fuzz.Level) input {
		return scatter(r, 1+r.IntN(3), 1+r.IntN(6), clone.Side)
	}},
	{Name: "random", Generate: within(clone.Side), About: "fish anywhere, and any number of rounds that keeps to the million", AboutKo: "물고기는 아무 칸에나 있고, 연습은 백만 마리를 넘지 않을 만큼"},
	{Name: "corner", Generate: within(2), About: "the fish and the shark in one corner, where fish share cells and get stuck", AboutKo: "물고기와 상어가 한 구석에 모여 칸이 겹치고 길이 막히는 입력"},
	{Name: "million", Generate: million, About: "ten fish that multiply to just under a bound, up to the million", AboutKo: "물고기 열 마리가 최대 백만 마리 바로 아래까지 불어나는 입력"},
	{Name: "long-run", Generate: longRun, About: "a shark that eats so many that the run can last up to S=100", AboutKo: "상어가 워낙 많이 먹어서 S=100까지 이어지는 입력"},
}

// crowds are the most fish at each level. Many solutions move them one by one.
var crowds = [...]int{fuzz.Small: 200, fuzz.Focused: 2000, fuzz.Large: 50_000, fuzz.Extreme: clone.MaxFish}

// scatter puts the fish and the shark on a square of some side, in a corner of the grid.
func scatter(r *rand.Rand, fish, rounds, side int) input {
	top, left := 1+r.IntN(2)*(clone.Side-side), 1+r.IntN(2)*(clone.Side-side)
	anywhere := func() clone.Cell { return clone.Cell{Row: top + r.IntN(side), Col: left + r.IntN(side)} }
	in := input{Shark: anywhere(), Rounds: rounds}
	for range fish {
		in.Fish = append(in.Fish, clone.Fish{Cell: anywhere(), Dir: 1 + r.IntN(8)})
	}
	return in
}

func within(side int) func(*rand.Rand, fuzz.Level) input {
	return func(r *rand.Rand, level fuzz.Level) input {
		return cut(scatter(r, 1+r.IntN(10), [...]int{1 + r.IntN(8), 1 + r.IntN(20), 100, 100}[level], side), crowds[level])
	}
}

// lasts returns how many of an input's rounds end with at most so many fish, and the
// fish after them. It stops there, so no count can overflow.
func lasts(in input, most int) (rounds, fish int) {
	for m := start(in, &rightRules, nil).(*model); m.Step() && m.total() <= most; rounds++ {
		fish = m.total()
	}
	return rounds, fish
}

// cut leaves out the rounds that would pass a number of fish. One round gives 20 at most.
func cut(in input, most int) input {
	in.Rounds, _ = lasts(in, most)
	return in
}

// million keeps the fullest of a few runs. One alone ends a fifth short on average.
func million(r *rand.Rand, level fuzz.Level) (best input) {
	bound, fullest := [...]int{crowds[fuzz.Small], crowds[fuzz.Focused], clone.MaxFish, clone.MaxFish}[level], 0
	for range [...]int{1, 1, 10, 100}[level] {
		in, fish := scatter(r, 10, 100, clone.Side), 0
		in.Rounds, fish = lasts(in, bound)
		if fish > fullest {
			best, fullest = in, fish
		}
	}
	return best
}

// longRun draws until the shark keeps the fish down. It does so for three in four
// single fish, one in 25 pairs, and hardly ever for more.
func longRun(r *rand.Rand, level fuzz.Level) (in input) {
	rounds := [...]int{7 + r.IntN(10), min(20+r.IntN(160), 100), 100, 100}[level]
	for try := 0; try < 100 && in.Rounds < rounds; try++ {
		in = cut(scatter(r, 1+r.IntN(2+int(level)/2), rounds, clone.Side), crowds[min(level, fuzz.Large)])
	}
	return in
}

// below mostly draws fewer fish or fewer rounds, afresh, since any one change sends the
// shark another way.
func below(r *rand.Rand, than input) (input, bool) {
	fish, rounds := 1+r.IntN(min(len(than.Fish), 4)), 1+r.IntN(than.Rounds+4)
	if fish == len(than.Fish) {
		rounds = max(than.Rounds-min(r.IntN(4), 1), 1)
	}
	return cut(scatter(r, fish, rounds, clone.Side), crowds[fuzz.Focused]), true
}
