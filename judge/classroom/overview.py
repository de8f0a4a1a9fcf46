"""A class at a glance, as one HTML page."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from statistics import fmean, median
from typing import TYPE_CHECKING

from judge.classroom.choice import Submission, is_attempt
from judge.classroom.marks import Grade, missing_package
from judge.core.assignment import Assignment
from judge.core.problem import Problem
from judge.core.result import Report
from judge.formats.bank import is_shipped
from judge.report.assignment import plain
from judge.report.text import verdict_name
from judge.submission.solution import Solution
from judge.text import printable

if TYPE_CHECKING:
    from jinja2 import Template

_BANDS = 5
_HARDEST = 6
_EXCEPTION = re.compile(r"\b[A-Z]\w{0,60}(?:Error|Exception)\b")
Groups = dict[str, list[Grade]]


def _cause(problem: Problem, solution: Solution, report: Report) -> str:
    if package := missing_package(report):
        return f"Imports {package}, which is not installed"
    if not is_attempt(solution, problem):
        return "Not attempted, or the function has another name"
    verdict = verdict_name(report.verdict)
    if report.verdict in ("runtime_error", "load_error") and (
        raised := _EXCEPTION.search(report.message)
    ):
        return f"{verdict}: {raised[0]}"
    if all(case.hidden or case.verdict == "accepted" for case in report.cases):
        return f"{verdict}, on hidden cases only"
    return verdict


def _spread(scores: Iterable[float]) -> dict[str, object]:
    """No marks and full marks each have a band of their own."""
    scores, step = [round(score, 9) for score in scores], 100 // _BANDS
    labels = ["0%", *(f"{low or 1} to {low + step - 1}%" for low in range(0, 100, step)), "100%"]
    counts = Counter(min(int(s * _BANDS + 1e-9), _BANDS) + 1 if s else 0 for s in scores)
    return {
        "count": len(scores),
        "mean": fmean(scores or [0]),
        "median": median(scores or [0]),
        "bands": [(label, counts[band]) for band, label in enumerate(labels)][::-1],
    }


class Overview:
    """Keeps only what the page shows of each student's reports."""

    def __init__(self, assignment: Assignment) -> None:
        self._assignment, self._problems = assignment, assignment.problems
        self._grades: list[Grade] = []
        self._cases = {question.id: Counter[str]() for question in assignment.questions}
        self._mistakes: dict[str, Groups] = {name: {} for name in self._cases}
        self._causes: dict[str, Groups] = {name: {} for name in self._cases}

    def add(self, grade: Grade, submission: Submission, reports: list[Report]) -> None:
        _template()  # Made while the workers are busy, and not once they have finished.
        self._grades.append(grade)
        for problem, code, report in zip(
            self._problems, submission.solutions, reports, strict=False
        ):
            if report.verdict == "accepted" or report.score is None:
                continue
            self._causes[problem.id].setdefault(_cause(problem, code, report), []).append(grade)
            if report.hint:
                self._mistakes[problem.id].setdefault(report.hint, []).append(grade)
            if not report.import_failure:
                self._cases[problem.id].update(
                    f"{case.name}: {case.label}" if case.label else case.name
                    for case in report.cases
                    if case.verdict != "accepted"
                )

    def page(self, ignored: int) -> bytes:
        def largest_first(groups: Groups) -> list[tuple[str, list[Grade]]]:
            return sorted(groups.items(), key=lambda group: -len(group[1]))

        grades, questions = self._grades, []
        for each in self._assignment.questions:
            marks = (grade.questions[each.id] for grade in grades)
            questions.append(
                {
                    "id": each.id,
                    "title": each.problem.title if each.problem else f"{each.id}, marked by hand",
                    "points": each.points,
                    "is_public": each.problem and is_shipped(each.problem.path),
                    "spread": _spread(mark / each.points for mark in marks if mark is not None),
                    "hardest": self._cases[each.id].most_common(_HARDEST),
                    "mistakes": largest_first(self._mistakes[each.id]),
                    "causes": largest_first(self._causes[each.id]),
                }
            )
        return (
            _template()
            .render(
                assignment=self._assignment,
                out_of=self._assignment.points,
                grades=grades,
                total=_spread(grade.score for grade in grades if grade.score is not None),
                questions=questions,
                ignored=ignored,
                plain=plain,
            )
            .encode()
        )


@cache
def _template() -> "Template":
    from jinja2 import Environment

    environment = Environment(autoescape=True, trim_blocks=True, finalize=_as_text)
    return environment.from_string(Path(__file__).with_suffix(".html").read_text("utf-8"))


def _as_text(value: object) -> object:
    return printable(value) if type(value) is str else value  # Not the markup of a macro.
