"""Small changes to a reference's source. Nothing here runs it."""

import ast
import re
from collections.abc import Iterator
from importlib.util import decode_source
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from judge.authoring.cases.rounding import rounding
from judge.authoring.verification.sql_mutation import sql_edits
from judge.core.bugs import fixed_lines
from judge.core.problem import Problem
from judge.core.syntax import word_of
from judge.formats.package import Package
from judge.submission.solution import Solution

_OPERATORS: dict[type[ast.AST], tuple[str, ...]] = {
    ast.Add: ("+", "-"),
    ast.Sub: ("-", "+"),
    ast.Mult: ("*", "/"),
    ast.Div: ("/", "*"),
    ast.FloorDiv: ("//", "*"),
    ast.Mod: ("%", "//"),
    ast.Pow: ("**", "*"),
    ast.MatMult: ("@", "*"),
    ast.BitAnd: ("&", "|"),
    ast.BitOr: ("|", "&"),
    ast.And: ("and", "or"),
    ast.Or: ("or", "and"),
    ast.Lt: ("<", "<=", ">="),
    ast.LtE: ("<=", "<", ">"),
    ast.Gt: (">", ">=", "<="),
    ast.GtE: (">=", ">", "<"),
    ast.Eq: ("==", "!="),
    ast.NotEq: ("!=", "=="),
}
_OPPOSITES = {"min": "max", "argmin": "argmax", "minimum": "maximum", "any": "all", "floor": "ceil"}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()} | {"mean": "sum"}
_Edit = tuple[int, int, str]


class Mutant(Struct, frozen=True):
    solution: Solution
    line: int
    before: str
    after: str


def mutants(problem: Problem) -> list[Mutant]:
    """Change one operator, constant, comparison or bound of the reference at a time.

    A learner who hunts `bugs` is given the rest, so there only the fixes' lines are changed.
    """
    if problem.has_only_thresholds:  # A changed method that still reaches them is right too.
        return []
    package = Package(problem)
    reference = package.own_reference()
    if reference.cells is not None:  # Most of a notebook has no part in any one answer.
        return []
    defaults = any(map(problem.script_of, problem.cases))  # Only a script can leave one out.
    source = decode_source(reference.source).encode()
    found: dict[bytes, Mutant] = {}
    for start, end, text in sorted(
        _Mutator(source, defaults, bool(problem.query)).edits(ast.parse(source))
    ):
        changed = source[:start] + text.encode() + source[end:]
        line = source.count(b"\n", 0, start)
        before, after = (code.split(b"\n")[line].decode().strip() for code in (source, changed))
        solution = package.completed(replace(reference, source=changed))
        found[changed] = Mutant(solution, line + 1, before, after)
    fixed = fixed_lines(problem)
    return [mutant for mutant in found.values() if not fixed or mutant.line in fixed]


class _Mutator:
    def __init__(self, source: bytes, defaults: bool, has_sql: bool) -> None:
        self._source, self._defaults, self._has_sql = source, defaults, has_sql
        self._starts = [0, *(match.end() for match in re.finditer(b"\n", source))]

    def _span(self, node: ast.expr) -> tuple[int, int]:
        last = self._starts[(node.end_lineno or node.lineno) - 1] + (node.end_col_offset or 0)
        return self._starts[node.lineno - 1] + node.col_offset, last

    def edits(self, node: ast.AST) -> Iterator[_Edit]:
        yield from self._own_edits(node)
        for child in self._children(node):
            yield from self.edits(child)

    def _children(self, node: ast.AST) -> list[ast.AST]:
        """Leave out what cannot change an answer."""
        match node:
            case (
                ast.Raise()
                | ast.Assert()
                | ast.arg()
                | ast.Expr(ast.Constant())
                | ast.If(test=ast.Compare(left=ast.Name("__name__")))
            ):
                return []
            case ast.arguments() if not self._defaults:
                return []
            case ast.Call(function) if word_of(function) == "reshape":  # -2 does as -1 does.
                return [function, *(n for n in node.args if not isinstance(n, ast.UnaryOp))]
        idle = [getattr(node, "returns", None), getattr(node, "annotation", None)]
        if call := rounding(node):
            idle.append(call.digits)
        return [child for child in ast.iter_child_nodes(node) if child not in idle]

    def _own_edits(self, node: ast.AST) -> Iterator[_Edit]:
        match node:
            case ast.BinOp(left, operator, right) | ast.AugAssign(left, operator, right):
                yield from self._swaps(left, operator, right)
            case ast.BoolOp(joint, values):
                for first, second in pairwise(values):
                    yield from self._swaps(first, joint, second)
            case ast.Compare(first, tests, others):
                for one, test, other in zip([first, *others], tests, others, strict=False):
                    yield from self._swaps(one, test, other)
            case ast.UnaryOp(ast.USub() | ast.Not() | ast.Invert() as sign):
                start = self._span(node)[0]
                yield start, start + (3 if isinstance(sign, ast.Not) else 1), ""
            case ast.Constant(str()) if self._has_sql:
                yield from sql_edits(self._source, *self._span(node))
            case ast.Constant(bool(truth)):
                yield *self._span(node), str(not truth)
            case ast.Constant(int(number) | float(number)):
                yield *self._span(node), repr(number + 1)
                if number >= 1:
                    yield *self._span(node), repr(number - 1)
            case ast.Call(function, arguments):
                name, end = word_of(function), self._span(function)[1]
                if name in _OPPOSITES:
                    yield end - len(name), end, _OPPOSITES[name]
                if name in ("range", "arange") and arguments:
                    stop = self._span(arguments[min(1, len(arguments) - 1)])[1]
                    yield from ((stop, stop, " + 1"), (stop, stop, " - 1"))

    def _swaps(self, left: ast.expr, operator: ast.AST, right: ast.expr) -> Iterator[_Edit]:
        symbol, *others = _OPERATORS.get(type(operator), ("",))
        start, end = self._span(left)[1], self._span(right)[0]
        gap = re.sub(rb"#.*", lambda comment: b" " * len(comment[0]), self._source[start:end])
        at = start + gap.find(symbol.encode())
        yield from ((at, at + len(symbol), other) for other in others)
