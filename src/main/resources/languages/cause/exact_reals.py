"""Runs /support/learner.py with floats that lose no digit of a number from 2^53 up.

Smaller numbers behave as ever, so that no other fault of rounding is mended.
"""

import ast
import decimal
import math
import operator
from fractions import Fraction

LARGE = 2**53
ROOT_SCALE = 10**40
OPERATORS = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.Div: "truediv",
    ast.FloorDiv: "floordiv",
    ast.Mod: "mod",
    ast.Pow: "pow",
}


class Exact(Fraction):
    def __format__(self, spec):
        if not spec:
            return str(self)
        return format(decimal.Context(prec=400).divide(self.numerator, self.denominator), spec)

    def __str__(self):
        return str(self.numerator) if self.denominator == 1 else str(float(self))


def is_number(value):
    return type(value) in (int, Exact, Fraction) or type(value) is float and math.isfinite(value)


def is_large(value):
    return is_number(value) and (isinstance(value, Fraction) or abs(value) >= LARGE)


def root(value, plain=math.sqrt):
    if not is_large(value):
        return plain(value)
    return Exact(math.isqrt(math.floor(Fraction(value) * ROOT_SCALE**2)), ROOT_SCALE)


def apply(name, a, b):
    function = getattr(operator, name)
    stays_whole = type(a) is type(b) is int and name != "truediv"
    if stays_whole or not (is_number(a) and is_number(b)):
        return function(a, b)
    if name == "pow" and b == 0.5:
        return root(a, lambda value: value**b)
    if name == "pow" and b != int(b):
        return function(a, b)
    if is_large(a) or is_large(b) or is_large(function(a, b)):
        return Exact(function(Fraction(a), Fraction(b)))
    return function(a, b)


def to_float(value=0):
    return Exact(value) if is_large(float(value)) else float(value)


class Arithmetic(ast.NodeTransformer):
    def call(self, operation, left, right):
        name = ast.Constant(OPERATORS[type(operation)])
        return ast.Call(ast.Name("simpan_apply", ast.Load()), [name, left, right], [])

    def visit_BinOp(self, node):
        self.generic_visit(node)
        return self.call(node.op, node.left, node.right) if type(node.op) in OPERATORS else node

    def visit_AugAssign(self, node):
        """For a list, += and *= differ from + and *, so those are left as they are."""
        self.generic_visit(node)
        if isinstance(node.target, ast.Name) and isinstance(node.op, (ast.Div, ast.Pow)):
            before = ast.Name(node.target.id, ast.Load())
            return ast.Assign([node.target], self.call(node.op, before, node.value))
        return node


math.sqrt = root
math.pow = lambda base, exponent: apply("pow", to_float(base), exponent)
tree = ast.fix_missing_locations(Arithmetic().visit(ast.parse(open("/support/learner.py").read())))
names = {"__name__": "__main__", "simpan_apply": apply, "float": to_float}
exec(compile(tree, "learner.py", "exec"), names)
