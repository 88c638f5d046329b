# 피로도
k 1..5000
n 1..8
n lines: needed 1..1000, spent 1..needed
call: solution(k, [needed, spent])
