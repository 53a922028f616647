"""Prints rules for SIZE tasks: gen.py SEED SIZE."""
import random
import sys

seed, n = map(int, sys.argv[1:])
rng = random.Random(seed)
order = rng.sample(range(1, n + 1), n)
m = rng.randint(0, min(n * (n - 1) // 2, 5 * n, 100_000))
rules = {}
while len(rules) < m:
    i, j = sorted(rng.sample(range(n), 2))
    rules[order[i], order[j]] = None
print(n, m)
for a, b in rules:
    print(a, b)
