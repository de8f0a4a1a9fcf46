"""Before any mark is given, each question's reference must pass."""

from collections.abc import Callable
from itertools import groupby

from msgspec.structs import replace

from judge.batch.pool import Pool
from judge.core.assignment import Assignment
from judge.core.problem import Problem
from judge.core.result import Report
from judge.errors import InputError, JudgeError
from judge.formats.package import Package
from judge.grader import Grader, grade_questions
from judge.sandbox import Sandbox
from judge.submission.solution import Solution


def _checking(sandbox: Sandbox) -> Callable[[list[tuple[Problem, Solution]]], list[Report]]:
    def check(pairs: list[tuple[Problem, Solution]]) -> list[Report]:
        """Questions whose references are copies of one notebook share its run."""
        reports = list[Report]()
        for _, group in groupby(pairs, lambda pair: replace(pair[1], name="")):
            problems, (code, *_) = zip(*group, strict=True)
            graders = [Grader(sandbox, problem, []) for problem in problems]
            reports += grade_questions(graders, code, reveal=True)
        return reports

    return check


def check_references(pool: Pool, assignment: Assignment) -> None:
    packages = [(problem, Package(problem)) for problem in assignment.problems]
    pairs = [(problem, each.reference()) for problem, each in packages if each.has_reference]
    if not pairs:
        return
    (reports,) = pool.map(_checking, [pairs])
    for (problem, reference), report in zip(pairs, reports, strict=True):
        # A test of partial credit may leave room above the reference.
        if any(case.verdict != "accepted" and case.credit is None for case in report.cases):
            raise (JudgeError if report.score is None else InputError)(
                f"The reference of `{problem.id}` fails, so no mark could be trusted. "
                f"{report.message} Mend {problem.path} or {reference.name}; "
                f"`judge verify {assignment.id}` says more."
            )
