"""The bulk commands: grade, gradescope, samples and prompts."""

import os
from collections import Counter
from typing import TYPE_CHECKING, Any

from judge.api import Judge
from judge.cli import JUDGE_FAULT, OK, complain, print_json, remark, say
from judge.core.assignment import Assignment
from judge.errors import InputError
from judge.formats.bank import is_shipped
from judge.report.assignment import in_points, plain
from judge.text import counted

if TYPE_CHECKING:
    from judge.classroom.grading import Marked
    from judge.evals.samples import Scores

_NAMED = 20


def _finish(resumed: int, faults: int) -> int:
    if resumed:
        remark(f"Resumed: {counted(resumed, 'result')} came from the unfinished run.")
    if faults:
        return complain(
            f"{counted(faults, 'judge error')}, left unscored. Run again to retry.", JUDGE_FAULT
        )
    return OK


def grade_command(judge: Judge, problem: str, submissions: str, out: str, **options: Any) -> int:
    task = Assignment.of(judge.task(problem))
    marked = judge.grade(task, submissions, out, **options)
    verdicts = Counter(grade.verdict for grade in marked.grades)
    tally = ", ".join(f"{count:,} {verdict}" for verdict, count in verdicts.most_common())
    written = ", ".join(name for name in marked.written[1:] if name != "ignored.csv")
    say(
        f"Read {submissions} as {marked.understood}.",
        f"{counted(len(marked.grades), 'student')}: {tally}.",
        *_for_the_teacher(marked),
        *_weaknesses(task),
        f"Wrote {os.path.join(out, 'grades.csv')}, with {written} and feedback/.",
    )
    is_moodle = any(grade.student.system == "moodle" for grade in marked.grades)
    if is_moodle and "moodle.csv" not in marked.written:
        say("Moodle imports only its own grading worksheet. Give that with --worksheet.")
    return _finish(marked.resumed, verdicts["judge_error"])


def _listed(heading: str, items: list[str]) -> list[str]:
    more = [f"  ... and {len(items) - _NAMED:,} more"] if len(items) > _NAMED else []
    return [heading, *(f"  {item}" for item in items[:_NAMED]), *more] if items else []


def _for_the_teacher(marked: "Marked") -> list[str]:
    flagged = [f"{grade.student.label}: {grade.flags}" for grade in marked.grades if grade.flags]
    held: dict[str, list[str]] = {}
    for grade in (grade for grade in marked.grades if grade.held):
        held.setdefault(grade.held, []).append(grade.student.label)
    lines = _listed(f"{len(flagged):,} flagged:", flagged) + _listed(
        "Held back from course systems until you decide, in adjustments.csv:",
        [
            f"{', '.join(names) if len(names) <= _NAMED else counted(len(names), 'student')}: {why}"
            for why, names in held.items()
        ],
    )
    if marked.late_penalty and marked.late_penalty.amount:
        lines.append(f"The penalty for late work is {marked.late_penalty}.")
    if marked.changes is not None:
        lines.append(f"{counted(len(marked.changes), 'mark')} changed since the last run.")
        lines += [
            f"  {c.student.label}: {plain(c.before) or 'none'} -> {plain(c.after) or 'none'}"
            for c in marked.changes
        ]
    lines += _listed("These rows of adjustments.csv were not used:", marked.unmatched)
    lines += _listed(
        "You have changed these files, so they are left as they are:",
        [
            f"{old}: {f'the newer one is {new}' if new else 'it is out of date'}"
            for old, new in marked.kept.items()
        ],
    )
    if marked.set_aside:
        lines.append(f"What an earlier version of the judge wrote is now in {marked.set_aside}.")
    if marked.unowned:
        lines.append(f"In no student's folder: {', '.join(marked.unowned[:_NAMED])}")
    if marked.ignored:
        lines.append(f"{counted(len(marked.ignored), 'file')} not graded: see ignored.csv.")
    return lines


def _weaknesses(task: Assignment) -> list[str]:
    lines = []
    for problem in task.problems:
        name = "This problem" if task.is_lone_problem else f"`{problem.id}`"
        if is_shipped(problem.path):
            lines.append(f"{name}'s answers are public. `judge copy` makes a private one.")
        if not problem.hidden:
            lines.append(f"{name} has no hidden cases, so only its examples count.")
    return lines


def gradescope_command(judge: Judge, problem: str, **options: Any) -> None:
    task = Assignment.of(judge.task(problem))
    made = judge.gradescope(task, **options)
    say(
        *_weaknesses(task),
        f"Wrote {made.path}. Upload it as an autograder worth {in_points(made.points)}.",
        f"It installs Python {made.python}, with {', '.join(made.packages)}.",
    )


def samples_command(judge: Judge, json: bool, **options: Any) -> int:
    summary = judge.samples(**options)
    if json:
        print_json(summary)
    elif lines := _scores(summary, options["k"], options["extract"]):
        say(*lines)
    status = _finish(summary.resumed, summary.judge_errors)
    if status == OK and not summary.tasks:
        raise InputError("There is no score, as none of these tasks can be judged here.")
    return status


def _scores(summary: "Scores", ks: list[int], extract: bool) -> list[str]:
    lines = []
    if summary.tasks:
        lines.append(
            f"{summary.passed:,} of {counted(summary.samples, 'sample')} passed, "
            f"on {counted(summary.tasks, 'task')}."
        )
        for name, chance in summary.pass_at_k.items():
            base = summary.base_pass_at_k.get(name)
            both = "" if base is None else f" with the extra tests, {base:.4f} with the base tests"
            lines.append(f"{name}: {chance:.4f}{both}")
        if skipped := [f"pass@{k}" for k in ks if f"pass@{k}" not in summary.pass_at_k]:
            lines.append(f"Too few samples of some task for {', '.join(skipped)}.")
        lines.append(f"Limits: {summary.limits}.")
    if summary.fenced:
        action = "They were unwrapped." if extract else "--extract unwraps them."
        lines.append(
            f"Markdown, prose or reasoning in {counted(summary.fenced, 'sample')}. {action}"
        )
    for label, ids in (
        ("No sample", summary.tasks_without_samples),
        ("Tested in the sample's own process, so a sample could cheat", summary.tasks_run_together),
    ):
        if ids:
            more = ", ... (--json names all)" if len(ids) > _NAMED else ""
            lines.append(f"{label}: {counted(len(ids), 'task')}: {', '.join(ids[:_NAMED])}{more}")
    left_out = dict.fromkeys(summary.tasks_not_judged)
    for label, ids in (
        ("Left out of the score", list(left_out)),
        ("Counted all the same", [each for each in summary.causes if each not in left_out]),
    ):
        causes = [f"{task_id}: {summary.causes[task_id][:150]}" for task_id in ids]
        lines += _listed(f"{label}: {counted(len(ids), 'task')}:", causes)
    return lines


def prompts_command(judge: Judge, problems: list[str]) -> None:
    for record in judge.prompts(*problems):
        print_json(record)
