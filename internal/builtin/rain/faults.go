package rain

import "github.com/sharkfuzz/sharkfuzz/internal/sim"

var faults = []sim.RuleChange[rules]{
	{Name: "wrap-diagonals", Override: func(r *rules) { r.diagonalsWrap = true },
		Cause: text{En: "Diagonal neighbours wrap around the edges, as the clouds do.", Ko: "대각선 칸을 셀 때도 구름처럼 경계를 넘어 반대편 칸을 봅니다."},
		Hint:  text{En: "Only clouds wrap. Skip a diagonal neighbour that is off the grid.", Ko: "경계를 넘는 것은 구름뿐입니다. 격자 밖의 대각선 칸은 건너뛰세요."}},
	{Name: "early-copy", Override: func(r *rules) { r.rainFirst = false },
		Cause: text{En: "A cell counts its diagonal neighbours before all the clouds have rained.", Ko: "모든 구름이 비를 내리기 전에 대각선 칸을 셉니다."},
		Hint:  text{En: "Use two loops over the clouds: one to rain, then one to copy water.", Ko: "비를 내리는 반복문과 물을 복사하는 반복문을 따로 두세요."}},
	{Name: "cloud-after-rain", Override: func(r *rules) { r.barred = func(past) bool { return false } },
		Cause: text{En: "A cloud forms again on a cell where it has just rained.", Ko: "방금 비가 내린 칸에도 구름이 다시 생깁니다."},
		Hint:  text{En: "Mark the cells where clouds vanished in this move, and skip them.", Ko: "이번 이동에서 구름이 사라진 칸을 표시해 두고 건너뛰세요."}},
	{Name: "marks-before-move", Override: func(r *rules) { r.barred = func(c past) bool { return c.left } },
		Cause: text{En: "New clouds avoid the cells that the old ones left, not those that they rained on.", Ko: "새 구름을 만들 때 비가 내린 칸이 아니라 구름이 이동하기 전의 칸을 제외합니다."},
		Hint:  text{En: "Mark a cloud's cell after it has moved.", Ko: "구름이 이동한 뒤의 칸을 표시하세요."}},
	{Name: "stale-marks", Override: func(r *rules) { r.barred = func(c past) bool { return c.rained || c.everRained } },
		Cause: text{En: "A cell that was rained on in any earlier move never forms a cloud again.", Ko: "이전 이동에서 비가 내렸던 칸에도 계속 구름이 생기지 않습니다."},
		Hint:  text{En: "Clear the marks at the start of every move.", Ko: "이동할 때마다 표시를 초기화하세요."}},
}
