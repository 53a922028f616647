from collections import defaultdict
from heapq import heappop, heappush


def shortest(roads, start, goal):
    done = set()
    heap = [(0, start)]
    while True:
        cost, town = heappop(heap)
        if town == goal:
            return cost
        if town not in done:
            done.add(town)
            for other, length in roads[town].items():
                heappush(heap, (cost + length, other))


def main():
    n, m = map(int, input().split())
    roads = defaultdict(dict)
    for _ in range(m):
        u, v, w = map(int, input().split())
        roads[u][v] = roads[v][u] = w
    print(shortest(roads, 1, n))


main()
