# 게임 맵 최단거리
n 1..100, m 1..100 where n*m > 1
maps[n][m] 0|1 where maps[1][1] == 1, maps[n][m] == 1
call: solution(maps)
