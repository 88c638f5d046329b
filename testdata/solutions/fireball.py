import sys

DR = (-1, -1, 0, 1, 1, 1, 0, -1)
DC = (0, 1, 1, 1, 0, -1, -1, -1)


def main() -> None:
    n, count, k = map(int, sys.stdin.readline().split())
    balls = []
    for _ in range(count):
        r, c, m, s, d = map(int, sys.stdin.readline().split())
        balls.append((r - 1, c - 1, m, s, d))
    answer = 0
    for _ in range(k):
        cells: dict[tuple[int, int], list[tuple[int, int, int]]] = {}
        for r, c, m, s, d in balls:
            r, c = (r + DR[d] * s) % n, (c + DC[d] * s) % n
            cells.setdefault((r, c), []).append((m, s, d))
        after = []
        for (r, c), here in cells.items():
            if len(here) == 1:
                after.append((r, c, *here[0]))
                continue
            mass = sum(b[0] for b in here) // 5
            speed = sum(b[1] for b in here) // len(here)
            straight = len({b[2] % 2 for b in here}) == 1
            if mass > 0:
                for d in (0, 2, 4, 6) if straight else (1, 3, 5, 7):
                    after.append((r, c, mass, speed, d))
        balls = after
        answer = sum(b[2] for b in balls)
    print(answer)


main()
