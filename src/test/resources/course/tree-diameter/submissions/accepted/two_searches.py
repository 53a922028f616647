import sys

n = int(sys.stdin.readline())
near = [[] for _ in range(n + 1)]
for edge in sys.stdin:
    u, v = map(int, edge.split())
    near[u].append(v)
    near[v].append(u)


def farthest(start):
    order = [(start, 0, 0)]
    for vertex, parent, depth in order:
        order.extend((other, vertex, depth + 1) for other in near[vertex] if other != parent)
    return order[-1]


print(farthest(farthest(1)[0])[2])
