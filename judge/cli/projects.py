"""A run of a whole project counts as a submission to each step that it answers."""

from collections.abc import Callable

from msgspec.structs import replace

from judge.api import Judge
from judge.cli.history import keep
from judge.core.assignment import Assignment, AssignmentReport
from judge.submission.solution import Solution
from judge.workspace import location


def deliver_steps(
    judge: Judge,
    project: Assignment,
    codes: list[Solution],
    whole: AssignmentReport,
    show: Callable[[AssignmentReport], int],
) -> int:
    graders = map(judge.grader, project.problems)
    steps = [
        (grader, code, grader.with_demo(answer.report, code))
        for grader, code, answer in zip(graders, codes, whole.questions, strict=True)
        if answer.report
    ]
    answers = (replace(a, report=step[2]) for a, step in zip(whole.questions, steps, strict=True))
    try:
        return show(replace(whole, questions=tuple(answers)))
    finally:
        for grader, code, report in steps:
            is_tried = not (report.unanswered or report.import_failure)
            if is_tried and location.of_file(code.name, project.id):
                keep(grader, code, report, with_figures=False)
