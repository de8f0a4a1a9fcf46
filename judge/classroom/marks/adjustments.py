"""What teachers decide after grading: marks, extra points, penalties and comments."""

import os
from collections.abc import Collection

from msgspec import Struct

from judge import files
from judge.classroom.intake.systems import Student, some_of
from judge.classroom.marks.lateness import Penalty
from judge.classroom.marks.sheet import DAYS_LATE, WHO, Sheet, comment_on, is_about, who
from judge.classroom.storage.outputs import Outputs
from judge.classroom.storage.tables import (
    Row,
    as_records,
    as_text,
    as_typed,
    is_same,
    number,
    read_csv,
    verbatim_csv,
)
from judge.core.assignment import Assignment
from judge.errors import InputError
from judge.report.assignment import plain

ADJUSTMENTS = "adjustments.csv"
_DECIDED = "decided.csv"
_MAX_DAYS = 10_000


class Adjustment(Struct, frozen=True):
    """`marks` replace those of questions, and `points` replaces the total."""

    marks: dict[str, float] = {}
    extra: float | None = None
    penalty: Penalty | None = None
    points: float | None = None
    comment: str = ""
    comments: dict[str, str] = {}
    days_late: float | None = None


class Adjustments:
    """Every adjustments*.csv counts. The judge changes only the first, to keep its rows whole.

    Making one refuses what is wrong with them, and writes nothing.
    """

    def __init__(
        self,
        outputs: Outputs,
        assignment: Assignment,
        students: Collection[Student],
        others: Collection[str],
    ) -> None:
        self._outputs, self._assignment, self._students = outputs, assignment, students
        questions = () if assignment.is_lone_problem else assignment.questions
        self._most = {question.id: question.points for question in questions}
        self._main = Sheet(outputs.path(ADJUSTMENTS), assignment, others)
        self._rows = self._main.rows_of(students, by_name=False)
        self._cells: dict[Student, Row] = {student: {} for student in students}
        self._places: dict[tuple[Student, str], str] = {}
        self._take(self._main, self._rows)
        self.unmatched, self.unread = self._main.unused(), list[str]()
        for name in self._other_files():
            if not name.lower().endswith(".csv"):
                self.unread.append(name)
                continue
            sheet = Sheet(outputs.path(name), assignment, others)
            self._take(sheet, sheet.rows_of(students, by_name=True))
            self.unmatched += [f"{label}, in {name}" for label in sheet.unused()]

    def _other_files(self) -> list[str]:
        """Where letter case does not count, the first file may be listed as Adjustments.csv."""
        main, path = self._main.path, self._outputs.path
        return [
            name
            for name in sorted(os.listdir(self._outputs.folder))
            if name.lower().startswith("adjustments")
            and os.path.isfile(path(name))
            and not (os.path.exists(main) and os.path.samefile(main, path(name)))
        ]

    def _take(self, sheet: Sheet, rows: dict[Student, Row]) -> None:
        for student, row in rows.items():
            if not (cells := sheet.decided_in(row)):
                continue
            place = sheet.place_of(row)
            try:
                self._read(cells)
            except InputError as error:
                raise InputError(f"{place}, the row of {row['student']}: {error}") from None
            for name, cell in cells.items():
                first = self._places.setdefault((student, name), place)
                if not is_same(other := self._cells[student].setdefault(name, cell), cell):
                    raise InputError(
                        f"`{name}` of {student.label} is `{other[:80]}` in {first}, but "
                        f"`{cell[:80]}` in {place}. Make the two agree, or empty one."
                    )

    def of(self, student: Student) -> Adjustment:
        return self._read(cells) if (cells := self._cells[student]) else Adjustment()

    def _read(self, cells: Row) -> Adjustment:
        def figure(column: str, low: float, high: float) -> float | None:
            text = cells.get(column, "")
            if text and ((value := number(text)) is None or not low <= value <= high + 1e-4):
                raise InputError(
                    f"`{text}` under `{column}` is not a number from {plain(low)} to {plain(high)}."
                )
            return number(text)

        full = self._assignment.points
        marks = {name: figure(name, 0, most) for name, most in self._most.items()}
        comments = {name: cells.get(comment_on(name)) for name in self._most}
        return Adjustment(
            {name: mark for name, mark in marks.items() if mark is not None},
            figure("extra", -full, full),
            Penalty.read(cells["penalty"]) if "penalty" in cells else None,
            figure("points", 0, 2 * full),
            as_typed(cells.get("comment", "")).strip(),
            {name: as_typed(text).strip() for name, text in comments.items() if text},
            figure(DAYS_LATE, 0, _MAX_DAYS),
        )

    def save(self) -> None:
        """Give each student a row. Stop once if one may have been renamed."""
        self._main.save_for(self._students, self._rows)
        new = [student.label for student in self._students if student not in self._rows]
        if new and (absent := self._main.unused()):
            raise InputError(
                f"{self._main.path} has your decisions for {some_of(absent)}, whose work is not "
                f"here, and new rows for {some_of(new)}. If someone was renamed, move the "
                "decisions to their new row. Then run this again."
            )

    def keep_withdrawn(self) -> str:
        """Save the last run's decisions that are gone, and return the file, if there are any.

        An emptied cell cannot be told from a colleague's copy that was saved over the file.
        """
        outputs, assignment, decisions = self._outputs, self._assignment, self._main.decisions
        last = outputs.own_path(_DECIDED)
        now = {who(s.name, s.id): self._cells[s] for s in self._students}
        gone = []
        for row in as_records(read_csv(outputs.recall(_DECIDED) or b"", last), last)[1]:
            cells = now.get(who(row.get("student", ""), row.get("id", "")))
            if cells is not None and is_about(row, assignment.id):
                rest = row | dict.fromkeys(cells, "")
                gone += [rest] if self._main.decided_in(rest) else []
        if path := outputs.unused_path("withdrawn/adjustments-{}.csv") if gone else "":
            files.write(path, self._as_sheet(gone, decisions))
        common = {"problem": as_text(assignment.id), "out_of": plain(assignment.points)}
        rows = [
            {"student": as_text(student.name), "id": as_text(student.id), **common, **cells}
            for student, cells in self._cells.items()
            if cells
        ]
        outputs.remember(_DECIDED, self._as_sheet(rows, decisions))
        return path

    @staticmethod
    def _as_sheet(rows: list[Row], decisions: tuple[str, ...]) -> bytes:
        header = [*WHO, *decisions, "out_of"]
        return verbatim_csv([header, *([row.get(name, "") for name in header] for row in rows)])
