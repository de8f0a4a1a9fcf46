"""Which of a notebook's functions neither leave state behind nor read any that another leaves.

In doubt a function is taken to do so, which only costs time.
"""

import ast
import builtins
import re
import symtable
from collections.abc import Iterable, Iterator

from judge.core.syntax import parse

# Their functions use nothing that lasts from call to call, apart from those that _STATEFUL names.
_STATELESS_LIBRARIES = {
    *("bisect", "cmath", "collections", "copy", "fractions", "functools", "heapq", "itertools"),
    *("math", "numpy", "operator", "pandas", "re", "statistics", "string", "typing"),
}
# Random numbers, settings, files, plots, and the ways to reach a variable without naming it.
_STATEFUL = re.compile(
    r"rand|seed|sample|shuffle|option|seterr|setbuf|errstate|register|matlib"
    r"|open|input|read_|load|from(?:file|txt|regex)|memmap|File|Store|plot|hist$"
    r"|eval|exec|globals|locals|vars|attr|ipython|^_"
)
_IMMUTABLE = (ast.Constant, ast.Tuple, ast.BinOp, ast.UnaryOp, ast.operator, ast.unaryop, ast.Load)


class Independence:
    """`own_modules` are beside the notebook, and hide any library of the same name."""

    def __init__(self, codes: Iterable[str], own_modules: set[str]) -> None:
        self._libraries = _STATELESS_LIBRARIES - own_modules
        self._functions: dict[str, list[ast.FunctionDef]] = {}
        self._imported, self._constants, self._variables = set[str](), set[str](), set[str]()
        for tree in filter(None, map(parse, codes)):
            for statement in tree.body:
                self._add(statement)

    def holds_for(self, names: Iterable[str]) -> bool:
        """Say whether these are such functions, as are all that they call."""
        pending = list(names)
        seen = set(pending)
        if not seen <= self._functions.keys():
            return False
        while pending:
            name = pending.pop()
            if not self._is_fixed(name):
                return False
            for function in self._functions.get(name, ()):
                if not all(map(self._is_harmless, ast.walk(function))):
                    return False
                try:
                    used = set(_globals_in(symtable.symtable(ast.unparse(function), "", "exec")))
                except (SyntaxError, ValueError, RecursionError):
                    return False
                pending += used - seen
                seen |= used
        return True

    def _add(self, statement: ast.stmt) -> None:
        match statement:
            case ast.FunctionDef(name, arguments, decorator_list=[]) if _are_immutable(
                *arguments.defaults, *arguments.kw_defaults
            ):
                self._functions.setdefault(name, []).append(statement)
                for node in ast.walk(statement):
                    if isinstance(node, (ast.Global, ast.Attribute)):
                        self._note_binding(node)
            case ast.Assign([ast.Name(name)], value) if _are_immutable(value):
                self._constants.add(name)
            case _:
                for node in ast.walk(statement):
                    self._note_binding(node)

    def _note_binding(self, node: ast.AST) -> None:
        match node:
            case ast.Import(aliases) | ast.ImportFrom(names=aliases):
                names = {each.asname or each.name.partition(".")[0] for each in aliases}
                if self._is_harmless(node):
                    self._imported |= names
                elif "*" in names:  # It may replace what stands before it.
                    self._variables |= self._functions.keys() | self._constants
                else:
                    self._variables |= names
            case ast.Name(name, ast.Store()) | ast.Attribute(ast.Name(name), ctx=ast.Store()):
                self._variables.add(name)
            case ast.Global(declared):
                self._variables.update(declared)
            case ast.alias():
                pass
            case _ if name := getattr(node, "name", ""):  # A class, a nested function or a pattern.
                self._variables.add(name)

    def _is_fixed(self, name: str) -> bool:
        is_built_in = hasattr(builtins, name) and not _STATEFUL.search(name)
        is_known = any(name in each for each in (self._functions, self._constants, self._imported))
        return (is_built_in or is_known) and name not in self._variables

    def _is_harmless(self, node: ast.AST) -> bool:
        match node:
            case ast.Import(aliases) | ast.ImportFrom(names=aliases):
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                paths = [(prefix + each.name).split(".") for each in aliases]
                return all(
                    path[0] in self._libraries and not any(map(_STATEFUL.search, path))
                    for path in paths
                )
            case ast.Attribute(attr=name, ctx=context):
                return isinstance(context, ast.Load) and not _STATEFUL.search(name)
        return not isinstance(node, ast.Global)


def _are_immutable(*values: ast.expr | None) -> bool:
    parts = (part for value in values if value for part in ast.walk(value))
    return all(isinstance(part, _IMMUTABLE) for part in parts)


def _globals_in(table: symtable.SymbolTable) -> Iterator[str]:
    for inner in table.get_children():
        yield from (symbol.get_name() for symbol in inner.get_symbols() if symbol.is_global())
        yield from _globals_in(inner)
