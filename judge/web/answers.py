"""A report as the page shows it: with whole, readable answers, and pictures of large ones."""

import re
from typing import Any

from msgspec import UNSET, Struct
from msgspec.structs import replace

from judge.core.comparison import Tolerance
from judge.core.problem import Problem
from judge.core.result import CaseResult, Inspected, Report, Shown, Values
from judge.report.display import ALONE
from judge.report.layout import shortened, whole
from judge.text import printable
from judge.web.pictures import Picture, pictures

_MAX_PRINTED = 100_000


class Answers(Struct, frozen=True):
    """`pictures` go by the name of a case. `seconds` is the CPU time of an accepted answer."""

    report: Report
    pictures: dict[str, list[Picture]]
    seconds: float | None = None


def answers(problem: Problem, inspected: Inspected) -> Answers:
    report, drawn = inspected.report, dict[str, list[Picture]]()
    # A threshold's `output` is for its checker alone.
    measured = {
        problem.case_name(at) for at, case in enumerate(problem.cases) if problem.threshold_of(case)
    }
    tests = {problem.case_name(at) for at, case in enumerate(problem.examples) if case.test_form}
    message = report.message

    def readable(case: CaseResult) -> CaseResult:
        nonlocal message
        values = inspected.values.get(case.name)
        is_measured = measured and (case.name in measured or case is report.counterexample)
        if case.verdict == "wrong_answer" and case.message and problem.kind != "program":
            reworded = _reworded(problem, case.message)
            message, case = message.replace(case.message, reworded), replace(case, message=reworded)
        if values is None or is_measured or case.name in tests:  # A test has text, and no value.
            return case
        if case.verdict == "wrong_answer":
            tolerance = Tolerance.of(problem.decimals) if values.are_compared else None
            drawn[case.name] = pictures(values.expected, values.actual, tolerance)
        return replace(case, **_whole(problem, values))

    cases = tuple(map(readable, report.cases))
    counterexample = report.counterexample and readable(report.counterexample)
    report = replace(report, message=message, cases=cases, counterexample=counterexample)
    return Answers(report, drawn)


def _whole(problem: Problem, values: Values) -> dict[str, Shown]:
    def shown(value: Any, other: Any, is_expected: bool) -> Shown | None:
        if value is UNSET:
            return None
        if problem.kind == "program":
            return Shown(printable(value.rstrip())) if len(value) <= _MAX_PRINTED else None
        other = other if values.are_compared else ALONE
        return whole(value, other, decimals=problem.decimals, is_expected=is_expected)

    texts = {
        "expected": shown(values.expected, values.actual, True),
        "actual": shown(values.actual, values.expected, False),
    }
    return {side: text for side, text in texts.items() if text}


def _reworded(problem: Problem, message: str) -> str:
    """Make a message agree with the answers that stand beside it."""

    def short(number: re.Match[str]) -> str:
        return repr(shortened(float(number[0]), problem.decimals))

    if re.search(r"""(?:Expected|got) ['"]""", message):  # Digits in quoted text are no number.
        return message
    return re.sub(r"(?<![\w.])\d+\.\d{3,}(?:e[-+]\d+)?", short, message)
