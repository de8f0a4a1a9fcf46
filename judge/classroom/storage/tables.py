"""CSV files, as spreadsheets read and save them."""

import csv
import io
import os
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from judge.errors import InputError
from judge.text import printable

MAX_BYTES = 256 << 20
_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20].|[\t\r]", re.DOTALL)
_NEGATIVE = re.compile(r"-\d+(?:\.\d+)?")
# Where Excel splits on semicolons, the rest of a cell would start another.
_SPLIT_FORMULA = re.compile(r";(?=\s*[=+\-@])")
_NUMBER = re.compile(r"[+-]?(?:\d{1,20}(?:[.,]\d*)?|[.,]\d+)")
_DECLARATION = re.compile(r'(?i)\s*"?sep=([,;\t|])"?[,;\s]*')
UNCLOSED = 'a quote (") opens a cell and is not closed, so the cell takes in the rows below.'
Row = dict[str, str]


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


def verbatim_csv(
    rows: Iterable[Sequence[str]], delimiter: str = ",", *, declare: bool = False
) -> bytes:
    """The BOM tells Excel that it is UTF-8."""
    with io.TextIOWrapper(content := io.BytesIO(), "utf-8-sig", newline="") as file:
        file.write(f"sep={delimiter}\r\n" if declare else "")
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


class Table(NamedTuple):
    """`rows` leaves out blank ones, and `lines` has the line on which each starts.

    `is_declared` says that a first line such as `sep=;` named the delimiter, for Excel.
    """

    rows: list[list[str]]
    lines: list[int]
    delimiter: str
    is_declared: bool


def read_csv(content: bytes, path: str) -> Table:
    csv.field_size_limit(MAX_BYTES)  # A worksheet holds students' online text, with its pictures.
    try:
        lines = [*io.TextIOWrapper(io.BytesIO(content + b"\n"), "utf-8-sig", newline="")]
    except UnicodeError:
        raise InputError(f'{path} is not a CSV file in UTF-8. Save it as "CSV UTF-8".') from None
    if declared := _DECLARATION.fullmatch(lines[0].rstrip("\r\n")):
        lines[0], delimiter = "", declared[1]
    else:
        delimiter = max(",;\t", key=next(filter(str.strip, lines), "").count)
    table = Table([], [], delimiter, bool(declared))
    reader, done = csv.reader(lines, delimiter=delimiter), 0
    for row in reader:
        try:  # A stray quote does harm only where it runs past the end of its line.
            if any("\n" in cell or "\r" in cell for cell in row):
                next(csv.reader(lines[done : reader.line_num], delimiter=delimiter, strict=True))
        except csv.Error:
            raise InputError(f"{path}, line {done + 1}: {UNCLOSED}") from None
        if "".join(row).strip():
            table.rows.append(row)
            table.lines.append(done + 1)
        done = reader.line_num
    return table


def as_records(table: Table, path: str) -> tuple[list[str], list[Row]]:
    """Return the header, and each row by its columns' names."""
    header, body = [name.strip() for name in table.rows[0]] if table.rows else [], table.rows[1:]
    for line, row in zip(table.lines[1:], body, strict=True):
        named = dict(zip(header, row, strict=False))
        if sum(map(bool, map(str.strip, row))) > sum(bool(named[n].strip()) for n in named if n):
            raise InputError(f"{path}, line {line}: a cell has no heading of its own above it.")
    return header, [dict(zip(header, row + [""] * len(header), strict=False)) for row in body]


def number(cell: str) -> float | None:
    cell = as_typed(cell).strip().replace("\N{MINUS SIGN}", "-")
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


def is_same(one: str, other: str) -> bool:
    """Say whether two cells differ in no more than a spreadsheet changes as it saves."""
    if as_typed(one).split() == as_typed(other).split():
        return True
    first, second = number(one.replace("%", "")), number(other.replace("%", ""))
    if first is None or second is None or ("%" in one) != ("%" in other):
        return False
    return abs(first - second) < 1e-8
