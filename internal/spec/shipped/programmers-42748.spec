# K번째수
array[1..100] 1..100
m 1..50
m lines: from 1..len(array), to from..len(array), k 1..to-from+1
call: solution(array, [from, to, k])
