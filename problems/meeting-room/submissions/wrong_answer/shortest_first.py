# Takes the shortest meeting that still fits.
from bisect import bisect

n = int(input())
meetings = [tuple(map(int, input().split())) for _ in range(n)]
taken = []
for start, end in sorted(meetings, key=lambda meeting: (meeting[1] - meeting[0], meeting[0])):
    at = bisect(taken, (start, end))
    if (at == 0 or taken[at - 1][1] <= start) and (at == len(taken) or end <= taken[at][0]):
        taken.insert(at, (start, end))
print(len(taken))
