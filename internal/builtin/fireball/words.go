package fireball

import (
	"github.com/sharkfuzz/sharkfuzz/internal/i18n"
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

var words = sim.Words{
	Noun: text{En: "turn", Ko: "턴"},
	Story: story.Words{
		Idle:      text{En: "no fireballs on the grid", Ko: "격자에 파이어볼이 없음"},
		Events:    text{En: "%d with collisions", Ko: "그중 충돌이 있는 턴 %d개"},
		NextEvent: text{En: "Next collision", Ko: "다음 충돌"},
		Answer:    text{En: "The answer, the total mass left, is %s.", Ko: "정답(남은 질량의 합)은 %s입니다."},
		Fields: []text{
			{En: "mass", Ko: "질량"},
			{En: "speed", Ko: "속력"},
			{En: "direction", Ko: "방향"},
		},
		Print: text{
			En: "After each turn, print each fireball's cell, mass, speed and direction.",
			Ko: "턴이 끝날 때마다 각 파이어볼의 칸, 질량, 속력, 방향을 출력해 보세요.",
		},
		TextKey: text{
			En: "Grid after each turn: 5↗ mass and direction, 2+ or 2× four pieces, * vanished",
			Ko: "턴이 끝난 뒤의 격자: 5↗ 질량과 방향, 2+ 또는 2× 넷으로 나뉜 파이어볼, * 소멸",
		},
		PageKey: text{
			En: "The grid at the end of the turn. A number is the mass of each fireball on the cell (Σ: their total), with an arrow for each direction. A frame marks where fireballs met, and * where the pieces vanished.",
			Ko: "턴이 끝난 뒤의 격자입니다. 숫자는 그 칸에 있는 파이어볼 하나의 질량(Σ는 질량의 합), 화살표는 방향입니다. 테두리는 파이어볼이 합쳐진 칸, *는 나뉜 파이어볼이 소멸한 칸입니다.",
		},
	},
	LeftOut: func(moves, mergeLines int) i18n.Message {
		if mergeLines == 0 {
			return text{En: "… and %d more", Ko: "… 그 밖에 %d개"}.With(moves)
		}
		return text{En: "… not shown: moves %d, collisions %d", Ko: "… 이동 %d건, 충돌 %d건 생략"}.With(moves, mergeLines/linesPerMerge)
	},
}
