"""A learner's commands: start and run."""

import os
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from judge.api import Judge
from judge.cli import FAILED, JUDGE_FAULT, OK, in_colour, print_json, remark, say
from judge.cli.launch import draft_of
from judge.core.problem import Problem
from judge.core.result import Report
from judge.engine.waiting import ON_SLOW_CELL
from judge.formats.project import draft_id
from judge.grader import Grader
from judge.report.text import render
from judge.submission.solution import Solution

if TYPE_CHECKING:
    from judge.core.assignment import Assignment, AssignmentReport

_REVEAL = " If this bank is yours, `--reveal` shows the hidden case."


def start_command(judge: Judge, problem: str, again: bool) -> None:
    def tell(copy: str) -> None:
        remark(f"Your old code is kept in {os.path.relpath(copy)}")

    from judge.bank.missing_packages import needs_of  # A run is spared this import.

    task = judge.task(problem)
    say(judge.start(task, again=again, on_kept=tell))
    if advice := needs_of(task):
        remark(advice)
    remark(f"Edit it, then grade it with: judge run {problem}")


def run_command(
    judge: Judge,
    problem: str,
    solution: str | None,
    watch: bool,
    json: bool,
    script: bool,
    **options: bool,
) -> int:
    path = judge.banks.find(problem)
    file = solution or draft_of(path, draft_id(path))
    grader: Grader | None = None  # It knows what the problem's known mistakes return.
    show = partial(show_report, json=json, script=script)

    def grade(task: "Problem | Assignment") -> Callable[[], int]:
        nonlocal grader
        if not isinstance(task, Problem):
            codes = judge.read(task, file, _note)
            whole = judge.run(task, codes, **options)
            if task.is_project and not isinstance(whole, Report):
                from judge.cli.projects import deliver_steps

                return partial(deliver_steps, judge, task, codes, whole, show)
            return partial(show, whole)
        grader = grader if grader and grader.problem is task else judge.grader(task)
        (code,) = judge.read(task, file, _note)
        report = grader.grade(code, **options)
        return partial(_deliver, grader, code, report, show, json, options["reveal"])

    ON_SLOW_CELL.set(lambda cell: remark(f"Running {cell} ..."))
    if watch:
        from judge.cli.watch import keep_grading

        keep_grading(judge, path, file, grade)
    return grade(judge.task(path))()


def _note(flag: str) -> None:
    remark(f"Note: {flag}.")


def _deliver(
    grader: Grader,
    code: Solution,
    report: Report,
    show: Callable[[Report], int],
    json: bool,
    reveal: bool,
) -> int:
    failed = [case.hidden for case in report.cases if case.verdict != "accepted"]
    advice = _REVEAL if failed and all(failed) and not reveal else ""
    try:
        return show(replace(report, message=report.message + advice))
    finally:  # The verdict does not wait for the disk, and a closed pipe loses no submission.
        from judge.cli.history import keep

        keep(grader, code, report, with_figures=not json)


def show_report(report: "Report | AssignmentReport", json: bool, script: bool) -> int:
    if json:
        print_json(report)
    elif isinstance(report, Report):
        print(render(report, colour=in_colour(), script=script), end="", flush=True)
    else:
        from judge.report.assignment import render_assignment

        print(render_assignment(report, colour=in_colour(), script=script), end="", flush=True)
    return {"accepted": OK, "judge_error": JUDGE_FAULT}.get(report.verdict, FAILED)
