"""Before any mark is given, each question's reference must pass."""

from collections.abc import Callable
from functools import partial

from judge.batch.pool import Pool
from judge.core.assignment import Assignment
from judge.core.problem import Problem
from judge.core.result import Report
from judge.errors import InputError, JudgeError
from judge.formats.package import Package
from judge.grader import Grader
from judge.sandbox import Sandbox
from judge.submission.solution import Solution


def _checking(sandbox: Sandbox) -> Callable[[list[tuple[Problem, Solution]]], list[Report]]:
    grader = partial(Grader, sandbox, known=[])
    return lambda pairs: [grader(problem).grade(code, reveal=True) for problem, code in pairs]


def check_references(pool: Pool, assignment: Assignment) -> None:
    packages = [(problem, Package(problem)) for problem in assignment.problems]
    pairs = [(problem, each.reference()) for problem, each in packages if each.has_reference]
    if not pairs:
        return
    (reports,) = pool.map(_checking, [pairs])
    for (problem, reference), report in zip(pairs, reports, strict=True):
        if report.verdict != "accepted":
            raise (JudgeError if report.score is None else InputError)(
                f"The reference of `{problem.id}` fails, so no mark could be trusted. "
                f"{report.message} Mend {problem.path} or {reference.name}; "
                f"`judge verify {assignment.id}` says more."
            )
