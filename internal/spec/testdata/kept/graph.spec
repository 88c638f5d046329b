# 연결된 그래프
T 1..3
T times:
	n 2..10^5, m n-1..2*n
	m lines: a 1..n, b 1..n, w -9.5..9.5 where w != 0
	where connected(n, a, b), simple(a, b), acyclic(a, b)
where sum(n*m) <= 10^6
