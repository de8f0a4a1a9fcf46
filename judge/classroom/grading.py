"""Grade a class, and write what its teacher needs."""

import contextlib
import os
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct

from judge import files
from judge.batch.journal import Batch, fingerprint
from judge.batch.pool import Pool
from judge.classroom import gradebooks
from judge.classroom.choice import Submission, choose
from judge.classroom.gradebooks import Grade, Worksheet, as_csv
from judge.classroom.overview import overview
from judge.classroom.roster import Student, sort_out
from judge.classroom.uploads import uploads
from judge.core.problem import Problem
from judge.core.result import Report
from judge.errors import InputError
from judge.formats.bank import bank_of, is_bank
from judge.formats.package import Package
from judge.grader import Grader
from judge.report.text import render
from judge.sandbox import Sandbox
from judge.submission.solution import Solution

NOT_GRADED = "not_graded"
DEFAULT_POINTS = 100.0


class Gradebook(Struct, frozen=True):
    """How grades are to be written. `points` defaults to any worksheet's maximum."""

    folder: str
    points: float | None = None
    assignment: str | None = None
    worksheet: Worksheet | None = None


class Marked(Struct):
    grades: list[Grade] = []
    ignored: list[tuple[str, str]] = []
    unowned: list[str] = []
    last_report: Report | None = None
    resumed: int = 0


def _grading(
    problem: Problem, mistakes: list[Solution], sandbox: Sandbox
) -> Callable[[Solution], Report]:
    return partial(Grader(sandbox, problem, mistakes).grade, skip=False)


def grade_class(pool: Pool, problem: Problem, submissions: str, book: Gradebook) -> Marked:
    if os.path.realpath(submissions) == os.path.realpath(book.folder):
        raise InputError("--out must not be the folder of submissions.")
    if book.worksheet and (book.points or 0) > book.worksheet.maximum:
        raise InputError(
            f"--points is above the worksheet's maximum of {book.worksheet.maximum:g}."
        )
    mistakes = Package(problem).mistakes()
    setting = fingerprint(problem, mistakes)
    whole = os.path.abspath(submissions)
    name = os.path.basename(
        os.path.dirname(whole) if whole.lower().endswith((".py", ".ipynb")) else whole
    )
    with uploads(submissions, book.folder, *_folders_of_bank(problem)) as found:
        roster = sort_out(found, name.removesuffix(".zip"), problem.function)
        students, doubts = roster.students, _doubts(list(roster.students))
        if not students:
            raise InputError(f"{submissions} holds no .py file or notebook.")

        def work() -> Iterator[tuple[Submission, bytes, Solution | None]]:
            for student, own in students.items():
                submission = choose(student, own, problem.function)
                submission.flags += doubts.get(student, [])
                yield submission, fingerprint(setting, submission.solution), submission.solution

        os.makedirs(os.path.join(book.folder, "feedback"), exist_ok=True)
        marked, failures, names = (
            Marked(ignored=roster.ignored, unowned=roster.unowned),
            Counter[str](),
            set[str](),
        )
        journal = os.path.join(book.folder, ".resume")
        with Batch(pool, journal, Report, lambda report: report.score is None) as batch:
            for submission, report in batch.run(
                partial(_grading, problem, mistakes), work(), len(students)
            ):
                feedback = _feedback_name(submission.student, names)
                with open(os.path.join(book.folder, feedback), "w", encoding="utf-8") as file:
                    file.write(
                        render(report) if report else "No .py file or notebook could be graded.\n"
                    )
                marked.grades.append(_grade(submission, report, problem, feedback, book))
                marked.ignored += submission.ignored
                marked.last_report = report
                if report and report.score is not None and not report.import_failure:
                    failures.update(
                        case.name for case in report.cases if case.verdict != "accepted"
                    )
            marked.resumed = batch.resumed
            _write(marked, failures, problem, book)
    return marked


def _folders_of_bank(problem: Problem) -> list[str]:
    bank = bank_of(problem.path)
    return [os.path.join(bank, "problems"), problem.solutions] if is_bank(bank) else []


def _doubts(students: list[Student]) -> dict[Student, list[str]]:
    """Flag the names and ids that may have been misread."""
    ids, doubts = Counter(student.id for student in students), {}
    for student in students:
        if not student.system and len(ids) > 1:
            doubts[student] = ["not named as the course system names its files"]
        elif student.system and (ids[student.id] > 1 or re.search(r"_\d+$", student.name)):
            doubts[student] = ["check the id: the file's name can be read in more than one way"]
    return doubts


def _feedback_name(student: Student, taken: set[str]) -> str:
    """Unique even where a file system ignores letter case."""
    stem = re.sub(r"[^\w]+", "_", f"{student.name[:50]}_{student.id[:20]}").strip("_") or "student"
    name, copy = stem, 1
    while name.casefold() in taken:
        copy += 1
        name = f"{stem}-{copy}"
    taken.add(name.casefold())
    return f"feedback/{name}.txt"


def _grade(
    submission: Submission, report: Report | None, problem: Problem, feedback: str, book: Gradebook
) -> Grade:
    student, flags, solution = submission.student, list(submission.flags), submission.solution
    if book.worksheet:
        flags += book.worksheet.flags(student)
    if not (report and solution):
        return Grade(student=student, verdict=NOT_GRADED, flags="; ".join(flags), feedback=feedback)
    if (
        report.verdict != "rule_violation"
        and report.import_failure
        and solution.defines(problem.function)
    ):
        flags.append("defines the function, but fails at import")
    if report.score is None:
        flags.append(report.message)
    return Grade(
        student=student,
        verdict=report.verdict,
        score=report.score,
        passed=None if report.score is None else report.passed,
        total=report.total,
        flags="; ".join(flags),
        hint=report.hint or "",
        file=solution.name,
        helpers="; ".join(submission.helpers),
        feedback=feedback,
    )


def _write(marked: Marked, failures: Counter[str], problem: Problem, book: Gradebook) -> None:
    grades, sheet, place = marked.grades, book.worksheet, partial(os.path.join, book.folder)
    points = book.points or (sheet.maximum if sheet else DEFAULT_POINTS)
    canvas, moodle = (
        [g for g in grades if g.student.system == name] for name in ("canvas", "moodle")
    )
    optional: dict[str, bytes | None] = dict.fromkeys(("canvas.csv", "moodle.csv", "results.json"))
    if canvas:
        column = book.assignment or problem.title
        optional["canvas.csv"] = as_csv(gradebooks.canvas_table(canvas, column, points))
    if sheet:
        optional["moodle.csv"] = as_csv(sheet.filled(moodle, points), sheet.delimiter)
    elif moodle:
        optional["moodle.csv"] = as_csv(gradebooks.moodle_table(moodle, points))
    if len(grades) == 1:
        optional["results.json"] = gradebooks.gradescope(grades[0], marked.last_report, points)
    # What an earlier run wrote here must not pass for this one's.
    earlier = _earlier_feedback(place("grades.csv"))
    stale = earlier - {grade.feedback for grade in grades}
    for name, content in optional.items():
        if content:
            files.write(place(name), content)
        elif earlier:
            stale.add(name)
    for name in stale:
        with contextlib.suppress(FileNotFoundError):
            os.unlink(place(name))
    files.write(place("ignored.csv"), as_csv([("file", "reason"), *sorted(marked.ignored)]))
    files.write(place("summary.html"), overview(problem, grades, failures, len(marked.ignored)))
    files.write(place("grades.csv"), as_csv(gradebooks.grades_table(grades, problem.id, points)))


def _earlier_feedback(gradebook: str) -> set[str]:
    with (
        contextlib.suppress(FileNotFoundError),
        open(gradebook, encoding="utf-8", errors="replace") as file,
    ):
        return set(re.findall(r"(?m),(feedback/[\w-]+\.txt)$", file.read()))
    return set()
