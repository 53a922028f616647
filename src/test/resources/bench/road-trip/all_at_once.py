import sys
from collections import deque

n, m, *rest = map(int, sys.stdin.read().split())
near = [[] for _ in range(n + 1)]
for u, v, w in zip(rest[::3], rest[1::3], rest[2::3]):
    near[u].append((v, w))
    near[v].append((u, w))
best = {1: 0}
line = deque([1])
while line:
    u = line.popleft()
    for v, w in near[u]:
        if v not in best or best[u] + w < best[v]:
            best[v] = best[u] + w
            line.append(v)
print(best[n])
