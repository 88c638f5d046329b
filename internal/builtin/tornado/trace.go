package tornado

import (
	"strconv"

	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/problem/tornado"
)

var headingWords = [4]text{{En: "left", Ko: "왼쪽으로"}, {En: "down", Ko: "아래로"}, {En: "right", Ko: "오른쪽으로"}, {En: "up", Ko: "위로"}}

var (
	events sim.Events

	evHeading     = byHeading("heading-", text{En: "a step %s moves sand", Ko: "%s 가며 모래를 날림"}, text{En: "when the tornado scatters sand while it heads %s", Ko: "토네이도가 %s 가면서 모래를 날릴 때"})
	evAllShares   = byHeading("all-shares-", text{En: "a step %s moves 100 or more", Ko: "%s 가며 100 이상을 날림"}, text{En: "when the tornado heads %s with enough sand for the 1%% shares", Ko: "토네이도가 %s 가면서 1%% 칸까지 모래를 날릴 때"})
	evNoSand      = events.AddSize("no-sand", text{En: "there is no sand", Ko: "모래가 없음"}, text{En: "when there is no sand at all", Ko: "모래가 전혀 없을 때"})
	evLeaveTop    = events.Add("leave-top", text{En: "sand leaves at the top", Ko: "모래가 위쪽으로 나감"}, text{En: "when sand lands above row 1", Ko: "모래가 1번 행 위로 나갈 때"})
	evLeaveBottom = events.Add("leave-bottom", text{En: "sand leaves at the bottom", Ko: "모래가 아래쪽으로 나감"}, text{En: "when sand lands below row N", Ko: "모래가 N번 행 아래로 나갈 때"})
	evLeaveLeft   = events.Add("leave-left", text{En: "sand leaves on the left", Ko: "모래가 왼쪽으로 나감"}, text{En: "when sand lands left of column 1", Ko: "모래가 1번 열 왼쪽으로 나갈 때"})
	evLeaveRight  = events.Add("leave-right", text{En: "sand leaves on the right", Ko: "모래가 오른쪽으로 나감"}, text{En: "when sand lands right of column N", Ko: "모래가 N번 열 오른쪽으로 나갈 때"})
	evShareLeaves = events.Add("share-leaves", text{En: "a share leaves the grid", Ko: "비율 칸의 모래가 격자 밖으로 나감"}, text{En: "when one of the nine shares lands outside the grid", Ko: "비율대로 보낸 모래가 격자 밖으로 나갈 때"})
	evAlphaLeaves = events.Add("alpha-leaves", text{En: "α leaves the grid", Ko: "α가 격자 밖으로 나감"}, text{En: "when α lands outside the grid", Ko: "α가 격자 밖으로 나갈 때"})
	evRounded     = events.Add("rounded", text{En: "a share is rounded down", Ko: "소수점 버림"}, text{En: "when a share has a fraction to drop", Ko: "비율대로 계산한 모래의 소수점을 버려야 할 때"})
	evExact       = events.Add("exact", text{En: "a share is exactly whole", Ko: "비율이 딱 나누어떨어짐"}, text{En: "when a share comes to exactly a whole number", Ko: "비율대로 계산한 모래가 딱 정수일 때"})
	evOnSand      = events.Add("on-sand", text{En: "sand lands on sand", Ko: "모래가 있는 칸에 모래가 쌓임"}, text{En: "when sand lands on a cell that already has some", Ko: "이미 모래가 있는 칸에 모래가 쌓일 때"})
	evSandStays   = events.Add("sand-stays", text{En: "sand stays on the grid", Ko: "격자에 모래가 남음"}, text{En: "when some sand is still on the grid at the end", Ko: "끝까지 격자에 남는 모래가 있을 때"})
	evLastLeg     = events.Add("last-leg", text{En: "the final leg moves sand", Ko: "맨 윗줄에서 모래를 날림"}, text{En: "when the final leg, along the top row, meets sand", Ko: "맨 윗줄을 따라가는 마지막 구간에 모래가 있을 때"})
	evLastStep    = events.Add("last-step", text{En: "the last step moves sand", Ko: "마지막 이동에서 모래를 날림"}, text{En: "when the last step, onto (1,1), meets sand", Ko: "마지막으로 도착하는 (1,1)에 모래가 있을 때"})
	evBigPile     = events.Add("big-pile", text{En: "a step moves more than 1000", Ko: "한 번에 1000보다 많이 날림"}, text{En: "when more than 1000 has piled up on one cell", Ko: "한 칸에 모래가 1000보다 많이 쌓였을 때"})
	evLargeTotal  = events.Add("large-total", text{En: "the answer is above 32767", Ko: "답이 32767을 넘음"}, text{En: "when the sand outside comes to more than 32767", Ko: "밖으로 나간 모래가 32767을 넘을 때"})
	evOverThree   = events.AddSize("n-over-3", text{En: "N ≥ 5", Ko: "N ≥ 5"}, text{En: "when N is 5 or more", Ko: "N이 5 이상일 때"})
	evLargeN      = events.AddSize("large-n", text{En: "N > 30", Ko: "N > 30"}, text{En: "when N is above 30", Ko: "N이 30보다 클 때"})
	evMaxN        = events.AddSize("max-n", text{En: "N = 499", Ko: "N = 499"}, text{En: "when N is 499", Ko: "N이 499일 때"})
)

func byHeading(prefix string, about, when text) (list [4]sim.Event) {
	for h, way := range headingWords {
		list[h] = events.Add(prefix+way.En, sim.Fill(about.With(way)), sim.Fill(when.With(way)))
	}
	return list
}

func (m *model) traceStart(in input) {
	t, n := m.trace, in.N()
	m.total = sim.Sum(in.Sand)
	t.Note(evNoSand, m.total == 0)
	t.Note(evOverThree, n >= 5)
	t.Note(evLargeN, n > 30)
	t.Note(evMaxN, n == tornado.MaxN)
	if t.Telling() {
		t.Summarize(text{En: "tornado on %s, total sand %d", Ko: "토네이도 위치 %s, 모래의 합 %d"}, sim.At(m.Row, m.Col), m.total)
	}
}

// traceShare hears of a share, or α, just before it lands.
func (m *model) traceShare(s share, amount int, cells []story.Point) {
	t, n, whole := m.trace, len(m.Sand), m.lifted*s.percent%100 == 0
	t.Note(evRounded, !whole)
	if t.Telling() {
		m.tellShare(s, amount, cells)
	}
	if amount == 0 {
		return
	}
	t.Note(evExact, s != alpha && whole)
	for _, at := range cells {
		t.Touch(at)
		t.Note(evOnSand, at.Inside(n) && m.Sand[at.Row-1][at.Col-1] > 0)
		t.Note(evShareLeaves, !at.Inside(n) && s != alpha)
		t.Note(evAlphaLeaves, !at.Inside(n) && s == alpha)
		t.Note(evLeaveTop, at.Row < 1)
		t.Note(evLeaveBottom, at.Row > n)
		t.Note(evLeaveLeft, at.Col < 1)
		t.Note(evLeaveRight, at.Col > n)
	}
}

// tellShare shows a share before and after rounding, which is where several of the
// usual mistakes are made.
func (m *model) tellShare(s share, amount int, cells []story.Point) {
	working := strconv.Itoa(s.percent) + "%: "
	if hundredths := m.lifted * s.percent; s == alpha {
		working = "α: " + strconv.Itoa(m.lifted) + "-" + strconv.Itoa(m.lifted-amount) + " = "
	} else if hundredths%100 != 0 {
		working += strconv.FormatFloat(float64(hundredths)/100, 'f', -1, 64) + " → "
	}
	args := []any{working, amount}
	for _, at := range cells {
		if amount > 0 && at.Inside(len(m.Sand)) {
			args = append(args, at)
		} else if amount > 0 {
			m.blownOut = append(m.blownOut, amount)
		}
	}
	words := [2][3]text{ // by the share's cells, and by how many of them are on the grid
		{{En: "%s%d out", Ko: "%s%d ⇒ 격자 밖"}, {En: "%s%d to %s", Ko: "%s%d ⇒ %s"}},
		{{En: "%s%d each, both out", Ko: "%s%d씩 ⇒ 둘 다 격자 밖"}, {En: "%s%d each to %s and out", Ko: "%s%d씩 ⇒ %s, 격자 밖"}, {En: "%s%d each to %s and %s", Ko: "%s%d씩 ⇒ %s, %s"}},
	}[len(cells)-1][len(args)-2]
	if amount == 0 {
		words = text{En: "%s%d", Ko: "%s%d"}
	}
	m.trace.Say(story.Brief, words, args...)
}

func (m *model) traceStep(from story.Point, lost int) {
	t, moved := m.trace, m.lifted > 0
	t.Weigh(story.Event, moved)
	t.Weigh(story.Highlight, lost > 0)
	t.Note(evHeading[m.going], moved)
	t.Note(evAllShares[m.going], m.lifted >= 100)
	t.Note(evLastLeg, moved && m.remaining < len(m.Sand)-1)
	t.Note(evLastStep, moved && m.remaining == 0)
	t.Note(evBigPile, m.lifted > tornado.MaxSand)
	t.Note(evLargeTotal, m.Lost > 32767)
	t.Note(evSandStays, m.remaining == 0 && m.Lost < m.total)
	if !t.Telling() {
		return
	}
	t.Summarize(text{En: "%s → %s, heading %s, sand there %d", Ko: "%s → %s %s, 그 칸의 모래 %d"}, from, sim.At(m.Row, m.Col), headingWords[m.going], m.lifted)
	sum := sim.Join(m.blownOut, "+")
	if len(m.blownOut) > 1 {
		sum += " = " + strconv.Itoa(lost)
	}
	m.blownOut = nil
	if lost > 0 {
		t.Say(story.Strong, text{En: "left the grid: %s, so far %d", Ko: "밖으로 나간 모래: %s, 누적 %d"}, sum, m.Lost)
	} else if !moved {
		t.Say(story.Plain, text{En: "No sand moves.", Ko: "흩날릴 모래가 없습니다."})
	}
}
