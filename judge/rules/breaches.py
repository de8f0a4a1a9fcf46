"""`forbid` and `loops`, held against the code that an answer uses. Nothing is run."""

import ast
from collections.abc import Container, Iterator
from functools import cached_property
from typing import NamedTuple

from judge.core.problem import Problem
from judge.core.syntax import IMPORTS, imported, word_of
from judge.errors import JudgeError
from judge.guest.library_types import LIBRARY_TYPES
from judge.rules.scopes import COMPREHENSIONS
from judge.rules.synonyms import METHODS, canonical, method_of
from judge.rules.used_code import UsedCode
from judge.submission.solution import Solution

_LOOPS: dict[type, str] = dict.fromkeys(COMPREHENSIONS, "a comprehension")
_LOOPS |= {ast.For: "a `for` loop", ast.AsyncFor: "a `for` loop", ast.While: "a `while` loop"}
_BUILT_IN_METHODS = frozenset(name for kind in (list, dict, set, str) for name in dir(kind))
_PLAIN_MAKERS = ("list", "sorted", "set", "dict", "str", "tolist", "item")
# Their objects have methods with the names of arrays' methods, such as `Decimal.exp`.
_NOT_OF_ARRAYS = ("decimal", "fractions", "random", "statistics", "re", "collections", "types")
_MAX_EVIDENCE = 200


class Breach(NamedTuple):
    file: str
    line: int
    column: int
    text: str


def first_breach(
    problem: Problem,
    solution: Solution,
    left_out: Container[tuple[int, int]] = (),
    *,
    has_loaded: bool = True,
) -> Breach | None:
    """`left_out` has the cell and the line of each statement that did not run to its end."""
    code = UsedCode(problem, solution, left_out)
    if has_loaded and not code.is_readable:
        raise JudgeError(
            "The judge's own Python cannot read this solution to check the problem's rules. "
            "Install judge for the Python that runs solutions."
        )
    return min(_Rules(problem, code).breaches(), default=None)


def _is_plain(value: ast.AST) -> bool:
    return isinstance(value, ast.Call) and word_of(value.func) in _PLAIN_MAKERS


class _Rules:
    def __init__(self, problem: Problem, code: UsedCode) -> None:
        self._problem, self._code = problem, code
        self._forbidden = {canonical(name): name for name in problem.forbid}
        self._methods = {method_of(name): name for name in problem.forbid}

    def breaches(self) -> Iterator[Breach]:
        for node in self._code.nodes():
            if text := self._breach(node):
                file = self._code.names.places[node].file
                yield Breach(file, getattr(node, "lineno", 1), getattr(node, "col_offset", 0), text)

    def _breach(self, node: ast.AST) -> str | None:
        is_top_level = self._problem.kind in ("program", "variables")
        is_answer = self._code.names.places[node].scope.is_in_function or is_top_level
        if not self._problem.loops and is_answer and type(node) in _LOOPS:
            return f"This problem allows no loops, and this is {_LOOPS[type(node)]}."
        if isinstance(getattr(node, "ctx", None), ast.Store):
            return None
        paths = imported(node) if isinstance(node, IMPORTS) else self._code.paths(node)
        name = next(filter(None, map(self._forbidding, sorted(paths))), None)
        if isinstance(node, ast.Attribute) and not name:
            name = self._forbidden_method(node)
        return name and f"This problem does not allow `{name}`. Write that part yourself."

    def _forbidding(self, path: str) -> str | None:
        if self._code.is_own(path):
            return None
        for name in self._problem.forbid:  # As written, `torch.linalg` is more than an alias.
            if (path + ".").startswith(name + "."):
                return name
        path = canonical(path) + "."
        return next(
            (name for key, name in self._forbidden.items() if path.startswith(key + ".")), None
        )

    def _forbidden_method(self, node: ast.Attribute) -> str | None:
        """Where a list, or a class of the solution's, has such a method too, ask for evidence."""
        code, name = self._code, self._methods.get(node.attr.removesuffix("_"))
        if not name or code.bindings(node):
            return None
        kin = code.kin(node.value)
        is_made = any(isinstance(each, ast.Call) for each in kin)
        if any(isinstance(e, ast.ClassDef) or (isinstance(e, str) and not is_made) for e in kin):
            return None
        makers = set(self._makers(node.value))
        is_shared = node.attr in _BUILT_IN_METHODS or node.attr in self._own_attributes
        is_likely = node in self._called and not is_shared and makers.isdisjoint(_NOT_OF_ARRAYS)
        return name if is_likely or not makers.isdisjoint(METHODS) else None

    @cached_property
    def _called(self) -> set[ast.expr]:
        return {node.func for node in self._code.names.places if isinstance(node, ast.Call)}

    @cached_property
    def _own_attributes(self) -> set[str]:
        names = self._code.names
        return set(names.attributes).union(*(scope.names for scope in names.classes.values()))

    def _makers(self, start: ast.expr) -> Iterator[str]:
        """Yield the packages that a value plainly comes from, by a call or as an input."""
        pending: list[ast.AST] = [start]
        seen = set[ast.AST]()
        while pending and len(seen) < _MAX_EVIDENCE:
            if (node := pending.pop()) in seen or _is_plain(node):
                continue
            seen.add(node)
            match node:
                case ast.Call(function) if paths := self._code.paths(function):
                    yield from (path.partition(".")[0] for path in paths)
                case ast.Call(ast.Attribute(inner)) | ast.Subscript(inner) | ast.UnaryOp(_, inner):
                    pending.append(inner)
                case ast.Attribute(inner, "T"):
                    pending.append(inner)
                case ast.BinOp(left, _, right):
                    pending += left, right
                case ast.Name() | ast.Attribute():
                    bound = self._code.bindings(node)
                    values = [each.value for each in bound if each.value]
                    kind = LIBRARY_TYPES.get(
                        self._problem.parameters.get(getattr(node, "id", ""), "")
                    )
                    if kind and bound and not values:
                        yield kind.library
                    pending += () if any(map(_is_plain, values)) else values
