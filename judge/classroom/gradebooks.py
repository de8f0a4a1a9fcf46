"""Grades in the forms that spreadsheets and course systems read."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import astuple

from judge.classroom.roster import Student
from judge.core.result import Report
from judge.errors import InputError
from judge.report.text import render, verdict_name
from judge.text import printable

_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20].|[\t\r]", re.DOTALL)


class Grade(Struct, frozen=True, kw_only=True):
    """A student's line in the gradebook. Work that could not be graded has no score, not 0."""

    student: Student
    verdict: str
    score: float | None = None
    passed: int | None = None
    total: int | None = None
    flags: str = ""
    hint: str = ""
    file: str = ""
    helpers: str = ""
    feedback: str = ""

    def points(self, full: float) -> str:
        return "" if self.score is None else _plain(self.score * full, 4)


def _plain(number: float, digits: int) -> str:
    return f"{number:.{digits}f}".rstrip("0").rstrip(".")


def as_csv(rows: Iterable[Sequence[object]], delimiter: str = ",") -> bytes:
    """The BOM tells Excel that it is UTF-8, and a leading apostrophe that a cell is text."""
    text = io.StringIO()
    for row in rows:
        cells = ["" if cell is None else printable(str(cell)) for cell in row]
        # Where Excel splits on semicolons, the rest of a cell would start another.
        cells = [re.sub(r";(?=\s*[=+\-@])", ";'", cell) for cell in cells]
        csv.writer(text, delimiter=delimiter).writerow(
            "'" * bool(_FORMULA.match(c)) + c for c in cells
        )
    return text.getvalue().encode("utf-8-sig")


def grades_table(grades: list[Grade], problem: str, points: float) -> list[Sequence[object]]:
    details = Grade.__struct_fields__[3:]
    rows: list[Sequence[object]] = [
        ("student", "id", "problem", "verdict", "score", "points", *details)
    ]
    for grade in grades:
        marks = grade.verdict, grade.score and round(grade.score, 10), grade.points(points)
        rows.append((grade.student.name, grade.student.id, problem, *marks, *astuple(grade)[3:]))
    return rows


def canvas_table(grades: list[Grade], assignment: str, points: float) -> list[Sequence[object]]:
    return [
        ("Student", "ID", "Section", assignment),
        ("Points Possible", "", "", _plain(points, 4)),
        *((g.student.name, g.student.id, "", g.points(points)) for g in grades),
    ]


def moodle_table(grades: list[Grade], points: float) -> list[Sequence[object]]:
    rows = [(f"Participant {g.student.id}", g.student.name, g.points(points)) for g in grades]
    return [("Identifier", "Full name", "Grade"), *rows]


class Worksheet:
    """Moodle's offline grading worksheet. Its headers are translated, so it is read by content."""

    def __init__(self, path: str) -> None:
        try:
            with open(path, encoding="utf-8-sig", newline="") as file:
                text = file.read()
            self.delimiter = max(",;\t", key=text.lstrip().partition("\n")[0].count)
            self._rows = [
                row
                for row in csv.reader(io.StringIO(text, newline=""), delimiter=self.delimiter)
                if "".join(row).strip()
            ]
        except (UnicodeError, csv.Error):
            raise InputError(f"{path} is not a CSV file in UTF-8. Download it again.") from None
        header, *body = self._rows or [[]]
        columns = [
            {row[i].strip() if i < len(row) else "?" for row in body} for i in range(len(header))
        ]
        # The grade, blank or a number, stands just before the maximum, which is one number.
        fits = [
            index
            for index, (grade, maximum) in enumerate(pairwise(columns[1:]), 1)
            if len(maximum) == 1 and all(map(_NUMBER.fullmatch, grade - {""} | maximum))
        ]
        if not fits:
            raise InputError(
                f"{path} is not a Moodle worksheet as downloaded: under one header row, "
                "it needs a column of grades, and then a column with the maximum grade."
            )
        self._column = fits[-1]
        self._by_id = {"".join(re.findall(r"\d+", row[0])[-1:]): row for row in body}
        (self._maximum,) = columns[self._column + 1]
        self.maximum = float(self._maximum.replace(",", "."))

    def flags(self, student: Student) -> list[str]:
        if student.system != "moodle" or not (row := self._by_id.get(student.id)):
            return ["not in the Moodle worksheet"]
        is_late = any(re.search(r"\d.* late\b", cell) for cell in row[2 : self._column])
        earlier = row[self._column].strip()
        return ["late"] * is_late + [f"the worksheet already had a grade of {earlier}"] * bool(
            earlier
        )

    def filled(self, grades: list[Grade], points: float) -> list[Sequence[object]]:
        for grade in grades:
            if grade.score is not None and (row := self._by_id.get(grade.student.id)):
                row[self._column] = grade.points(points).replace(
                    ".", "," if "," in self._maximum else "."
                )
        return list(self._rows)


def gradescope(grade: Grade, report: Report | None, points: float) -> bytes | None:
    """A hidden case shows only its verdict, so every test can be visible."""
    if report is None:
        return json.dumps({"score": 0, "output": grade.flags, "tests": []}).encode()
    if report.score is None:
        return None
    share = points / sum(case.weight for case in report.cases)
    tests = [
        {
            "name": case.name,
            "score": round(case.weight * share, 6) * (case.verdict == "accepted"),
            "max_score": round(case.weight * share, 6),
            "status": "passed" if case.verdict == "accepted" else "failed",
            "output": case.message or verdict_name(case.verdict),
            "visibility": "visible",
        }
        for case in report.cases
    ]
    results = {"score": round(report.score * points, 4), "output": render(report), "tests": tests}
    return json.dumps(results | {"output_format": "text"}, indent=1).encode()
