n = int(input())
left, right = 1, n
while left < right:
    mid = (left + right + 1) // 2
    if mid * (mid + 1) // 2 <= n:
        left = mid
    else:
        right = mid - 1
print(left)
