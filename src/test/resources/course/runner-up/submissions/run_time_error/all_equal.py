n = int(input())
nums = set(map(int, input().split()))
if n == 1:
    print("NONE")
else:
    nums.remove(max(nums))
    print(max(nums))
