package firestorm

import (
	"slices"

	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

var words = sim.Words{
	Noun: text{En: "cast", Ko: "시전"},
	Story: story.Words{
		Idle:      text{En: "no ice is left", Ko: "남은 얼음이 없음"},
		Events:    text{En: "%d with ice", Ko: "얼음이 녹는 시전 %d번"},
		NextEvent: text{En: "Next cast with ice", Ko: "얼음이 녹는 다음 시전"},
		Answer:    text{En: "The answer, the ice left and then the largest group, is %s.", Ko: "정답(남은 얼음의 합, 가장 큰 덩어리의 칸 수)은 %s입니다."},
		Fields:    []text{{En: "ice", Ko: "얼음"}},
		TextKey:   text{En: "Grid after turning and melting. Cells are named as they lie after turning.", Ko: "회전하고 녹은 뒤의 격자입니다. 칸의 위치는 회전한 뒤를 기준으로 합니다."},
		PageKey: text{
			En: "The grid after turning and melting. A number is the ice on the cell, and a frame marks a cell that lost 1.",
			Ko: "회전하고 녹은 뒤의 격자입니다. 숫자는 그 칸의 얼음의 양이고, 테두리는 얼음이 1 줄어든 칸입니다.",
		},
	},
}

var (
	events sim.Events

	evLevelZero = events.Add("level-zero", text{En: "ice melts at L = 0", Ko: "L = 0에서 얼음이 녹음"}, text{En: "when ice melts in a cast with L = 0", Ko: "L = 0인 시전에서 얼음이 녹을 때"})
	evBigBlock  = events.Add("big-block", text{En: "L ≥ 2", Ko: "L ≥ 2"}, text{En: "when blocks of side 4 or more turn", Ko: "한 변이 4 이상인 부분 격자를 돌릴 때"})
	evBlocks    = events.Add("several-blocks", text{En: "several blocks turn", Ko: "부분 격자 여러 개가 회전"}, text{En: "when the grid turns in several blocks", Ko: "부분 격자 여러 개를 돌릴 때"})
	evWholeGrid = events.Add("whole-grid", text{En: "L = N", Ko: "L = N"}, text{En: "when the whole grid turns as one block", Ko: "격자 전체를 한 번에 돌릴 때"})
	evInland    = events.Add("inner-melt", text{En: "an inner cell melts", Ko: "안쪽 칸이 녹음"}, text{En: "when a cell away from the edge melts", Ko: "가장자리가 아닌 칸의 얼음이 녹을 때"})
	evEmptied   = events.Add("cell-emptied", text{En: "a cell melts to 0", Ko: "얼음이 0이 되는 칸이 있음"}, text{En: "when a cell melts down to 0", Ko: "얼음이 녹아 0이 되는 칸이 있을 때"})
	evNoIce     = events.Add("no-ice-left", text{En: "no ice is left", Ko: "얼음이 남지 않음"}, text{En: "when no ice is left at the end", Ko: "마지막에 얼음이 하나도 남지 않을 때"})
	evLone      = events.Add("lone-cells", text{En: "only lone cells are left", Ko: "한 칸짜리 덩어리만 남음"}, text{En: "when the largest group is one cell", Ko: "가장 큰 덩어리가 한 칸일 때"})
	evGroups    = events.Add("several-groups", text{En: "several groups are left", Ko: "덩어리가 여러 개 남음"}, text{En: "when more than one group is left", Ko: "덩어리가 둘 이상 남을 때"})
	evHuge      = events.Add("huge-group", text{En: "a group has 900 cells or more", Ko: "900칸 이상인 덩어리"}, text{En: "when a group has 900 cells or more, which makes a recursive search deep", Ko: "900칸 이상인 덩어리가 있어 재귀 탐색이 깊어질 때"})
	evManyCasts = events.AddSize("q-over-1", text{En: "Q ≥ 2", Ko: "Q ≥ 2"}, text{En: "when Q is 2 or more", Ko: "Q가 2 이상일 때"})
	evMaxQ      = events.AddSize("max-q", text{En: "Q = 1000", Ko: "Q = 1000"}, text{En: "when Q is 1000", Ko: "Q가 1000일 때"})
	evLargeN    = events.AddSize("large-n", text{En: "N ≥ 4", Ko: "N ≥ 4"}, text{En: "when N is 4 or more", Ko: "N이 4 이상일 때"})
	evMaxN      = events.AddSize("max-n", text{En: "N = 6", Ko: "N = 6"}, text{En: "when N is 6", Ko: "N이 6일 때"})
)

func (m *model) traceMelt(at story.Point, neighbours, amount int) {
	t := m.trace
	t.Note(evInland, sim.At(at.Row-1, at.Col-1).Inside(len(m.Ice)-2))
	t.Note(evEmptied, amount == 1)
	t.Weigh(story.Highlight, amount == 1)
	t.Touch(at)
	if t.Telling() {
		t.SayAt(at, story.Plain, text{En: "%s melts %d → %d, neighbours with ice: %d", Ko: "%s 얼음 %d → %d, 얼음이 있는 인접 칸 %d개"}, at, amount, amount-1, neighbours)
	}
}

func (m *model) traceCast(level, melted int) {
	t, anyIce := m.trace, melted > 0 // the first cell with ice has none above it or to its left
	t.Weigh(story.Event, anyIce)
	t.Note(evLevelZero, anyIce && level == 0)
	t.Note(evBigBlock, anyIce && level >= 2)
	t.Note(evBlocks, anyIce && 0 < level && level < m.N())
	t.Note(evWholeGrid, anyIce && level == m.N())
	if level == 0 {
		t.Summarize(text{En: "L=0, nothing turns, cells that melt: %d", Ko: "L=0, 회전 없음, 녹는 칸 %d개"}, melted)
	} else {
		t.Summarize(text{En: "L=%d, each %d×%[2]d block turns clockwise, cells that melt: %d", Ko: "L=%d, %d×%[2]d 부분 격자마다 시계 방향 회전, 녹는 칸 %d개"}, level, 1<<level, melted)
	}
	if len(m.Levels) > 0 {
		return
	}
	groups := m.groups()
	largest := slices.Max(append(groups, 0))
	t.Note(evNoIce, largest == 0)
	t.Note(evLone, largest == 1)
	t.Note(evGroups, len(groups) > 1)
	t.Note(evHuge, largest >= 900) // Python allows 1000 calls, some of them in use already
	t.Say(story.Strong, text{En: "groups left: %d, cells in the largest: %d", Ko: "남은 덩어리 %d개, 가장 큰 덩어리 %d칸"}, len(groups), largest)
}
