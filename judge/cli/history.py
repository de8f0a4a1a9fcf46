"""What follows a verdict in the terminal: the history, and the numbers to improve."""

import os

from judge.cli import complain, remark
from judge.core.result import Report
from judge.errors import InputError
from judge.grader import Grader
from judge.submission.solution import Solution
from judge.workspace import bests, location


def keep(grader: Grader, solution: Solution, report: Report, *, with_figures: bool) -> None:
    """Add to the history of the workspace that holds the file. A bank's own are nobody's work."""
    problem, seconds = grader.problem, grader.last_seconds
    answers = os.path.join(os.path.realpath(problem.solutions), "")
    is_partial = report.scope != "all" and problem.hidden
    if is_partial or report.score is None or os.path.realpath(solution.name).startswith(answers):
        return
    submissions = [bests.unkept(report, seconds)]
    number: int | None = submissions[0].id
    if workspace := location.of_file(solution.name, problem.draft_id):
        from judge.workspace.history import History
        from judge.workspace.recording import record

        try:
            number = record(history := History(workspace), problem, solution, report, seconds)
            submissions = history.submissions(problem)
            if problem.project and with_figures:
                from judge.workspace.steps import unsolved_before

                for line in unsolved_before(problem, history):
                    remark(line)
        except InputError as error:
            complain(error)
    else:
        here = location.find()
        advice = f"Move it into {here}" if here else f"`judge start {problem.id}` makes one"
        remark(f"This run is not kept, as {solution.name} is in no workspace. {advice}.")
    if with_figures:
        for line in bests.remarks(problem, submissions, number, grader.reference_seconds):
            remark(line)
