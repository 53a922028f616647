"""Prints SIZE entries: gen.py SEED SIZE."""
import random
import string
import sys

seed, size = map(int, sys.argv[1:])
rng = random.Random(seed)
longest = rng.choice([2, 5, 10])
names = [
    "".join(rng.choices(string.ascii_lowercase, k=rng.randint(1, longest)))
    for _ in range(rng.randint(1, size))
]
bound = rng.choice([5, 1000, 10**9])
for _ in range(size):
    print(rng.choice(names), rng.randint(-bound, bound))
