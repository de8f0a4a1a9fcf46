"""Take out of a teacher's text what otter's and nbgrader's markers keep from students."""

import re
from collections.abc import Iterator

_HIDDEN_TESTS, _SOLUTION = "HIDDEN TESTS", "SOLUTION"
# nbgrader finds its markers anywhere in a line. In lower case, they need a line to themselves.
_BOUNDARY = re.compile(
    r"\b(BEGIN|END) (SOLUTION|HIDDEN TESTS|MARK SCHEME|IGNORE)\b"
    r"|^\s*#+\s*(?i:(begin|end)\s+(solution|hidden\s+tests)(?:\s+no\s+prompt)?)[\s#]*$"
)
_DROPPED = re.compile(r"# ?(SOLUTION NO PROMPT|(BEGIN|END) PROMPT|SEED|IGNORE)\s*$")
_MARKED = re.compile(r"# ?SOLUTION")
_TARGETS = re.compile(r"\s*(?:[\w.,\s]|\[[^]]*])+=(?!=)")
_NBGRADER_STUB = "# YOUR CODE HERE", "raise NotImplementedError()"


class MarkerError(ValueError):
    """A region is not closed as it was opened, so a solution might get out."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


def without_solutions(text: str, stub: str = "") -> str:
    """Return what students get. `stub` stands for a solution, where the text is not code."""
    kept = []
    for line, region, is_first in _regions(text):
        indent = line[: len(line) - len(line.lstrip())]
        if is_first and region == _SOLUTION and "NO PROMPT" not in line.upper():
            code = ("...",) if line.lstrip().startswith("# ") else _NBGRADER_STUB
            kept += [indent + each for each in ((stub,) if stub else code)]
        elif region or (not stub and _DROPPED.search(line)):
            continue
        elif not stub and _MARKED.search(line):
            targets = _TARGETS.match(line)
            kept.append(f"{targets[0]} ..." if targets else f"{indent}...")
        else:
            kept.append(line)
    return "\n".join(kept)


def without_hidden_tests(code: str) -> str:
    return "\n".join(line for line, region, _ in _regions(code) if region != _HIDDEN_TESTS)


def _regions(text: str) -> Iterator[tuple[str, str, bool]]:
    """Yield each line, the outermost region that holds it, and whether it opens that."""
    opened: list[tuple[str, int]] = []
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        found = _BOUNDARY.search(line)
        edge, name = filter(None, found.groups()) if found else ("", "")
        edge, name = edge.upper(), " ".join(name.upper().split())
        if edge == "BEGIN":
            opened.append((name, number))
        yield line, opened[0][0] if opened else "", edge == "BEGIN" and len(opened) == 1
        if edge == "END" and not (opened and opened.pop()[0] == name):
            raise MarkerError(number, f"`END {name}` has no `BEGIN {name}` before it.")
    for name, number in opened:
        raise MarkerError(number, f"`BEGIN {name}` has no `END {name}` after it.")
