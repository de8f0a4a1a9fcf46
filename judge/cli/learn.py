"""A learner's commands: list, show, start, run and serve."""

import os
import sys
import time
from argparse import Namespace

from msgspec.structs import replace

from judge.api import Judge
from judge.cli import BAD_INPUT, FAILED, JUDGE_FAULT, OK, complain, print_json
from judge.cli.launch import solution_path
from judge.core.result import Report
from judge.core.spec import Summary
from judge.errors import InputError
from judge.report.text import render
from judge.submission.solution import Solution
from judge.text import printable

_WATCH_SECONDS = 0.1
_REVEAL = " If this bank is yours, `--reveal` shows the hidden case."
_COLUMNS = ("id", "title", "difficulty", "topic")


def list_command(arguments: Namespace) -> int:
    broken: list[InputError] = []
    problems = [
        problem
        for problem in Judge(arguments.bank).problems(broken.append)
        if all(
            (getattr(arguments, key) or "").casefold() in getattr(problem, key).casefold()
            for key in ("topic", "collection", "difficulty")
        )
    ]
    if arguments.json:
        print_json(problems)
    elif problems:
        _print_table(problems)
    else:
        print("No problem matches.", file=sys.stderr)
    for error in broken:
        complain(error)
    return BAD_INPUT if broken else OK


def _print_table(problems: list[Summary]) -> None:
    rows = [[" ".join(printable(getattr(p, key)).split()) for key in _COLUMNS] for p in problems]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    collection = None
    for problem, row in zip(problems, rows, strict=True):
        if sys.stdout.isatty() and problem.collection != collection:
            heading = printable(problem.collection or "Problems")
            print(
                "\n" * (collection is not None)
                + (f"\x1b[1m{heading}\x1b[0m" if _in_colour() else heading)
            )
            collection = problem.collection
        print("  ".join(map(str.ljust, row, widths)).rstrip())


def show_command(arguments: Namespace) -> int:
    text = Judge(arguments.bank).show(arguments.problem, teach=arguments.teach)
    if sys.stdout.isatty():
        from judge.report.terminal import show_markdown

        show_markdown(text)
    else:
        sys.stdout.write(printable(text))  # LaTeX is exact, and a program may be reading.
    return OK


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
    report = judge.run(task, solution, examples=arguments.examples, reveal=arguments.reveal)
    if isinstance(report, Report):
        failed = [case.hidden for case in report.cases if case.verdict != "accepted"]
        if failed and all(failed) and not arguments.reveal:
            report = replace(report, message=report.message + _REVEAL)
    if arguments.json:
        print_json(report)
    elif isinstance(report, Report):
        print(render(report, colour=_in_colour()), end="", flush=True)
    else:
        from judge.report.assignment import render_assignment

        print(render_assignment(report, colour=_in_colour()), end="", flush=True)
    return {"accepted": OK, "judge_error": JUDGE_FAULT}.get(report.verdict, FAILED)


def _in_colour() -> bool:
    understood = os.name != "nt" or "WT_SESSION" in os.environ
    return sys.stdout.isatty() and understood and not os.environ.get("NO_COLOR")
