# 더 맵게
scoville[2..10^6] 0..10^6
K 0..10^9
call: solution(scoville, K)
