package blizzard

import "github.com/sharkfuzz/sharkfuzz/internal/sim"

var faults = []sim.RuleChange[rules]{
	{Name: "explode-once", Override: func(r *rules) { r.waves = 1 },
		Cause: text{En: "Marbles explode only once in a cast, so runs that form as they close up stay.", Ko: "폭발을 한 번만 처리해서, 빈 칸을 채우며 새로 생긴 연속 구슬이 남습니다."},
		Hint:  text{En: "Explode and close up again and again, until nothing explodes.", Ko: "더 이상 폭발이 없을 때까지 폭발과 이동을 반복하세요."}},
	{Name: "one-run-at-a-time", Override: func(r *rules) { r.together = 1 },
		Cause: text{En: "The marbles close up after each run explodes, before the other runs have.", Ko: "연속 구슬 하나가 폭발할 때마다, 다른 구슬이 폭발하기 전에 빈 칸을 채웁니다."},
		Hint:  text{En: "Remove every run of four or more first, and only then close up. A stack does not do that.", Ko: "4개 이상 연속한 구슬을 모두 없앤 뒤에 빈 칸을 채우세요. 스택으로는 동시에 폭발하지 않습니다."}},
	{Name: "last-run-stays", Override: func(r *rules) { r.lastExplodes = false },
		Cause: text{En: "The last run of the line never explodes.", Ko: "맨 끝의 연속 구슬은 폭발하지 않습니다."},
		Hint:  text{En: "If a run is examined when the next one starts, examine the last one after the loop.", Ko: "번호가 바뀔 때만 검사한다면, 반복문이 끝난 뒤 마지막 연속 구슬도 검사하세요."}},
	{Name: "last-run-lost", Override: func(r *rules) { r.lastChanges = false },
		Cause: text{En: "The last run of the line vanishes, instead of becoming two marbles.", Ko: "마지막 그룹이 구슬 두 개로 변하지 않고 사라집니다."},
		Hint:  text{En: "If a run is written when the next one starts, write the last one after the loop.", Ko: "번호가 바뀔 때만 그룹을 기록한다면, 반복문이 끝난 뒤 마지막 그룹도 기록하세요."}},
	{Name: "pair-swapped", Override: func(r *rules) { r.pair = func(length, kind int) [2]int { return [2]int{kind, length} } },
		Cause: text{En: "A run becomes its kind and then its length.", Ko: "그룹을 구슬의 번호, 개수 순서로 바꿉니다."},
		Hint:  text{En: "The length comes first, then the kind.", Ko: "개수가 먼저이고, 그다음이 번호입니다."}},
}
