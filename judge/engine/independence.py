"""Which of a solution's functions neither leave state behind nor read any that another leaves.

In doubt a function is taken to do so, which only costs time.
"""

import ast
import builtins
import re
import symtable
from collections.abc import Iterable, Iterator

from judge.core.syntax import names_in, parse, words_in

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
    """`own_modules` are beside the code, and hide any library of the same name."""

    def __init__(self, codes: Iterable[str | bytes], own_modules: set[str]) -> None:
        self._libraries = _STATELESS_LIBRARIES - own_modules
        self._functions: dict[str, list[ast.FunctionDef]] = {}
        self._imported, self._constants = set[str](), set[str]()
        self._variables, self._patched = set[str](), set[str]()
        for tree in filter(None, map(parse, codes)):
            for statement in tree.body:
                self._add(statement)

    def holds_for(self, names: Iterable[str]) -> bool:
        """Say whether these are such functions, as are all that they call."""
        pending = list(names)
        seen = set(pending)
        # A method that is added to a library's class can be called without naming the library.
        if not seen <= self._functions.keys() or self._patched & {"setattr", *self._imported}:
            return False
        while pending:
            if not self._is_fixed(name := pending.pop()):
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
                    self._note_change(node)
            case ast.Assign([ast.Name(name)], value) if _are_immutable(value):
                self._constants.add(name)
            case _:
                for node in ast.walk(statement):
                    self._note_binding(node)
                    self._note_change(node)

    def _note_binding(self, node: ast.AST) -> None:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            names = {each.asname or each.name.partition(".")[0] for each in node.names}
            if self._is_harmless(node):
                self._imported |= names
            elif "*" in names:  # It may replace what stands before it.
                self._variables |= self._functions.keys() | self._constants
            else:
                self._variables |= names
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            self._variables.add(node.id)
        elif hasattr(node, "name") and not isinstance(node, ast.alias):
            self._variables.add(node.name)  # A class, another function, or a pattern's name.

    def _note_change(self, node: ast.AST) -> None:
        """Setting one of pandas's options adds nothing that an answer could change."""
        if isinstance(node, ast.Global):
            self._variables.update(node.names)
        elif isinstance(node, ast.Name) and node.id == "setattr":
            self._patched.add(node.id)
        elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            self._patched.update(() if "options" in words_in(node) else names_in(node))

    def _is_fixed(self, name: str) -> bool:
        is_built_in = hasattr(builtins, name) and not _STATEFUL.search(name)
        is_known = any(name in each for each in (self._functions, self._constants, self._imported))
        return (is_built_in or is_known) and not (name in self._variables or name in self._patched)

    def _is_harmless(self, node: ast.AST) -> bool:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            paths = [(prefix + each.name).split(".") for each in node.names]
            return all(
                path[0] in self._libraries and not any(map(_STATEFUL.search, path))
                for path in paths
            )
        if isinstance(node, ast.Attribute):
            return isinstance(node.ctx, ast.Load) and not _STATEFUL.search(node.attr)
        return not isinstance(node, ast.Global)


def _are_immutable(*values: ast.expr | None) -> bool:
    parts = (part for value in values if value for part in ast.walk(value))
    return all(isinstance(part, _IMMUTABLE) for part in parts)


def _globals_in(table: symtable.SymbolTable) -> Iterator[str]:
    for inner in table.get_children():
        yield from (symbol.get_name() for symbol in inner.get_symbols() if symbol.is_global())
        yield from _globals_in(inner)
