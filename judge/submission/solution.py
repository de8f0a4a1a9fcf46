"""Code to be judged. Every command makes it through `Solution.resolve`."""

import os
import posixpath
import re
from collections.abc import Mapping
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from judge.core.problem import Problem
from judge.errors import InputError
from judge.submission import modules, packages
from judge.submission.data_files import data_beside
from judge.submission.definitions import seems_to_define
from judge.submission.exported_notebooks import from_bare_magics, from_export, refuse_marimo
from judge.submission.magics import files_run
from judge.submission.modules import Finder, is_notebook, size_limit
from judge.submission.notebook import Cell, Notebook, from_ipynb, restored
from judge.submission.search_path import steps_out

FILE_NAME = "solution.py"


class _UngradableError(InputError):
    def __str__(self) -> str:
        return "Cannot grade {}: {}.".format(*self.args)


class Solution(Struct, frozen=True):
    """The code to grade.

    Args:
        source: Python, as text or as the bytes of a file.
        name: What the report calls it.
        helpers: The modules that it may import and its own data files, by relative path.
        cells: A notebook's cells, which then run in place of `source`.
        module: The dotted name that it is imported by, if it lies in a package.
        folder: The folder that it runs in and imports from, as the paths of `helpers` name it.

    Example:
        >>> Solution("import two\\ndef f(x): return two.TWO * x", helpers={"two.py": "TWO = 2"})
    """

    source: bytes
    name: str = FILE_NAME
    helpers: dict[str, bytes] = {}
    cells: tuple[Cell, ...] | None = None
    module: str = ""
    folder: str = ""

    if TYPE_CHECKING:  # It takes text, but holds bytes.

        def __init__(
            self,
            source: str | bytes,
            name: str = FILE_NAME,
            helpers: Mapping[str, str | bytes] = {},
            cells: tuple[Cell, ...] | None = None,
            module: str = "",
            folder: str = "",
        ) -> None: ...

    def __post_init__(self) -> None:
        force_setattr(self, "source", _as_bytes(self.source))
        force_setattr(self, "helpers", {p: _as_bytes(code) for p, code in self.helpers.items()})
        for path in self.helpers:
            if not is_relative(path):
                raise InputError(
                    f"A helper's path is relative, with forward slashes, not {path!r}."
                )
        try:
            export = from_export(self.source, FILE_NAME) if self.cells is None else None
        except (ValueError, SyntaxError) as error:
            raise _UngradableError(self.name, error) from None
        if export:
            force_setattr(self, "cells", tuple(export.cells))
            force_setattr(self, "helpers", self.helpers | _placeable(export.written))

    @classmethod
    def read(
        cls, path: str | os.PathLike[str], problem: Problem | None = None, *, alone: bool = False
    ) -> "Solution":
        """Read a .py file or a notebook and, unless `alone`, the modules that it imports.

        With the `problem`, it is also given the place and the data files that this asks for.
        """
        path = os.fspath(path)
        try:
            solution = cls.resolve(modules.read(path, size_limit(path)), path)
            if alone:
                return solution
            parts = tuple(filter(None, os.path.splitdrive(os.path.abspath(path))[1].split(os.sep)))
            solution = solution.with_modules(modules.beside(path), parts, problem)
            names, package = problem.submit if problem else (), solution.entry.count("/")
            return solution.with_data(data_beside(path, names, package))
        except OSError as error:
            raise InputError(f"Cannot read {error.filename or path}: {error.strerror}.") from None
        except ValueError as error:
            raise _UngradableError(path, error) from None

    @classmethod
    def resolve(cls, content: bytes, name: str, find: Finder | None = None) -> "Solution":
        """Take a file's bytes. Raise ValueError, with the reason, if they cannot be graded."""
        try:
            if is_notebook(name):
                notebook: Notebook | None = from_ipynb(content)
            else:
                refuse_marimo(content)
                notebook = from_bare_magics(content, FILE_NAME)
            if notebook:
                code = "\n".join(cell.code for cell in notebook.cells).encode(errors="replace")
                source = code if is_notebook(name) else content
                solution = cls(source, name, _placeable(notebook.written), tuple(notebook.cells))
            else:
                solution = cls(content, name)
        except _UngradableError as error:
            raise ValueError(error.args[1]) from None
        return solution.with_modules(find) if find else solution

    def with_modules(
        self, find: Finder, parts: tuple[str, ...] = (FILE_NAME,), problem: Problem | None = None
    ) -> "Solution":
        """Add what it imports. `parts` is its own path, from as far up as `find` may look."""
        if problem and problem.suite:
            from judge.submission.suites import laid_out  # No other run pays for this import.

            place, helpers = laid_out(self.as_module, find, parts, problem)
            helpers = _placeable(helpers) | self.helpers
            return Solution(self.as_module, self.name, helpers, None, packages.module_of(place))
        paths = packages.answer_paths(problem) if problem else []
        solution, depth = self._restored(parts[-1], problem), 0
        if self.cells is None:
            module, depth = packages.position(self.source, parts, find, paths)
            solution = replace(self, module=module)
        elif any(files_run(cell.code) for cell in solution.cells or ()):
            notebook = Notebook([], {})
            notebook.extend(solution.cells or (), find)
            written = _placeable(notebook.written) | solution.helpers
            solution = replace(solution, helpers=written, cells=tuple(notebook.cells))
        own = solution.module.split(".")[:1] if solution.module else []
        codes = solution.codes()
        found = modules.gather(codes, packages.with_loose(find, paths), "../" * depth, own)
        height = max(depth, int(any(map(steps_out, codes))))
        helpers, folder = packages.from_top(found | solution.helpers, parts, depth, height)
        solution = replace(solution, helpers=_placeable(helpers), folder=folder)
        if solution.module:
            solution.helpers.pop(solution.entry, None)
        return solution

    def _restored(self, name: str, problem: Problem | None) -> "Solution":
        """A notebook under another name stands for the one that the question is in."""
        if not (problem and problem.read_only and self.cells):
            return self
        known = problem.read_only
        own = name if name in known else problem.place_file or next(iter(known))
        notebook = restored(self.cells, known.get(own, {}))
        helpers = self.helpers | _placeable(notebook.written)
        solution = replace(self, cells=tuple(notebook.cells), helpers=helpers)
        return replace(solution, source=solution.as_module)

    def with_data(self, files: dict[str, bytes]) -> "Solution":
        """Put these files in the folder that it runs in."""
        placed = {posixpath.join(self.folder, name): content for name, content in files.items()}
        return replace(self, helpers=self.helpers | placed) if files else self

    @property
    def as_module(self) -> bytes:
        """Its code in one piece."""
        if self.cells is None:
            return self.source
        return "\n".join(cell.code for cell in self.cells).encode(errors="replace")

    @property
    def entry(self) -> str:
        """The path of its file in a guest. Outside a package, its own name plays no part."""
        if self.module:
            suffix = "/__init__.py" if self.name.endswith("__init__.py") else ".py"
            return posixpath.join(self.folder, self.module.replace(".", "/") + suffix)
        path = posixpath.join(self.folder, FILE_NAME)
        return posixpath.join(self.folder, "__solution__.py") if path in self.helpers else path

    def codes(self) -> list[str | bytes]:
        """Return each piece that is compiled by itself: its own first, and then its modules."""
        own: list[str | bytes] = (
            [self.source] if self.cells is None else [c.code for c in self.cells]
        )
        return [*own, *modules.reached(own, self.helpers)]

    def defines(self, wanted: Problem | str) -> bool:
        """Say whether any of its files seems to define a function, or what a problem asks for."""
        return any(seems_to_define(code, wanted) for code in self.codes())

    def text_of(self, file: str) -> bytes:
        """Return what was typed in a file or a cell that a traceback names."""
        typed = next((cell.typed for cell in self.cells or () if cell.name == file), "")
        return typed.encode(errors="replace") or self.helpers.get(file, self.source)


def is_relative(path: str) -> bool:
    """Say whether a path stays below the folder that it starts from, on every system."""
    is_plain = path.isprintable() and not {"\\", ":"} & set(path)
    return is_plain and not {"", ".", ".."} & set(path.split("/"))


def _placeable(written: dict[str, bytes]) -> dict[str, bytes]:
    return {path: content for path, content in written.items() if is_relative(path)}


def _as_bytes(code: str | bytes) -> bytes:
    if isinstance(code, bytes):
        return code
    if not isinstance(code, str):
        raise InputError(f"A solution's code is text or bytes, not a {type(code).__name__}.")
    # Text is decoded already, so a `coding:` line in it must not decode it again.
    plain = re.sub(r"\A((?:.*\n)??[ \t]*#.*?coding)[:=]", r"\1 ", code)
    return plain.encode(errors="surrogatepass")
