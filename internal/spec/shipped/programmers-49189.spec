# 가장 먼 노드
n 2..20000, m n-1..min(50000, n*(n-1)/2)
m lines: a 1..n, b 1..n
where connected(n, a, b), simple(a, b)
call: solution(n, [a, b])
