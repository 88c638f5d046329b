package fireball

import (
	"strconv"

	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
)

var (
	events sim.Events

	evEmpty              = events.AddSize("empty", text{En: "M = 0", Ko: "M = 0"}, text{En: "when there is no fireball at all", Ko: "파이어볼이 하나도 없을 때"})
	evLone               = events.Add("lone", text{En: "a fireball lands alone", Ko: "파이어볼이 혼자 도착"}, text{En: "when a fireball lands alone on its cell", Ko: "파이어볼이 칸에 혼자 도착할 때"})
	evMerge              = events.Add("merge", text{En: "fireballs meet", Ko: "파이어볼이 만남"}, text{En: "when fireballs meet on a cell", Ko: "파이어볼이 한 칸에서 만날 때"})
	evThree              = events.Add("three-meet", text{En: "three or more meet", Ko: "3개 이상이 만남"}, text{En: "when three or more fireballs meet on a cell", Ko: "파이어볼이 한 칸에 3개 이상 모일 때"})
	evFour               = events.Add("four-meet", text{En: "four or more meet", Ko: "4개 이상이 만남"}, text{En: "when four or more fireballs meet on a cell", Ko: "파이어볼이 한 칸에 4개 이상 모일 때"})
	evCrowd              = events.Add("crowd", text{En: "16 or more meet", Ko: "16개 이상이 만남"}, text{En: "when 16 or more fireballs meet on a cell", Ko: "파이어볼이 한 칸에 16개 이상 모일 때"})
	evHugeCrowd          = events.Add("huge-crowd", text{En: "64 or more meet", Ko: "64개 이상이 만남"}, text{En: "when 64 or more fireballs meet on a cell", Ko: "파이어볼이 한 칸에 64개 이상 모일 때"})
	evSeveralMerges      = events.Add("several-merges", text{En: "two merges in one turn", Ko: "한 턴에 두 칸 이상에서 합쳐짐"}, text{En: "when fireballs merge on two or more cells in one turn", Ko: "한 턴에 두 칸 이상에서 파이어볼이 합쳐질 때"})
	evAllEven            = events.Add("all-even", text{En: "an all-even merge", Ko: "방향이 모두 짝수"}, text{En: "when the directions in a merge are all even", Ko: "합쳐지는 파이어볼의 방향이 모두 짝수일 때"})
	evAllOdd             = events.Add("all-odd", text{En: "an all-odd merge", Ko: "방향이 모두 홀수"}, text{En: "when the directions in a merge are all odd", Ko: "합쳐지는 파이어볼의 방향이 모두 홀수일 때"})
	evMixed              = events.Add("mixed-parity", text{En: "a merge of mixed parity", Ko: "방향에 홀짝이 섞임"}, text{En: "when a merge has both even and odd directions", Ko: "합쳐지는 파이어볼의 방향에 홀수와 짝수가 섞여 있을 때"})
	evMassRounded        = events.Add("mass-rounded", text{En: "a mass is rounded down", Ko: "질량의 소수점 버림"}, text{En: "when the masses in a merge do not divide by 5", Ko: "합친 질량이 5로 나누어떨어지지 않을 때"})
	evSpeedRounded       = events.Add("speed-rounded", text{En: "a speed is rounded down", Ko: "속력의 소수점 버림"}, text{En: "when the average speed in a merge has a fraction to drop", Ko: "합친 속력의 평균에서 소수점을 버려야 할 때"})
	evVanish             = events.Add("vanish", text{En: "pieces vanish", Ko: "질량 0으로 소멸"}, text{En: "when pieces have mass 0 and vanish", Ko: "나누어진 파이어볼의 질량이 0이라 소멸할 때"})
	evNothingLeft        = events.Add("nothing-left", text{En: "nothing is left", Ko: "모두 소멸"}, text{En: "when every fireball has vanished", Ko: "파이어볼이 모두 소멸할 때"})
	evNothingLeftEarly   = events.Add("nothing-left-early", text{En: "nothing is left before the last turn", Ko: "마지막 턴 전에 모두 소멸"}, text{En: "when every fireball has vanished before the last turn", Ko: "마지막 턴 전에 파이어볼이 모두 소멸할 때"})
	evStraightPiecesMove = events.Add("straight-pieces-move", text{En: "0 2 4 6 pieces move on", Ko: "0 2 4 6으로 나뉜 뒤 이동"}, text{En: "when pieces move on in directions 0, 2, 4 and 6", Ko: "0, 2, 4, 6 방향으로 나누어진 파이어볼이 다시 이동할 때"})
	evDiagonalPiecesMove = events.Add("diagonal-pieces-move", text{En: "1 3 5 7 pieces move on", Ko: "1 3 5 7로 나뉜 뒤 이동"}, text{En: "when pieces move on in directions 1, 3, 5 and 7", Ko: "1, 3, 5, 7 방향으로 나누어진 파이어볼이 다시 이동할 때"})
	evLaterMerge         = events.Add("later-merge", text{En: "a merge after turn 1", Ko: "2턴 이후에 합쳐짐"}, text{En: "when fireballs merge on the second turn or later", Ko: "두 번째 턴이나 그 뒤에 파이어볼이 합쳐질 때"})
	evLateMerge          = events.Add("late-merge", text{En: "a merge after turn 100", Ko: "100턴이 지나서 합쳐짐"}, text{En: "when fireballs merge after turn 100", Ko: "100턴이 지나서 파이어볼이 합쳐질 때"})
	evMergeFirstLine     = events.Add("merge-first-line", text{En: "a merge in row or column 1", Ko: "1번 행이나 열에서 합쳐짐"}, text{En: "when fireballs merge in row 1 or column 1", Ko: "1번 행이나 1번 열에서 파이어볼이 합쳐질 때"})
	evMergeLastRow       = events.Add("merge-last-row", text{En: "a merge in row N", Ko: "N번 행에서 합쳐짐"}, text{En: "when fireballs merge in row N", Ko: "N번 행에서 파이어볼이 합쳐질 때"})
	evMergeLastCol       = events.Add("merge-last-column", text{En: "a merge in column N", Ko: "N번 열에서 합쳐짐"}, text{En: "when fireballs merge in column N", Ko: "N번 열에서 파이어볼이 합쳐질 때"})
	evLap                = events.Add("speed-lap", text{En: "speed ≥ N", Ko: "속력 ≥ N"}, text{En: "when a fireball's speed is N or more", Ko: "파이어볼의 속력이 N 이상일 때"})
	evTwoLaps            = events.Add("speed-two-laps", text{En: "speed ≥ 2N", Ko: "속력 ≥ 2N"}, text{En: "when a fireball's speed is 2N or more", Ko: "파이어볼의 속력이 2N 이상일 때"})
	evWholeLaps          = events.Add("speed-whole-laps", text{En: "speed a multiple of N", Ko: "속력이 N의 배수"}, text{En: "when a fireball's speed is a multiple of N", Ko: "파이어볼의 속력이 N의 배수일 때"})
	evHighSpeed          = events.Add("speed-high", text{En: "speed ≥ 500", Ko: "속력 ≥ 500"}, text{En: "when a fireball's speed is 500 or more", Ko: "파이어볼의 속력이 500 이상일 때"})
	evTakesPlace         = events.Add("takes-place", text{En: "a fireball lands where another was", Ko: "다른 파이어볼이 있던 칸에 도착"}, text{En: "when a fireball lands on a cell where another began the turn", Ko: "턴을 시작할 때 다른 파이어볼이 있던 칸에 파이어볼이 도착할 때"})
	evWrap               = events.Add("wrap", text{En: "a wrap at an edge", Ko: "격자의 끝을 넘어감"}, text{En: "when a fireball wraps past an edge", Ko: "파이어볼이 격자의 끝을 넘어갈 때"})
	evWrapTop            = events.Add("wrap-top", text{En: "a wrap at the top", Ko: "위쪽 끝을 넘어감"}, text{En: "when a fireball wraps past the top edge", Ko: "파이어볼이 위쪽 끝을 넘어갈 때"})
	evWrapBottom         = events.Add("wrap-bottom", text{En: "a wrap at the bottom", Ko: "아래쪽 끝을 넘어감"}, text{En: "when a fireball wraps past the bottom edge", Ko: "파이어볼이 아래쪽 끝을 넘어갈 때"})
	evWrapLeft           = events.Add("wrap-left", text{En: "a wrap on the left", Ko: "왼쪽 끝을 넘어감"}, text{En: "when a fireball wraps past the left edge", Ko: "파이어볼이 왼쪽 끝을 넘어갈 때"})
	evWrapRight          = events.Add("wrap-right", text{En: "a wrap on the right", Ko: "오른쪽 끝을 넘어감"}, text{En: "when a fireball wraps past the right edge", Ko: "파이어볼이 오른쪽 끝을 넘어갈 때"})
	evHeavy              = events.Add("heavy", text{En: "a piece heavier than 1000", Ko: "질량이 1000을 넘음"}, text{En: "when a piece is heavier than 1000", Ko: "나누어진 파이어볼의 질량이 1000을 넘을 때"})
	evLargeSum           = events.Add("large-sum", text{En: "a merge's sum above 32767", Ko: "합칠 때 합이 32767을 넘음"}, text{En: "when the masses or speeds in a merge add up to more than 32767", Ko: "합칠 때 질량이나 속력의 합이 32767을 넘을 때"})
	evGrowth             = events.Add("growth", text{En: "population above M", Ko: "파이어볼이 M개를 넘음"}, text{En: "when there come to be more fireballs than M", Ko: "파이어볼이 M개보다 많아질 때"})
	evOverGrid           = events.Add("over-grid", text{En: "population above N²", Ko: "파이어볼이 N²개를 넘음"}, text{En: "when there come to be more fireballs than N²", Ko: "파이어볼이 N²개보다 많아질 때"})
	evOverThreeGrids     = events.Add("over-three-grids", text{En: "population above 3·N²", Ko: "파이어볼이 3·N²개를 넘음"}, text{En: "when there come to be more fireballs than 3·N²", Ko: "파이어볼이 3·N²개보다 많아질 때"})
	evFullGrid           = events.AddSize("full-grid", text{En: "M = N²", Ko: "M = N²"}, text{En: "when every cell starts with a fireball", Ko: "모든 칸에 파이어볼이 있을 때"})
	evOddN               = events.AddSize("odd-n", text{En: "N is odd", Ko: "N이 홀수"}, text{En: "when N is odd", Ko: "N이 홀수일 때"})
	evLargeN             = events.AddSize("large-n", text{En: "N > 10", Ko: "N > 10"}, text{En: "when N is above 10", Ko: "N이 10보다 클 때"})
	evMaxN               = events.AddSize("max-n", text{En: "N = 50", Ko: "N = 50"}, text{En: "when N is 50", Ko: "N이 50일 때"})
	evSeveralTurns       = events.AddSize("several-turns", text{En: "K ≥ 2", Ko: "K ≥ 2"}, text{En: "when K is 2 or more", Ko: "K가 2 이상일 때"})
	evMaxK               = events.AddSize("max-k", text{En: "K = 1000", Ko: "K = 1000"}, text{En: "when K is 1000", Ko: "K가 1000일 때"})
	evDirection          = byDirection(text{En: "direction %d", Ko: "방향 %d"}, text{En: "when a fireball moves in direction %d (%s)", Ko: "파이어볼이 %d번 방향(%s)으로 이동할 때"})
)

func byDirection(about, when text) (list [8]sim.Event) {
	for d := range list {
		list[d] = events.Add("direction-"+strconv.Itoa(d), sim.Fill(about.With(d)), sim.Fill(when.With(d, story.Arrow(d))))
	}
	return list
}

func (m *model) traceStart() {
	t := m.trace
	t.Note(evEmpty, m.count == 0)
	t.Note(evFullGrid, m.count == m.n*m.n)
	t.Note(evOddN, m.n%2 == 1)
	t.Note(evLargeN, m.n > 10)
	t.Note(evMaxN, m.n == fireball.MaxN)
	t.Note(evSeveralTurns, m.k >= 2)
	t.Note(evMaxK, m.k == fireball.MaxK)
	if t.Telling() {
		m.tellStart()
	}
}

// tracedStep plays a turn for a listener. Its work is that of a solver that moves each
// fireball a cell at a time, and then looks at every cell.
func (m *model) tracedStep() {
	t, count, cells := m.trace, len(m.list), m.n*m.n
	mass, speeds := sums(m.list)
	t.Work(speeds + cells)
	if t.Noting() {
		m.noteMoves()
	}
	m.step()
	if m.settled() {
		t.Steady()
	}
	if t.Telling() {
		t.Summarize(text{En: "fireballs %d → %d, total mass %d → %d", Ko: "파이어볼 %d → %d개, 질량의 합 %d → %d"}, count, len(m.list), mass, m.answer)
	}
	if !t.Noting() {
		return
	}
	merges := 0
	for group := range m.groups {
		t.Note(evLone, len(group) == 1)
		merges += min(len(group)-1, 1)
	}
	t.Weigh(story.Calm, count > 0)
	t.Weigh(story.Event, merges > 0)
	t.Note(evSeveralMerges, merges > 1)
	t.Note(evNothingLeft, len(m.list) == 0)
	t.Note(evNothingLeftEarly, len(m.list) == 0 && m.turn < m.k)
	t.Note(evGrowth, len(m.list) > m.count)
	t.Note(evOverGrid, len(m.list) > cells)
	t.Note(evOverThreeGrids, len(m.list) > 3*cells)
}

// noteMoves hears of a turn's moves before they are made.
func (m *model) noteMoves() {
	if m.held == nil {
		m.held = make([]int, m.n*m.n)
	}
	for _, f := range m.list {
		m.held[cellOf(m.n, f)]++
	}
	for _, f := range m.list {
		m.noteMove(f)
	}
	for _, f := range m.list {
		m.held[cellOf(m.n, f)] = 0
	}
}

func (m *model) noteMove(f ball) {
	t, to, landed := m.trace, unwrapped(f), move(m.n, f)
	others := m.held[cellOf(m.n, landed)]
	if landed == f {
		others--
	}
	t.Note(evTakesPlace, others > 0)
	t.Note(evWrap, !to.Inside(m.n))
	t.Note(evDirection[f.Dir], true)
	t.Note(evLap, f.Speed >= m.n)
	t.Note(evTwoLaps, f.Speed >= 2*m.n)
	t.Note(evWholeLaps, f.Speed%m.n == 0)
	t.Note(evHighSpeed, f.Speed >= 500)
	t.Note(evWrapTop, to.Row < 1)
	t.Note(evWrapBottom, to.Row > m.n)
	t.Note(evWrapLeft, to.Col < 1)
	t.Note(evWrapRight, to.Col > m.n)
}

// unwrapped returns where f would land on an endless grid.
func unwrapped(f ball) story.Point {
	return sim.At(f.Row+rowStep[f.Dir]*f.Speed, f.Col+colStep[f.Dir]*f.Speed)
}

// noteMerge hears of a group and the first of its pieces, while the turn is being played.
func (m *model) noteMerge(group []ball, piece ball) {
	t, turn, straight := m.trace, m.turn+1, piece.Dir == 0
	mass, speed := sums(group)
	t.Note(evMerge, true)
	t.Note(evThree, len(group) >= 3)
	t.Note(evFour, len(group) >= 4)
	t.Note(evCrowd, len(group) >= 16)
	t.Note(evHugeCrowd, len(group) >= 64)
	t.Note(evAllEven, straight && group[0].Dir%2 == 0)
	t.Note(evAllOdd, straight && group[0].Dir%2 == 1)
	t.Note(evMixed, !straight)
	t.Note(evMassRounded, mass%5 != 0)
	t.Note(evSpeedRounded, speed%len(group) != 0)
	t.Note(evVanish, piece.Mass == 0)
	t.Note(evStraightPiecesMove, straight && piece.Mass > 0 && turn < m.k)
	t.Note(evDiagonalPiecesMove, !straight && piece.Mass > 0 && turn < m.k)
	t.Note(evLaterMerge, turn > 1)
	t.Note(evLateMerge, turn > 100)
	t.Note(evMergeFirstLine, piece.Row == 1 || piece.Col == 1)
	t.Note(evMergeLastRow, piece.Row == m.n)
	t.Note(evMergeLastCol, piece.Col == m.n)
	t.Note(evHeavy, piece.Mass > fireball.MaxMass)
	t.Note(evLargeSum, max(mass, speed) > 32767)
}
