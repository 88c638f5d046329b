# 주식가격
prices[2..100000] 1..10000
call: solution(prices)
