import sys
from heapq import heappop, heappush

n, m = map(int, sys.stdin.readline().split())
roads = [[] for _ in range(n + 1)]
for entry in sys.stdin:
    u, v, w = map(int, entry.split())
    roads[u].append((v, w))
    roads[v].append((u, w))
done = [False] * (n + 1)
heap = [(0, 1)]
while heap[0][1] != n:
    distance, town = heappop(heap)
    if not done[town]:
        done[town] = True
        for other, length in roads[town]:
            if not done[other]:
                heappush(heap, (distance + length, other))
print(heap[0][0])
