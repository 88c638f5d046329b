package tornado

import (
	"github.com/sharkfuzz/sharkfuzz/internal/sim"
	"github.com/sharkfuzz/sharkfuzz/internal/story"
)

var words = sim.Words{
	Noun: text{En: "step", Ko: "이동"},
	Story: story.Words{
		Idle:      text{En: "no sand to move", Ko: "흩날릴 모래가 없음"},
		Events:    text{En: "%d with sand", Ko: "모래가 흩날리는 이동 %d번"},
		NextEvent: text{En: "Next step with sand", Ko: "모래가 있는 다음 칸"},
		Answer:    text{En: "The answer, the sand that left the grid, is %s.", Ko: "정답(격자 밖으로 나간 모래의 양)은 %s입니다."},
		Actor:     text{En: "the tornado", Ko: "토네이도"},
		Fields:    []text{{En: "sand", Ko: "모래"}},
		Print: text{
			En: "After each step, print the tornado's cell, the grid and the sand outside.",
			Ko: "한 칸 이동할 때마다 토네이도의 위치, 격자, 밖으로 나간 모래를 출력해 보세요.",
		},
		TextKey: text{
			En: "Grid after each step; the arrow is the tornado. Shares are rounded down.",
			Ko: "이동이 끝난 뒤의 격자이며 화살표가 토네이도입니다. 소수점 아래는 버립니다.",
		},
		PageKey: text{
			En: "The grid at the end of the step. A number is the sand on the cell, and more sand has a stronger shade. The arrow is the tornado, and a frame marks where sand landed. Shares are rounded down.",
			Ko: "이동이 끝난 뒤의 격자입니다. 숫자는 그 칸에 있는 모래의 양이며, 많을수록 색이 진합니다. 화살표는 토네이도, 테두리는 모래가 떨어진 칸입니다. 소수점 아래는 버립니다.",
		},
	},
}
