"""Runs /support/learner.py, and says on stderr what a traceback leaves out.

That is the index and the length behind an IndexError, and the line on which a recursion repeats.
DEPTH is set by the judge. It is the recursion limit, whatever the program asks for.
"""

import ast
import collections
import os
import sys
import threading
import traceback

PATH = "/support/learner.py"
DEPTH = int(open("/support/depth").read())
tree = ast.parse(open(PATH).read())


def say(text):
    os.write(2, f"\nsimpan: {text}\n".encode())


def is_pure(node):
    return not any(
        isinstance(part, (ast.NamedExpr, ast.Yield, ast.Await))
        or isinstance(part, ast.Call)
        and getattr(part.func, "id", "") not in ("len", "ord", "int", "abs")
        for part in ast.walk(node)
    )


def subscripts_at(trace):
    """The one that failed. Before Python 3.11 only its line is known."""
    nodes = [node for node in ast.walk(tree) if isinstance(node, ast.Subscript)]
    code = trace.tb_frame.f_code
    if not hasattr(code, "co_positions"):
        nodes = [node for node in nodes if node.lineno == trace.tb_lineno]
        return nodes if len(nodes) == 1 else []
    place = list(code.co_positions())[trace.tb_lasti // 2]
    return [n for n in nodes if (n.lineno, n.end_lineno, n.col_offset, n.end_col_offset) == place]


def describe_index(trace):
    names = {**trace.tb_frame.f_globals, **trace.tb_frame.f_locals}
    for node in filter(is_pure, subscripts_at(trace)):
        items, index = (
            eval(compile(ast.Expression(part), "", "eval"), names)
            for part in (node.value, node.slice)
        )
        if isinstance(index, int) and not -len(items) <= index < len(items):
            say(f"index {int(index)} of {len(items)}")


def describe(kind, error, trace):
    if kind is RecursionError:
        lines = collections.Counter(
            line for frame, line in traceback.walk_tb(trace) if frame.f_code.co_filename == PATH
        )
        say(f"recursion on line {lines.most_common(1)[0][0]}")
    elif kind is IndexError:
        while trace.tb_next:
            trace = trace.tb_next
        if trace.tb_frame.f_code.co_filename == PATH:
            describe_index(trace)
    os._exit(1)


sys.excepthook = describe
threading.excepthook = lambda event: describe(event.exc_type, event.exc_value, event.exc_traceback)
sys.stderr = open(os.devnull, "w")
sys.setrecursionlimit(DEPTH)
sys.setrecursionlimit = lambda limit: None
exec(compile(tree, PATH, "exec"), {"__name__": "__main__"})
