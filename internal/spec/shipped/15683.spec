# 감시
N 1..8, M 1..8
g[N][M] 0..6 where count(g, 1, 5) <= 8
