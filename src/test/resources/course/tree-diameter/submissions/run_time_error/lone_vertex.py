from collections import deque

n = int(input())
graph = {}
for _ in range(n - 1):
    u, v = map(int, input().split())
    graph.setdefault(u, []).append(v)
    graph.setdefault(v, []).append(u)


def bfs(start):
    dist = {start: 0}
    q = deque([start])
    while q:
        u = q.popleft()
        for v in graph[u]:
            if v not in dist:
                dist[v] = dist[u] + 1
                q.append(v)
    return u, dist[u]


print(bfs(bfs(1)[0])[1])
