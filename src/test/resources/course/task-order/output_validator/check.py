import sys
from pathlib import Path


def reject(reason):
    Path(sys.argv[3], "judgemessage.txt").write_text(reason + "\n")
    sys.exit(43)


n, m, *rules = Path(sys.argv[1]).read_bytes().split()
order = sys.stdin.buffer.read().split()
place = {task: i for i, task in enumerate(order)}
if len(order) != int(n) or any(b"%d" % task not in place for task in range(1, int(n) + 1)):
    reject("Each task must come once.")
for a, b in zip(rules[::2], rules[1::2]):
    if place[a] > place[b]:
        reject(f"Task {int(a)} must come before task {int(b)}.")
sys.exit(42)
