"""Code that gives a sample the names which a benchmark's own tool lets it use without importing."""

import ast

from judge.core.syntax import IMPORTS, parse
from judge.guest.preludes import CONTEST, lending

__all__ = ["CONTEST", "NUMPY", "PANDAS", "imports_of", "lending", "recursion"]

NUMPY = 'np = _OnUse(lambda: __import__("numpy"))\n'
PANDAS = 'pd = _OnUse(lambda: __import__("pandas"))\n'


def recursion(depth: int) -> str:
    return f"__import__('sys').setrecursionlimit({depth})\n"


def imports_of(test: str) -> str:
    """Some tools run a sample and its test as one module, so each has the other's imports."""
    nodes = [node for node in getattr(parse(test), "body", []) if isinstance(node, IMPORTS)]
    lines = (line for line in map(ast.unparse, nodes) if "__future__" not in line)
    return "".join(f"try: {line}\nexcept ImportError: pass\n" for line in lines)
