"""A .py file as a notebook with a cell for each top-level statement, so one can fail alone."""

import re
from importlib.util import decode_source

from judge.core.syntax import parse
from judge.submission.notebook import Cell, ends_of, from_lines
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
        cells = from_lines(lines, _ends(lines), solution.entry).cells
    except (SyntaxError, ValueError, LookupError):
        return None
    entry = solution.entry
    first = Cell(entry, 1, _AS_IMPORTED.format(name=entry.removesuffix(".py"), entry=entry))
    return Solution(solution.source, solution.name, solution.helpers, (first, *cells))


def _ends(lines: list[str]) -> list[int]:
    """A stretch that is not valid Python ends before the next unindented line."""
    starts, is_decorated = [0], False
    for number, line in enumerate(lines):
        if _STARTS_A_STATEMENT.match(line):
            if number and not is_decorated:
                starts.append(number)
            is_decorated = line.startswith("@")
    starts.append(len(lines))
    found, first, room = list[int](), 0, _MOST_CHARACTERS_PARSED
    while first < len(starts) - 1:
        for last in range(len(starts) - 1, first, -1):
            text = "\n".join(lines[starts[first] : starts[last]])
            if (room := room - len(text)) < 0:
                return found + starts[first + 1 :]
            if tree := parse(text, starts[first] + 1):
                found += ends_of(tree)
                break
        else:
            found.append(starts[last])
        first = last
    return found
