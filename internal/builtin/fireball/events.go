package fireball

import (
	"github.com/sharkfuzz/sharkfuzz/fuzz"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
)

const (
	evEmpty = iota
	evLone
	evMerge
	evThree
	evFour
	evCrowd
	evHugeCrowd
	evSeveralMerges
	evAllEven
	evAllOdd
	evMixed
	evMassRounded
	evSpeedRounded
	evVanish
	evNothingLeft
	evNothingLeftEarly
	evStraightPiecesMove
	evDiagonalPiecesMove
	evLaterMerge
	evLateMerge
	evMergeFirstLine
	evMergeLastRow
	evMergeLastCol
	evLap
	evTwoLaps
	evWholeLaps
	evHighSpeed
	evWrapTop
	evWrapBottom
	evWrapLeft
	evWrapRight
	evHeavy
	evLargeSum
	evGrowth
	evOverGrid
	evOverThreeGrids
	evFullGrid
	evOddN
	evLargeN
	evMaxN
	evSeveralTurns
	evMaxK
	evDir0 // and the seven after it
)

func events() []fuzz.Event {
	return []fuzz.Event{
		evEmpty:              {Name: "empty", About: "M = 0"},
		evLone:               {Name: "lone", About: "a fireball lands alone"},
		evMerge:              {Name: "merge", About: "fireballs meet"},
		evThree:              {Name: "three-meet", About: "three or more meet"},
		evFour:               {Name: "four-meet", About: "four or more meet"},
		evCrowd:              {Name: "crowd", About: "16 or more meet"},
		evHugeCrowd:          {Name: "huge-crowd", About: "64 or more meet"},
		evSeveralMerges:      {Name: "several-merges", About: "two merges in one turn"},
		evAllEven:            {Name: "all-even", About: "an all-even merge"},
		evAllOdd:             {Name: "all-odd", About: "an all-odd merge"},
		evMixed:              {Name: "mixed-parity", About: "a merge of mixed parity"},
		evMassRounded:        {Name: "mass-rounded", About: "a mass is rounded down"},
		evSpeedRounded:       {Name: "speed-rounded", About: "a speed is rounded down"},
		evVanish:             {Name: "vanish", About: "pieces vanish"},
		evNothingLeft:        {Name: "nothing-left", About: "nothing is left"},
		evNothingLeftEarly:   {Name: "nothing-left-early", About: "nothing is left before the last turn"},
		evStraightPiecesMove: {Name: "straight-pieces-move", About: "0 2 4 6 pieces move on"},
		evDiagonalPiecesMove: {Name: "diagonal-pieces-move", About: "1 3 5 7 pieces move on"},
		evLaterMerge:         {Name: "later-merge", About: "a merge after turn 1"},
		evLateMerge:          {Name: "late-merge", About: "a merge after turn 100"},
		evMergeFirstLine:     {Name: "merge-first-line", About: "a merge in row or column 1"},
		evMergeLastRow:       {Name: "merge-last-row", About: "a merge in row N"},
		evMergeLastCol:       {Name: "merge-last-column", About: "a merge in column N"},
		evLap:                {Name: "speed-lap", About: "speed ≥ N"},
		evTwoLaps:            {Name: "speed-two-laps", About: "speed ≥ 2N"},
		evWholeLaps:          {Name: "speed-whole-laps", About: "speed a multiple of N"},
		evHighSpeed:          {Name: "speed-high", About: "speed ≥ 500"},
		evWrapTop:            {Name: "wrap-top", About: "a wrap at the top"},
		evWrapBottom:         {Name: "wrap-bottom", About: "a wrap at the bottom"},
		evWrapLeft:           {Name: "wrap-left", About: "a wrap on the left"},
		evWrapRight:          {Name: "wrap-right", About: "a wrap on the right"},
		evHeavy:              {Name: "heavy", About: "a piece heavier than 1000"},
		evLargeSum:           {Name: "large-sum", About: "a merge's sum above 32767"},
		evGrowth:             {Name: "growth", About: "population above M"},
		evOverGrid:           {Name: "over-grid", About: "population above N²"},
		evOverThreeGrids:     {Name: "over-three-grids", About: "population above 3·N²"},
		evFullGrid:           {Name: "full-grid", About: "M = N²"},
		evOddN:               {Name: "odd-n", About: "N is odd"},
		evLargeN:             {Name: "large-n", About: "N > 10"},
		evMaxN:               {Name: "max-n", About: "N = 50"},
		evSeveralTurns:       {Name: "several-turns", About: "K ≥ 2"},
		evMaxK:               {Name: "max-k", About: "K = 1000"},
		evDir0:               {Name: "direction-0", About: "direction 0"},
		evDir0 + 1:           {Name: "direction-1", About: "direction 1"},
		evDir0 + 2:           {Name: "direction-2", About: "direction 2"},
		evDir0 + 3:           {Name: "direction-3", About: "direction 3"},
		evDir0 + 4:           {Name: "direction-4", About: "direction 4"},
		evDir0 + 5:           {Name: "direction-5", About: "direction 5"},
		evDir0 + 6:           {Name: "direction-6", About: "direction 6"},
		evDir0 + 7:           {Name: "direction-7", About: "direction 7"},
	}
}

// An observer collects the events of one run.
type observer struct {
	input
	seen uint64
}

func (o *observer) note(event int, happened bool) {
	if happened {
		o.seen |= 1 << event
	}
}

func observe(in input) uint64 {
	o, cells := observer{input: in}, in.N*in.N
	o.note(evEmpty, len(in.Fireballs) == 0)
	o.note(evFullGrid, len(in.Fireballs) == cells)
	o.note(evOddN, in.N%2 == 1)
	o.note(evLargeN, in.N > 10)
	o.note(evMaxN, in.N == fireball.MaxN)
	o.note(evSeveralTurns, in.K >= 2)
	o.note(evMaxK, in.K == fireball.MaxK)
	for m := newModel(in, &rightRules); m.turn < in.K && !m.settled(); {
		for _, f := range m.list {
			o.move(f)
		}
		m.step()
		merges := 0
		for group := range m.groups {
			if o.note(evLone, len(group) == 1); len(group) > 1 {
				o.merge(group, m.turn)
				merges++
			}
		}
		o.note(evSeveralMerges, merges > 1)
		o.note(evNothingLeft, len(m.list) == 0)
		o.note(evNothingLeftEarly, len(m.list) == 0 && m.turn < in.K)
		o.note(evGrowth, len(m.list) > len(in.Fireballs))
		o.note(evOverGrid, len(m.list) > cells)
		o.note(evOverThreeGrids, len(m.list) > 3*cells)
	}
	return o.seen
}

func (o *observer) move(f ball) {
	row, col := f.Row+rowStep[f.Dir]*f.Speed, f.Col+colStep[f.Dir]*f.Speed
	o.note(evDir0+f.Dir, true)
	o.note(evLap, f.Speed >= o.N)
	o.note(evTwoLaps, f.Speed >= 2*o.N)
	o.note(evWholeLaps, f.Speed%o.N == 0)
	o.note(evHighSpeed, f.Speed >= 500)
	o.note(evWrapTop, row < 1)
	o.note(evWrapBottom, row > o.N)
	o.note(evWrapLeft, col < 1)
	o.note(evWrapRight, col > o.N)
}

func (o *observer) merge(group []ball, turn int) {
	mass, speed := sums(group)
	same, first := sameParity(group), group[0]
	o.note(evMerge, true)
	o.note(evThree, len(group) >= 3)
	o.note(evFour, len(group) >= 4)
	o.note(evCrowd, len(group) >= 16)
	o.note(evHugeCrowd, len(group) >= 64)
	o.note(evAllEven, same && first.Dir%2 == 0)
	o.note(evAllOdd, same && first.Dir%2 == 1)
	o.note(evMixed, !same)
	o.note(evMassRounded, mass%5 != 0)
	o.note(evSpeedRounded, speed%len(group) != 0)
	o.note(evVanish, mass < 5)
	o.note(evStraightPiecesMove, same && mass >= 5 && turn < o.K)
	o.note(evDiagonalPiecesMove, !same && mass >= 5 && turn < o.K)
	o.note(evLaterMerge, turn > 1)
	o.note(evLateMerge, turn > 100)
	o.note(evMergeFirstLine, first.Row == 1 || first.Col == 1)
	o.note(evMergeLastRow, first.Row == o.N)
	o.note(evMergeLastCol, first.Col == o.N)
	o.note(evHeavy, mass/5 > fireball.MaxMass)
	o.note(evLargeSum, max(mass, speed) > 32767)
}
