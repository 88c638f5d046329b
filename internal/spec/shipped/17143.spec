# 낚시왕
R 2..100, C 2..100, M 0..R*C
M lines: r 1..R, c 1..C, s 0..1000, d 1..4, z 1..10000
where distinct(r, c), distinct(z)
