"""A value as text with a line for each row or part, and marks where it differs from another."""

from typing import Any

from judge.core.columns import lost_type
from judge.core.comparison import Tolerance, difference
from judge.core.nested import SEQUENCES, holds_table, leaves
from judge.core.result import Shown
from judge.core.rows import rows_of, unpaired
from judge.guest.library_types import INDEX, Table
from judge.report.display import ALONE, Writer, brief, is_from_sql
from judge.text import counted, printable

MAX_LEAVES = 20_000
_FEW_LEAVES, _MAX_INDENT, _MAX_WIDTH, _MAX_CELL = 3, 80, 24, 200
_TIMES = ("date", "datetime", "utc datetime", "timedelta")


def shortened(number: float, decimals: int) -> float:
    """Two digits beyond those compared are enough to tell any two unequal answers apart."""
    return round(number, decimals + 2) + 0.0


def whole(
    value: Any,
    other: Any = ALONE,
    *,
    decimals: int | None = None,
    is_expected: bool = False,
    lead: str = "",
) -> Shown | None:
    """Return None for a value that is too large. Without `decimals`, floats keep every digit."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if len(leaves(value)) > MAX_LEAVES:
        return None
    return _Layout(decimals, is_expected).shown(value, other, lead)


def compact(value: Any, other: Any = ALONE, *, decimals: int, is_expected: bool) -> Shown:
    """Fit a terminal: a table is a small grid, and each part of a dict has one line."""
    return _Compact(decimals, is_expected).shown(value, other)


class _Layout(Writer):
    window, room = MAX_LEAVES, 3 * MAX_LEAVES  # Lists count too, as empty ones have no leaves.
    rows = columns = MAX_LEAVES

    def __init__(self, decimals: int | None, is_expected: bool) -> None:
        super().__init__(Tolerance.of(decimals or 0), is_expected)
        self._decimals, self._width = decimals, 0  # Each leaf is padded to the width.

    def _new_line(self, indent: int) -> str:
        return "\n" + " " * min(indent, _MAX_INDENT)

    def _write_items(
        self, value: Any, other: Any, path: tuple[Any, ...], comma: str = ", "
    ) -> None:
        is_dict, outer_width = type(value) is dict, self._width
        items = value.values() if is_dict else value
        is_nested = any(type(item) in (*SEQUENCES, dict, Table) for item in items)
        if is_nested and (is_dict or len(leaves(value)) > _FEW_LEAVES):
            comma = "," + self._new_line(self._column + 1)
            if not is_dict and all(map(_is_row, items)):
                self._width = min(self._widest(leaves(value)), _MAX_WIDTH)
        super()._write_items(value, other, path, comma)
        self._width = outer_width

    def _write_table(self, table: Table, other: Any, path: tuple[Any, ...]) -> None:
        keys, index = list(table.columns), table.labels
        is_alike = type(other) is Table and other.columns.keys() == table.columns.keys()
        odd = self._odd_rows(table, other) if is_alike and not path else []
        across = _around(keys.index(path[0]) if path else 0, self.columns)
        down = _around(path[1] if path else min(odd, default=0), self.rows)
        names = {
            name: "" if table.is_series else _heading(name)[:_MAX_CELL] for name in keys[across]
        }
        cells = {name: self._cells(table, name, table.columns[name][down]) for name in names}
        widths = {name: 2 + max(map(len, [names[name], *cells[name]])) for name in names}
        labels, new_line = self._cells(table, INDEX, index[down]), self._new_line(self._column)
        margin = max(map(len, labels), default=0)
        self._add("Series" if table.is_series else " " * margin)
        for name in () if table.is_series else names:
            is_odd = type(other) is Table and (
                name not in other.columns or _loses_type(table, other, name)
            )
            self._write_cell(names[name], widths[name], is_odd)
        others = other.labels if is_alike and len(other.labels) == len(index) else index
        for at, label in enumerate(labels, down.start):
            self._add(new_line)
            self._write_cell(label, len(label), self._differs(index[at], others[at]))
            self._add(" " * (margin - len(label)))
            for name in names:
                is_odd = at in odd or (
                    bool(path) and self._differs(table.columns[name][at], other.columns[name][at])
                )
                self._write_cell(cells[name][at - down.start], widths[name], is_odd)
        if not index:
            self._add(f"{new_line}  (no rows)")
        if len(labels) < len(index) or len(names) < len(keys):
            size = f"{counted(len(index), 'row')} and {counted(len(keys), 'column')}"
            self._add(f"{new_line}... ({size} in all)")

    def _odd_rows(self, table: Table, other: Table) -> list[int]:
        """Where the rows cannot be held side by side, those that the other lacks are marked."""
        return unpaired(rows_of(table), rows_of(other, table.columns), self._tolerance)

    def _differs(self, cell: Any, other: Any) -> bool:
        pair = (cell, other) if self._is_expected else (other, cell)
        return difference(*pair, self._tolerance) is not None

    def _cells(self, table: Table, name: Any, cells: list[Any]) -> list[str]:
        """Times have no quotes, which tells them from text."""
        kind = (table.types or table.dtypes or {}).get(name)
        is_time = kind in _TIMES
        missing = "NaT" if is_time else "NaN" if kind == "float" else "None"
        missing = "NULL" if is_from_sql(table) else missing
        if is_time and kind != "timedelta":
            cells = _to_one_precision(cells)

        def text(cell: Any) -> str:
            if is_time and type(cell) is str:
                return printable(cell.replace("T", " "))
            return missing if cell is None else self._literal(cell) or brief(cell)

        return [
            each if len(each) <= _MAX_CELL else each[:_MAX_CELL] + "..."
            for each in map(text, cells)
        ]

    def _write_cell(self, text: str, width: int, is_marked: bool) -> None:
        self._add(" " * (width - len(text)))
        if is_marked:
            self._marks.append((self._text.tell(), self._text.tell() + len(text)))
        self._add(text)

    def _write_leaf(self, text: str, other: str | None) -> None:
        self._add(" " * (self._width - len(text)))
        super()._write_leaf(text, other)

    def _literal(self, value: Any) -> str:
        if type(value) is float and self._decimals is not None:
            value = shortened(value, self._decimals)
        return super()._literal(value)

    def _widest(self, cells: list[Any]) -> int:
        return min(max(map(len, map(self._literal, cells)), default=0), _MAX_INDENT)


class _Compact(_Layout):
    window, room, rows, columns = Writer.window, 2 * Writer.room, 12, 8

    def _write_items(
        self, value: Any, other: Any, path: tuple[Any, ...], comma: str = ", "
    ) -> None:
        if (type(value) is dict and not self._column) or holds_table(value):
            comma = "," + self._new_line(self._column + 1)
        Writer._write_items(self, value, other, path, comma)


def _to_one_precision(moments: list[Any]) -> list[Any]:
    """Write midnight in full beside other times, and seconds if any of them has some."""
    if not any(type(each) is str and "T" in each for each in moments):
        return moments
    full = [f"{m}T00:00:00" if type(m) is str and "T" not in m else m for m in moments]
    if all(each[16:] == ":00" for each in full if type(each) is str):
        return [each.removesuffix(":00") if type(each) is str else each for each in full]
    return full


def _loses_type(answer: Table, expected: Table, name: Any) -> bool:
    declared = (expected.types or {}).get(name)
    return bool(declared and not is_from_sql(expected) and lost_type({name: declared}, answer))


def _heading(name: Any) -> str:
    return printable(name) if type(name) is str and name.isidentifier() else brief(name)


def _around(focus: int, most: int) -> slice:
    first = 0 if focus < most else focus - most // 2
    return slice(first, first + most)


def _is_row(value: Any) -> bool:
    is_list = type(value) in SEQUENCES and len(value) > 0
    return is_list and all(type(cell) in (int, float, bool) for cell in value)
