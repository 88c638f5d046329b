# 스타트 택시
N 2..20, M 1..N*N, fuel 1..500000
g[N][N] 0..1
x 1..N, y 1..N where g[x][y] == 0
M lines: a 1..N, b 1..N, c 1..N, d 1..N where g[a][b] == 0, g[c][d] == 0, a != c or b != d
where distinct(a, b)
