"""A .py file as a notebook with a cell for each top-level statement, so one can fail alone."""

from importlib.util import decode_source

from msgspec.structs import replace

from judge.submission.exported_notebooks import statement_ends
from judge.submission.notebook import Cell, from_lines
from judge.submission.solution import Solution

# Cells run as `__main__`, but the file is still to behave as if it were imported.
_AS_IMPORTED = (
    "__name__, __package__, __file__ = {name!r}, {package!r}, "
    "__import__('os').path.abspath({path!r}); "
    "__import__('sys').modules[__name__] = __import__('__main__')"
)


def in_statements(solution: Solution, *, as_main: bool = False) -> Solution | None:
    """Return None for a file that is not text, or has more statements than a notebook may."""
    try:
        lines = decode_source(solution.source).split("\n")
        cells = from_lines(lines, statement_ends(lines), solution.entry).cells
    except (SyntaxError, ValueError, LookupError):
        return None
    path = solution.entry.removeprefix(solution.folder + "/")
    name, package = solution.module or path.removesuffix(".py"), ".".join(path.split("/")[:-1])
    name = "__main__" if as_main else name
    first = Cell(solution.entry, 1, _AS_IMPORTED.format(name=name, package=package, path=path))
    return replace(solution, cells=(first, *cells))
