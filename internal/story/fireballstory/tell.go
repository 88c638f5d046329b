// Package fireballstory tells a run of the fireball problem: where each fireball
// goes, who meets, and the arithmetic of each merge.
//
// The states come from a solver. Only the words about them are worked out here,
// and tests hold those words against another solver.
package fireballstory

import (
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
	"github.com/sharkfuzz/sharkfuzz/problem/fireball"
)

// Tell returns the story of a valid input, beside rival's run unless that is nil.
// The input must not change while the story is in use.
func Tell(in fireball.Input, rival *story.Rival[fireball.Input, fireball.State]) *story.Story {
	s := &story.Story{N: in.N, Reach: in.N, Weights: make([]story.Weight, in.K+1), Words: words()}
	s.Play = func() story.Player { return newPlayer(in, rival, s.Departure()) }
	if rival != nil {
		s.Fault = &story.Fault{Name: rival.Name, Answer: rival.Answer}
	}
	p := newPlayer(in, rival, nil)
	for turn := 1; turn <= in.K; turn++ {
		p.Seek(turn)
		s.Weights[turn] = p.weight()
		if rival != nil && s.Fault.Departure == nil {
			s.Fault.Departure = p.depart(rival.Name)
		}
	}
	s.Answer = p.right.state.Mass()
	return s
}

func words() story.Words {
	return story.Words{
		Title:     i18n.Text{En: "Turn %d of %d", Ko: "턴 %d/%d"},
		Turn:      i18n.Text{En: "Turn %d", Ko: "%d번째 턴"},
		Turns:     i18n.Text{En: "Turns %d–%d", Ko: "%d~%d번째 턴"},
		Idle:      i18n.Text{En: "no fireballs on the grid", Ko: "격자에 파이어볼이 없음"},
		Events:    i18n.Text{En: "%d with collisions", Ko: "그중 충돌이 있는 턴 %d개"},
		NextEvent: i18n.Text{En: "Next collision", Ko: "다음 충돌"},
		Answer:    i18n.Text{En: "The answer, the total mass left, is %d.", Ko: "정답(남은 질량의 합)은 %d입니다."},
		Fields: []i18n.Text{
			{En: "mass", Ko: "질량"},
			{En: "speed", Ko: "속력"},
			{En: "direction", Ko: "방향"},
		},
		TextKey: i18n.Text{
			En: "Grid after each turn: 5↗ mass and direction, 2+ or 2× four pieces, * vanished",
			Ko: "턴이 끝난 뒤의 격자: 5↗ 질량과 방향, 2+ 또는 2× 넷으로 나뉜 파이어볼, * 소멸",
		},
		PageKey: i18n.Text{
			En: "The grid at the end of the turn. A number is the mass of each fireball on the cell (Σ: their total), with an arrow for each direction. A frame marks where fireballs met, and * where the pieces vanished.",
			Ko: "턴이 끝난 뒤의 격자입니다. 숫자는 그 칸에 있는 파이어볼 하나의 질량(Σ는 질량의 합), 화살표는 방향입니다. 테두리는 파이어볼이 합쳐진 칸, *는 나뉜 파이어볼이 소멸한 칸입니다.",
		},
	}
}
