# 타겟 넘버
numbers[2..20] 1..50
target 1..1000
call: solution(numbers, target)
