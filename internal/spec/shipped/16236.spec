# 아기 상어
N 2..20
g[N][N] 0..6|9 where count(g, 9) == 1
