# 네트워크
n 1..200
computers[n][n] 0|1 where computers[i][j] == computers[j][i], computers[i][i] == 1
call: solution(n, computers)
