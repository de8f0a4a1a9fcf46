"""Run a notebook's cells as IPython does: one statement at a time, in one namespace."""

import __future__

import ast
import builtins
import functools
import linecache
import re
import sys
from typing import Any

from .lookups import Lookups
from .outline import describe

_COROUTINE = 0x80
_COLAB = ("google", "google.colab")  # Notebooks import it to learn where they run.
_FUTURE_ANNOTATIONS = __future__.annotations.compiler_flag


class _Shell:
    """Stands for IPython's. The judge has rewritten the magics that can change an answer."""

    def __init__(self, namespace: dict[str, Any]) -> None:
        self.user_ns = namespace

    def reset(self, *arguments: Any, **options: Any) -> None:
        self.reset_selective("")

    def reset_selective(self, regex: str, kind: str = "") -> None:
        """Delete the user's names that match, or only those whose values are of one type."""
        for name, value in list(self.user_ns.items()):
            is_own = not (name.startswith("__") and name.endswith("__"))
            if is_own and re.search(regex, name) and kind in ("", type(value).__name__):
                del self.user_ns[name]

    def __getattr__(self, name: str) -> "_Shell":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: Any, **options: Any) -> list[str]:
        return []


def _display(*values: Any, **options: Any) -> None:
    print(*values, sep="\n")


@functools.lru_cache(1)  # The trees of all cells could fill the solution's memory.
def _body(name: str, first_line: int, code: str) -> list[ast.stmt]:
    try:
        tree = ast.parse(code, name)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line = (getattr(error, "lineno", None) or 1) + first_line - 1
        cause = getattr(error, "msg", None) or str(error) or "it nests too deep"
        kind = type(error) if isinstance(error, SyntaxError) else SyntaxError
        raise kind(cause, (name, line, 1, "")) from None
    return (ast.increment_lineno(tree, first_line - 1) if first_line > 1 else tree).body


def _with_notes(statement: ast.stmt) -> ast.stmt:
    """Have each `except` say what it has caught, which may be a refusal of the judge's."""
    for node in ast.walk(statement):
        if isinstance(node, ast.ExceptHandler):
            note = ast.Expr(ast.Call(ast.Name("__caught__", ast.Load()), [], []))
            node.body.insert(0, ast.fix_missing_locations(ast.copy_location(note, node)))
    return statement


class Notebook:
    """`outline` has each statement's cell and line, and what `describe` says of it."""

    def __init__(self, cells: list[tuple[str, int, str]], namespace: dict[str, Any]) -> None:
        self._namespace, self._flags, self._loop = namespace, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, None
        self._cells, self._starts = cells, list[int]()
        self.outline: list[tuple[int, int, str, list[str], str]] = []
        self._get_ipython = lambda: _Shell(namespace)
        self.caught: BaseException | None = None  # The statement's first lack or refusal.
        self._lookups = Lookups(namespace)
        vars(builtins).update(
            get_ipython=self._get_ipython, display=_display, __caught__=self._note
        )
        for index, (name, first_line, code) in enumerate(cells):
            if not name.endswith(".py"):  # For `inspect.getsource`.
                lines = ["\n"] * (first_line - 1) + code.splitlines(keepends=True)
                linecache.cache[name] = len(code), None, lines, name
            self._starts.append(len(self.outline))
            try:
                for node in _body(name, first_line, code):
                    self.outline.append((index, node.lineno, *describe(node)))
            except SyntaxError:  # It stands as one statement, which raises this again.
                self.outline.append((index, first_line, "definition", [], ""))

    def run(self, number: int) -> None:
        index = self.outline[number][0]
        name, node = self._cells[index][0], _body(*self._cells[index])[number - self._starts[index]]
        self.caught = None
        code = compile(
            ast.Module([_with_notes(node)], []), name, "exec", self._flags, dont_inherit=True
        )
        self._flags |= code.co_flags & _FUTURE_ANNOTATIONS
        self._lookups.begin()
        try:
            result = eval(code, self._namespace)
        except Exception as error:  # As from `assert os.path.exists(...)`.
            error.__context__ = error.__context__ or self._lookups.missing()
            raise
        self.caught = self.caught or self._lookups.missing()
        imported = self._namespace.get("get_ipython")
        if getattr(imported, "__module__", None) == "IPython.core.getipython":
            self._namespace["get_ipython"] = self._get_ipython  # IPython's would find no shell.
        if code.co_flags & _COROUTINE:
            self._loop = self._loop or __import__("asyncio").new_event_loop()
            self._loop.run_until_complete(result)

    def _note(self) -> None:
        error = sys.exception()
        lacks = isinstance(error, ModuleNotFoundError) and error.name not in _COLAB
        if self.caught is None and (lacks or isinstance(error, OSError)):
            self.caught = error

    def run_all(self) -> None:
        """Go on to the next cell after an error."""
        failed = None
        for number, (cell, _, role, _, _) in enumerate(self.outline):
            is_import = role == "import"
            try:
                if cell != failed or is_import:
                    self.run(number)
            except Exception as error:
                failed = failed if is_import else cell
                print(f"{self._cells[cell][0]}: {error!r}", file=sys.stderr)
