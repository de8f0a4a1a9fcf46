"""Leave out the statements of a notebook that cannot affect its answer, such as a training run.

In doubt a statement stays, which only costs time.
"""

import ast
from collections.abc import Collection, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from judge.core.problem import Problem
from judge.core.syntax import parse
from judge.engine.loading import files_for
from judge.engine.scopes import COMPREHENSIONS, FUNCTIONS, Scope, bindings_of, scope_inside
from judge.submission.modules import top_name
from judge.submission.notebook import Cell
from judge.submission.solution import Solution

_DYNAMIC = {"eval", "exec", "globals", "locals", "vars", "setattr", "delattr", "__import__"}
_ONLY_SHOW = {"IPython", "judge", "matplotlib", "pprint", "seaborn", "time", "tqdm"}
_PLAIN_DECORATORS = {"staticmethod", "classmethod", "property", "dataclass", "torch.no_grad()"}
_IMMUTABLE = (ast.Constant, ast.Tuple, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Load)
_IMPORTS = (ast.Import, ast.ImportFrom)
_MOST_STEPS = 300_000


class _Statement(NamedTuple):
    """`uses` has the global names in it, even inside functions. It `changes` some when it runs."""

    cell: int
    node: ast.stmt
    binds: set[str]
    uses: set[str]
    changes: set[str]


def slimmed(problem: Problem, solution: Solution, failed: Collection[str] = ()) -> Solution:
    """Return a notebook with the same cells and lines, where those left out are blank.

    A cell of plain definitions is taken to replace older ones, unless it is named in `failed`.
    """
    if solution.cells is None or problem.is_program:
        return solution
    try:
        own_modules = set(map(top_name, files_for(problem, solution)))
        notebook = _Notebook(solution.cells, own_modules, failed)
    except RecursionError:
        return solution
    if any(each.uses & _DYNAMIC for each in notebook.statements):
        return solution
    kept: list[set[int]] = [set() for _ in solution.cells]
    for order in notebook.needed_by(problem.names):
        cell, node, *_ = notebook.statements[order]
        first = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
        kept[cell].update(range(first, (node.end_lineno or first) + 1))
    return replace(solution, cells=tuple(map(_only, solution.cells, kept)))


def _only(cell: Cell, kept: set[int]) -> Cell:
    lines = enumerate(cell.code.split("\n"), 1)
    return cell._replace(code="\n".join(line if number in kept else "" for number, line in lines))


class _Notebook:
    def __init__(
        self, cells: tuple[Cell, ...], own_modules: set[str], failed: Collection[str]
    ) -> None:
        self.statements: list[_Statement] = []
        self._binders: dict[str, list[int]] = {}
        self._starts: list[int] = []
        self._users: dict[str, list[int]] = {}
        self._packages: dict[str, str] = {}
        self._sure, self._running = set[int](), set[int]()
        for index, cell in enumerate(cells):
            self._starts.append(len(self.statements))
            is_sure = cell.name not in failed
            for node in tree.body if (tree := parse(cell.code)) else ():
                if not _is_inert(node):
                    is_sure = False
                    self._running.add(len(self.statements))
                if is_sure:
                    self._sure.add(len(self.statements))
                self._add(index, node)
        self._own = {name for name, package in self._packages.items() if package in own_modules}
        self._libraries = {name for name, top in self._packages.items() if top not in _ONLY_SHOW}
        self._stateful = set(self._own)
        for order, each in enumerate(self.statements):
            self._stateful |= each.changes | (each.binds if order in self._running else set())

    def _add(self, cell: int, node: ast.stmt) -> None:
        uses, changes, binds = set(), set(), set()
        for name, binding in bindings_of(node, ""):
            binds.add(name)
            if binding.path:
                self._packages[name] = binding.path.partition(".")[0]
        for name, is_changed in _globals_in(node, Scope("", "")):
            uses.add(name)
            if is_changed:
                changes.add(name)
        for name in uses:
            self._users.setdefault(name, []).append(len(self.statements))
        for name in binds:
            self._binders.setdefault(name, []).append(len(self.statements))
        self.statements.append(_Statement(cell, node, binds, uses, changes))

    def needed_by(self, names: tuple[str, ...]) -> set[int]:
        """A statement is wanted for a moment: when the functions that it defines are called."""
        end, statements = len(self.statements), self.statements
        steps = 0
        kept, followed, users = set[tuple[int, int]](), set[str](), set[int]()
        settings = [order for order in range(end) if self._sets_up(statements[order])]
        pending = [(order, end) for name in names for order in self._sources(name, end)]
        pending += [(order, order) for order in range(end) if self._is_import(order)]
        pending += self._leading_to(settings, users)
        while pending and (steps := steps + 1) + len(pending) < _MOST_STEPS:
            if (wanted := pending.pop()) in kept:
                continue
            kept.add(wanted)
            order, moment = wanted
            cell, node, binds, uses, _ = statements[order]
            pending += [(source, moment) for name in uses for source in self._sources(name, moment)]
            pending.append((order, order))  # Its defaults and decorators ran at once.
            if not isinstance(node, _IMPORTS):
                # An error earlier in its cell would have kept it from running.
                pending += [(at, at) for at in range(self._starts[cell], order)]
            touched = uses if isinstance(node, _IMPORTS) else uses | binds
            if state := (touched & self._stateful) - followed:
                state |= self._own if state & self._own else set()
                followed |= state
                direct = [at for name in state for at in self._users.get(name, [])]
                pending += self._leading_to(direct, users)
        return set(range(end)) if pending else {order for order, _ in kept}

    def _is_import(self, order: int) -> bool:
        each = self.statements[order]
        return isinstance(each.node, _IMPORTS) or "*" in each.binds

    def _sources(self, name: str, moment: int) -> Iterator[int]:
        """Yield the statements that may have given a name its value, back to a sure one."""
        for order in reversed(self._binders.get(name, [])):
            if order <= moment:
                yield order
                if order < moment and order in self._sure:
                    return

    def _leading_to(self, targets: list[int], seen: set[int]) -> Iterator[tuple[int, int]]:
        """Yield the statements that may run the code of these, or use their values."""
        names: set[str] = set()
        while targets:
            if (order := targets.pop()) not in seen:
                seen.add(order)
                if order in self._running:
                    yield order, order
                for name in self.statements[order].binds - names:
                    names.add(name)
                    targets += self._users.get(name, [])

    def _sets_up(self, statement: _Statement) -> bool:
        """Say whether it may change a library, as `np.seterr` does, or another's definition."""
        libraries = self._libraries
        if statement.changes & libraries or not _is_plainly_decorated(statement.node):
            return True
        for node in ast.walk(statement.node):
            match node:
                case ast.Expr(ast.Call(ast.Attribute(attr="seed" | "manual_seed"))) if (
                    node is not statement.node
                ):
                    pass  # A training run's own. A problem that needs a seed sets it for each case.
                case ast.Expr(ast.Call(function) as call) if _root(function) in libraries:
                    names = {part.id for part in ast.walk(call) if isinstance(part, ast.Name)}
                    if node is statement.node or names <= libraries:
                        return True
                case ast.Call(function) if _root(function) in libraries:
                    if ast.unparse(function).rpartition(".")[2].startswith("set"):
                        return True
        return False


def _root(node: ast.AST) -> str:
    while isinstance(node, (ast.Attribute, ast.Subscript, ast.Call)):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else ""


def _globals_in(node: ast.AST, scope: Scope) -> Iterator[tuple[str, bool]]:
    """Yield each global name, and whether it is changed other than by a top-level assignment."""
    context = getattr(node, "ctx", None)
    name = _root(node) if context else ""
    if name and not any(name in names for names in scope.locals):
        is_assigned = isinstance(node, ast.Name) and isinstance(context, ast.Store)
        if scope.locals or not is_assigned:
            yield name, not isinstance(context, ast.Load)
    if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name) and not scope.locals:
        yield node.target.id, True
    inner = scope_inside(node, scope)
    if isinstance(node, COMPREHENSIONS):
        yield from _globals_in(node.generators[0].iter, scope)
    for field, value in ast.iter_fields(node):
        is_outside = isinstance(node, FUNCTIONS) and field != "body"
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST):
                yield from _globals_in(child, scope if is_outside else inner)


def _is_inert(node: ast.stmt) -> bool:
    """Say whether a statement only names something that no use can change."""
    match node:
        case ast.FunctionDef(args=arguments):
            defaults = filter(None, (*arguments.defaults, *arguments.kw_defaults))
            return _is_plainly_decorated(node) and all(map(_is_immutable, defaults))
        case ast.ClassDef(body=body):
            stores = (n for n in ast.walk(node) if isinstance(getattr(n, "ctx", None), ast.Store))
            is_shared = any(
                _root(n) in ("cls", "type") or "__class__" in ast.dump(n) for n in stores
            )
            return _is_plainly_decorated(node) and not is_shared and all(map(_is_inert, body))
        case (
            ast.Assign([ast.Name()], value) | ast.AnnAssign(ast.Name(), _, value) | ast.Expr(value)
        ):
            return value is None or _is_immutable(value)
    return isinstance(node, (*_IMPORTS, ast.Pass))


def _is_immutable(value: ast.expr) -> bool:
    return all(isinstance(part, _IMMUTABLE) for part in ast.walk(value))


def _is_plainly_decorated(node: ast.stmt) -> bool:
    return _PLAIN_DECORATORS.issuperset(map(ast.unparse, getattr(node, "decorator_list", ())))
