#!/usr/bin/env python3
"""Compares exactly. Only whitespace at the very end, and a carriage return before a line's end, are ignored."""
import sys

ACCEPT, REJECT = 42, 43


def plain(stream):
    return stream.read().replace(b"\r\n", b"\n").rstrip()


with open(sys.argv[2], "rb") as answer:
    sys.exit(ACCEPT if plain(answer) == plain(sys.stdin.buffer) else REJECT)
