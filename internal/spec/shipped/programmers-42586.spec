# 기능개발
n 1..100
progresses[n] 1..99
speeds[n] 1..100
call: solution(progresses, speeds)
