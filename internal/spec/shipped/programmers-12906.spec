# 같은 숫자는 싫어
arr[1..10^6] 0..9
call: solution(arr)
