import heapq
import sys

input = sys.stdin.readline
n, m = map(int, input().split())
graph = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b, c = map(int, input().split())
    graph[a].append((b, c))
    graph[b].append((a, c))
dist = [float("inf")] * (n + 1)
dist[1] = 0
q = [(0, 1)]
while q:
    d, now = heapq.heappop(q)
    if dist[now] < d:
        continue
    for nxt, cost in graph[now]:
        if d + cost < dist[nxt]:
            dist[nxt] = d + cost
            heapq.heappush(q, (d + cost, nxt))
print(dist[n])
