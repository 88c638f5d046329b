# 귤 고르기
tangerine[1..100000] 1..10^7
k 1..len(tangerine)
call: solution(k, tangerine)
