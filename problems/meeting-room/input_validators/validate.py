"""Exits with 42 if standard input is a valid test, and otherwise with 43 and the reason."""
import re
import sys

NUMBER = "(0|[1-9][0-9]{0,6})"


def require(holds, reason):
    if not holds:
        print(reason, file=sys.stderr)
        sys.exit(43)


text = sys.stdin.buffer.read().decode("ascii", "replace")
require(text.endswith("\n"), "the last line must end with a line break")
first, *meetings = text[:-1].split("\n")

require(re.fullmatch(NUMBER, first) and 1 <= int(first) <= 5000, "line 1 must be N, from 1 to 5000")
require(len(meetings) == int(first), f"there must be {first} meetings")
for line, meeting in enumerate(meetings, 2):
    times = re.fullmatch(f"{NUMBER} {NUMBER}", meeting)
    require(times, f"line {line} must be S E")
    require(int(times[1]) < int(times[2]) <= 1_000_000, f"line {line} must have S < E <= 1000000")
sys.exit(42)
