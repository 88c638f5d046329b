"""Prints one input for the seed in its first argument."""

import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, 30)
print(n)
for _ in range(n):
    start = random.randint(0, 20)
    print(start, start + random.randint(0, 5))
