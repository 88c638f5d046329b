# 전화번호 목록
n 1..10^6
n lines: phone_book[1..20] "0-9"
where distinct(phone_book)
call: solution(phone_book)
