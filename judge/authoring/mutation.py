"""Small changes to a reference's source. Nothing here runs it."""

import ast
import re
from collections.abc import Iterator
from importlib.util import decode_source
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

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
_ROUNDINGS = ("round", "around")
_Edit = tuple[int, int, str]


class Mutant(Struct, frozen=True):
    solution: Solution
    line: int
    before: str
    after: str


def unrounded(solution: Solution, decimals: int) -> Solution | None:
    """Return the solution with its rounding to `decimals` taken out, if it has any."""
    try:
        tree = ast.parse(solution.source)
    except (SyntaxError, ValueError):
        return None
    before = ast.unparse(tree)
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Call) and (digits := _rounding_digits(node)):
            given = ast.unparse(digits)
            if given != str(decimals) and isinstance(digits, ast.Constant):
                continue
            wider = ast.parse(
                f"{decimals + 8} if ({given}) == {decimals} else ({given})", mode="eval"
            ).body
            node.args = [wider if argument is digits else argument for argument in node.args]
            for keyword in node.keywords:
                keyword.value = wider if keyword.value is digits else keyword.value
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = node.value.replace(f".{decimals}f", f".{decimals + 8}f")
    after = ast.unparse(tree)
    return replace(solution, source=after.encode()) if after != before else None


def literal_roundings(solution: Solution) -> set[object]:
    """Return the numbers of decimals that its `round` calls spell out."""
    given = map(_rounding_digits, ast.walk(ast.parse(solution.source)))
    return {digits.value for digits in given if isinstance(digits, ast.Constant)}


def _called(node: ast.AST) -> str:
    function = getattr(node, "func", None)
    return str(getattr(function, "id", None) or getattr(function, "attr", ""))


def _rounding_digits(node: ast.AST) -> ast.expr | None:
    if not isinstance(node, ast.Call) or _called(node) not in _ROUNDINGS:
        return None
    is_function = ast.unparse(node.func).rpartition(".")[0] in ("", "np", "numpy")
    named = [keyword.value for keyword in node.keywords if keyword.arg in ("ndigits", "decimals")]
    return next(iter([*named, *node.args[is_function:]]), None)


def mutants(reference: Solution, *, defaults: bool) -> list[Mutant]:
    """Change one operator, constant, comparison or bound at a time. `defaults`: those too."""
    source = decode_source(reference.source).encode()
    found: dict[bytes, Mutant] = {}
    for start, end, text in sorted(_Mutator(source, defaults).edits(ast.parse(source))):
        changed = source[:start] + text.encode() + source[end:]
        line = source.count(b"\n", 0, start)
        before, after = (code.split(b"\n")[line].decode().strip() for code in (source, changed))
        found[changed] = Mutant(replace(reference, source=changed), line + 1, before, after)
    return list(found.values())


class _Mutator:
    def __init__(self, source: bytes, defaults: bool) -> None:
        self._source, self._defaults = source, defaults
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
                | ast.If(test=ast.Compare(left=ast.Name("__name__")))
            ):
                return []
            case ast.arguments() if not self._defaults:
                return []
            case ast.Call() if _called(node) == "reshape":  # Any negative length means "the rest".
                return [node.func, *(n for n in node.args if not isinstance(n, ast.UnaryOp))]
        idle = (
            _rounding_digits(node),
            getattr(node, "returns", None),
            getattr(node, "annotation", None),
        )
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
            case ast.Constant(bool(truth)):
                yield *self._span(node), str(not truth)
            case ast.Constant(int(number) | float(number)):
                yield *self._span(node), repr(number + 1)
                if number >= 1:
                    yield *self._span(node), repr(number - 1)
            case ast.Call(function, arguments):
                name, end = _called(node), self._span(function)[1]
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
