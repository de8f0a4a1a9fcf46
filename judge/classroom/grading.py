"""Grade a class, and write what its teacher needs."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from judge.batch.journal import Batch, fingerprint
from judge.batch.pool import Pool
from judge.classroom import gradescope
from judge.classroom.adjustments import ADJUSTMENTS, GRADES, Adjustments, Penalty, number
from judge.classroom.choice import Submission, choose
from judge.classroom.gradebooks import COLUMNS, canvas_table, grades_table
from judge.classroom.marker import Marker
from judge.classroom.marks import Grade, mark
from judge.classroom.outputs import Outputs
from judge.classroom.overview import Overview
from judge.classroom.references import check_references
from judge.classroom.roster import Roster, sort_out
from judge.classroom.systems import Student
from judge.classroom.tables import as_csv, as_text, read_records
from judge.classroom.uploads import is_code, uploads
from judge.classroom.worksheet import Worksheet
from judge.core.assignment import Assignment
from judge.core.result import Report
from judge.errors import InputError
from judge.formats.bank import ASSIGNMENTS, bank_of, is_bank
from judge.formats.package import Package
from judge.sandbox import Sandbox
from judge.submission.solution import Solution

_ALWAYS = (GRADES, "ignored.csv", "summary.html")
_CANVAS, _MOODLE, _RESULTS, _LATE = "canvas.csv", "moodle.csv", "results.json", "late-penalty"


class Gradebook(Struct, frozen=True):
    """The options of `Judge.grade`. A `depth` of 0 is one student."""

    folder: str
    points: float | None = None
    column: str | None = None
    worksheet: Worksheet | None = None
    depth: int | None = None
    late_penalty: str | None = None
    hidden_results: str = gradescope.VISIBILITIES[0]


class Change(Struct, frozen=True):
    """A student's points in the last gradebook and in this one."""

    student: Student
    before: float | None
    after: float | None


class Marked(Struct):
    """What a run did.

    `kept` maps each file that someone had changed to the newer one beside it, if there is one.
    `changes` is None unless this was a regrade. `unmatched` names rows of adjustments.csv.
    `set_aside` is the folder to which the files of an earlier version of the judge were moved.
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


def _marking(
    assignment: Assignment, packages: list[Package], sandbox: Sandbox
) -> Callable[[list[Solution]], list[Report]]:
    """Without `packages`, it runs the examples and nothing else."""
    return partial(Marker(sandbox, assignment, packages).mark, skip=False, examples=not packages)


def grade_class(pool: Pool, assignment: Assignment, submissions: str, book: Gradebook) -> Marked:
    _check(assignment, submissions, book)
    if points := book.points or (book.worksheet and book.worksheet.maximum):
        assignment = assignment.worth(points)
    whole = os.path.abspath(submissions)
    name = os.path.basename(os.path.dirname(whole) if is_code(whole) else whole)
    with uploads(submissions, book.folder, *_folders_of_banks(assignment)) as found:
        roster = sort_out(found, name.removesuffix(".zip"), assignment, book.depth)
        if not roster.students:
            raise InputError(f"{submissions} holds no .py file or notebook of a student.")
        run = _Run(pool, assignment, roster, book)
        check_references(pool, assignment)
        return run.grade()


def _check(assignment: Assignment, submissions: str, book: Gradebook) -> None:
    folder, sheet = os.path.realpath(book.folder), book.worksheet
    if os.path.realpath(submissions) in (folder, os.path.join(folder, "feedback")):
        raise InputError("--out must not be the folder of submissions.")
    for name in (*_ALWAYS, ADJUSTMENTS, _CANVAS, _MOODLE, _RESULTS) if sheet else ():
        path = os.path.join(book.folder, name)
        if sheet and os.path.exists(path) and os.path.samefile(path, sheet.path):
            raise InputError(f"--out would overwrite the worksheet {sheet.path}. Rename it.")
    if sheet and (book.points or 0) > sheet.maximum:
        raise InputError(f"--points is above the worksheet's maximum of {sheet.maximum:g}.")
    gradescope.check_visibility(book.hidden_results)
    for question in () if assignment.is_lone_problem else assignment.questions:
        if question.id.lower() in (*COLUMNS, "notes", "out_of"):
            raise InputError(f"{GRADES} has its own column `{question.id}`. Rename that question.")


def _folders_of_banks(assignment: Assignment) -> list[str]:
    banks = filter(is_bank, {bank_of(problem.path) for problem in assignment.problems})
    kinds = "problems", "solutions", ASSIGNMENTS
    return [os.path.join(bank, kind) for bank in banks for kind in kinds]


def _feedback_names(students: Iterable[Student]) -> dict[Student, str]:
    """Unique even where a file system ignores letter case."""
    names, taken = {}, set[str]()
    for student in students:
        stem = re.sub(r"\W+", "_", f"{student.name[:50]}_{student.id[:20]}").strip("_") or "student"
        name, copy = stem, 1
        while name.casefold() in taken:
            copy += 1
            name = f"{stem}-{copy}"
        taken.add(name.casefold())
        names[student] = f"feedback/{name}.txt"
    return names


class _Run:
    """Making one refuses whatever is wrong with the folder of grades, and writes nothing."""

    def __init__(self, pool: Pool, assignment: Assignment, roster: Roster, book: Gradebook) -> None:
        self._pool, self._assignment, self._roster, self._book = pool, assignment, roster, book
        self._outputs = outputs = Outputs(book.folder)
        self._feedback, self._doubtful = _feedback_names(roster.students), roster.doubtful()
        self._systems = {student.system for student in roster.students}
        wanted = {
            _CANVAS: "canvas" in self._systems,
            _MOODLE: book.worksheet,
            _RESULTS: len(roster.students) == 1,
        }
        written = [*_ALWAYS, *(name for name in wanted if wanted[name])]
        outputs.require_free([*written, *self._feedback.values()])
        late = book.late_penalty or (outputs.recall(_LATE) or b"").decode(errors="replace")
        self._marked = Marked(
            assignment.points,
            roster.understood,
            ignored=roster.ignored,
            unowned=roster.unowned,
            kept=outputs.kept,
            written=written,
            late_penalty=Penalty.read(late) if late else None,
        )
        self._overview = Overview(assignment)
        self._previews: list[Report] = []
        if book.worksheet:
            book.worksheet.place(roster.students)

    def grade(self) -> Marked:
        assignment, marked, students = self._assignment, self._marked, self._roster.students
        packages = list(map(Package, assignment.problems))
        code = [part for package in packages for part in package.code()]
        job, reports = partial(_marking, assignment, packages), None
        batch = Batch(self._pool, self._outputs.path(".resume"), list[Report], _has_fault)
        with self._outputs as outputs, batch:
            adjustments = Adjustments(outputs, assignment)
            adjustments.take_edits()
            decided = adjustments.of_class(students)
            adjustments.save()
            marked.unmatched, marked.set_aside = adjustments.unused(), outputs.set_aside
            if self._book.late_penalty:
                outputs.remember(_LATE, self._book.late_penalty.encode())
            work = self._work(fingerprint(*assignment.problems, *code))
            for submission, reports in batch.run(job, work, len(students)):
                student = submission.student
                grade, text = mark(
                    assignment, submission, reports or [], decided[student], marked.late_penalty
                )
                held = "; ".join(filter(None, (self._doubt_of_id(student), grade.held)))
                marked.grades.append(replace(grade, feedback=self._feedback[student], held=held))
                marked.ignored += submission.ignored
                outputs.write(self._feedback[student], text.encode())
                self._overview.add(marked.grades[-1], submission, reports or [])
            marked.resumed = batch.resumed
            self._write(reports or [])
        return marked

    def _work(self, setting: bytes) -> Iterator[tuple[Submission, bytes, list[Solution] | None]]:
        sheet, problems = self._book.worksheet, self._assignment.problems
        for student, files in self._roster.students.items():
            submission = choose(student, files, problems)
            if not student.system and len(self._systems) > 1:
                submission.flags.append("not named as the course system names its files")
            if student in self._doubtful:
                submission.flags.append("check the id")
            if sheet and not sheet.has(student):
                submission.flags.append("not in the Moodle worksheet")
            elif sheet:
                submission.is_late |= sheet.is_late(student)
                if earlier := sheet.earlier_grade(student):
                    submission.flags.append(f"the worksheet already had a grade of {earlier}")
            solutions = submission.solutions
            if solutions and _RESULTS in self._marked.written:
                examples = partial(_marking, self._assignment, [])
                (self._previews,) = self._pool.map(examples, [solutions])
            yield submission, fingerprint(setting + ascii(solutions).encode()), solutions or None

    def _doubt_of_id(self, student: Student) -> str:
        if student in self._doubtful:
            return "the file's name can be read in more than one way"
        sheet = self._book.worksheet
        return (
            "no row of the worksheet is surely theirs" if sheet and not sheet.has(student) else ""
        )

    def _write(self, last_reports: list[Report]) -> None:
        assignment, book, marked, outputs = (
            self._assignment,
            self._book,
            self._marked,
            self._outputs,
        )
        grades, full = marked.grades, assignment.points
        if _CANVAS in marked.written:
            outputs.write(
                _CANVAS, as_csv(canvas_table(grades, book.column or assignment.title, full))
            )
        if sheet := book.worksheet:
            for grade in grades:
                is_sure = grade.score is not None and not grade.held
                sheet.fill(
                    grade.student, (grade.score or 0) * full if is_sure else None, grade.comment
                )
            outputs.write(_MOODLE, sheet.as_csv())
        if _RESULTS in marked.written:
            given = grades[0], last_reports, self._previews, book.hidden_results
            outputs.write(_RESULTS, gradescope.results(assignment, *given))
        outputs.write("ignored.csv", as_csv([("file", "reason"), *sorted(marked.ignored)]))
        outputs.write("summary.html", self._overview.page(len(marked.ignored)))
        marked.changes = self._changes()
        outputs.write(GRADES, table := as_csv(grades_table(grades, assignment)))
        outputs.remember(GRADES, table)
        outputs.finish()

    def _changes(self) -> list[Change] | None:
        rows = read_records(self._outputs.recall(GRADES) or b"", GRADES)[1]
        before = {
            (row.get("student"), row.get("id")): number(row.get("points", ""))
            for row in rows
            if row.get("problem") == as_text(self._assignment.id)
        }
        if not before:
            return None
        full, changes = self._assignment.points, []
        for grade in self._marked.grades:
            old = before.get((as_text(grade.student.name), as_text(grade.student.id)))
            if old != (new := number(grade.points(full))):
                changes.append(Change(grade.student, old, new))
        return changes


def _has_fault(reports: list[Report]) -> bool:
    return any(report.score is None for report in reports)
