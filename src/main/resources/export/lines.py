#!/usr/bin/env python3
"""Compares line by line, case-sensitively.

Whitespace at the end of a line and blank lines at the end are ignored. Nothing else is.
"""
import itertools
import os
import sys

ACCEPT, REJECT = 42, 43


def main():
    answer_path, feedback_folder = sys.argv[2:4]
    with open(answer_path, "rb") as answer:
        pairs = itertools.zip_longest(answer, sys.stdin.buffer, fillvalue=b"")
        for number, (expected, actual) in enumerate(pairs, 1):
            if expected.rstrip() != actual.rstrip():
                with open(os.path.join(feedback_folder, "judgemessage.txt"), "w") as message:
                    print(f"Line {number} differs.", file=message)
                return REJECT
    return ACCEPT


sys.exit(main())
