"""Problems by id, and the parts of them that a browser may see."""

import contextlib
import os
import sys
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Any

from judge.bank.listing import Heading, heading, survey
from judge.bank.missing_packages import needs_of
from judge.bank.rereading import Rereader
from judge.core.problem import Problem
from judge.core.spec import Case, Summary
from judge.engine.made_cases import to_show
from judge.errors import InputError
from judge.formats.bank import only_file, reachable_from
from judge.formats.loader import load
from judge.formats.package import Package
from judge.report.display import brief, call_text, expected_text
from judge.report.layout import whole
from judge.report.markdown import to_html
from judge.report.statement import rules, teaching
from judge.report.tables import input_grids
from judge.sandbox import Sandbox
from judge.text import printable
from judge.web import own_input
from judge.workspace.encoding import decode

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

    def __init__(self, sandbox: Sandbox, bank: str) -> None:
        self._sandbox, self._bank = sandbox, bank
        self._problems = Rereader(load)
        self._headings: dict[str, Heading] = {}
        self._report = lru_cache(4096)(withheld)  # The terminal hears of each fault once.

    def summaries(self) -> tuple[list[Summary], list[str]]:
        """Return the bank's problems in order, and the names of the files that have a fault."""
        with withholding():
            problems, faults = survey(self._bank, self._heading)
        for error in faults.values():
            self._report(str(error))
        return problems, [printable(os.path.basename(path)) for path in faults]

    def _heading(self, path: str, known: Heading | None = None) -> Heading:
        self._headings[path] = heading(path, self._headings.get(path, known))
        return self._headings[path]

    def _files(self) -> dict[str, list[str]]:
        with withholding():
            return reachable_from(self._bank)

    def path(self, problem_id: str) -> str:
        """`Banks.find` also takes paths, which a request must never name."""
        if paths := self._files().get(problem_id):
            with withholding():
                return only_file(paths)
        raise UnknownProblemError(f"There is no problem `{printable(problem_id)}`.")

    def problem(self, problem_id: str) -> Problem:
        path = self.path(problem_id)
        with withholding():
            return self._problems.read(path)

    def solutions(self, problem: Problem) -> list[dict[str, str]]:
        """Return the reference, and then the other right solutions."""
        package = Package(problem)
        with withholding():
            return [
                {"name": printable(package.name_of(solution)), "code": decode(solution.source)}
                for solution in package.solutions_to_read()
            ]

    def public(self, problem: Problem) -> dict[str, Any]:
        """All that the browser learns of a problem before it is solved."""
        ids = [summary.id for summary in self.summaries()[0]]
        return described(to_show(self._sandbox, problem)) | {
            "teaching": {name: to_html.block(text) for name, text in teaching(problem).items()},
            "missing": needs_of(problem) if self._sandbox.python == sys.executable else "",
            "related": list(self._related(problem)),
            "fields": _fields(problem) if own_input.can_compare(problem) else [],
            "previous": {b: a for a, b in pairwise(ids)}.get(problem.id),
            "next": dict(pairwise(ids)).get(problem.id),
        }

    def _related(self, problem: Problem) -> Iterator[Summary]:
        files = self._files()
        for other in problem.related:
            with contextlib.suppress(KeyError, InputError):
                yield self._heading(only_file(files[other])).summary


def described(problem: Problem) -> dict[str, Any]:
    """What a page needs to set a problem, without any help."""
    first = problem.examples[0] if problem.examples else Case()
    return {
        "id": problem.id,
        "title": problem.title,
        "difficulty": problem.difficulty,
        "topic": problem.topic,
        "collection": problem.collection,
        "statement": to_html.block(problem.statement),
        "examples": [_example(problem, case) for case in problem.examples],
        "constraints": list(map(to_html.inline, (*problem.constraints, *rules(problem)))),
        "starter": problem.starter_code,
        "has_checker": bool(problem.checker) and not problem.threshold_of(first),
        "kind": problem.kind,
        "script": problem.script_of(first),
    }


def _example(problem: Problem, case: Case) -> dict[str, str]:
    if case.made:  # Its data is too large to show whole.
        texts = {"input": call_text(problem, case), "output": expected_text(problem, case)}
        return texts | {"values": "", "reasoning": to_html.block(case.reasoning)}
    values = "\n".join(_whole(value, f"{name} = ") for name, value in case.input.items())
    values = input_grids(case) if problem.columns else values
    is_program = problem.kind == "program"
    is_code = problem.script_of(case) or is_program
    given = call_text(problem, case) if is_code else values
    has_value = not (case.raises or case.test_form or problem.threshold_of(case) or is_program)
    return {
        "input": given,
        "values": values if is_code and "..." in given else "",
        "output": _whole(case.output, decimals=problem.decimals)
        if has_value
        else expected_text(problem, case),
        "reasoning": to_html.block(case.reasoning),
    }


def _whole(value: Any, lead: str = "", decimals: int | None = None) -> str:
    shown = whole(value, decimals=decimals, lead=lead)
    return shown.text if shown else lead + brief(value)


def _fields(problem: Problem) -> list[dict[str, str]]:
    return [
        {
            "name": name,
            "type": problem.parameters.get(name, ""),
            "text": text if len(text) <= _MAX_PREFILL else "",
        }
        for name, text in own_input.fields(problem).items()
    ]
