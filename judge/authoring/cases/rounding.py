"""Find where code rounds, and take that out. Nothing here runs it."""

import ast
from typing import NamedTuple

from msgspec.structs import replace

from judge.core.syntax import parse, word_of
from judge.submission.solution import Solution

_EXTRA_DECIMALS = 8


class Rounding(NamedTuple):
    value: ast.expr
    digits: ast.expr

    @property
    def fixed_digits(self) -> int | None:
        number = getattr(self.digits, "value", None)
        return number if type(number) is int else None


def rounding(node: ast.AST) -> Rounding | None:
    """Recognise `round(x, 2)`, `np.round(x, decimals=2)`, `x.round(2)` and the like."""
    if not isinstance(node, ast.Call) or word_of(node.func) not in ("round", "around"):
        return None
    given = [*node.args, *(k.value for k in node.keywords if k.arg in ("ndigits", "decimals"))]
    if isinstance(node.func, ast.Attribute) and len(given) == 1:
        given.insert(0, node.func.value)
    is_whole = len(given) < 2 or word_of(given[0]) in ("np", "numpy", "torch")
    return None if is_whole else Rounding(*given[:2])


def unrounded(solution: Solution, decimals: int) -> Solution | None:
    """Return the solution with its rounding to `decimals` taken out, if it has any."""
    tree, more = parse(solution.source) or ast.Pass(), decimals + _EXTRA_DECIMALS
    before = ast.unparse(tree)
    for node in list(ast.walk(tree)):
        call = rounding(node)
        if isinstance(node, ast.Call) and call and call.fixed_digits in (None, decimals):
            given = ast.unparse(call.digits)
            wider = ast.Name(f"({more} if ({given}) == {decimals} else ({given}))")
            node.args = [wider if argument is call.digits else argument for argument in node.args]
            for keyword in node.keywords:
                keyword.value = wider if keyword.value is call.digits else keyword.value
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = node.value.replace(f".{decimals}f", f".{more}f")
    after = ast.unparse(tree)
    return replace(solution, source=after.encode()) if after != before else None
