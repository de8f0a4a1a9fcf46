"""Find the statement of a notebook that did not finish, and that an answer depends on."""

import ast
import builtins
import re
from collections.abc import Iterable

from judge.core.problem import Problem
from judge.core.syntax import DEFINITIONS, IMPORTS, names_in, parse
from judge.engine.loading import Statement, Unfinished
from judge.rules.scopes import Names, Place, Scope, is_global, root_of
from judge.submission.notebook import Cell
from judge.submission.solution import Solution

_SEEMS_TO_BIND = r"(?m)^(?:def|class) +(\w+)|^(\w+) *=|^import .*?\b(\w+)$"
_OF_OTHER_VERSIONS = {"AttributeError", "ImportError", "TypeError", "ValueError"}
_IMMUTABLE = (ast.Constant, ast.Tuple, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Load)
_LAST: list[tuple[object, "_Flow"]] = []


def needed_statement(
    problem: Problem, solution: Solution, unfinished: dict[Statement, Unfinished]
) -> Unfinished | None:
    """In doubt, an answer is taken to need what the judge stopped: a teacher then looks at it."""
    causes = {
        (statement.cell, statement.line): _reconsidered(cause, solution)
        for statement, cause in unfinished.items()
        # One that was only passed over has had its turn among the definitions.
        if problem.kind == "variables" or statement.role == "work" or cause.statement == statement
    }
    flow = _flow_of(solution.cells or (), causes)
    tests = filter(None, (parse(case.test_code) for case in problem.cases if case.test_code))
    used = set(problem.names).union(*map(names_in, tests))
    return flow.cause_among(flow.with_their_globals(used))


def _flow_of(cells: tuple[Cell, ...], causes: dict[tuple[int, int], Unfinished]) -> "_Flow":
    """Each question of an assignment asks about the same run, so the last one is kept."""
    for known, flow in _LAST[:]:
        if known == (cells, causes):
            return flow
    flow = _Flow()
    for index, cell in enumerate(cells):
        if tree := parse(cell.code, cell.first_line):
            for node in tree.body:
                flow.add(node, causes.get((index, node.lineno)))
        elif cause := causes.get((index, cell.first_line)):
            flow.spoil(map("".join, re.findall(_SEEMS_TO_BIND, cell.code)), cause)
    _LAST[:] = [((cells, causes), flow)]
    return flow


def _reconsidered(cause: Unfinished, solution: Solution) -> Unfinished:
    """A cell that ran for its author, and fails here in such a way, may meet another version.

    A library's own exception, such as SQLite's, may also hide a missing or refused file.
    """
    once_ran = solution.cells and solution.cells[cause.statement.cell].once_ran
    is_drift = once_ran and any(
        name in _OF_OTHER_VERSIONS or not hasattr(builtins, name) for name in cause.outcome.classes
    )
    return cause._replace(to_blame=True) if is_drift else cause


class _Flow:
    """Follows, statement by statement, which names hold less than they would have."""

    def __init__(self) -> None:
        self._names, self._module = Names(), Scope()
        self._spoilt: dict[str, Unfinished] = {}
        self._globals: dict[str, set[str]] = {}  # What each name's code uses when it is called.
        self._fixed: set[str] = set()  # No use of these can change them.
        self._parts: dict[str, set[str]] = {}  # What may change along with each name's value.

    def add(self, statement: ast.stmt, cause: Unfinished | None) -> None:
        places = self._names.places
        bound = self._names.add(statement, Place(self._module, "", len(places)))
        now, later, changed = set[str](), set[str](), set(bound)
        for node in ast.walk(statement):
            if isinstance(node, ast.Name) and node in places and is_global(node.id, places[node]):
                if type(node.ctx) is ast.Load or isinstance(statement, ast.AugAssign):
                    (later if places[node].scope.is_in_function else now).add(node.id)
            elif isinstance(node, ast.Call) and not isinstance(statement, DEFINITIONS):
                changed |= {root_of(node.func)} - self._fixed  # As in `model.fit(X, y)`.
            elif isinstance(node, ast.Constant) and _is_like_a_path(node.value):
                # A file carries values from cell to cell, as a variable does.
                self._globals.setdefault(repr(node.value), set())
                (later if _is_fixed(statement) else now).add(repr(node.value))
        used = now if isinstance(statement, DEFINITIONS) else self.with_their_globals(now)
        if cause and isinstance(statement, IMPORTS):
            self.spoil(bound - (self._globals.keys() - {"*"}), cause)  # Unless another has made it.
        elif cause:
            touched = _reached(used, self._parts) & self._globals.keys() - self._fixed
            self.spoil(bound | touched if cause.to_blame else bound, cause)
            if (earlier := self.cause_among(used)) and earlier.to_blame:  # It may have caused this.
                self.spoil(bound, earlier)
        else:
            earlier = self.cause_among(used)
            for name in bound - {"*"}:
                self._spoilt.pop(name, None)
            self._globals |= dict.fromkeys(bound, later | set(filter(self._globals.get, now)))
            self._fixed = self._fixed | bound if _is_fixed(statement) else self._fixed - bound
            self._link(statement, bound, set(filter(str.isidentifier, now)) - self._fixed)
            if earlier:
                paths = {name for name in used if not name.isidentifier()}
                self.spoil((changed | paths) & self._globals.keys(), earlier)

    def _link(self, statement: ast.stmt, bound: set[str], sources: set[str]) -> None:
        """`optimiser = SGD(model.parameters())` can change `model`. An alias works both ways."""
        self._parts |= {name: set(sources) for name in bound}
        if not any(isinstance(node, (ast.Call, ast.BinOp)) for node in ast.walk(statement)):
            for name in sources:
                self._parts.setdefault(name, set()).update(bound)

    def spoil(self, names: Iterable[str], cause: Unfinished) -> None:
        for name in names:
            if not ((known := self._spoilt.get(name)) and known.to_blame):
                self._spoilt[name] = cause

    def with_their_globals(self, names: Iterable[str]) -> set[str]:
        return _reached(names, self._globals)

    def cause_among(self, names: set[str]) -> Unfinished | None:
        """A name that nothing binds may come from a star import that failed."""
        if any(name not in self._globals and not hasattr(builtins, name) for name in names):
            names = names | {"*"}
        causes = filter(None, map(self._spoilt.get, names))
        return min(causes, key=lambda each: (not each.to_blame, each.statement), default=None)


def _reached(names: Iterable[str], links: dict[str, set[str]]) -> set[str]:
    found = set(pending := list(names))
    while pending:
        pending += (more := links.get(pending.pop(), set()) - found)
        found |= more
    return found


def _is_like_a_path(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(r"[\w/.-]{1,200}\.[A-Za-z]\w{0,9}", value))


def _is_fixed(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Assign):
        return all(isinstance(part, _IMMUTABLE) for part in ast.walk(statement.value))
    return isinstance(statement, DEFINITIONS + IMPORTS)
