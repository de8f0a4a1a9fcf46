"""Which of a submission's code its answer uses, and what the names in that code stand for."""

import ast
import builtins
import math
import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import islice

from judge.core.problem import Problem
from judge.core.syntax import called_import, parse
from judge.engine.loading import Loading, Statement, files_for
from judge.engine.scopes import FUNCTIONS, Binding, Scope, bindings_of, package_of, scope_inside
from judge.submission.notebook import Cell
from judge.submission.solution import Solution

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_ENTRY, _MAX_ALIASES = "", 50


def _is_main_guard(statement: ast.stmt) -> bool:
    match statement:
        case ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")])):
            return not statement.orelse
    return False


class Reach:
    """Reads a submission as it was loaded: less the `skipped` statements of its cells."""

    def __init__(
        self, problem: Problem, solution: Solution, skipped: Iterable[Statement] = ()
    ) -> None:
        self._problem = problem
        self._modules: dict[str, dict[str, list[Binding]]] = {}
        self._top: list[tuple[str, ast.stmt]] = []
        self._known: dict[ast.AST | str, set[str]] = {}
        self.trees: list[ast.Module] = []
        if solution.cells is None:
            self._add(_ENTRY, solution.entry, self._body(solution.source), problem.is_program)
        self.is_readable = solution.cells is not None or bool(self.trees)
        left_out = {(statement.cell, statement.line) for statement in skipped}
        for index, cell in enumerate(solution.cells or ()):
            if tree := parse(cell.code):
                self.trees.append(ast.increment_lineno(tree, cell.first_line - 1))
                body = [node for node in tree.body if (index, node.lineno) not in left_out]
                self._add(_ENTRY, cell.name, body, True)
        for path in files_for(problem, solution).keys() - problem.contents.keys():
            if path.endswith(".py") and path in solution.helpers:
                name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
                self._add(name, path, self._body(solution.helpers[path]), False)

    def _body(self, source: bytes) -> list[ast.stmt]:
        if tree := parse(source):
            self.trees.append(tree)
        return tree.body if tree else []

    def _add(self, module: str, file: str, body: list[ast.stmt], is_main: bool) -> None:
        names = self._modules.setdefault(module, {})
        for statement in body:
            if is_main or not _is_main_guard(statement):
                self._top.append((file if module == _ENTRY else "", statement))
                for name, binding in bindings_of(statement, package_of(file)):
                    placed = binding._replace(file=file, order=len(self._top))
                    names.setdefault(name.removeprefix("."), []).append(placed)

    def bindings(self, name: str, scope: Scope) -> list[tuple[Binding, Scope]]:
        """Return the bindings that a name may have there, with the scope that each stands in."""
        return list(islice(self._all_bindings(name, scope), _MAX_ALIASES))

    def _all_bindings(self, name: str, scope: Scope) -> Iterator[tuple[Binding, Scope]]:
        for depth in range(len(scope.locals), 0, -1):
            if found := scope.locals[depth - 1].get(name):
                where = scope._replace(locals=scope.locals[:depth])
                yield from ((each, where) for each in found)
                return
        found = self._modules.get(scope.module, {}).get(name, [])
        for index in reversed(range(bisect_right(found, scope.order, key=lambda b: b.order))):
            each = found[index]
            if not (each.replaces and each.order == scope.order):
                yield each, Scope(scope.module, each.file, each.order)
                if each.replaces:
                    return

    def paths(self, node: ast.AST, scope: Scope, depth: int = 0) -> set[str]:
        """Return the dotted names, from the top of a package, that an expression may stand for."""
        if node not in self._known and depth <= _MAX_ALIASES:
            self._known[node] = set()  # `x = x.T` would be followed round and round.
            self._known[node] = set(sorted(self._paths(node, scope, depth))[:_MAX_ALIASES])
        return self._known.get(node, set())

    def _paths(self, node: ast.AST, scope: Scope, depth: int) -> set[str]:
        match node:
            case ast.Name(name):
                return self._paths_of_name(name, scope, depth + 1)
            case ast.Attribute(owner, name) | ast.Call(
                ast.Name("getattr"), [owner, ast.Constant(str(name)), *_]
            ):
                owners = self.paths(owner, scope, depth + 1)
                return {p for path in owners for p in self._followed(f"{path}.{name}", depth + 1)}
            case ast.Call(function, [_, *rest]) if path := called_import(node):
                is_top = getattr(function, "id", None) == "__import__" and not rest + node.keywords
                return {path.partition(".")[0] if is_top else path}
            case ast.IfExp(_, first, second):
                return self.paths(first, scope, depth + 1) | self.paths(second, scope, depth + 1)
            case ast.NamedExpr(_, value):
                return self.paths(value, scope, depth + 1)
        return set()

    def _paths_of_name(self, name: str, scope: Scope, depth: int) -> set[str]:
        if not (bound := self.bindings(name, scope)):
            paths = {p for path in self._starred(name, scope) for p in self._followed(path, depth)}
            if not hasattr(builtins, name):
                return paths
            # NumPy alone exports the names of built-ins, such as `sum`.
            return {f"builtins.{name}"} | {p for p in paths if p == f"numpy.{name}" or self._own(p)}
        found = set()
        for each, where in bound:
            if each.path:
                found |= self._followed(each.path, depth)
            elif each.value is not None:
                is_default = isinstance(each.node, ast.arg)
                where = where._replace(locals=where.locals[:-1]) if is_default else where
                found |= self.paths(each.value, where, depth)
        return found

    def _starred(self, name: str, scope: Scope) -> list[str]:
        """A name is not put down to a forbidden package, if another `import *` may have made it."""
        paths, is_known = [], False
        for each, _ in self.bindings("*", scope):
            module = (each.path or "").removesuffix(".*")
            is_math = module == "math" and module not in self._modules
            is_known = hasattr(math, name) if is_math else name in self._modules.get(module, ())
            if is_known or not is_math:
                paths.append(f"{module}.{name}")
            if is_known:
                break
        forbidden = tuple(package + "." for package in self._problem.forbid)
        allowed = [path for path in paths if not path.startswith(forbidden)]
        return allowed if allowed and (is_known or not all(map(self._own, allowed))) else paths

    def _own(self, path: str) -> tuple[str, str] | None:
        """Split a path into one of the submission's own modules and a name in it."""
        module, _, name = path.rpartition(".")
        return (module, name) if module and module in self._modules else None

    def _followed(self, path: str, depth: int) -> set[str]:
        if path not in self._known:
            self._known[path] = {path}
            if depth <= _MAX_ALIASES and (own := self._own(path)):
                self._known[path] |= self._paths_of_name(own[1], Scope(own[0], ""), depth + 1)
        return self._known[path]

    def is_own(self, path: str) -> bool:
        return any(path == name or path.startswith(name + ".") for name in self._modules if name)

    def nodes(self) -> Iterator[tuple[ast.AST, Scope]]:
        """Yield every node that the answer can reach. Annotations are left out."""
        pending: list[tuple[ast.AST, Scope]] = [
            (ast.Name(name, ast.Load()), Scope(_ENTRY, "")) for name in self._problem.names
        ]
        if self._problem.is_program:
            idle = (*_DEFINITIONS, ast.Import, ast.ImportFrom)
            pending += [
                (node, Scope(_ENTRY, file, order))
                for order, (file, node) in enumerate(self._top, 1)
                if file and not isinstance(node, idle)
            ]
        seen, met = set(), set[int]()
        while pending:
            node, scope = pending.pop()
            if node not in seen:
                seen.add(node)
                yield node, scope
                pending += self._leads(node, scope, met)

    def _leads(self, node: ast.AST, scope: Scope, met: set[int]) -> Iterator[tuple[ast.AST, Scope]]:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            yield from self._definitions(node.id, scope, met)
        if isinstance(node, (ast.Name, ast.Attribute, ast.Call)):
            for module, name in filter(None, map(self._own, self.paths(node, scope))):
                yield from self._definitions(name, Scope(module, ""), met)
        inner = scope_inside(node, scope)
        for field, value in ast.iter_fields(node):
            is_outside = isinstance(node, FUNCTIONS) and field != "body"
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST) and field not in ("annotation", "returns", "ctx"):
                    yield child, scope if is_outside else inner

    def _definitions(
        self, name: str, scope: Scope, met: set[int]
    ) -> Iterator[tuple[ast.AST, Scope]]:
        """The bindings behind one that has been `met` were met along with it."""
        for each, where in self._all_bindings(name, scope):
            if where.locals or id(each) in met:
                return
            met.add(id(each))
            if not each.path:
                yield each.node, where


def needed_statements(problem: Problem, solution: Solution, loading: Loading) -> list[Statement]:
    """Return the failed statements whose cells would have set a name that the answer uses."""
    if not (solution.cells and loading.unfinished):
        return []
    used = {
        node.id
        for node, scope in Reach(problem, solution).nodes()
        if isinstance(node, ast.Name) and not any(node.id in names for names in scope.locals)
    }
    loaded, needed = Reach(problem, solution, loading.unfinished), []
    if any(not (hasattr(builtins, name) or loaded.bindings(name, Scope("", ""))) for name in used):
        used.add("*")  # A name that nothing binds may come from a star import that failed.
    cause: dict[int, Statement] = {}
    names_set = cache(partial(_names_set, solution.cells))
    for statement, outcome in loading.unfinished.items():
        if outcome and (statement.cell not in cause or not statement.is_import):
            cause[statement.cell] = statement
        names = names_set(statement.cell).get(statement.line, set()) & used
        # An import that fails changes nothing if another cell has made the same one.
        made = {
            n for n in names - {"*"} if statement.is_import and loaded.bindings(n, Scope("", ""))
        }
        if names - made:
            needed.append(statement if outcome else cause[statement.cell])
    return needed


def _names_set(cells: tuple[Cell, ...], index: int) -> dict[int, set[str]]:
    """Return the names that a cell sets, by the first line of the statement that does."""
    cell = cells[index]
    if (tree := parse(cell.code)) is None:
        found = re.findall(r"(?m)^(?:def|class) +(\w+)|^(\w+) *=|^import .*?\b(\w+)$", cell.code)
        return {cell.first_line: set(map("".join, found))}
    names: dict[int, set[str]] = {}
    for node in tree.body:
        bound = (name.removeprefix(".") for name, _ in bindings_of(node, ""))
        names.setdefault(node.lineno + cell.first_line - 1, set()).update(bound)
    return names
