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


lines = deque(sys.stdin.buffer.read().decode("latin-1").split("\n"))
require(lines.pop() == "")

require(re.fullmatch(r"[()\[\]]{1,100000}", line()))

require(not lines)
sys.exit(42)
