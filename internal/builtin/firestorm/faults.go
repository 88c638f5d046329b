package firestorm

import "github.com/sharkfuzz/sharkfuzz/internal/sim"

var faults = []sim.RuleChange[rules]{
	{Name: "melt-in-place", Override: func(r *rules) { r.atOnce = false },
		Cause: text{En: "Cells melt one after another, so one that has just reached 0 no longer counts for its neighbours.", Ko: "얼음을 한 칸씩 바로 줄여서, 방금 0이 된 칸이 옆 칸을 셀 때 빠집니다."},
		Hint:  text{En: "First list the cells that melt, then take 1 from each.", Ko: "녹을 칸을 먼저 모두 찾아 둔 뒤에 한꺼번에 1씩 줄이세요."}},
	{Name: "anticlockwise", Override: func(r *rules) { r.turn = func(side, r, c int) (int, int) { return side - 1 - c, r } },
		Cause: text{En: "Blocks turn anticlockwise.", Ko: "부분 격자를 반시계 방향으로 돌립니다."},
		Hint:  text{En: "Within a block, counting from 0, new[c][side-1-r] = old[r][c].", Ko: "부분 격자 안에서 0부터 셀 때 new[c][side-1-r] = old[r][c]입니다."}},
	{Name: "quarters-only", Override: func(r *rules) {
		r.turn = func(side, r, c int) (int, int) { half := side / 2; return r&^half | c&half, c&^half | ^r&half }
	},
		Cause: text{En: "The four quarters of a block change places, but do not themselves turn.", Ko: "부분 격자를 4등분한 조각의 자리만 바꾸고, 조각 안은 돌리지 않습니다."},
		Hint:  text{En: "Turn the whole block, cell by cell: new[c][side-1-r] = old[r][c].", Ko: "부분 격자 전체를 칸 단위로 돌리세요: new[c][side-1-r] = old[r][c]."}},
	{Name: "group-of-none", Override: func(r *rules) { r.largest = func(cells int) int { return max(cells, 1) } },
		Cause: text{En: "The largest group is given as 1 when no ice is left.", Ko: "얼음이 하나도 남지 않았는데 가장 큰 덩어리를 1로 출력합니다."},
		Hint:  text{En: "Start the maximum at 0, and search only from cells that have ice.", Ko: "최댓값을 0에서 시작하고, 얼음이 있는 칸에서만 탐색을 시작하세요."}},
	{Name: "lone-cell", Override: func(r *rules) { r.largest = func(cells int) int { return cells * min(max(cells-1, 0), 1) } },
		Cause: text{En: "A group of one cell counts as 0. We read the statement so that a lone cell of ice is a group of 1.", Ko: "한 칸짜리 덩어리를 0으로 셉니다. sharkfuzz는 얼음 한 칸도 크기가 1인 덩어리라고 문제를 해석합니다."},
		Hint:  text{En: "Count the cell where a search starts, and mark it as visited.", Ko: "탐색을 시작하는 칸도 세고 방문 표시를 하세요."}},
}
