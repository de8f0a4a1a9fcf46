"""The organiser's list of people: a name on each line, or a table with headings."""

import re

from judge.classroom.intake.systems import Student
from judge.classroom.storage.tables import as_typed, read_csv
from judge.errors import InputError
from judge.host.people import MAX_NAME, checked_name

_NAMES = "name", "student", "full name", "student name"
_FIRST_NAMES = "first name", "given name", "forename"
_LAST_NAMES = "last name", "surname", "family name"
_IDS = "id", "student id", "id number", "student number"
_HEADINGS = {*_NAMES, *_FIRST_NAMES, *_LAST_NAMES}
_SEPARATORS = ",;\t"
_CANVAS_MARKS = {"student", "id", "section"}
_ONE_NAME = re.compile(r"[^,;\t]+(, [^,;\t@\d]+)*")  # As in `Lee, Ann`.


def read_roster(text: str) -> list[Student]:
    """What stands above a table's headings is its title."""
    lines = text.removeprefix("\ufeff").splitlines()
    for at, line in enumerate(lines):
        if _HEADINGS.intersection(map(_heading, re.split(f"[{_SEPARATORS}]", line))):
            return _from_table("\n" * at + "\n".join(lines[at:]))
    cells = (line.strip(f"{_SEPARATORS} ") for line in lines)
    return [_from_line(cell, number) for number, cell in enumerate(cells, 1) if cell.strip()]


def _heading(cell: str) -> str:
    return " ".join(re.sub('[_"]', " ", cell).lower().split())


def _from_line(line: str, number: int) -> Student:
    if quoted := re.fullmatch('"((?:[^"]|"")*)"', line):
        return Student(_name(quoted[1].replace('""', '"'), number))
    if not _ONE_NAME.fullmatch(line):
        raise InputError(
            f"The roster, line {number}: there are several columns, but none has the heading "
            "`name`. Add that heading, and `id` above the ids."
        )
    return Student(_name(line, number))


def _from_table(text: str) -> list[Student]:
    table = read_csv(text.encode(), "The roster")
    headings = list(map(_heading, table.rows[0]))

    def column(choices: tuple[str, ...]) -> str | None:
        return next((each for each in choices if each in headings), None)

    first, last, ids = column(_FIRST_NAMES), column(_LAST_NAMES), column(_IDS)
    # Beside `surname`, a `name` is the first name, and beside `first name` it is the last.
    names = [each or column(_NAMES) for each in (first, last)]
    if not any(names):
        raise InputError("The roster has no column with the heading `name`.")
    is_canvas, students = _CANVAS_MARKS.issubset(headings), []
    for line, cells in zip(table.lines[1:], table.rows[1:], strict=True):
        if len(headings) == 1:  # A typed list has no quotes around `Lee, Ann`.
            cells = [table.delimiter.join(cells).strip(_SEPARATORS)]
        elif "".join(cells[len(headings) :]).strip():
            raise InputError(f"The roster, line {line}: a cell has no heading above it.")
        row = dict(zip(headings, map(as_typed, cells), strict=False))
        number = re.sub(r"^(\d+)\.0$", r"\1", row.get(ids, "").strip()[:MAX_NAME]) if ids else ""
        if number or not is_canvas:  # Canvas's first rows hold each column's points and settings.
            name = " ".join(row.get(each, "") for each in dict.fromkeys(names) if each)
            students.append(Student(_name(name, line), number, "canvas" if is_canvas else ""))
    return students


def _name(cell: str, line: int) -> str:
    try:
        return checked_name(cell)
    except InputError as error:
        raise InputError(f"The roster, line {line}: {error}") from None
