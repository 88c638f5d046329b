# 모의고사
answers[1..10000] 1..5
call: solution(answers)
