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

h, w = integers(2, 1, 200)
for _ in range(h):
    require(re.fullmatch("[#.]{%d}" % w, line()))

require(not lines)
sys.exit(42)
