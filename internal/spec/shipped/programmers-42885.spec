# 구명보트
people[1..50000] 40..240
limit max(people)..240
call: solution(people, limit)
