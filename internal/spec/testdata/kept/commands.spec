N 1..500
N lines: 'push', x 1..10^9 or op 'pop'|'top' or h 00..23 ~ ':' ~ m 00..59 or c "A-F" ~ r 1..6
letters[2] 'a'..'z' where sorted(letters)
until '0': s[1..18] "0-9" where s[1] != '0', prime(num(s)) or len(s) == 1
until eof: _ -5..5, k 0..3, a[k] 1..i where sum(a) <= 7/2, not abs(k-2) == 1
