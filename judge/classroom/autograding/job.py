"""What a worker does with one student's solutions."""

from collections.abc import Callable

from msgspec.structs import replace

from judge.batch.pool import Pool
from judge.classroom.autograding.marker import Marker
from judge.core.assignment import Assignment
from judge.core.result import Report
from judge.formats.package import Package
from judge.sandbox import Sandbox
from judge.sandbox.cancellation import Deadline
from judge.submission.solution import Solution

CUT_SHORT = "the judge stopped it early, as the time for grading ran short"


def marking(
    assignment: Assignment, packages: list[Package], deadline: Deadline, sandbox: Sandbox
) -> Callable[[list[Solution]], list[Report]]:
    """Without `packages`, it runs the examples and nothing else."""
    marker = Marker(sandbox, assignment, packages)

    def mark(solutions: list[Solution]) -> list[Report]:
        deadline.has_cut = False
        with deadline:
            reports = marker.mark(solutions, examples=not packages)
        return list(map(_in_doubt, reports)) if deadline.has_cut else reports

    return mark


def _in_doubt(report: Report) -> Report:
    was_stopped = report.held or any(case.verdict == "time_limit" for case in report.cases)
    return replace(report, held=CUT_SHORT) if was_stopped else report


def is_confined(pool: Pool) -> bool:
    if not pool.unconfined or pool.scheduler:
        return not pool.unconfined
    with pool.sandbox() as sandbox:
        return sandbox.confinement == "full"
