"""Doubles a number, by as many of Python's ways as it can."""
from __future__ import annotations

import sys
import threading
from dataclasses import dataclass
from math import sqrt


@dataclass
class Pair:
    left: int
    right: float = 1 / 2


def main():
    pair = Pair(int(input()))
    cells = [0] * 2 + [pair.left]
    cells += [2**3 % 3]
    half = float(cells[2])
    half /= pair.right
    print(*[], sep="", end="")
    print("debug", file=sys.stderr)
    print("%d" % sqrt(half**2), "", sep="", end="", flush=True)
    print()
    sys.stdout.flush()


if __name__ == "__main__":
    threading.Thread(target=main).start()
