n = int(input())
k = 0
while n > k:
    k += 1
    n -= k
print(k)
