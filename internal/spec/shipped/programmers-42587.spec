# 프로세스
priorities[1..100] 1..9
location 0..len(priorities)-1
call: solution(priorities, location)
