package blizzard

import (
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

var words = sim.Words{
	Noun: text{En: "cast", Ko: "시전"},
	Story: story.Words{
		Idle:      text{En: "no marbles", Ko: "구슬이 없음"},
		Events:    text{En: "%d with an explosion", Ko: "폭발이 있는 시전 %d번"},
		NextEvent: text{En: "Next explosion", Ko: "다음 폭발"},
		Answer:    text{En: "The answer, the sum of the marbles that exploded, is %s.", Ko: "정답(폭발한 구슬의 번호의 합)은 %s입니다."},
		Fields:    []text{{En: "marble", Ko: "구슬"}},
		Marks:     []story.Mark{{Sign: "@", Name: text{En: "the shark", Ko: "상어"}}},
		Print:     text{En: "After each cast, print the marbles along the spiral and the score so far.", Ko: "시전이 끝날 때마다 칸 번호 순서대로 구슬을 출력하고, 지금까지의 점수도 출력해 보세요."},
		TextKey:   text{En: "Marbles after each cast. The spiral starts left of the shark (@), and goes down.", Ko: "시전이 끝난 뒤의 구슬입니다. 칸 번호는 상어(@)의 왼쪽에서 아래로 돌아 나갑니다."},
		Numbers:   func(n int) [][]int { return newSpiral(n).numbers },
		PageKey: text{
			En: "The marbles at the end of the cast. The small number is a cell's place on the spiral. A frame marks a cell that the cast hit.",
			Ko: "시전이 끝난 뒤의 구슬입니다. 작은 숫자는 칸 번호입니다. 테두리는 얼음 파편이 떨어진 칸입니다.",
		},
	},
}

var (
	events sim.Events

	evMiss      = events.Add("hit-empty", text{En: "a cast hits an empty cell", Ko: "빈 칸에 파편이 떨어짐"}, text{En: "when a cast reaches past the last marble", Ko: "구슬이 없는 칸에 얼음 파편이 떨어질 때"})
	evExplosion = events.Add("explosion", text{En: "marbles explode", Ko: "구슬이 폭발"}, text{En: "when marbles explode", Ko: "구슬이 폭발할 때"})
	evChain     = events.Add("chain", text{En: "one explosion sets off another", Ko: "연쇄 폭발"}, text{En: "when one explosion sets off another", Ko: "폭발 뒤에 또 폭발이 일어날 때"})
	evTogether  = events.Add("together", text{En: "runs explode at once", Ko: "여러 곳이 동시에 폭발"}, text{En: "when two or more runs explode at once", Ko: "두 곳 이상에서 동시에 폭발할 때"})
	evLongRun   = events.Add("long-run", text{En: "five or more explode in a run", Ko: "5개 이상 연속한 구슬이 폭발"}, text{En: "when a run of five or more explodes", Ko: "5개 이상 연속한 구슬이 폭발할 때"})
	evFirstRun  = events.Add("first-run", text{En: "the first run explodes", Ko: "맨 앞의 구슬이 폭발"}, text{En: "when the run on cell 1 explodes", Ko: "1번 칸의 구슬이 폭발할 때"})
	evLastRun   = events.Add("last-run", text{En: "the last run explodes", Ko: "맨 끝의 구슬이 폭발"}, text{En: "when the last run of the line explodes", Ko: "맨 끝의 연속 구슬이 폭발할 때"})
	evEmptyLine = events.Add("empty-line", text{En: "no marble is left", Ko: "구슬이 남지 않음"}, text{En: "when a cast leaves no marble at all", Ko: "시전 뒤에 구슬이 하나도 없을 때"})
	evFull      = events.Add("full-grid", text{En: "the grid fills up", Ko: "격자가 가득 참"}, text{En: "when the new marbles reach the last cell", Ko: "변화한 구슬이 마지막 칸까지 찰 때"})
	evOverflow  = events.Add("overflow", text{En: "marbles are lost past the end", Ko: "칸이 모자라 구슬이 사라짐"}, text{En: "when there are more new marbles than cells", Ko: "변화한 구슬이 칸의 수보다 많을 때"})
	evNoMarbles = events.AddSize("no-marbles", text{En: "there are no marbles", Ko: "구슬이 없음"}, text{En: "when the input has no marbles", Ko: "처음부터 구슬이 없을 때"})
	evManyCasts = events.AddSize("m-over-1", text{En: "M ≥ 2", Ko: "M ≥ 2"}, text{En: "when M is 2 or more", Ko: "M이 2 이상일 때"})
	evMaxM      = events.AddSize("max-m", text{En: "M = 100", Ko: "M = 100"}, text{En: "when M is 100", Ko: "M이 100일 때"})
	evMaxN      = events.AddSize("max-n", text{En: "N = 49", Ko: "N = 49"}, text{En: "when N is 49", Ko: "N이 49일 때"})
)

// tellLine shows the marbles in a row, which is easier to follow than the spiral.
func (m *model) tellLine(words text) {
	const most = 48 // all of a 7×7 grid
	if m.trace.Telling() && len(m.Line) > 0 {
		line := sim.Join(m.Line[:min(len(m.Line), most)], " ")
		if len(m.Line) > most {
			line += " …"
		}
		m.trace.Say(story.Plain, words, line)
	}
}

func (m *model) traceHit(i int) {
	t := m.trace
	t.Note(evMiss, i >= len(m.Line))
	t.Weigh(story.Calm, len(m.Line) > 0)
	t.Touch(m.cells[i])
	if t.Telling() && i < len(m.Line) {
		t.SayAt(m.cells[i], story.Plain, text{En: "destroyed: the %d on cell %d, %s", Ko: "파괴: %[2]d번 칸 %[3]s의 %[1]d번 구슬"}, m.Line[i], i+1, m.cells[i])
	}
}

// traceExplosion hears of the nth run of a wave, which starts at an index of the line.
func (m *model) traceExplosion(wave, nth, at int, run []int) {
	t := m.trace
	t.Weigh(story.Highlight, true)
	t.Note(evExplosion, true)
	t.Note(evChain, wave > 1)
	t.Note(evTogether, nth > 1)
	t.Note(evLongRun, len(run) > 4)
	t.Note(evFirstRun, at == 0)
	t.Note(evLastRun, at+len(run) == len(m.Line))
	if t.Telling() {
		t.SayAt(m.cells[at], story.Strong, text{En: "wave %d: cells %d–%d explode, %d × %d, score so far %d", Ko: "%d차 폭발: %d~%d번 칸, %d개 × %d번 구슬, 누적 %d점"},
			wave, at+1, at+len(run), len(run), run[0], m.Score)
	}
}

func (m *model) traceCast(c cast, points, runs int) {
	t, lost := m.trace, 2*runs-len(m.Line)
	t.Note(evEmptyLine, runs == 0)
	t.Note(evFull, len(m.Line) == len(m.cells))
	t.Note(evOverflow, lost > 0)
	if !t.Telling() {
		return
	}
	t.Summarize(text{En: "d=%d %s, s=%d, score +%d", Ko: "d=%d %s, s=%d, 점수 +%d"}, c.Dir, story.Arrow([...]int{0, 4, 6, 2}[c.Dir-1]), c.Distance, points)
	m.tellLine(text{En: "each run becomes length, kind: %s", Ko: "그룹마다 개수, 번호로 변화: %s"})
	if lost > 0 {
		t.Say(story.Plain, text{En: "%d more do not fit, and are lost", Ko: "칸이 모자라 %d개는 사라집니다"}, lost)
	} else if runs == 0 {
		t.Say(story.Plain, text{En: "No marble is left.", Ko: "남은 구슬이 없습니다."})
	}
}
