package tornado

import (
	"math"

	"github.com/sharkfuzz/sharkfuzz/internal/sim"
)

var faults = []sim.RuleChange[rules]{
	{Name: "alpha-55", Override: func(r *rules) { r.alpha = func(sand, _, _ int) int { return sand * 55 / 100 } },
		Cause: text{En: "α gets only 55%, rounded down, instead of all the sand that remains.", Ko: "α에 남은 모래 전부가 아니라 55%(소수점 버림)만 보냅니다."},
		Hint:  text{En: "α is the cell's sand minus the nine rounded shares.", Ko: "α는 그 칸의 모래에서 비율대로 보낸 아홉 칸의 양을 뺀 나머지입니다."}},
	{Name: "round-share", Override: func(r *rules) { r.share = func(sand, percent int) int { return (sand*percent + 50) / 100 } },
		Cause: text{En: "Shares are rounded half up instead of down.", Ko: "비율만큼의 모래를 계산할 때 소수점을 버리지 않고 반올림합니다."},
		Hint:  text{En: "Drop the fraction: sand * percent / 100, in integers.", Ko: "정수 연산 sand * percent / 100으로 소수점 아래를 버리세요."}},
	{Name: "round-share:half-even", Override: func(r *rules) {
		r.share = func(sand, percent int) int {
			return int(math.RoundToEven(float64(sand) * (float64(percent) / 100)))
		}
	},
		Cause: text{En: "Shares are rounded to the nearest, half to even as by Python's round, instead of down.", Ko: "비율만큼의 모래를 계산할 때 소수점을 버리지 않고 파이썬 round처럼 반올림합니다."},
		Hint:  text{En: "Drop the fraction: sand * percent // 100, in integers.", Ko: "정수 연산 sand * percent // 100으로 소수점 아래를 버리세요."}},
	{Name: "round-share:exact-half-even", Override: func(r *rules) {
		r.share = func(sand, percent int) int { return int(math.RoundToEven(float64(sand*percent) / 100)) }
	},
		Cause: text{En: "Shares are rounded to the nearest, as by Python's round(sand * percent / 100), instead of down.", Ko: "비율만큼의 모래를 계산할 때 소수점을 버리지 않고 round(sand * percent / 100)처럼 반올림합니다."},
		Hint:  text{En: "Drop the fraction: sand * percent // 100, in integers.", Ko: "정수 연산 sand * percent // 100으로 소수점 아래를 버리세요."}},
	{Name: "float32-ratio", Override: func(r *rules) {
		r.share = func(sand, percent int) int {
			return int(float64(sand) * float64(float32(float64(percent)/100)))
		}
	},
		Cause: text{En: "Exact shares fall one short, as when a float32 ratio is widened to float64 before the multiplication.", Ko: "딱 나누어떨어질 때 모래가 1 모자랍니다. float 비율을 double로 바꾼 뒤 곱할 때 흔히 생깁니다."},
		Hint:  text{En: "Use integer percentages: sand * percent / 100.", Ko: "비율을 정수 퍼센트로 두고 sand * percent / 100으로 계산하세요."}},
	{Name: "overwrite", Override: func(r *rules) { r.land = func(_, amount int) int { return amount } },
		Cause: text{En: "Each share, even of 0, replaces the sand that was on the cell.", Ko: "날아온 모래가 0일 때조차 그 칸에 있던 모래를 덮어씁니다."},
		Hint:  text{En: "Add to the cell (+=) instead of assigning to it.", Ko: "대입하지 말고 원래 있던 모래에 더하세요(+=)."}},
	{Name: "last-leg", Override: func(r *rules) { r.steps = func(n int) int { return n*n - n } },
		Cause: text{En: "The final leg, along the top row, is missing.", Ko: "맨 윗줄을 따라가는 마지막 이동이 빠졌습니다."},
		Hint:  text{En: "After the last pair of legs, go left N-1 more cells, to (1,1).", Ko: "마지막에 왼쪽으로 N-1칸을 더 가서 (1,1)에 도착해야 합니다."}},
	{Name: "lost-not-subtracted", Override: func(r *rules) { r.alpha = func(sand, stayed, _ int) int { return sand - stayed } },
		Cause: text{En: "Shares that leave the grid are not taken off α.", Ko: "격자 밖으로 나간 모래를 α에서 빼지 않습니다."},
		Hint:  text{En: "Subtract every share from α, whether it lands inside the grid or outside.", Ko: "격자 안이든 밖이든 비율대로 보낸 모래는 모두 α에서 빼세요."}},
	{Name: "alpha-uncounted", Override: func(r *rules) { r.counted = func(int) int { return 0 } },
		Cause: text{En: "α is not counted when it leaves the grid.", Ko: "α가 격자 밖으로 나갈 때 답에 더하지 않습니다."},
		Hint:  text{En: "Give α the same bounds test as the shares, and add it to the answer when it is outside.", Ko: "α도 다른 칸처럼 범위를 검사하고, 밖이면 답에 더하세요."}},
	{Name: "no-rotation", Override: func(r *rules) { r.facing = func(heading) heading { return left } },
		Cause: text{En: "The leftward pattern of shares is used for every heading.", Ko: "어느 방향으로 가든 왼쪽으로 갈 때의 비율 그림을 그대로 씁니다."},
		Hint:  text{En: "Turn the pattern with the tornado, so that α is always straight ahead.", Ko: "α가 항상 진행 방향 바로 앞에 오도록 비율 그림을 함께 돌리세요."}},
	{Name: "clockwise", Override: func(r *rules) { r.heading = func(leg int) heading { return [4]heading{left, up, right, down}[leg%4] } },
		Cause: text{En: "The spiral turns up first instead of down.", Ko: "토네이도가 왼쪽 다음에 아래가 아니라 위로 돕니다."},
		Hint:  text{En: "Go left, down, right, up; down means the row number rises.", Ko: "왼쪽, 아래, 오른쪽, 위 순서입니다. 아래는 행 번호가 커지는 방향입니다."}},
}
