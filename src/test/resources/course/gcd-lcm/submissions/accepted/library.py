import math

while (pair := tuple(map(int, input().split()))) != (0, 0):
    print(math.gcd(*pair), math.lcm(*pair))
