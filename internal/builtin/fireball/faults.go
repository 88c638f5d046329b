package fireball

import "github.com/sharkfuzz/sharkfuzz/internal/sim"

var faults = []sim.RuleChange[rules]{
	{Name: "odd-group", Override: func(r *rules) {
		r.stay = func(group []ball, merged bool) []ball {
			if merged {
				return group[len(group)&^1:]
			}
			return group
		}
	},
		Cause: text{En: "The last of an odd group of three or more stays, as when merged fireballs are removed two at a time.", Ko: "셋 이상 홀수 개가 모이면 마지막 하나가 남습니다. 합친 파이어볼을 둘씩 지울 때 흔히 생깁니다."},
		Hint:  text{En: "Remove every fireball of the cell, or build a new list each turn instead of deleting from the old one.", Ko: "그 칸의 파이어볼을 모두 지우세요. 기존 리스트에서 지우지 말고 턴마다 새 리스트를 만들어도 됩니다."}},
	{Name: "pair-stride", Override: func(r *rules) {
		r.scan = func(n int, sorted []ball) (int, bool) {
			if size, merges := scanCell(n, sorted); merges {
				return size, true
			}
			return min(2, len(sorted)), false
		}
	},
		Cause: text{En: "The fireball after a lone one is kept unmerged, as when a scan of the sorted list advances by two.", Ko: "혼자 있는 파이어볼 바로 다음 것이 합쳐지지 않고 남습니다. 정렬한 목록을 두 칸씩 훑을 때 흔히 생깁니다."},
		Hint:  text{En: "Advance by the size of the group just seen: one for a lone fireball.", Ko: "방금 본 묶음의 크기만큼만 인덱스를 옮기세요. 혼자라면 1입니다."}},
	{Name: "parity-sum", Override: func(r *rules) {
		r.straight = func(group []ball) bool {
			sum := 0
			for _, f := range group {
				sum += f.Dir
			}
			return sum%2 == 0
		}
	},
		Cause: text{En: "\"All even or all odd\" is judged by whether the sum of the directions is even.", Ko: "방향이 '모두 홀수이거나 모두 짝수'인지를 방향의 합이 짝수인지로 판단합니다."},
		Hint:  text{En: "Count the odd directions: pieces go 0 2 4 6 only if that count is 0 or the size of the group.", Ko: "홀수 방향의 개수를 세세요. 0개이거나 전부일 때만 방향이 0 2 4 6입니다."}},
	{Name: "zero-mass-kept", Override: func(r *rules) { r.vanishes = func(int) bool { return false } },
		Cause: text{En: "Pieces of mass 0 stay on the grid and keep colliding.", Ko: "질량이 0인 파이어볼이 소멸하지 않고 남아 계속 합쳐집니다."},
		Hint:  text{En: "When the sum of the masses divided by 5 is 0, make no pieces.", Ko: "질량의 합을 5로 나눈 몫이 0이면 파이어볼을 만들지 마세요."}},
	{Name: "speed-mod", Override: func(r *rules) {
		r.load = func(n int, f ball) ball {
			f.Speed %= n
			return f
		}
	},
		Cause: text{En: "A merge averages the speeds modulo N, as when they are stored that way.", Ko: "합칠 때 속력을 N으로 나눈 나머지로 평균을 냅니다. 속력을 나머지로 저장할 때 흔히 생깁니다."},
		Hint:  text{En: "Keep the real speed, and take s % N only when computing the move.", Ko: "속력은 원래 값으로 두고, 이동 거리를 계산할 때만 s % N을 쓰세요."}},
	{Name: "key-decode", Override: func(r *rules) {
		r.born = func(n int, f ball) ball {
			f.Row = wrap(n, (f.Row*n+f.Col)/n)
			return f
		}
	},
		Cause: text{En: "Pieces born in column N land one row down, as when a cell key r·N+c is decoded with / and %.", Ko: "N열에서 나뉜 조각이 한 행 아래에 놓입니다. r·N+c로 만든 칸 번호를 /와 %로 풀 때 흔히 생깁니다."},
		Hint:  text{En: "Count rows and columns from 0 before making the key, or multiply by N+1.", Ko: "행과 열을 0부터 세어 칸 번호를 만들거나, N 대신 N+1을 곱하세요."}},
	{Name: "split-swapped", Override: func(r *rules) { r.straight = func(group []ball) bool { return !sameParity(group) } },
		Cause: text{En: "The two sets of directions for the pieces are exchanged.", Ko: "나누어진 파이어볼의 두 가지 방향 묶음이 서로 바뀌었습니다."},
		Hint:  text{En: "All even or all odd gives 0 2 4 6; a mix gives 1 3 5 7.", Ko: "모두 홀수이거나 모두 짝수이면 0 2 4 6, 섞여 있으면 1 3 5 7입니다."}},
	{Name: "split-moves", Override: func(r *rules) { r.born = move },
		Cause: text{En: "Pieces make a full move as they are born.", Ko: "파이어볼이 나누어지자마자 속력만큼 이동합니다."},
		Hint:  text{En: "Leave the four pieces on the cell of the merge; they first move on the next turn.", Ko: "나누어진 4개는 합쳐진 칸에 그대로 두세요. 이동은 다음 턴부터입니다."}},
	{Name: "split-adjacent", Override: func(r *rules) { r.born = func(n int, f ball) ball { return travel(n, f, 1) } },
		Cause: text{En: "Pieces are born one cell away, each in its own direction.", Ko: "나누어진 파이어볼이 각자의 방향으로 한 칸 떨어진 곳에 생깁니다."},
		Hint:  text{En: "Put all four pieces on the cell of the merge itself.", Ko: "4개 모두 합쳐진 그 칸에 두세요."}},
	{Name: "edge-stop", Override: func(r *rules) {
		r.move = func(n int, f ball) ball {
			f.Row = min(max(f.Row+rowStep[f.Dir]*f.Speed, 1), n)
			f.Col = min(max(f.Col+colStep[f.Dir]*f.Speed, 1), n)
			return f
		}
	},
		Cause: text{En: "Each coordinate stops at the edge instead of wrapping.", Ko: "격자 끝에서 반대편으로 이어지지 않고 멈춥니다."},
		Hint:  text{En: "Row 1 joins row N, and column 1 column N: from 0, use ((x + dx·s) % N + N) % N.", Ko: "1번 행과 N번 행, 1번 열과 N번 열은 이어져 있습니다. 0부터 센다면 ((x + dx·s) % N + N) % N입니다."}},
	{Name: "lone-split", Override: func(r *rules) {
		r.scan = func(n int, sorted []ball) (int, bool) {
			size, _ := scanCell(n, sorted)
			return size, true
		}
	},
		Cause: text{En: "A lone fireball is treated as a collision.", Ko: "칸에 혼자 있는 파이어볼도 합쳐서 나눕니다."},
		Hint:  text{En: "Merge and split only on cells that hold two or more.", Ko: "파이어볼이 2개 이상인 칸에서만 합치고 나누세요."}},
	{Name: "lone-dropped", Override: func(r *rules) { r.stay = func([]ball, bool) []ball { return nil } },
		Cause: text{En: "A lone fireball is not carried into the next turn.", Ko: "칸에 혼자 있는 파이어볼을 다음 턴으로 넘기지 않습니다."},
		Hint:  text{En: "Add a fireball that is alone on its cell to the next list unchanged.", Ko: "혼자 있는 파이어볼은 그대로 다음 리스트에 넣으세요."}},
	{Name: "stale-list", Override: func(r *rules) { r.carry = func(before, _, after []ball) []ball { return orIfEmpty(after, before) } },
		Cause: text{En: "When a turn leaves nothing, the list from before that turn is kept.", Ko: "파이어볼이 하나도 남지 않은 턴에는 그 턴 이전의 리스트가 그대로 남습니다."},
		Hint:  text{En: "Replace the list after every turn, even with an empty one.", Ko: "새 리스트가 비어 있어도 턴마다 리스트를 교체하세요."}},
	{Name: "stale-list:after-move", Override: func(r *rules) { r.carry = func(_, moved, after []ball) []ball { return orIfEmpty(after, moved) } },
		Cause: text{En: "When a turn leaves nothing, the list from after the move is kept.", Ko: "파이어볼이 하나도 남지 않은 턴에는 이동 직후의 리스트가 그대로 남습니다."},
		Hint:  text{En: "Replace the list after every turn, even with an empty one.", Ko: "새 리스트가 비어 있어도 턴마다 리스트를 교체하세요."}},
	{Name: "mass-each-turn", Override: func(r *rules) { r.score = func(answer, mass int) int { return answer + mass } },
		Cause: text{En: "The masses are added to the answer after every turn.", Ko: "턴이 끝날 때마다 질량을 답에 더합니다."},
		Hint:  text{En: "Add up the masses once, after the last turn.", Ko: "질량의 합은 마지막 턴이 끝난 뒤에 한 번만 구하세요."}},
	{Name: "last-line", Override: func(r *rules) {
		r.scan = func(n int, sorted []ball) (int, bool) {
			size, merges := scanCell(n, sorted)
			return size, merges && sorted[0].Row != n && sorted[0].Col != n
		}
	},
		Cause: text{En: "Fireballs in row N and column N are never merged.", Ko: "N번 행과 N번 열에서는 파이어볼이 합쳐지지 않습니다."},
		Hint:  text{En: "Make the merging loops cover every cell: 1 to N, or 0 to N-1, as the moves count them.", Ko: "합치는 반복문이 모든 칸을 돌게 하세요. 이동할 때와 같은 범위(1~N 또는 0~N-1)여야 합니다."}},
}

func orIfEmpty(list, fallback []ball) []ball {
	if len(list) == 0 {
		return fallback
	}
	return list
}
