n = int(input())
a = sorted(map(int, input().split()))
if n == 1:
    print("NONE")
else:
    print(a[-2])
