"""Problems by id, and the parts of them that a browser may see."""

import contextlib
import os
import sys
import threading
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Any

from judge.api import Judge
from judge.core.problem import Problem
from judge.core.spec import Case, Summary
from judge.errors import InputError
from judge.formats.bank import problem_files, reachable_from
from judge.formats.loader import summarise
from judge.formats.package import Package
from judge.formats.writer import flow
from judge.report.display import brief, call_text, expected_text
from judge.report.statement import rules, teaching
from judge.text import printable
from judge.web import markup

_MAX_PREFILL = 20_000
_FAULT = "The problem's files have a fault. The terminal of `judge serve` names it."


class UnknownProblemError(InputError):
    pass


def withheld(fault: object) -> str:
    """A fault in a bank names paths and may quote a hidden case, so only the terminal gets it."""
    print(printable(f"judge: {fault}"), file=sys.stderr)
    return _FAULT


@contextlib.contextmanager
def withholding() -> Iterator[None]:
    try:
        yield
    except (InputError, OSError) as error:
        raise InputError(withheld(error)) from None


class Catalogue:
    """Reads a file again only when it has changed."""

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._load = lru_cache(16)(lambda path, stamps: judge.load(path))
        self._sources: dict[str, tuple[str, ...]] = {}
        self._list = lru_cache(1)(lambda stamps: self._read_list())
        self._lock = threading.Lock()

    def warm(self) -> None:
        """Read the list while the user opens a browser."""
        with contextlib.suppress(InputError):
            self.summaries()

    def summaries(self) -> tuple[list[Summary], int]:
        """Return the bank's problems in order, and how many files could not be read."""
        with self._lock, withholding():
            paths = problem_files(self._judge.banks.first).values()
            return self._list(tuple((path, _stamp(path)) for path in paths))

    def _read_list(self) -> tuple[list[Summary], int]:
        broken: list[str] = []
        return self._judge.problems(lambda error: broken.append(withheld(error))), len(broken)

    def _files(self) -> dict[str, str]:
        with withholding():
            return reachable_from(self._judge.banks.first)

    def path(self, problem_id: str) -> str:
        """`Banks.find` also takes paths, which a request must never name."""
        if path := self._files().get(problem_id):
            return path
        raise UnknownProblemError(f"There is no problem `{printable(problem_id)}`.")

    def problem(self, problem_id: str) -> Problem:
        path = self.path(problem_id)
        with withholding():
            problem = self._load(path, tuple(map(_stamp, self._sources.get(path, [path]))))
        self._sources[path] = problem.sources
        return problem

    def public(self, problem: Problem) -> dict[str, Any]:
        """All that the browser ever learns of a problem."""
        first = problem.examples[0]
        has_reference = Package(problem).has_reference
        ids = [summary.id for summary in self.summaries()[0]]
        return {
            "id": problem.id,
            "title": problem.title,
            "difficulty": problem.difficulty,
            "topic": problem.topic,
            "collection": problem.collection,
            "statement": markup.block(problem.statement),
            "examples": [_example(problem, case) for case in problem.examples],
            "constraints": list(map(markup.inline, (*problem.constraints, *rules(problem)))),
            "teaching": {name: markup.block(text) for name, text in teaching(problem).items()},
            "related": list(self._related(problem)),
            "starter": problem.starter_code,
            "script": problem.script_of(first),
            "fields": [_field(problem, name) for name in first.input if has_reference],
            "previous": {b: a for a, b in pairwise(ids)}.get(problem.id),
            "next": dict(pairwise(ids)).get(problem.id),
        }

    def _related(self, problem: Problem) -> Iterator[Summary]:
        files = self._files()
        for other in problem.related:
            with contextlib.suppress(KeyError, InputError):
                yield summarise(files[other])


def _example(problem: Problem, case: Case) -> dict[str, str]:
    if problem.script_of(case) or problem.is_program:
        given = call_text(problem, case)
    else:
        given = "\n".join(f"{name} = {brief(case.input[name])}" for name in problem.parameters)
    return {
        "input": given,
        "output": expected_text(problem, case),
        "reasoning": markup.block(case.reasoning),
    }


def _field(problem: Problem, name: str) -> dict[str, str]:
    text = flow(problem.examples[0].input[name])
    return {
        "name": name,
        "type": problem.parameters.get(name, "any"),
        "text": text if len(text) <= _MAX_PREFILL else "",
    }


def _stamp(path: str) -> tuple[int, int] | None:
    try:
        facts = os.stat(path)
    except OSError:
        return None
    return facts.st_mtime_ns, facts.st_size
