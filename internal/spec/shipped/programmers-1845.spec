# 폰켓몬
n 2..10000 where n % 2 == 0
nums[n] 1..200000
call: solution(nums)
