from math import sqrt

n = int(input())
values = [int(word.replace(".", "")) for word in input().split()]
total = sum(values)
deviation = sqrt(n * sum(value * value for value in values) - total * total)
print(f"{total / n / 100:.9f} {deviation / n / 100:.9f}")
