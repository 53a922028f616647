from collections import defaultdict, deque

n, m = map(int, input().split())
graph = defaultdict(list)
indeg = {}
for _ in range(m):
    a, b = map(int, input().split())
    graph[a].append(b)
    indeg.setdefault(a, 0)
    indeg[b] = indeg.get(b, 0) + 1
q = deque(v for v in indeg if indeg[v] == 0)
result = []
while q:
    u = q.popleft()
    result.append(u)
    for v in graph[u]:
        indeg[v] -= 1
        if indeg[v] == 0:
            q.append(v)
print(*result)
