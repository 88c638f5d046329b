# H-Index
citations[1..1000] 0..10000
call: solution(citations)
