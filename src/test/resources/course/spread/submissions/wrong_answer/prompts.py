print("How many numbers?")
n = int(input())
print("Enter the numbers:")
a = list(map(float, input().split()))
mean = sum(a) / n
print("%.9f %.9f" % (mean, (sum((x - mean) ** 2 for x in a) / n) ** 0.5))
