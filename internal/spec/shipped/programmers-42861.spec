# 섬 연결하기
n 2..100, m n-1..n*(n-1)/2
m lines: a 0..n-1, b 0..n-1, cost 1..1000
where connected(n, a, b), simple(a, b)
call: solution(n, [a, b, cost])
