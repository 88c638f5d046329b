# 치킨 배달
N 2..50, M 1..13
g[N][N] 0..2 where 1 <= count(g, 1) <= 2*N, M <= count(g, 2) <= 13
