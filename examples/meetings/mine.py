"""BOJ 1931: how many of N meetings fit into one room. This solution is wrong."""

import sys

n = int(input())
meetings = [tuple(map(int, sys.stdin.readline().split())) for _ in range(n)]
meetings.sort(key=lambda meeting: meeting[1])

held = free_from = 0
for start, end in meetings:
    if start >= free_from:
        held += 1
        free_from = end
print(held)
