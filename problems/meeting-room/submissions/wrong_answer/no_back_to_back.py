# Refuses a meeting that starts just as the last one ends.
n = int(input())
meetings = [tuple(map(int, input().split())) for _ in range(n)]
count, last_end = 0, -1
for start, end in sorted(meetings, key=lambda meeting: meeting[1]):
    if start > last_end:
        count += 1
        last_end = end
print(count)
