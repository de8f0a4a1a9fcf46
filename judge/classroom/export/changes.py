"""How grades.csv differs from what the last run wrote."""

from collections.abc import Iterator

from msgspec import Struct

from judge.classroom.intake.systems import Student, some_of
from judge.classroom.marks.adjustments import ADJUSTMENTS
from judge.classroom.marks.grade import Grade
from judge.classroom.marks.sheet import is_about, who
from judge.classroom.storage.outputs import Outputs
from judge.classroom.storage.tables import Row, as_records, as_text, is_same, number, read_csv
from judge.core.assignment import Assignment
from judge.errors import InputError

GRADES = "grades.csv"


class Change(Struct, frozen=True):
    """A student's points in the last gradebook and in this one."""

    student: Student
    before: float | None
    after: float | None


def _rows(content: bytes | None, path: str) -> list[Row]:
    return as_records(read_csv(content or b"", path), path)[1]


def only_saved_again(outputs: Outputs) -> bytes | None:
    """Return grades.csv if a spreadsheet has sorted or saved it. Refuse one with a changed cell."""
    if not outputs.is_edited(GRADES):
        return None
    content, path = outputs.read(GRADES), outputs.path(GRADES)
    try:
        edits = list(_edits(_rows(outputs.recall(GRADES), path), _rows(content, path)))
    except InputError:
        edits = ["it is no longer a table in UTF-8"]
    if edits:
        raise InputError(
            f"{path} is not as the last run wrote it: {some_of(edits, 10)}. The judge takes no "
            f"marks from that file. Type what you have decided into {ADJUSTMENTS}, then rename "
            f"or delete {GRADES}, and run this again."
        )
    return content


def _edits(written: list[Row], rows: list[Row]) -> Iterator[str]:
    by_name = {who(row.get("student", ""), row.get("id", "")): row for row in written}
    by_feedback = {row["feedback"]: row for row in written if "feedback" in row}
    for row in rows:
        named = who(row.get("student", ""), row.get("id", ""))
        if not (old := by_feedback.get(row.get("feedback", "")) or by_name.get(named)):
            yield "a row was added"
            continue
        for name, cell in row.items():
            if not is_same(cell, was := old.get(name, "")):
                now, then = (f"`{text[:40]}`" if text else "empty" for text in (cell, was))
                yield f"`{name}` of {old.get('student')} is {now} (was {then})"


def changes(outputs: Outputs, assignment: Assignment, grades: list[Grade]) -> list[Change] | None:
    """Return None unless this is a regrade."""
    before = {
        (row.get("student", ""), row.get("id", "")): number(row.get("points", ""))
        for row in _rows(outputs.recall(GRADES), GRADES)
        if is_about(row, assignment.id)
    }
    renamed, found = {who(*named): points for named, points in before.items()}, []
    for grade in grades:
        named = as_text(grade.student.name), as_text(grade.student.id)
        old = before.get(named, renamed.get(who(*named)))
        if old != (new := number(grade.points(assignment.points))):
            found.append(Change(grade.student, old, new))
    return found if before else None
