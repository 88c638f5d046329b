N 1..100000
N lines: start 0..2^31-1, end start..2^31-1
