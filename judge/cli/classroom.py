"""A teacher's commands: grade and gradescope."""

import os
from collections import Counter
from typing import TYPE_CHECKING, Any

from judge.api import Judge
from judge.classroom.weaknesses import weaknesses
from judge.cli import say
from judge.cli.batches import NAMED, finish, listed
from judge.core.assignment import Assignment
from judge.report.assignment import in_points, plain
from judge.text import counted

if TYPE_CHECKING:
    from judge.classroom.grading import Marked


def grade_command(judge: Judge, problem: str, submissions: str, out: str, **options: Any) -> int:
    task = Assignment.of(judge.task(problem))
    marked = judge.grade(task, submissions, out, **options)
    verdicts = Counter(grade.verdict for grade in marked.grades)
    tally = ", ".join(f"{count:,} {verdict}" for verdict, count in verdicts.most_common())
    book, *names = (
        marked.kept.get(name) or name for name in marked.written if name != "ignored.csv"
    )
    written = ", ".join(dict.fromkeys("".join(name.partition("/")[:2]) for name in names))
    say(
        f"Read {submissions} as {marked.understood}.",
        f"{counted(len(marked.grades), 'student')}: {tally}.",
        *_for_the_teacher(marked),
        *weaknesses(task),
        f"Wrote {os.path.join(out, book)}, with {written} and feedback/.",
    )
    is_moodle = any(grade.student.system == "moodle" for grade in marked.grades)
    if is_moodle and "moodle.csv" not in marked.written:
        say("Moodle imports only its own grading worksheet. Give that with --worksheet.")
    return finish(marked.resumed, verdicts["judge_error"])


def _for_the_teacher(marked: "Marked") -> list[str]:
    flagged = [f"{grade.student.label}: {grade.flags}" for grade in marked.grades if grade.flags]
    held: dict[str, list[str]] = {}
    for grade in (grade for grade in marked.grades if grade.held):
        held.setdefault(grade.held, []).append(grade.student.label)
    lines = listed(f"{len(flagged):,} flagged:", flagged) + listed(
        "Held back from course systems until you decide, in adjustments.csv:",
        [
            f"{', '.join(names) if len(names) <= NAMED else counted(len(names), 'student')}: {why}"
            for why, names in held.items()
        ],
    )
    if marked.due:
        lines.append(f"The work was due at {marked.due}.")
    if marked.late_penalty and marked.late_penalty.amount:
        lines.append(f"The penalty for late work is {marked.late_penalty}.")
    if marked.changes is not None:
        lines.append(f"{counted(len(marked.changes), 'mark')} changed since the last run.")
        lines += [
            f"  {c.student.label}: {plain(c.before) or 'none'} -> {plain(c.after) or 'none'}"
            for c in marked.changes
        ]
    lines += listed("These rows of adjustments were not used:", marked.unmatched)
    lines += listed("These files were not read, as they are not saved as CSV:", marked.unread)
    if marked.withdrawn:
        lines.append(
            f"Some decisions of the last run are gone, and are kept in {marked.withdrawn}. "
            "To have them back, move that file beside adjustments.csv."
        )
    lines += listed(
        "You have changed these files, so they are left as they are:",
        [
            f"{old}: {f'the newer one is {new}' if new else 'it is out of date'}"
            for old, new in marked.kept.items()
        ],
    )
    if marked.set_aside:
        lines.append(f"The results of the other assignment are now in {marked.set_aside}.")
    if marked.unowned:
        lines.append(f"In no student's folder: {', '.join(marked.unowned[:NAMED])}")
    if marked.ignored:
        lines.append(f"{counted(len(marked.ignored), 'file')} not graded: see ignored.csv.")
    return lines


def gradescope_command(judge: Judge, problem: str, **options: Any) -> None:
    task = Assignment.of(judge.task(problem))
    made = judge.gradescope(task, **options)
    say(
        *weaknesses(task),
        f"Wrote {made.path}. Upload it as an autograder worth {in_points(made.points)}.",
        f"It installs Python {made.python}, with {', '.join(made.packages)}.",
    )
