package clone

import (
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

var words = sim.Words{
	Noun: text{En: "round", Ko: "연습"},
	Story: story.Words{
		Idle:      text{En: "nothing happens", Ko: "아무 일도 없음"},
		Events:    text{En: "%d in which the shark eats", Ko: "상어가 물고기를 먹는 연습 %d번"},
		NextEvent: text{En: "Next meal", Ko: "물고기를 먹는 다음 연습"},
		Answer:    text{En: "The answer, the number of fish, is %s.", Ko: "정답(물고기의 수)은 %s입니다."},
		Actor:     text{En: "the shark", Ko: "상어"},
		Fields:    fields(),
		Marks:     []story.Mark{{Sign: "'", Name: text{En: "a smell for one more round", Ko: "한 번 더 남는 냄새"}}, {Sign: "~", Name: text{En: "a smell for two more rounds", Ko: "두 번 더 남는 냄새"}}},
		Print:     text{En: "After each round, print the shark's cell, the number of fish on each cell and the smells.", Ko: "연습이 끝날 때마다 상어의 위치, 칸마다 물고기의 수, 냄새를 출력해 보세요."},
		TextKey: text{
			En: "Fish on each cell after the copies are added, with an arrow if all face one way. @ is the shark. A smell blocks two more rounds (~) or one (').",
			Ko: "복제가 끝난 뒤 칸마다 물고기의 수이고, 방향이 모두 같으면 화살표가 붙습니다. @는 상어, ~는 두 번, '는 한 번 더 남는 냄새입니다.",
		},
		PageKey: text{
			En: "The grid after the copies are added. A number is the fish on the cell, arrows are the ways they face, and the ring is the shark. A frame marks where the shark ate.",
			Ko: "복제가 끝난 뒤의 격자입니다. 숫자는 그 칸의 물고기 수, 화살표는 물고기의 방향, 원은 상어, 테두리는 상어가 물고기를 먹은 칸입니다.",
		},
	},
}

func arrow(dir int) string { return story.Arrow(dir + 6) }

func fields() []text {
	list := []text{{En: "number of fish", Ko: "물고기 수"}}
	for dir := range 8 {
		list = append(list, sim.Fill(text{En: "%s fish", Ko: "%s 물고기"}.With(arrow(dir))))
	}
	return list
}

var (
	events sim.Events

	evTurn       = events.Add("fish-turns", text{En: "a fish turns", Ko: "물고기가 회전"}, text{En: "when a fish has to turn", Ko: "물고기가 방향을 바꿔야 할 때"})
	evByShark    = events.Add("shark-blocks", text{En: "the shark blocks a fish", Ko: "상어가 물고기를 막음"}, text{En: "when the shark is in a fish's way", Ko: "물고기가 가려는 칸에 상어가 있을 때"})
	evBySmell    = events.Add("smell-blocks", text{En: "last round's smell blocks a fish", Ko: "직전 연습의 냄새가 물고기를 막음"}, text{En: "when a smell from the round before is in a fish's way", Ko: "직전 연습에서 생긴 냄새가 물고기를 막을 때"})
	evByOldSmell = events.Add("old-smell-blocks", text{En: "an older smell blocks a fish", Ko: "두 번 전 연습의 냄새가 물고기를 막음"}, text{En: "when a smell from two rounds before is in a fish's way", Ko: "두 번 전 연습에서 생긴 냄새가 물고기를 막을 때"})
	evStuck      = events.Add("stuck", text{En: "a fish cannot move", Ko: "물고기가 움직이지 못함"}, text{En: "when a fish cannot move in any direction", Ko: "물고기가 어느 방향으로도 움직일 수 없을 때"})
	evNoMeal     = events.Add("no-meal", text{En: "the shark can eat nothing", Ko: "상어가 먹을 물고기가 없음"}, text{En: "when no path of the shark has any fish", Ko: "상어가 어느 경로로 가도 물고기를 먹지 못할 때"})
	evTie        = events.Add("tie", text{En: "paths tie for the most fish", Ko: "먹는 수가 같은 경로가 여럿"}, text{En: "when several paths eat the most fish", Ko: "가장 많이 먹는 경로가 여러 개일 때"})
	evReturn     = events.Add("return", text{En: "the shark revisits a cell", Ko: "상어가 같은 칸을 다시 방문"}, text{En: "when the shark's third step returns to the cell of its first", Ko: "상어가 첫 번째로 간 칸에 세 번째에 다시 갈 때"})
	evBackHome   = events.Add("through-start", text{En: "the shark passes its own cell", Ko: "상어가 출발한 칸을 지나감"}, text{En: "when the shark's second step returns to where it set out", Ko: "상어가 두 번째 이동에서 출발한 칸으로 돌아올 때"})
	evRenewed    = events.Add("smell-renewed", text{En: "a smell is renewed", Ko: "냄새가 있는 칸에 또 냄새가 생김"}, text{En: "when the shark eats on a cell that still smells", Ko: "냄새가 남아 있는 칸에서 상어가 또 물고기를 먹을 때"})
	evUnderShark = events.Add("under-shark", text{En: "a fish starts on the shark's cell", Ko: "처음에 상어와 같은 칸에 물고기가 있음"}, text{En: "when a fish starts on the shark's cell", Ko: "처음에 상어와 같은 칸에 물고기가 있을 때"})
	evTwins      = events.Add("twins", text{En: "two fish start alike", Ko: "위치와 방향이 같은 물고기가 있음"}, text{En: "when two fish start with the same cell and direction", Ko: "처음에 위치와 방향이 같은 물고기가 있을 때"})
	evCrowd      = events.Add("many-fish", text{En: "there are over 32767 fish", Ko: "물고기가 32767마리를 넘음"}, text{En: "when there come to be more than 32767 fish", Ko: "물고기가 32767마리를 넘을 때"})
	evManyRounds = events.AddSize("s-over-1", text{En: "S ≥ 2", Ko: "S ≥ 2"}, text{En: "when S is 2 or more", Ko: "S가 2 이상일 때"})
	evMaxS       = events.AddSize("max-s", text{En: "S = 100", Ko: "S = 100"}, text{En: "when S is 100", Ko: "S가 100일 때"})
	evMaxM       = events.AddSize("max-m", text{En: "M = 10", Ko: "M = 10"}, text{En: "when M is 10", Ko: "M이 10일 때"})
)

func (m *model) traceSwim(from story.Point, dir int, to story.Point, facing, n int) {
	t := m.trace
	t.Work(fishCost * n)
	t.Note(evTurn, facing != dir)
	t.Note(evStuck, from == to)
	if t.Telling() && from == to {
		t.SayAt(to, story.Plain, text{En: "%d fish %s%s cannot move", Ko: "물고기 %d마리 %s%s 이동 불가"}, n, from, arrow(dir))
	} else if t.Telling() {
		t.SayAt(to, story.Plain, text{En: "%d fish %s%s to %s%s", Ko: "물고기 %d마리 %s%s ⇒ %s%s"}, n, from, arrow(dir), to, arrow(facing))
	}
}

func (m *model) traceHunt(p path, eaten, ties int) {
	t, from := m.trace, story.Point(m.Shark)
	t.Work(huntCost)
	t.Weigh(story.Calm, true)
	t.Weigh(story.Highlight, eaten > 0)
	t.Note(evNoMeal, eaten == 0)
	t.Note(evTie, eaten > 0 && ties > 1)
	t.Note(evReturn, p[2] == p[0])
	t.Note(evBackHome, p[1] == from)
	if !t.Telling() {
		return
	}
	t.Say(story.Strong, text{En: "shark %s → %s → %s → %s", Ko: "상어 %s → %s → %s → %s"}, from, p[0], p[1], p[2])
	if ties > 1 {
		t.Say(story.Plain, text{En: "%d paths eat %d; this is the first by ↑ ← ↓ →", Ko: "%[2]d마리를 먹는 경로 %[1]d개 중 ↑ ← ↓ → 순서로 첫 번째"}, ties, eaten)
	}
}

func (m *model) traceMeal(at story.Point) {
	t := m.trace
	t.Note(evRenewed, *m.smell(at) > 0)
	t.Touch(at)
	if t.Telling() {
		t.Say(story.Strong, text{En: "it eats %d on %s, which now smells", Ko: "%[2]s에서 %[1]d마리를 먹고 냄새가 남음"}, m.count(at), at)
	}
}

func (m *model) traceRound(before *model) {
	if t := m.trace; t.Noting() || t.Telling() {
		copies, now := before.total(), m.total()
		t.Note(evCrowd, now > 32767)
		t.Summarize(text{En: "%d fish - %d eaten + %[1]d copies = %[3]d", Ko: "물고기 %d - 먹힌 수 %d + 복제 %[1]d = %[3]d"}, copies, 2*copies-now, now)
	}
}
