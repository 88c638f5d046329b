# 상어 초등학교
N 3..20
N*N lines: s 1..N*N, like[4] 1..N*N where distinct(join(s, like))
where distinct(s)
