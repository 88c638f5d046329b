# 올바른 괄호
s[1..100000] "()"
call: solution(s)
