package rain

import (
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

var words = sim.Words{
	Noun: text{En: "move", Ko: "이동"},
	Story: story.Words{
		Idle:      text{En: "no clouds", Ko: "구름이 없음"},
		Events:    text{En: "%d with rain", Ko: "비가 내리는 이동 %d번"},
		NextEvent: text{En: "Next rain", Ko: "비가 내리는 다음 이동"},
		Answer:    text{En: "The answer, the total water, is %s.", Ko: "정답(물의 양의 합)은 %s입니다."},
		Fields:    []text{{En: "water", Ko: "물"}},
		Marks:     []story.Mark{{Sign: "~", Name: text{En: "a cloud", Ko: "구름"}}},
		Print:     text{En: "After each move, print the grid and the cells of the new clouds.", Ko: "이동이 끝날 때마다 격자와 새 구름의 위치를 출력해 보세요."},
		TextKey:   text{En: "Water after each move. ~ is a new cloud.", Ko: "이동이 끝난 뒤의 물의 양입니다. ~는 새로 생긴 구름입니다."},
		PageKey: text{
			En: "The grid at the end of the move. A number is the water on the cell, and a frame marks where it rained.",
			Ko: "이동이 끝난 뒤의 격자입니다. 숫자는 그 칸의 물의 양이고, 테두리는 비가 내린 칸입니다.",
		},
	},
}

var (
	events sim.Events

	evWrapLow     = events.Add("wrap-low", text{En: "a cloud wraps at the top or left", Ko: "구름이 위나 왼쪽 경계를 넘음"}, text{En: "when a cloud crosses the top or left edge", Ko: "구름이 위쪽이나 왼쪽 경계를 넘을 때"})
	evWrapHigh    = events.Add("wrap-high", text{En: "a cloud wraps at the bottom or right", Ko: "구름이 아래나 오른쪽 경계를 넘음"}, text{En: "when a cloud crosses the bottom or right edge", Ko: "구름이 아래쪽이나 오른쪽 경계를 넘을 때"})
	evLaps        = events.Add("laps", text{En: "clouds go more than N cells", Ko: "구름이 N칸보다 멀리 이동"}, text{En: "when the clouds go more than N cells in one move", Ko: "구름이 한 번에 N칸보다 멀리 이동할 때"})
	evInPlace     = events.Add("in-place", text{En: "clouds end where they began", Ko: "구름이 제자리로 돌아옴"}, text{En: "when s is a multiple of N, so that the clouds end where they began", Ko: "s가 N의 배수여서 구름이 제자리로 돌아올 때"})
	evRainOnDry   = events.Add("rain-on-dry", text{En: "it rains on an empty cell", Ko: "물이 없는 칸에 비가 내림"}, text{En: "when it rains on a cell with no water", Ko: "물이 없는 칸에 비가 내릴 때"})
	evEdge        = events.Add("water-across-edge", text{En: "water lies diagonally across the edge", Ko: "경계 너머 대각선 칸에 물이 있음"}, text{En: "when it rains on the edge, with water diagonally across it", Ko: "가장자리 칸에 비가 내리고 경계 너머 대각선 칸에 물이 있을 때"})
	evDryDiagonal = events.Add("dry-diagonal", text{En: "a diagonal neighbour is empty", Ko: "대각선 칸에 물이 없음"}, text{En: "when a diagonal neighbour has no water", Ko: "대각선 칸에 물이 없을 때"})
	evExactlyTwo  = events.Add("exactly-two", text{En: "a cloud forms from exactly 2", Ko: "물이 딱 2인 칸에 구름이 생김"}, text{En: "when a cloud forms on a cell with exactly 2", Ko: "물이 딱 2인 칸에 구름이 생길 때"})
	evOldRain     = events.Add("cloud-on-old-rain", text{En: "a cloud forms where it once rained", Ko: "전에 비가 내린 칸에 구름이 생김"}, text{En: "when a cloud forms where it rained in an earlier move", Ko: "이전 이동에서 비가 내렸던 칸에 구름이 생길 때"})
	evNoClouds    = events.Add("no-clouds", text{En: "a move has no clouds", Ko: "구름 없이 이동"}, text{En: "when a move starts with no clouds", Ko: "구름이 하나도 없는 채로 이동할 때"})
	evDeep        = events.Add("deep-water", text{En: "a cell holds more than 127", Ko: "한 칸의 물이 127을 넘음"}, text{En: "when one cell comes to hold more than 127", Ko: "한 칸의 물이 127을 넘을 때"})
	evManyMoves   = events.AddSize("m-over-1", text{En: "M ≥ 2", Ko: "M ≥ 2"}, text{En: "when M is 2 or more", Ko: "M이 2 이상일 때"})
	evMaxM        = events.AddSize("max-m", text{En: "M = 100", Ko: "M = 100"}, text{En: "when M is 100", Ko: "M이 100일 때"})
	evMinN        = events.AddSize("min-n", text{En: "N = 2", Ko: "N = 2"}, text{En: "when N is 2", Ko: "N이 2일 때"})
	evMaxN        = events.AddSize("max-n", text{En: "N = 50", Ko: "N = 50"}, text{En: "when N is 50", Ko: "N이 50일 때"})
)

// traceRain hears of a cloud once its cell has copied water. Flown is not yet wrapped.
func (m *model) traceRain(cloud, flown story.Point, wet int) {
	t, to := m.trace, m.wrap(flown)
	t.Note(evWrapLow, min(flown.Row, flown.Col) < 1)
	t.Note(evWrapHigh, max(flown.Row, flown.Col) > m.N())
	t.Note(evDeep, *m.water(to) > 127)
	t.Touch(to)
	if t.Telling() {
		t.SayAt(to, story.Strong, text{En: "%s → %s: %d + 1 rain + %d diagonal = %d", Ko: "%s → %s: %d + 비 1 + 대각선 %d = %d"}, cloud, to, *m.water(to)-1-wet, wet, *m.water(to))
	}
}

func (m *model) traceCloud(at story.Point, cell past) {
	t := m.trace
	t.Note(evExactlyTwo, *m.water(at) == 0)
	t.Note(evOldRain, cell.everRained)
	if t.Telling() {
		t.SayAt(at, story.Brief, text{En: "new cloud %s: %d → %d", Ko: "새 구름 %s: %d → %d"}, at, *m.water(at)+2, *m.water(at))
	}
}

func (m *model) traceMove(move move, clouds int) {
	t := m.trace
	t.Weigh(story.Calm, len(m.clouds) > 0)
	t.Weigh(story.Highlight, clouds > 0)
	t.Note(evNoClouds, clouds == 0)
	t.Note(evLaps, clouds > 0 && move.Distance > m.N())
	t.Note(evInPlace, clouds > 0 && move.Distance%m.N() == 0)
	if t.Telling() {
		t.Summarize(text{En: "d=%d %s, s=%d, clouds that rain: %d, new clouds: %d", Ko: "d=%d %s, s=%d, 비를 내리는 구름 %d개, 새 구름 %d개"},
			move.Dir, story.Arrow(move.Dir+5), move.Distance, clouds, len(m.clouds))
	}
}
