# 연구소 3
N 4..50, M 1..10
g[N][N] 0..2 where M <= count(g, 2) <= 10
