from math import gcd

while True:
    a, b = map(int, input().split())
    if a == 0 and b == 0:
        break
    g = gcd(a, b)
    print(g, int(a * b / g))
