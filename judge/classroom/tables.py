"""CSV files, as spreadsheets read and save them."""

import csv
import io
import os
import re
from collections.abc import Iterable, Sequence

from judge.errors import InputError
from judge.text import printable

MAX_BYTES = 256 << 20
_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20].|[\t\r]", re.DOTALL)
_NEGATIVE = re.compile(r"-\d+(?:\.\d+)?")
# Where Excel splits on semicolons, the rest of a cell would start another.
_SPLIT_FORMULA = re.compile(r";(?=\s*[=+\-@])")


def as_text(value: object) -> str:
    """A leading apostrophe tells a spreadsheet that a cell is no formula."""
    cell = "" if value is None else str(value)
    if not cell or cell.isalnum():
        return cell
    cell = _SPLIT_FORMULA.sub(";'", printable(cell))
    return f"'{cell}" if _FORMULA.match(cell) and not _NEGATIVE.fullmatch(cell) else cell


def as_typed(cell: str) -> str:
    """Undo `as_text`."""
    if "'" not in cell:
        return cell
    cell = re.sub(r";'(?=\s*[=+\-@])", ";", cell)
    return cell[1:] if cell[:1] == "'" and _FORMULA.match(cell[1:]) else cell


def verbatim_csv(rows: Iterable[Sequence[str]], delimiter: str = ",") -> bytes:
    """The BOM tells Excel that it is UTF-8."""
    with io.TextIOWrapper(content := io.BytesIO(), "utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows(rows)
        file.flush()
        return content.getvalue()


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    return verbatim_csv([as_text(cell) for cell in row] for row in rows)


def read_within_limit(path: str) -> bytes:
    if os.path.getsize(path) > MAX_BYTES:
        raise InputError(f"{path} is larger than {MAX_BYTES >> 20} MB.")
    with open(path, "rb") as file:
        return file.read()


def read_csv(content: bytes, path: str) -> tuple[list[list[str]], str]:
    """Return the rows that are not blank, and the delimiter."""
    csv.field_size_limit(MAX_BYTES)  # A worksheet holds students' online text, with its pictures.
    try:
        lines = list(io.TextIOWrapper(io.BytesIO(content), "utf-8-sig", newline=""))
        delimiter = max(",;\t", key=next(filter(str.strip, lines), "").count)
        rows = csv.reader(lines, delimiter=delimiter)
        return [row for row in rows if "".join(row).strip()], delimiter
    except (UnicodeError, csv.Error):
        raise InputError(f'{path} is not a CSV file in UTF-8. Save it as "CSV UTF-8".') from None


def read_records(content: bytes, path: str) -> tuple[list[str], list[dict[str, str]], str]:
    """Return the header, each row by its columns' names, and the delimiter."""
    rows, delimiter = read_csv(content, path)
    header = [name.strip() for name in rows[0]] if rows else []
    for number, row in enumerate(rows[1:], 2):
        named = dict(zip(header, row, strict=False))
        if sum(map(bool, map(str.strip, row))) > sum(bool(named[n].strip()) for n in named if n):
            raise InputError(f"{path}, row {number}: a cell has no heading of its own above it.")
    records = [dict(zip(header, row + [""] * len(header), strict=False)) for row in rows[1:]]
    return header, records, delimiter
