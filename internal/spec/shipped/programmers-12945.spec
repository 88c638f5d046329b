# 피보나치 수
n 2..100000
call: solution(n)
