"""Moodle's offline grading worksheet. Its headers are translated, so it is read by content."""

import contextlib
import html
import re
from collections import Counter
from collections.abc import Collection
from datetime import datetime, timedelta
from itertools import pairwise, product

from judge.classroom.intake.systems import Student, letters
from judge.classroom.marks.lateness import Timing
from judge.classroom.storage.tables import read_csv, read_within_limit, verbatim_csv
from judge.errors import InputError
from judge.report.assignment import plain

_NUMBER = re.compile(r"\d+(?:[.,]\d+)?")
_COMMENTS = re.compile(r"(?i)feedback|[ck]omm?ent")
_SUBMITTED, _EXTENSION = "last modified (submission)", "Extension granted until"
_TIME = re.compile(r"(?:\d\d? \w+|\w+ \d\d?,) \d{4}, \d\d?:\d\d(?: ?[AP]M)?", re.IGNORECASE)
_LATE = re.compile(r"((?:\d{1,9} (?:year|day|hour|min|sec)s? ){1,2})late\b")
_SECONDS = {"year": 365 * 86400, "day": 86400, "hour": 3600, "min": 60, "sec": 1}
Row = list[str]


def _time_in(cell: str) -> datetime | None:
    """Read a time in English, as in "Friday, 3 October 2025, 11:59 PM"."""
    if found := _TIME.search(" ".join(cell.split())):
        for day, clock in product(("%d %B %Y", "%B %d %Y"), ("%I:%M%p", "%H:%M")):
            with contextlib.suppress(ValueError):
                return datetime.strptime(re.sub(r",| (?=\w\w$)", "", found[0]), f"{day} {clock}")
    return None


class Worksheet:
    """Cells that the judge does not fill go back as they came."""

    def __init__(self, path: str) -> None:
        self.path, self.content = path, read_within_limit(path)
        self._rows, _, self._delimiter, _ = read_csv(self.content, path)
        header, *self._body = self._rows or [[]]
        columns = [
            {row[i].strip() if i < len(row) else "?" for row in self._body}
            for i in range(len(header))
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
        last = len(header) - 1
        self._comments = last if last > self._column and _COMMENTS.search(header[last]) else None
        (self._maximum,) = columns[self._column + 1]
        self.maximum = float(self._maximum.replace(",", "."))
        self._times = [at for at, name in enumerate(header) if name.strip().lower() == _SUBMITTED]
        self._places: dict[Student, list[Row]] = {}

    def place(self, students: Collection[Student]) -> None:
        """Find each one's row, or a team's rows. A team's number is not a participant's."""
        by_id = {"".join(re.findall(r"\d+", row[0])[-1:]): row for row in self._body}
        teams: dict[str, list[Row]] = {}
        for row in self._body:
            for cell in set(map(letters, row[2 : self._column])) - {"", letters(row[1])}:
                teams.setdefault(cell, []).append(row)
        for student in (each for each in students if each.system == "moodle"):
            name, own = letters(student.name), by_id.get(student.id)
            # With blind marking, a row has no name, and every file is "Participant".
            is_own = own and (
                name == letters(own[0]).rstrip("0123456789")
                or (letters(own[1]) and name.endswith(letters(own[1])))
            )
            self._places[student] = teams.get(name) or ([own] if own and is_own else [])
        claims = Counter(id(row) for rows in self._places.values() for row in rows)
        for student, rows in self._places.items():
            self._places[student] = rows if all(claims[id(row)] == 1 for row in rows) else []

    def has(self, student: Student) -> bool:
        return bool(self._places.get(student))

    def timing(self, student: Student) -> Timing:
        rows = self._places.get(student, ())
        status = [cell for row in rows for cell in row[2 : self._column]]
        times = (_time_in(row[at]) for row in rows for at in self._times if at < len(row))
        extensions = (_time_in(cell.partition(_EXTENSION)[2]) for cell in status)
        delays = (
            sum(int(n) * _SECONDS[unit] for n, unit in re.findall(r"(\d+) (\w+?)s? ", late[1]))
            for late in map(_LATE.search, status)
            if late
        )
        return Timing(
            is_late=any(re.search(r"\d.{0,50} late\b", cell) for cell in status),
            delay=timedelta(seconds=min(max(delays, default=0), 10**10)) or None,
            submitted=max(filter(None, times), default=None),
            extension=max(filter(None, extensions), default=None),
        )

    def earlier_grade(self, student: Student) -> str:
        return max((row[self._column].strip() for row in self._places.get(student, ())), default="")

    def fill(self, student: Student, points: str, comment: str) -> None:
        for row in self._places.get(student, ()):
            if points:  # Moodle refuses a grade above the maximum.
                grade = plain(min(float(points), self.maximum))
                row[self._column] = grade.replace(".", ",") if "," in self._maximum else grade
            if comment and self._comments and self._comments < len(row):
                row[self._comments] = html.escape(comment, quote=False).replace("\n", "<br>")

    def as_csv(self) -> bytes:
        return verbatim_csv(self._rows, self._delimiter)
