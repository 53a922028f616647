import heapq
import sys

input = sys.stdin.readline
n, m = map(int, input().split())
graph = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    graph[u].append((v, w))
    graph[v].append((u, w))
dist = [-1] * (n + 1)
dist[1] = 0
pq = [(0, 1)]
while pq:
    d, u = heapq.heappop(pq)
    for v, w in graph[u]:
        if dist[v] == -1:
            dist[v] = d + w
            heapq.heappush(pq, (dist[v], v))
print(dist[n])
