"""A class at a glance, as one HTML page."""

import re
from collections import Counter
from collections.abc import Iterable
from statistics import fmean, median

from msgspec import Struct, field

from judge.classroom.intake.choice import Submission
from judge.classroom.marks.grade import Grade
from judge.classroom.review.alike import Answers, Code
from judge.classroom.review.pages import page, template
from judge.classroom.review.written import page_name
from judge.classroom.weaknesses import has_public_answers
from judge.core.assignment import Assignment, Question
from judge.core.problem import Problem
from judge.core.result import Report
from judge.report.text import verdict_name
from judge.submission.attempts import is_attempt
from judge.submission.solution import Solution

_BANDS = 5
_HARDEST = 6
_MISSING_PACKAGE = re.compile(r"No module named '([\w.]{1,80})'")
_EXCEPTION = re.compile(r"\b[A-Z]\w{0,60}(?:Error|Exception)\b")


def cause_of(problem: Problem, solution: Solution, report: Report) -> str:
    """Give the heading under which a failure is listed. No mark rests on it."""
    if report.unanswered:
        return "Unanswered"
    if report.held and (package := _MISSING_PACKAGE.search(report.message)):
        return f"Imports {package[1]}, which is not installed"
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


def _spread(marks: Iterable[float | None], full: float) -> dict[str, object]:
    """No marks and full marks each have a band of their own."""
    scores = [round(mark / full, 9) for mark in marks if mark is not None and full]
    step = 100 // _BANDS
    labels = ["0%", *(f"{low or 1} to {low + step - 1}%" for low in range(0, 100, step)), "100%"]
    counts = Counter(min(int(s * _BANDS + 1e-9), _BANDS) + 1 if s else 0 for s in scores)
    return {
        "count": len(scores),
        "mean": fmean(scores or [0]),
        "median": median(scores or [0]),
        "bands": [(label, counts[band]) for band, label in enumerate(labels)][::-1],
    }


class _Failures(Struct):
    """How the class failed one question."""

    cases: Counter[str] = field(default_factory=Counter)
    mistakes: dict[str, list[Grade]] = {}
    causes: dict[str, list[Grade]] = {}


class Overview:
    """Keeps only what the page shows of each student's reports."""

    def __init__(self, assignment: Assignment, handout: tuple[str, ...]) -> None:
        self._assignment, self._problems = assignment, assignment.problems
        self._grades: list[Grade] = []
        self._failures = {question.id: _Failures() for question in assignment.questions}
        self._answers = {each.id: Answers(each, handout) for each in assignment.questions}

    def add(
        self, grade: Grade, submission: Submission, reports: list[Report], written: dict[str, str]
    ) -> None:
        template("summary")  # Made while the workers are busy, and not once they have finished.
        self._grades.append(grade)
        for question, text in written.items():
            self._answers[question].add(grade, text)
        own = Code()
        for problem, code, report in zip(
            self._problems, submission.solutions, reports, strict=False
        ):
            self._answers[problem.id].add(grade, own.answer(code, problem))
            if report.verdict == "accepted" or report.score is None:
                continue
            failures = self._failures[problem.id]
            failures.causes.setdefault(cause_of(problem, code, report), []).append(grade)
            if report.hint:
                failures.mistakes.setdefault(report.hint, []).append(grade)
            if not report.import_failure:
                failures.cases.update(
                    f"{case.name}: {case.label}" if case.label else case.name
                    for case in report.cases
                    if case.verdict != "accepted"
                )

    def page(self, ignored: int) -> bytes:
        return page(
            "summary",
            assignment=self._assignment,
            out_of=self._assignment.points,
            grades=self._grades,
            total=_spread((grade.score for grade in self._grades), 1),
            questions=list(map(self._question, self._assignment.questions)),
            ignored=ignored,
        )

    def _question(self, question: Question) -> dict[str, object]:
        problem, failures = question.problem, self._failures[question.id]
        pairs, all_pairs = self._answers[question.id].pairs()
        return {
            "pairs": pairs,
            "all_pairs": all_pairs,
            "page": "" if problem else page_name(question),
            "id": question.id,
            "title": problem.title if problem else f"{question.id}, marked by hand",
            "points": question.points,
            "is_public": problem and has_public_answers(problem),
            "spread": _spread((g.questions[question.id] for g in self._grades), question.points),
            "hardest": failures.cases.most_common(_HARDEST),
            "mistakes": sorted(failures.mistakes.items(), key=lambda group: -len(group[1])),
            "causes": sorted(failures.causes.items(), key=lambda group: -len(group[1])),
        }
