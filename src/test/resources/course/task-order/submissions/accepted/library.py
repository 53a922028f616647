import sys
from graphlib import TopologicalSorter

n, m = map(int, sys.stdin.readline().split())
before = {task: [] for task in range(1, n + 1)}
for rule in sys.stdin:
    a, b = map(int, rule.split())
    before[b].append(a)
print(*TopologicalSorter(before).static_order())
