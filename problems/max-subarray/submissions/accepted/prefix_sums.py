# The best sum that ends here is the total so far, less the lowest earlier total.
input()
numbers = list(map(int, input().split()))
best = numbers[0]
total = lowest = 0
for number in numbers:
    total += number
    best = max(best, total - lowest)
    lowest = min(lowest, total)
print(best)
