"""A .py file as a notebook with a cell for each top-level statement, so one can fail alone."""

import ast
import re
from importlib.util import decode_source
from itertools import pairwise

from judge.core.syntax import parse
from judge.submission.notebook import Cell, from_module
from judge.submission.solution import Solution

# Cells run as `__main__`, but the file is still to behave as if it were imported.
_AS_IMPORTED = (
    "__name__, __file__ = {name!r}, __import__('os').path.abspath({entry!r}); "
    "__import__('sys').modules[__name__] = __import__('__main__')"
)
_STARTS_A_STATEMENT = re.compile(r"(?!(?:else|elif|except|finally)\b)[^\s#)\]}]")
_MOST_CHARACTERS_PARSED = 16 << 20


def in_statements(solution: Solution) -> Solution | None:
    """Return None for a file that is not text, or has more statements than a notebook may."""
    try:
        lines = decode_source(solution.source).split("\n")
        tree = ast.Module(_statements(lines), [])
        cells = from_module(solution.source, tree, solution.entry).cells
    except (SyntaxError, ValueError, LookupError):
        return None
    entry = solution.entry
    first = Cell(entry, 1, _AS_IMPORTED.format(name=entry.removesuffix(".py"), entry=entry))
    return Solution(solution.source, solution.name, solution.helpers, (first, *cells))


def _statements(lines: list[str]) -> list[ast.stmt]:
    """A stretch that is not valid Python stands as one `pass`, up to the next unindented line."""
    starts, is_decorated = [0], False
    for number, line in enumerate(lines):
        if _STARTS_A_STATEMENT.match(line):
            if number and not is_decorated:
                starts.append(number)
            is_decorated = line.startswith("@")
    starts.append(len(lines))
    found, first, room = list[ast.stmt](), 0, _MOST_CHARACTERS_PARSED
    while first < len(starts) - 1:
        for last in range(len(starts) - 1, first, -1):
            text = "\n".join(lines[starts[first] : starts[last]])
            if (room := room - len(text)) < 0:
                return found + _one_by_one(starts[first:])
            if tree := parse(text):
                found += ast.increment_lineno(tree, starts[first]).body
                break
        else:
            found += _one_by_one(starts[first : last + 1])
        first = last
    return found


def _one_by_one(starts: list[int]) -> list[ast.stmt]:
    return [ast.Pass(lineno=start + 1, end_lineno=end) for start, end in pairwise(starts)]
