package catalog

import (
	"github.com/sharkfuzz/sharkfuzz/fuzz/tornadofuzz"
	"github.com/sharkfuzz/sharkfuzz/internal/kit"
	"github.com/sharkfuzz/sharkfuzz/internal/story/tornadostory"
	"github.com/sharkfuzz/sharkfuzz/problem/tornado"
)

func tornadoKit() *kit.Kit[tornado.Input, tornado.State] {
	return &kit.Kit[tornado.Input, tornado.State]{
		Problem:  tornadofuzz.Problem(),
		Keywords: []string{"토네이도"},
		// A fireball program takes the zeros after N for M and K, and ends at once.
		Probes: []string{
			"3\n0 0 0\n731 0 0\n0 0 0\n",
			"3\n0 0 0\n0 0 0\n0 0 853\n",
			"3\n0 0 947\n0 0 0\n0 0 0\n",
		},
		Tell:         tornadostory.Tell,
		KoreanFaults: tornadoFaultsKo,
		KoreanEvents: tornadoEventsKo,
		KoreanShape:  []string{"sand cells", "모래가 있는 칸"},
	}
}

var tornadoFaultsKo = []kit.FaultKo{
	{Model: "alpha-55",
		Cause: "α에 남은 모래 전부가 아니라 55%(소수점 버림)만 보냅니다.",
		Hint:  "α는 그 칸의 모래에서 비율대로 보낸 아홉 칸의 양을 뺀 나머지입니다."},
	{Model: "round-share",
		Cause: "비율만큼의 모래를 계산할 때 소수점을 버리지 않고 반올림합니다.",
		Hint:  "정수 연산 sand * percent / 100으로 소수점 아래를 버리세요."},
	{Model: "round-share:half-even",
		Cause: "비율만큼의 모래를 계산할 때 소수점을 버리지 않고 파이썬 round처럼 반올림합니다.",
		Hint:  "정수 연산 sand * percent // 100으로 소수점 아래를 버리세요."},
	{Model: "round-share:exact-half-even",
		Cause: "비율만큼의 모래를 계산할 때 소수점을 버리지 않고 round(sand * percent / 100)처럼 반올림합니다.",
		Hint:  "정수 연산 sand * percent // 100으로 소수점 아래를 버리세요."},
	{Model: "float32-ratio",
		Cause: "float 비율을 double로 바꾼 뒤 곱해서, 딱 나누어떨어질 때 모래가 1 모자랍니다.",
		Hint:  "비율을 정수 퍼센트로 두고 sand * percent / 100으로 계산하세요."},
	{Model: "overwrite",
		Cause: "날아온 모래가 0일 때조차 그 칸에 있던 모래를 덮어씁니다.",
		Hint:  "대입하지 말고 원래 있던 모래에 더하세요(+=)."},
	{Model: "last-leg",
		Cause: "맨 윗줄을 따라가는 마지막 이동이 빠졌습니다.",
		Hint:  "마지막에 왼쪽으로 N-1칸을 더 가서 (1,1)에 도착해야 합니다."},
	{Model: "lost-not-subtracted",
		Cause: "격자 밖으로 나간 모래를 α에서 빼지 않습니다.",
		Hint:  "격자 안이든 밖이든 비율대로 보낸 모래는 모두 α에서 빼세요."},
	{Model: "alpha-uncounted",
		Cause: "α가 격자 밖으로 나갈 때 답에 더하지 않습니다.",
		Hint:  "α도 다른 칸처럼 범위를 검사하고, 밖이면 답에 더하세요."},
	{Model: "no-rotation",
		Cause: "어느 방향으로 가든 왼쪽으로 갈 때의 비율 그림을 그대로 씁니다.",
		Hint:  "α가 항상 진행 방향 바로 앞에 오도록 비율 그림을 함께 돌리세요."},
	{Model: "clockwise",
		Cause: "토네이도가 왼쪽 다음에 아래가 아니라 위로 돕니다.",
		Hint:  "왼쪽, 아래, 오른쪽, 위 순서입니다. 아래는 행 번호가 커지는 방향입니다."},
}

var tornadoEventsKo = [][2]string{
	{"heading-left", "왼쪽으로 가며 모래를 날림"},
	{"heading-down", "아래로 가며 모래를 날림"},
	{"heading-right", "오른쪽으로 가며 모래를 날림"},
	{"heading-up", "위로 가며 모래를 날림"},
	{"all-shares-left", "왼쪽으로 가며 100 이상을 날림"},
	{"all-shares-down", "아래로 가며 100 이상을 날림"},
	{"all-shares-right", "오른쪽으로 가며 100 이상을 날림"},
	{"all-shares-up", "위로 가며 100 이상을 날림"},
	{"no-sand", "모래가 없음"},
	{"leave-top", "모래가 위쪽으로 나감"},
	{"leave-bottom", "모래가 아래쪽으로 나감"},
	{"leave-left", "모래가 왼쪽으로 나감"},
	{"leave-right", "모래가 오른쪽으로 나감"},
	{"share-leaves", "비율 칸의 모래가 격자 밖으로 나감"},
	{"alpha-leaves", "α가 격자 밖으로 나감"},
	{"rounded", "소수점 버림"},
	{"exact", "비율이 딱 나누어떨어짐"},
	{"on-sand", "모래가 있는 칸에 모래가 쌓임"},
	{"sand-stays", "격자에 모래가 남음"},
	{"last-leg", "맨 윗줄에서 모래를 날림"},
	{"last-step", "마지막 이동에서 모래를 날림"},
	{"big-pile", "한 번에 1000보다 많이 날림"},
	{"large-total", "답이 32767을 넘음"},
	{"n-over-3", "N ≥ 5"},
	{"large-n", "N > 30"},
	{"max-n", "N = 499"},
}
