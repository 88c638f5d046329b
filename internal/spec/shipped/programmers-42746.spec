# 가장 큰 수
numbers[1..100000] 0..1000
call: solution(numbers)
