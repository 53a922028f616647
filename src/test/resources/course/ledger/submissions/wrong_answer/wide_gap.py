import sys

d = {}
for line in sys.stdin.read().splitlines():
    name, x = line.split()
    d[name] = d.get(name, 0) + int(x)
for name, total in sorted(d.items(), key=lambda p: (-p[1], p[0])):
    print(name, " ", total)
