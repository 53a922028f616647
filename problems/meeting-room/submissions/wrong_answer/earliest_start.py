# Takes the meeting that starts first, however long it runs.
n = int(input())
meetings = [tuple(map(int, input().split())) for _ in range(n)]
count = free_from = 0
for start, end in sorted(meetings):
    if start >= free_from:
        count += 1
        free_from = end
print(count)
