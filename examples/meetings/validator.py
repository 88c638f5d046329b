"""Exits with status 0 if standard input is a valid input."""

import sys

header, *lines = sys.stdin.read().splitlines()
assert 1 <= int(header) <= 100_000, "N is out of range"
assert len(lines) == int(header), "there are not N meetings"
for line in lines:
    start, end = map(int, line.split(" "))
    assert 0 <= start <= end < 2**31, "a meeting is out of range"
