"""Accepts any shortest route with 42, or rejects with 43: check.py INPUT ANSWER FEEDBACK_DIR < OUTPUT."""
import sys
from pathlib import Path

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}

input_file, answer_file, feedback = map(Path, sys.argv[1:4])
rows = input_file.read_text().split()[2:]
answer = answer_file.read_text().strip()


def fault(route):
    """Why these moves do not lead through the maze, or None if they do."""
    row = column = 0
    for number, move in enumerate(route, 1):
        if move not in MOVES:
            return f"Move {number} is not U, D, L or R."
        row, column = row + MOVES[move][0], column + MOVES[move][1]
        if not (0 <= row < len(rows) and 0 <= column < len(rows[0])):
            return f"Move {number} leaves the maze."
        if rows[row][column] == "#":
            return f"Move {number} enters a wall."
    if (row, column) != (len(rows) - 1, len(rows[0]) - 1):
        return "The route does not end in the bottom right cell."
    return None


def reject(reason):
    (feedback / "judgemessage.txt").write_text(reason + "\n")
    sys.exit(43)


# A program may print any bytes, and none of them may crash the checker.
words = sys.stdin.buffer.read().decode("ascii", "replace").split(maxsplit=1)
if len(words) != 1:
    reject("The output must be one route without spaces, or -1.")
route = words[0]

if route == "-1":
    if answer != "-1":
        reject("There is a route.")
elif reason := fault(route):
    reject(reason)
elif answer == "-1" or len(route) < len(answer):
    # Any exit code but 42 and 43 is a judge error, so the learner is not blamed.
    sys.exit("The output is better than the test's answer.")
elif len(route) > len(answer):
    reject(f"The route has {len(route)} moves, but {len(answer)} are enough.")
sys.exit(42)
