# 체육복
n 2..30
lost[1..n] 1..n where distinct(lost)
reserve[1..n] 1..n where distinct(reserve)
call: solution(n, lost, reserve)
