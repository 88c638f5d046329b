# 청소년 상어
4 lines: a 1..16, _ 1..8, b 1..16, _ 1..8, c 1..16, _ 1..8, d 1..16, _ 1..8
where distinct(join(a, b, c, d))
