import sys

input = sys.stdin.readline
n = int(input())
adj = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = map(int, input().split())
    adj[u].append(v)
    adj[v].append(u)
answer = 0


def dfs(u, parent):
    global answer
    height = 0
    for v in adj[u]:
        if v != parent:
            h = dfs(v, u) + 1
            answer = max(answer, height + h)
            height = max(height, h)
    return height


dfs(1, 0)
print(answer)
