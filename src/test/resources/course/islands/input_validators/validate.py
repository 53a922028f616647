import re
import sys

size = re.fullmatch(r"([1-9][0-9]*) ([1-9][0-9]*)\n", sys.stdin.readline())
assert size
h, w = map(int, size.groups())
assert h <= 200 and w <= 200
for _ in range(h):
    row = sys.stdin.readline()
    assert len(row) == w + 1 and row.lstrip("#.") == "\n"
assert sys.stdin.read() == ""
sys.exit(42)
