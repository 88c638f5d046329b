# 나무 재테크
N 1..10, M 1..N*N, K 1..1000
A[N][N] 1..100
M lines: x 1..N, y 1..N, z 1..10
where distinct(x, y)
