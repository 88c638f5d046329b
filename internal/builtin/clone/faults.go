package clone

import "github.com/sharkfuzz/sharkfuzz/internal/sim"

var faults = []sim.RuleChange[rules]{
	{Name: "count-twice", Override: func(r *rules) { r.returnMeals = 2 },
		Cause: text{En: "When the shark returns to a cell, the fish there count twice in choosing its path.", Ko: "상어의 경로를 고를 때, 다시 방문한 칸의 물고기를 두 번 셉니다."},
		Hint:  text{En: "Count each cell's fish once, however often the path steps on it.", Ko: "같은 칸을 여러 번 지나도 그 칸의 물고기는 한 번만 세세요."}},
	{Name: "no-return", Override: func(r *rules) { r.mayReturn = false },
		Cause: text{En: "The shark never steps on the same cell twice in a round.", Ko: "상어가 한 번 이동한 칸을 다시 방문하지 못합니다."},
		Hint:  text{En: "Allow a path such as up, down, up. Use the visited marks only for counting fish.", Ko: "상, 하, 상 같은 경로도 가능합니다. 방문 표시는 물고기를 셀 때만 쓰세요."}},
	{Name: "tie-order", Override: func(r *rules) { r.order = [4]int{up, down, left, right} },
		Cause: text{En: "Among paths that eat equally many, down comes before left.", Ko: "먹는 물고기 수가 같은 경로 중에서 좌보다 하를 먼저 고릅니다."},
		Hint:  text{En: "The order is up, left, down, right.", Ko: "사전 순은 상, 좌, 하, 우 순서입니다."}},
	{Name: "short-smell", Override: func(r *rules) { r.smellRounds = 1 },
		Cause: text{En: "A smell keeps fish out for one round instead of two.", Ko: "냄새가 물고기를 두 번이 아니라 한 번의 연습 동안만 막습니다."},
		Hint:  text{En: "A smell made in round t blocks rounds t+1 and t+2. If you count it down in round t too, start it at 3.", Ko: "t번째 연습에서 생긴 냄새는 t+1, t+2번째 연습을 막습니다. 생긴 연습에서도 1을 줄인다면 3에서 시작하세요."}},
	{Name: "turn-clockwise", Override: func(r *rules) { r.turn = 1 },
		Cause: text{En: "A blocked fish turns clockwise.", Ko: "막힌 물고기가 시계 방향으로 회전합니다."},
		Hint:  text{En: "The directions are numbered clockwise, so anticlockwise is d-1, and 8 follows 1.", Ko: "방향 번호가 시계 방향 순서이므로 반시계 회전은 d-1이고, 1 다음은 8입니다."}},
}
