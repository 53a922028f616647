"""Runs /support/learner.py with input() and print() made fast, and nothing else changed."""

import ast
import builtins
import itertools
import operator
import sys


def end_of_input():
    raise EOFError
    yield


def binds(tree, name):
    return any(
        isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store)
        or getattr(node, "name", None) == name
        for node in ast.walk(tree)
    )


class Prints(ast.NodeTransformer):
    """Turns a plain print() into one write, and drops every flush."""

    def __init__(self, tree):
        self.has_own_print = binds(tree, "print")

    def visit_Expr(self, statement):
        call = statement.value
        if not isinstance(call, ast.Call):
            return statement
        if ast.unparse(call.func) in ("sys.stdout.flush", "stdout.flush"):
            return ast.Pass()
        if getattr(call.func, "id", "") != "print" or self.has_own_print:
            return statement
        call.keywords = [word for word in call.keywords if word.arg != "flush"]
        words = {word.arg: getattr(word.value, "value", None) for word in call.keywords}
        if not all(name in ("sep", "end") and type(text) is str for name, text in words.items()):
            return statement
        if any(isinstance(argument, ast.Starred) for argument in call.args):
            return statement
        parts = []
        for argument in call.args:
            parts += [ast.FormattedValue(argument, ord("s")), ast.Constant(words.get("sep", " "))]
        parts[-1:] = [ast.Constant(words.get("end", "\n"))]
        return ast.Expr(ast.Call(ast.Name("simpan_write", ast.Load()), [ast.JoinedStr(parts)], []))


lines = map(operator.methodcaller("rstrip", "\n"), sys.stdin)
builtins.input = itertools.chain(lines, end_of_input()).__next__
tree = ast.parse(open("/support/learner.py").read())
tree = ast.fix_missing_locations(Prints(tree).visit(tree))
names = {"__name__": "__main__", "simpan_write": sys.stdout.write}
exec(compile(tree, "learner.py", "exec"), names)
