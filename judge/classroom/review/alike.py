"""Pairs of answers that are unusually alike. It is for a person to say why, and no mark changes.

An answer is a set of runs of tokens. Runs that the starter has, or that many students have, are
set aside, and only students who share one of the rest are ever compared.
"""

import ast
import builtins
import keyword
import re
from array import array
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from msgspec import Struct

from judge.classroom.marks.grade import Grade
from judge.core.assignment import Question
from judge.core.problem import Problem
from judge.core.syntax import DEFINITIONS, parse
from judge.submission.definitions import as_text
from judge.submission.solution import Solution

MOST_PAIRS = 25
_MAX_TEXT = 50_000
_CODE_RUN, _PROSE_RUN = 12, 6
_LEAST_RUNS, _LEAST_SHARE = 30, 0.7
_CODE = re.compile(
    r"""\#.*|(?s:\"{3}.*?(?:\"{3}|\Z)|'{3}.*?(?:'{3}|\Z))|"(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?"""
    r"|\.?\w+|[^\s\\]"
)
_WORD = re.compile(r"\w+")
_KEPT = {*keyword.kwlist, *dir(builtins)}


class Side(Struct, frozen=True):
    """Each line comes with whether it has a part that few but the other student have."""

    grade: Grade
    lines: list[tuple[str, bool]]


class Pair(Struct, frozen=True):
    """`share` is how much of what is unusual in either answer is in both."""

    share: float
    sides: tuple[Side, Side]


class Answers:
    """A class's answers to one question. `handout` has the texts that all students were given."""

    def __init__(self, question: Question, handout: tuple[str, ...] = ()) -> None:
        self._problem = problem = question.problem
        self._run = _CODE_RUN if problem else _PROSE_RUN
        self._given = set(self._runs(problem.starter_code if problem else question.statement))
        self._handed_out = _runs_in_all(handout, bool(problem))
        self._answers: list[tuple[Grade, str, array[int]]] = []

    def add(self, grade: Grade, text: str) -> None:
        runs = set(self._runs(text := text[:_MAX_TEXT])) - self._given - self._handed_out
        self._answers.append((grade, text, array("q", runs)))

    def _runs(self, text: str) -> Iterator[int]:
        return _runs_in(text, bool(self._problem))

    def pairs(self) -> tuple[list[Pair], int]:
        """Return the most alike, and how many pairs there are in all."""
        answers = self._answers
        many = max(2, min(len(answers) // 2, max(5, len(answers) // 50), 20))
        counts = Counter(chain.from_iterable(runs for *_, runs in answers))
        owners: dict[int, list[int]] = {}
        sizes, found = list[int](), []
        for at, (*_, runs) in enumerate(answers):
            rare = [run for run in runs if counts[run] <= many]
            sizes.append(len(rare))
            lists = [owners.setdefault(run, []) for run in rare if counts[run] > 1]
            for other, shared in Counter(chain.from_iterable(lists)).items():
                share = 2 * shared / (sizes[at] + sizes[other])
                if shared >= _LEAST_RUNS and share >= _LEAST_SHARE:
                    found.append((-share, -shared, other, at))
            for each in lists:
                each.append(at)
        pairs = []
        for share, _, one, other in sorted(found)[:MOST_PAIRS]:
            both = set(answers[one][2]).intersection(answers[other][2], owners)
            pairs.append(Pair(-share, (self._side(one, both), self._side(other, both))))
        return pairs, len(found)

    def _side(self, at: int, shared: set[int]) -> Side:
        grade, text, _ = self._answers[at]
        numbers, line, done = [], 0, 0
        pattern, read = (_CODE, text) if self._problem else (_WORD, text.casefold())
        for token in filter(lambda token: _plain(token[0]), pattern.finditer(read)):
            line, done = line + read.count("\n", done, token.start()), token.start()
            numbers.append(line)
        starts = (start for start, run in enumerate(self._runs(text)) if run in shared)
        marked = {line for start in starts for line in numbers[start : start + self._run]}
        return Side(grade, [(line, n in marked) for n, line in enumerate(text.split("\n"))])


def _runs_in(text: str, is_code: bool) -> Iterator[int]:
    """A name that a student may choose is like any other. Comments do not count."""
    if is_code:
        tokens = list(filter(None, map(_plain, _CODE.findall(text))))
    else:
        tokens = _WORD.findall(text.casefold())
    starts = range(_CODE_RUN if is_code else _PROSE_RUN)
    return map(hash, zip(*(tokens[start:] for start in starts), strict=False))


@lru_cache(2)  # All questions of a kind share them.
def _runs_in_all(texts: tuple[str, ...], is_code: bool) -> frozenset[int]:
    return frozenset(chain.from_iterable(_runs_in(text, is_code) for text in texts))


@lru_cache(4096)
def _plain(token: str) -> str:
    if token.startswith(("#", '"""', "'''")):
        return ""
    if token[0] in "\"'":
        return '"'
    return "x" if token.isidentifier() and token not in _KEPT else token


class Code:
    """Cuts each question's answer out of one student's code, which is read once."""

    def __init__(self) -> None:
        self._read: dict[str | bytes, dict[str, str]] = {}

    def answer(self, solution: Solution, problem: Problem) -> str:
        """Take what defines the names asked for, with the student's functions that it uses."""
        codes = [code for code in solution.codes() if code not in problem.contents.values()]
        if not problem.names:
            return "\n".join(map(_as_text, codes))
        defined: dict[str, str] = {}
        for code in codes:
            if code not in self._read:
                text, words = _as_text(code), ("def", "class", *problem.names, *problem.also_asked)
                self._read[code] = _definitions(text) if any(map(text.count, words)) else {}
            defined |= self._read[code]
        wanted, parts = list(problem.names), {}
        for name in wanted:
            if name in defined and name not in parts:
                parts[name] = defined[name]
                used = (defined.keys() & _WORD.findall(parts[name])) - {*problem.also_asked}
                wanted += sorted(n for n in used if defined[n].startswith(("def", "class")))
        return "\n\n".join(dict.fromkeys(parts.values()))


def _as_text(code: str | bytes) -> str:
    return re.sub(r"\r\n?", "\n", as_text(code))


def _definitions(text: str) -> dict[str, str]:
    found, lines, tree = {}, text.split("\n"), parse(text)
    for node in tree.body if tree else ():
        targets = node.targets if isinstance(node, ast.Assign) else []
        names = [node.name] if isinstance(node, DEFINITIONS) else []
        for name in names + [target.id for target in targets if isinstance(target, ast.Name)]:
            found[name] = "\n".join(lines[node.lineno - 1 : node.end_lineno])
    return found
