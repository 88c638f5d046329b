# 짝지어 제거하기
s[1..10^6] "a-z"
call: solution(s)
