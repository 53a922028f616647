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

n, m = integers(2, 0, 100_000)
require(1 <= n <= 50_000)
after = [set() for _ in range(n + 1)]
waiting = [0] * (n + 1)
for _ in range(m):
    a, b = integers(2, 1, n)
    require(b not in after[a])
    after[a].add(b)
    waiting[b] += 1
free = [task for task in range(1, n + 1) if waiting[task] == 0]
for task in free:
    for later in after[task]:
        waiting[later] -= 1
        if waiting[later] == 0:
            free.append(later)
require(len(free) == n)

require(not lines)
sys.exit(42)
