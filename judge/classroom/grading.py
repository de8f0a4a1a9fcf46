"""Grade a class, and write what its teacher needs."""

import math
import os
import re
from collections.abc import Iterable, Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from judge.batch.journal import Batch, fingerprint
from judge.batch.pool import Pool
from judge.classroom.autograding.job import CUT_SHORT, is_confined, marking
from judge.classroom.autograding.references import check_references
from judge.classroom.export import gradescope
from judge.classroom.export.changes import GRADES, Change, changes, only_saved_again
from judge.classroom.export.gradebooks import COLUMNS, canvas_table, grades_table
from judge.classroom.intake.choice import Submission, choose
from judge.classroom.intake.roster import Roster, sort_out
from judge.classroom.intake.systems import Student
from judge.classroom.intake.uploads import uploads
from judge.classroom.marks.adjustments import ADJUSTMENTS, Adjustments
from judge.classroom.marks.grade import Grade, mark
from judge.classroom.marks.lateness import Lateness, Penalty, Timing, deadline
from judge.classroom.marks.sheet import DAYS_LATE
from judge.classroom.options import Gradebook, holds_another, sharers
from judge.classroom.review.overview import Overview
from judge.classroom.review.written import WrittenAnswers, page_name
from judge.classroom.storage.lock import locked
from judge.classroom.storage.outputs import Outputs
from judge.classroom.storage.tables import as_csv
from judge.core.assignment import Assignment, without_withheld
from judge.core.result import Report
from judge.errors import InputError
from judge.formats.bank import folders_of_banks
from judge.formats.package import Package
from judge.sandbox.cancellation import Deadline
from judge.submission.modules import is_code
from judge.submission.solution import Solution

_ALWAYS = (GRADES, "ignored.csv", "summary.html")
_CANVAS, _MOODLE, _RESULTS = "canvas.csv", "moodle.csv", "results.json"
Judged = tuple[Submission, list[Report] | None]


class Marked(Struct):
    """What a run did.

    `kept` maps each file that someone had changed to the newer one beside it, if there is one.
    `changes` is None unless this was a regrade. `unmatched` names rows of adjustments, and `unread`
    files of them that are no CSV. `withdrawn` is a file of the last run's decisions that are gone.
    `set_aside` is the folder to which another assignment's results were moved.
    """

    out_of: float
    understood: str
    grades: list[Grade] = []
    ignored: list[tuple[str, str]] = []
    unowned: list[str] = []
    changes: list[Change] | None = None
    kept: dict[str, str] = {}
    unmatched: list[str] = []
    written: list[str] = []
    late_penalty: Penalty | None = None
    resumed: int = 0
    set_aside: str = ""
    unread: list[str] = []
    withdrawn: str = ""
    due: str | None = None


def grade_class(pool: Pool, assignment: Assignment, submissions: str, book: Gradebook) -> Marked:
    _check(assignment, submissions, book)
    whole = os.path.abspath(submissions)
    name = os.path.basename(os.path.dirname(whole) if is_code(whole) else whole)
    banks = folders_of_banks(problem.path for problem in assignment.problems)
    with locked(book.folder), uploads(submissions, book.folder, *banks) as found:
        roster = sort_out(found, name.removesuffix(".zip"), assignment, book.depth)
        if not roster.students:
            raise InputError(f"{submissions} holds no .py file or notebook of a student.")
        outputs = Outputs(book.folder)
        book = book.with_earlier(outputs, assignment, is_moodle="moodle" in roster.systems())
        run = _Run(book.scaled(assignment), roster, book, outputs)
        if book.references:
            check_references(pool, assignment)
        return run.grade(pool)


def mark_judged(
    assignment: Assignment, roster: Roster, book: Gradebook, judged: Iterable[Judged]
) -> Marked:
    """Write what `grade_class` does, from the reports that each student of `roster` has got."""
    with locked(book.folder):
        return _Run(assignment, roster, book, Outputs(book.folder)).write(judged)


def _check(assignment: Assignment, submissions: str, book: Gradebook) -> None:
    folder, sheet = os.path.realpath(book.folder), book.worksheet
    if os.path.realpath(submissions) in (folder, os.path.join(folder, "feedback")):
        raise InputError("--out must not be the folder of submissions.")
    for name in (*_ALWAYS, ADJUSTMENTS, _CANVAS, _MOODLE, _RESULTS) if sheet else ():
        path = os.path.join(book.folder, name)
        if sheet and os.path.exists(path) and os.path.samefile(path, sheet.path):
            raise InputError(f"--out would overwrite the worksheet {sheet.path}. Rename it.")
    gradescope.check_visibility(book.hidden_results)
    for question in () if assignment.is_lone_problem else assignment.questions:
        if question.id.lower() in (*COLUMNS, "notes", "out_of", DAYS_LATE):
            raise InputError(f"{GRADES} has its own column `{question.id}`. Rename that question.")


def _feedback_names(students: Iterable[Student]) -> dict[Student, str]:
    """Unique even where a file system ignores letter case."""
    names, taken = {}, set[str]()
    for student in students:
        user = "" if student.id == student.name else student.id
        stem = re.sub(r"\W+", "_", f"{student.name[:50]}_{user[:20]}").strip("_") or "student"
        name, copy = stem, 1
        while name.casefold() in taken:
            copy += 1
            name = f"{stem}-{copy}"
        taken.add(name.casefold())
        names[student] = f"feedback/{name}.txt"
    return names


class _Run:
    """Making one refuses whatever is wrong with the folder of grades, and writes nothing."""

    def __init__(
        self, assignment: Assignment, roster: Roster, book: Gradebook, outputs: Outputs
    ) -> None:
        self._assignment, self._roster = assignment, roster
        self._book, self._outputs = book, outputs
        self._time_limit = Deadline(book.time_limit or math.inf)
        self._feedback, self._doubtful = _feedback_names(roster.students), roster.doubtful()
        self._is_from_system = any(roster.systems())
        wanted = {
            _CANVAS: "canvas" in roster.systems(),
            _MOODLE: book.worksheet,
            _RESULTS: len(roster.students) == 1,
        }
        written = [*_ALWAYS, *(name for name in wanted if wanted[name])]
        self._written_answers = WrittenAnswers(assignment)
        written += map(page_name, self._written_answers.questions)
        self._holds_another = holds_another(outputs, assignment)
        outputs.require_free([*written, *self._feedback.values()])
        self._saved_again = None if self._holds_another else only_saved_again(outputs)
        self._adjustments = Adjustments(outputs, assignment, roster.students, sharers(outputs))
        self._marked = Marked(
            assignment.points,
            roster.understood,
            ignored=roster.ignored,
            unowned=roster.unowned,
            kept=outputs.kept,
            written=written,
            late_penalty=Penalty.read(book.late_penalty) if book.late_penalty else None,
            unmatched=self._adjustments.unmatched,
            unread=self._adjustments.unread,
            due=book.due if deadline(book.due) else None,
        )
        self._overview = Overview(assignment, book.handout)
        self._previews: list[Report] = []
        if book.worksheet:
            book.worksheet.place(roster.students)
        self._lateness = _lateness(roster, book)

    def grade(self, pool: Pool) -> Marked:
        assignment, students = self._assignment, self._roster.students
        packages = list(map(Package, assignment.problems))
        code = [part for package in packages for part in package.code()]
        problems = (replace(problem, contents={}) for problem in assignment.problems)
        work = self._work(pool, fingerprint(*problems, assignment.all_contents, *code))
        batch = Batch(pool, self._outputs.path(".resume"), list[Report], _has_fault, _is_held)
        job = partial(marking, assignment, packages, self._time_limit)
        with batch:
            marked = self.write(batch.run(job, work, len(students)))
        return replace(marked, resumed=batch.resumed)

    def write(self, judged: Iterable[Judged]) -> Marked:
        assignment, marked = self._assignment, self._marked
        with self._outputs as outputs:
            if self._holds_another:
                marked.set_aside = outputs.set_aside()
            if self._saved_again:
                outputs.adopt(GRADES, self._saved_again)
            self._book.remember(outputs, assignment)
            self._adjustments.save()
            for submission, reports in judged:
                self._record(submission, reports or [])
            marked.changes = changes(outputs, assignment, marked.grades)
            marked.withdrawn = self._adjustments.keep_withdrawn()
            self._write_gradebooks()
        return marked

    def _work(
        self, pool: Pool, setting: bytes
    ) -> Iterator[tuple[Submission, bytes, list[Solution] | None]]:
        problems, given = self._assignment.problems, without_withheld(self._assignment)
        for student, files in self._roster.students.items():
            submission = choose(student, files, problems)
            solutions = submission.solutions
            is_shown = solutions and _RESULTS in self._marked.written
            if is_shown and (given.withheld or not is_confined(pool)):
                # What is shown at once has its own run, since code could quote a withheld file.
                # It is first, since unconfined code could leave a hidden input for it to show.
                examples = partial(marking, given, [], Deadline(self._time_limit.left() / 2))
                (self._previews,) = pool.map(examples, [solutions])
            yield submission, fingerprint(setting + ascii(solutions).encode()), solutions or None

    def _record(self, submission: Submission, reports: list[Report]) -> None:
        assignment, marked = self._assignment, self._marked
        doubt, feedback = self._check_identity(submission), self._feedback[submission.student]
        decided, late = self._adjustments.of(submission.student), self._lateness[submission.student]
        grade, text = mark(assignment, submission, reports, decided, late, marked.late_penalty)
        grade = replace(grade, feedback=feedback, held="; ".join(filter(None, (doubt, grade.held))))
        marked.grades.append(grade)
        self._outputs.write(feedback, text.encode())
        texts = self._written_answers.add(grade, submission, self._roster.students[grade.student])
        marked.ignored += [f for f in submission.ignored if f[0] not in self._written_answers.used]
        self._overview.add(grade, submission, reports, texts)
        if _RESULTS in marked.written:
            shown = self._book.hidden_results
            previews = self._previews or list(map(gradescope.of_examples, reports))
            results = gradescope.results(assignment, grade, reports, previews, shown)
            self._outputs.write(_RESULTS, results)

    def _check_identity(self, submission: Submission) -> str:
        """Add the flags that come from the course system. Return any doubt of whose work it is."""
        student, sheet, doubt = submission.student, self._book.worksheet, ""
        if not student.system and self._is_from_system:
            submission.flags.append("not named as the course system names its files")
        if sheet and not sheet.has(student):
            submission.flags.append("not in the Moodle worksheet")
            doubt = "no row of the worksheet is surely theirs"
        elif sheet and (earlier := sheet.earlier_grade(student)):
            submission.flags.append(f"the worksheet already had a grade of {earlier}")
        if student in self._doubtful:
            submission.flags.append("check the id")
            doubt = "the file's name can be read in more than one way"
        return doubt

    def _write_gradebooks(self) -> None:
        assignment, marked, outputs = self._assignment, self._marked, self._outputs
        grades, full = marked.grades, assignment.points
        if _CANVAS in marked.written:
            column = self._book.column or assignment.title
            outputs.write(_CANVAS, as_csv(canvas_table(grades, column, full)))
        if sheet := self._book.worksheet:
            for grade in grades:
                points = "" if grade.held else grade.points(full)
                sheet.fill(grade.student, points, grade.all_comments)
            outputs.write(_MOODLE, sheet.as_csv())
        for name, page in self._written_answers.pages():
            outputs.write(name, page)
        outputs.write("ignored.csv", as_csv([("file", "reason"), *sorted(marked.ignored)]))
        outputs.write("summary.html", self._overview.page(len(marked.ignored)))
        outputs.write(GRADES, table := as_csv(grades_table(grades, assignment)))
        outputs.remember(GRADES, table)
        outputs.finish()


def _lateness(roster: Roster, book: Gradebook) -> dict[Student, Lateness]:
    due, found = deadline(book.due), {}
    for student, files in roster.students.items():
        timing = Timing.of(student, files)
        if book.worksheet and book.worksheet.has(student):
            timing = book.worksheet.timing(student)
        found[student] = timing.against(due)
    if due and all(each.is_unknown for each in found.values()):
        raise InputError(
            "--due needs times, and these submissions have none. Blackboard's and Brightspace's "
            "names have them, as do an English Moodle worksheet and nbgrader's timestamp.txt. Give "
            f"--due none, and enter `{DAYS_LATE}` in {ADJUSTMENTS} where you know it."
        )
    return found


def _has_fault(reports: list[Report]) -> bool:
    return any(report.score is None or report.held == CUT_SHORT for report in reports)


def _is_held(reports: list[Report]) -> bool:
    return any(report.held for report in reports)
