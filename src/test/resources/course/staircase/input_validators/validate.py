import re
import sys

text = sys.stdin.read()
assert re.fullmatch(r"(0|[1-9][0-9]*)\n", text)
assert int(text) <= 10**18
sys.exit(42)
