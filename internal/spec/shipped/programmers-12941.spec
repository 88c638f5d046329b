# 최솟값 만들기
n 1..1000
A[n] 1..1000
B[n] 1..1000
call: solution(A, B)
