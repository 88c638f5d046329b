// Package tornadostory tells a run of the tornado problem: each step that moves
// sand, with its shares, α and what leaves the grid.
//
// The states come from a solver. Only the words about them are worked out here,
// and tests hold those words against another solver.
package tornadostory

import (
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/problem/tornado"
)

// A run has N² steps of N² cells each, so above the side wholeGrid only a window
// of the side nearby is kept for each step.
const (
	wholeGrid = 21
	nearby    = 7
)

// Tell returns the story of a valid input, beside rival's run unless that is nil.
// The input must not change while the story is in use.
func Tell(in tornado.Input, rival *story.Rival[tornado.Input, tornado.State]) *story.Story {
	n := in.N()
	s := &story.Story{N: n, Reach: n, Words: words()}
	if n > wholeGrid {
		s.Reach = nearby
	}
	s.Weights, s.Answer = weigh(in)
	r := runs{in: in, rival: rival}
	if rival != nil {
		r.rivalSteps = countSteps(rival.Steps(in), n*n)
		s.Fault = &story.Fault{Name: rival.Name, Answer: rival.Answer, Departure: r.depart()}
	}
	s.Play = func() story.Player { return r.play(s.Departure()) }
	return s
}

// weigh plays the right run. Its highlights are the first loss of sand in each
// heading, since each heading has its own table and its own edge to get wrong.
func weigh(in tornado.Input) (weights []story.Weight, answer int) {
	weights = make([]story.Weight, in.N()*in.N())
	p := runs{in: in}.play(nil)
	var hasLost [8]bool
	for step := 1; step < len(weights); step++ {
		p.Seek(step)
		if dir := p.heading().dir(); p.right.Lost > answer && !hasLost[dir] {
			weights[step], hasLost[dir] = story.Highlight, true
		} else if p.lifted > 0 {
			weights[step] = story.Event
		}
		answer = p.right.Lost
	}
	return weights, answer
}

// countSteps returns the length of a run, or limit if it is longer.
func countSteps(next func() (tornado.State, bool), limit int) int {
	for steps := range limit {
		if _, ok := next(); !ok {
			return steps
		}
	}
	return limit
}

func words() story.Words {
	return story.Words{
		Title:     i18n.Text{En: "Step %d of %d", Ko: "이동 %d/%d"},
		Turn:      i18n.Text{En: "Step %d", Ko: "%d번째 이동"},
		Turns:     i18n.Text{En: "Steps %d–%d", Ko: "%d~%d번째 이동"},
		Idle:      i18n.Text{En: "no sand to move", Ko: "흩날릴 모래가 없음"},
		Events:    i18n.Text{En: "%d with sand", Ko: "모래가 흩날리는 이동 %d번"},
		NextEvent: i18n.Text{En: "Next step with sand", Ko: "모래가 있는 다음 칸"},
		Answer:    i18n.Text{En: "The answer, the sand that left the grid, is %d.", Ko: "정답(격자 밖으로 나간 모래의 양)은 %d입니다."},
		Actor:     i18n.Text{En: "the tornado", Ko: "토네이도"},
		Fields:    []i18n.Text{{En: "sand", Ko: "모래"}},
		TextKey: i18n.Text{
			En: "Grid after each step; the arrow is the tornado. Shares are rounded down.",
			Ko: "이동이 끝난 뒤의 격자이며 화살표가 토네이도입니다. 소수점 아래는 버립니다.",
		},
		PageKey: i18n.Text{
			En: "The grid at the end of the step. A number is the sand on the cell, and more sand has a stronger shade. The arrow is the tornado, and a frame marks where sand landed. Shares are rounded down.",
			Ko: "이동이 끝난 뒤의 격자입니다. 숫자는 그 칸에 있는 모래의 양이며, 많을수록 색이 진합니다. 화살표는 토네이도, 테두리는 모래가 떨어진 칸입니다. 소수점 아래는 버립니다.",
		},
	}
}
