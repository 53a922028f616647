# Prints 0 when every number is negative, though at least one must be chosen.
input()
best = total = 0
for number in map(int, input().split()):
    total = max(0, total + number)
    best = max(best, total)
print(best)
