# 연구소
N 3..8, M 3..8
g[N][M] 0..2 where 2 <= count(g, 2) <= 10, count(g, 0) >= 3
