"""The statement's input rules, apart from the package's own checks: exits 42 if they hold, else 43."""
import re
import sys
from collections import deque


def require(holds):
    if not holds:
        sys.exit(43)


def line():
    require(lines)
    return lines.popleft()


def integer(word, low, high):
    require(re.fullmatch(r"0|-?[1-9][0-9]{0,30}", word) and low <= int(word) <= high)
    return int(word)


def integers(count, low, high):
    words = line().split(" ")
    require(len(words) == count)
    return [integer(word, low, high) for word in words]


lines = deque(sys.stdin.buffer.read().decode("latin-1").split("\n"))
require(lines.pop() == "")

n, m = integers(2, 1, 200_000)
require(2 <= n <= 100_000)
near = {town: set() for town in range(1, n + 1)}
for _ in range(m):
    u, v, w = integers(3, 1, 10**9)
    require(u <= n and v <= n and u != v and v not in near[u])
    near[u].add(v)
    near[v].add(u)
reached = [1]
for town in reached:
    reached.extend(near.pop(town, ()))
require(not near)

require(not lines)
sys.exit(42)
