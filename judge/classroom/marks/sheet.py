"""One file of a teacher's decisions, as a spreadsheet saved it."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Collection

from judge import files
from judge.classroom.intake.systems import Student
from judge.classroom.storage.tables import (
    UNCLOSED,
    Row,
    as_records,
    as_text,
    as_typed,
    number,
    read_csv,
    read_within_limit,
    verbatim_csv,
)
from judge.core.assignment import Assignment
from judge.errors import InputError
from judge.report.assignment import plain
from judge.text import nearest

WHO, OF_THE_WHOLE = ("student", "id", "problem"), ("extra", "penalty", "points", "comment")
DAYS_LATE = "days_late"


def comment_on(question: str) -> str:
    return f"{question} comment"


def who(name: str, user: str) -> tuple[str, str]:
    """An id says who it is, whatever the name has become.

    A spreadsheet drops the zeros in front of a number, and a script may add `.0`.
    """
    if user := as_typed(user).strip():
        return "id", user.removesuffix(".0").lstrip("0")
    name = unicodedata.normalize("NFC", as_typed(name).strip())
    return "name", name.lstrip("0") if name.isdigit() else name


def is_about(row: Row, assignment_id: str) -> bool:
    return who("", row.get("problem", "").lower()) == who("", as_text(assignment_id).lower())


class Sheet:
    """`others` names the assignments whose rows may lie in it too, and count for nothing."""

    def __init__(self, path: str, assignment: Assignment, others: Collection[str]) -> None:
        self.path, self._assignment = path, assignment
        questions = [] if assignment.is_lone_problem else [q.id for q in assignment.questions]
        self._in_points = (*questions, "extra", "penalty", "points")
        self.decisions = (*questions, *map(comment_on, questions), *OF_THE_WHOLE, DAYS_LATE)
        self._as_read = self._content()
        self._file = read_csv(self._as_read, path)
        header, rows = as_records(self._file, path)
        if header and "student" not in map(str.lower, header):
            raise InputError(f"{path} has no `student` column. Mend it, or move it away.")
        known = (*WHO, *self.decisions, "out_of", "notes")
        spelling = {name.lower(): name for name in known}
        self._header = [spelling.get(name.lower(), name) for name in header if name]
        self._rows = [{spelling.get(k.lower(), k): v for k, v in row.items()} for row in rows]
        self._saved = self._table() if header else []
        self._lines = dict(zip(map(id, self._rows), self._file.lines[1:], strict=True))
        self._by_student: dict[tuple[str, str], list[Row]] = {}
        for row, as_written in zip(self._rows, rows, strict=True):
            self._check_whole(row, as_written)
            if not row.get("problem", "").strip() or is_about(row, assignment.id):
                for name in (name for name in row.keys() - known if row[name].strip()):
                    advice = nearest(name, known) or " Your own remarks go under `notes`."
                    raise InputError(f"{path} has an unknown column `{name}`.{advice}")
                self._by_student.setdefault(who(row["student"], row.get("id", "")), []).append(row)
            elif not any(is_about(row, other) for other in others) and any(
                row[name].strip() for name in row.keys() - {*WHO, "out_of", "notes"}
            ):
                raise InputError(
                    f"{path}, the row of {row['student']}: `{row['problem']}` under "
                    "`problem` is nothing that was graded into this folder. Empty that cell if "
                    f"the row is for `{assignment.id}`, or else move the row to another file."
                )
        self._unused = {id(row): row for rows in self._by_student.values() for row in rows}

    def _content(self) -> bytes:
        return read_within_limit(self.path) if os.path.exists(self.path) else b""

    def _check_whole(self, row: Row, as_written: Row) -> None:
        """A second stray quote, or a spreadsheet, may have closed a cell that took in a row."""
        swallowed = rf"[\r\n][^\r\n]*?([,;\t])[^\r\n,;\t]*\1{re.escape(self._assignment.id)}\1"
        if any("\n" in cell and re.search(swallowed, cell) for cell in row.values()):
            raise InputError(f"{self.place_of(row)}: {UNCLOSED}")
        if sum(map(bool, row.values())) < sum(map(bool, as_written.values())):
            raise InputError(f"{self.place_of(row)}: two columns have the same heading.")

    def place_of(self, row: Row) -> str:
        return f"{self.path}, line {self._lines[id(row)]}"

    def decided_in(self, row: Row) -> Row:
        return {name: cell for name in self.decisions if (cell := row.get(name, "").strip())}

    def rows_of(self, students: Collection[Student], *, by_name: bool) -> dict[Student, Row]:
        """With `by_name`, a row without an id is that of the only student who has its name."""
        listed, found = {row["student"] for row in self._unused.values()}, {}
        names = Counter(who(student.name, "") for student in students)
        # Of two with one id, the row belongs to the one whose name it has.
        for student in sorted(students, key=lambda student: as_text(student.name) not in listed):
            name, alone = as_text(student.name), who(student.name, "")
            rows = self._by_student.get(who(name, as_text(student.id)), [])
            if by_name and student.id and names[alone] == 1:
                rows = rows + self._by_student.get(alone, [])
            free = [row for row in rows if id(row) in self._unused]
            # Namesakes such as 07 and 7 have a row each.
            if free := [row for row in free if row["student"] == name] or free:
                found[student] = row = max(free, key=lambda row: bool(self.decided_in(row)))
                del self._unused[id(row)]
                self._check_scale(row)
        return found

    def _check_scale(self, row: Row) -> None:
        """A mark that was given out of 10 must not be taken as one out of 100."""
        full = plain(self._assignment.points)
        then = plain(number(row.get("out_of", "")) or self._assignment.points)
        if then != full and any(number(row.get(name, "")) for name in self._in_points):
            raise InputError(
                f"{self.path}: the marks of {row['student']} are out of {then}, but this run's "
                f"are out of {full}. Give --points {then}, or change that row's marks and `out_of`."
            )

    def unused(self) -> list[str]:
        """Name the rows that decide something, for nobody in this class or for a second time."""
        rows = filter(self.decided_in, self._unused.values())
        return [Student(as_typed(row["student"]), row.get("id", "")).label for row in rows]

    def save_for(self, students: Collection[Student], rows: dict[Student, Row]) -> None:
        """Give each student a row. A file that needs no change is left alone: it may be open."""
        assignment = self._assignment
        gone = {
            key
            for key, row in self._unused.items()
            if not (self.decided_in(row) or row.get("notes"))
        }
        self._rows = [row for row in self._rows if id(row) not in gone]
        for student in students:
            if (row := rows.get(student)) is None:
                row = {"id": as_text(student.id), "problem": as_text(assignment.id)}
                self._rows.append(row)
            row |= {"student": as_text(student.name), "out_of": plain(assignment.points)}
        columns = [*WHO]
        for each in () if assignment.is_lone_problem else assignment.questions:
            columns += [each.id] if each.problem else [each.id, comment_on(each.id)]
        columns += [*OF_THE_WHOLE, "out_of", DAYS_LATE]
        self._header += [name for name in columns if name not in self._header]
        if (table := self._table()) != self._saved:
            if self._content() != self._as_read:
                raise InputError(f"{self.path} was saved while this run began. Run it again.")
            style = self._file
            files.write(self.path, verbatim_csv(table, style.delimiter, declare=style.is_declared))

    def _table(self) -> list[list[str]]:
        return [[*self._header], *([row.get(n, "") for n in self._header] for row in self._rows)]
