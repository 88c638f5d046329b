# 소수 찾기
numbers[1..7] "0-9"
call: solution(numbers)
