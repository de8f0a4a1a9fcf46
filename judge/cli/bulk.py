"""The bulk commands: grade, samples and prompts."""

import os
import sys
from argparse import Namespace
from collections import Counter
from typing import Any

from judge.api import Judge
from judge.cli import JUDGE_FAULT, OK, complain, print_json
from judge.formats.bank import is_shipped
from judge.text import counted, printable

_NAMED = 20


def _where(arguments: Namespace) -> dict[str, Any]:
    return {name: vars(arguments)[name] for name in ("workers", "scheduler", "allow_unconfined")}


def _finish(lines: list[str], resumed: int, faults: int) -> int:
    print(printable("\n".join(lines)), end="\n" if lines else "")
    if resumed:
        print(
            f"Resumed: {counted(resumed, 'result')} came from the unfinished run.", file=sys.stderr
        )
    if faults:
        return complain(
            f"{counted(faults, 'judge error')}, left unscored. Run again to retry.", JUDGE_FAULT
        )
    return OK


def grade_command(arguments: Namespace) -> int:
    judge = Judge(arguments.bank, arguments.python)
    problem = judge.load(arguments.problem)
    marked = judge.grade(
        problem,
        arguments.submissions,
        arguments.out,
        points=arguments.points,
        assignment=arguments.assignment,
        worksheet=arguments.worksheet,
        **_where(arguments),
    )
    verdicts = Counter(grade.verdict for grade in marked.grades)
    tally = ", ".join(f"{count:,} {verdict}" for verdict, count in verdicts.most_common())
    flagged = [f"  {grade.student.name}: {grade.flags}" for grade in marked.grades if grade.flags]
    lines = [f"{counted(len(marked.grades), 'student')}: {tally}."]
    if flagged:
        lines += [
            f"{len(flagged):,} flagged:",
            *flagged[:_NAMED],
            *["  ..."] * (len(flagged) > _NAMED),
        ]
    if marked.unowned:
        lines.append(f"Not code, and in no student's folder: {', '.join(marked.unowned[:_NAMED])}")
    if marked.ignored:
        lines.append(f"{counted(len(marked.ignored), 'file')} not graded: see ignored.csv.")
    if is_shipped(problem.path):
        lines.append("This problem's answers are public. `judge copy` makes a private one.")
    if not problem.hidden:
        lines.append("This problem has no hidden cases, so only its examples were checked.")
    lines.append(
        f"Wrote {os.path.join(arguments.out, 'grades.csv')}, with summary.html and feedback/."
    )
    return _finish(lines, marked.resumed, verdicts["judge_error"])


def samples_command(arguments: Namespace) -> int:
    summary = Judge(arguments.bank, arguments.python).samples(
        arguments.samples,
        arguments.tasks,
        arguments.out,
        k=arguments.k,
        timeout=arguments.timeout,
        extract=arguments.extract,
        **_where(arguments),
    )
    if arguments.json:
        print_json(summary)
        return _finish([], summary.resumed, summary.judge_errors)
    lines = [
        f"{summary.passed:,} of {counted(summary.samples, 'sample')} passed, "
        f"on {counted(summary.tasks, 'task')}."
    ]
    lines += [f"{name}: {chance:.4f}" for name, chance in summary.pass_at_k.items()]
    if skipped := [f"pass@{k}" for k in arguments.k if f"pass@{k}" not in summary.pass_at_k]:
        lines.append(f"Too few samples of some task for {', '.join(skipped)}.")
    lines.append(f"Limits: {summary.limits}.")
    if summary.fenced:
        action = "They were unwrapped." if arguments.extract else "--extract unwraps them."
        lines.append(f"Markdown fences in {counted(summary.fenced, 'sample')}. {action}")
    for label, ids, most in (
        ("No sample", summary.tasks_without_samples, _NAMED),
        (
            "Not judged, as the test needs the solution in its own process",
            summary.tasks_not_judged,
            None,
        ),
        ("The task's own reference fails", summary.tasks_whose_reference_fails, None),
    ):
        if ids:
            more = ", ... (--json names all)" if ids[:most] != ids else ""
            lines.append(f"{label}: {counted(len(ids), 'task')}: {', '.join(ids[:most])}{more}")
    return _finish(lines, summary.resumed, summary.judge_errors)


def prompts_command(arguments: Namespace) -> int:
    for record in Judge(arguments.bank).prompts(*arguments.problems):
        print_json(record)
    return OK
