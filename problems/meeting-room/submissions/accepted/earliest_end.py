# The meeting that ends first leaves the most time for the others.
n = int(input())
meetings = [tuple(map(int, input().split())) for _ in range(n)]
count = free_from = 0
for start, end in sorted(meetings, key=lambda meeting: meeting[1]):
    if start >= free_from:
        count += 1
        free_from = end
print(count)
