"""A learner's commands: start, run and serve."""

import os
import sys
import time
from argparse import Namespace

from msgspec.structs import replace

from judge.api import Judge
from judge.cli import FAILED, JUDGE_FAULT, OK, complain, in_colour, print_json
from judge.cli.launch import solution_path
from judge.core.problem import Problem
from judge.core.result import CaseResult, Report
from judge.errors import InputError
from judge.report.text import render
from judge.submission.solution import FILE_NAME, Solution
from judge.text import printable

_WATCH_SECONDS = 0.1
_REVEAL = " If this bank is yours, `--reveal` shows the hidden case."


def start_command(arguments: Namespace) -> int:
    print(printable(Judge(arguments.bank).start(arguments.problem)))
    print(printable(f"Edit it, then grade it with: judge run {arguments.problem}"), file=sys.stderr)
    return OK


def serve_command(arguments: Namespace) -> int:
    with Judge(arguments.bank, arguments.python) as judge:
        judge.serve(arguments.workspace, arguments.port)
    return OK


def run_command(arguments: Namespace) -> int:
    with Judge(arguments.bank, arguments.python) as judge:
        judge.sandbox = arguments.sandbox
        path = judge.banks.find(arguments.problem)
        solution = solution_path(path, arguments.solution)
        if not arguments.watch:
            return _grade(judge, path, solution, arguments)
        seen, sources = None, [path]
        while True:
            if (now := _versions(sources, solution)) != seen:
                seen = now
                try:
                    if (task := judge.task(path)).sources != tuple(sources):
                        sources = list(task.sources)
                        continue
                    _grade(judge, path, solution, arguments)
                except InputError as error:
                    complain(error)
                print(printable(f"\nWatching {solution}. Ctrl-C stops.\n"), file=sys.stderr)
            time.sleep(_WATCH_SECONDS)


def _versions(sources: list[str], solution: str) -> list[object]:
    try:
        times = [(path, os.stat(path).st_mtime_ns) for path in (*sources, solution)]
        return [*times, Solution.read(solution).helpers]
    except (OSError, InputError):  # An editor may replace a file in two steps.
        return [*sources]


def _grade(judge: Judge, task: str, solution: str, arguments: Namespace) -> int:
    loaded = judge.task(task)
    code = Solution.read(solution) if isinstance(loaded, Problem) else solution
    report = judge.run(loaded, code, examples=arguments.examples, reveal=arguments.reveal)
    if isinstance(loaded, Problem) and isinstance(code, Solution) and isinstance(report, Report):
        _record(loaded, code, report)
    if isinstance(report, Report):
        failed = [case.hidden for case in report.cases if case.verdict != "accepted"]
        if failed and all(failed) and not arguments.reveal:
            report = replace(report, message=report.message + _REVEAL)
    if arguments.json:
        print_json(report)
    elif isinstance(report, Report):
        print(render(report, colour=in_colour()), end="", flush=True)
    else:
        from judge.report.assignment import render_assignment

        print(render_assignment(report, colour=in_colour()), end="", flush=True)
    return {"accepted": OK, "judge_error": JUDGE_FAULT}.get(report.verdict, FAILED)


def _record(problem: Problem, solution: Solution, report: Report) -> None:
    """Add to the history, if this is the draft of the workspace that we stand in."""
    folder, name = os.path.split(os.path.abspath(solution.name))
    workspace, here = os.path.dirname(folder), os.getcwd()
    is_draft = (os.path.basename(folder), name) == (problem.id, FILE_NAME)
    is_inside = here == folder and os.path.isdir(os.path.join(workspace, ".judge"))
    is_reference = os.path.realpath(folder) == os.path.realpath(problem.solutions)
    if not (is_draft and (here == workspace or is_inside)) or is_reference or report.score is None:
        return
    from judge.formats.history import History

    if any(case.hidden and case.call for case in report.cases):  # The page shows what is kept.
        cases = (
            CaseResult(c.name, True, c.verdict, c.weight, c.label) if c.hidden else c
            for c in report.cases
        )
        report = replace(report, message="It was graded with --reveal.", cases=tuple(cases))
    try:
        History(workspace).add(problem, solution.source.decode("utf-8-sig", "replace"), report)
    except InputError as error:
        complain(f"This submission was not kept. {error}")
