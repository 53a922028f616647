"""Prints one valid input of SIZE meetings: gen.py SEED SIZE."""
import random
import sys

LAST_TIME = 1_000_000

seed, size = map(int, sys.argv[1:])
rng = random.Random(seed)

# Mistakes show where meetings overlap or touch, so most days are short and crowded.
day = rng.choice([size + 2, 2 * size + 2, 3 * size + 2, LAST_TIME])
longest = rng.choice([day, day // 2, min(day, 4)])

print(size)
for _ in range(size):
    length = rng.randint(1, longest)
    start = rng.randint(0, day - length)
    print(start, start + length)
