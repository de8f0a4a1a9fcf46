"""The bugs that are planted in a starter, and its text with some of them fixed."""

import re
from collections.abc import Collection
from itertools import combinations
from typing import NamedTuple

from judge.core.spec import Bug, Spec


class Edit(NamedTuple):
    start: int
    end: int
    fix: str


def places(starter: str, bug: Bug) -> list[Edit]:
    """Find a bug's code. Its later lines, and those of its fix, are indented as its first is."""
    code, fix, found = bug.code.strip(), bug.fix.strip(), []
    for match in re.finditer(f"(?={re.escape(code.partition(chr(10))[0])})", starter):
        start = match.start()
        line = starter[starter.rfind("\n", 0, start) + 1 : start]
        new_line = "\n" + line.removesuffix(line.lstrip())
        wrong, right = (re.sub(r"\n(?=.)", new_line, text) for text in (code, fix))
        if starter.startswith(wrong, start):
            found.append(Edit(start, start + len(wrong), right))
    return found


def starter_with(spec: Spec, left: Collection[Bug]) -> str:
    """Return the starter with every bug fixed but those `left`."""
    text = spec.starter
    for start, end, fix in reversed(_edits(spec, left)):
        text = text[:start] + fix + text[end:]
    return text


def fixed_lines(spec: Spec) -> set[int]:
    """Number the lines that the fixes write, in the starter that has them all."""
    lines, added = set[int](), 0
    for start, end, fix in _edits(spec, ()):
        first = spec.starter.count("\n", 0, start) + 1 + added
        lines.update(range(first, first + fix.count("\n") + 1))
        added += fix.count("\n") - spec.starter.count("\n", start, end)
    return lines


def stages(spec: Spec) -> list[tuple[Bug, ...]]:
    """List each set of bugs that a learner may have left, from all of them down to one."""
    sizes = range(len(spec.bugs), 0, -1)
    return [left for size in sizes for left in combinations(spec.bugs, size)]


def _edits(spec: Spec, left: Collection[Bug]) -> list[Edit]:
    return sorted(places(spec.starter, bug)[0] for bug in spec.bugs if bug not in left)
