"""Exits with 42 if standard input is a valid test, and otherwise with 43 and the reason."""
import re
import sys


def require(holds, reason):
    if not holds:
        print(reason, file=sys.stderr)
        sys.exit(43)


text = sys.stdin.buffer.read().decode("ascii", "replace")
require(text.endswith("\n"), "the last line must end with a line break")
first, *rows = text[:-1].split("\n")

require(re.fullmatch(r"[1-9][0-9]{0,2} [1-9][0-9]{0,2}", first), "line 1 must be H W")
height, width = map(int, first.split())
require(2 <= height <= 100 and 2 <= width <= 100, "H and W must be from 2 to 100")

require(len(rows) == height, f"there must be {height} rows")
for line, row in enumerate(rows, 2):
    require(len(row) == width and set(row) <= set(".#"), f"line {line} must be {width} of . and #")
require(rows[0][0] == rows[-1][-1] == ".", "the first and the last cell must be open")
sys.exit(42)
