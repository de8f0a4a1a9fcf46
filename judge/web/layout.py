"""A whole value as text, with a line for each row, and marks where it differs from another."""

from collections.abc import Iterator
from itertools import takewhile
from operator import eq
from typing import Any

from judge.core.comparison import Tolerance, difference
from judge.core.nested import SEQUENCES, leaves
from judge.core.result import Shown
from judge.guest.kinds import Table
from judge.report.display import brief

MAX_LEAVES = 20_000
ALONE: Any = object()
_FEW_LEAVES, _MAX_DEPTH, _MAX_WIDTH = 3, 8, 24
_Piece = tuple[str, bool]  # Text, and whether it is marked.


def shortened(number: float, decimals: int) -> float:
    """Two digits beyond those compared are enough to tell any two unequal answers apart."""
    return round(number, decimals + 2) + 0.0


class Layout:
    """Writes one value. Without `decimals`, floats keep all their digits."""

    def __init__(self, decimals: int | None = None, *, is_expected: bool = False) -> None:
        self._decimals, self._is_expected = decimals, is_expected
        self._room = 3 * MAX_LEAVES  # Lists count too, as empty ones have no leaves.

    def shown(self, value: Any, other: Any = ALONE, *, lead: str = "") -> Shown | None:
        """Return None for a value that is too large. `lead` starts the first line."""
        value = value.tolist() if hasattr(value, "tolist") else value
        if len(leaves(value)) > MAX_LEAVES:
            return None
        parts, marks, end = [lead], [], len(lead)
        for text, is_marked in self._pieces(value, other, len(lead), 0):
            if is_marked and text:
                marks.append((end, end + len(text)))
            parts.append(text)
            end += len(text)
        return Shown("".join(parts), tuple(marks))

    def _pieces(self, value: Any, other: Any, indent: int, depth: int) -> Iterator[_Piece]:
        self._room -= 1
        is_open = depth < _MAX_DEPTH and self._room > 0
        if type(value) is Table and is_open:
            yield from self._table(value, other, indent)
        elif type(value) in (*SEQUENCES, dict) and value and is_open:
            yield from self._items(value, other, indent, depth)
        else:
            yield from self._leaf(value, other)

    def _items(self, value: Any, other: Any, indent: int, depth: int) -> Iterator[_Piece]:
        is_dict = type(value) is dict
        items = list(value.values() if is_dict else value)
        is_nested = any(type(item) in (*SEQUENCES, dict, Table) for item in items)
        is_tall = is_nested and (is_dict or len(leaves(value)) > _FEW_LEAVES)
        is_matrix = is_tall and not is_dict and all(map(_is_row, items))
        cells = (self._text(cell) for row in items for cell in row) if is_matrix else ()
        width = min(max(map(len, cells), default=0), _MAX_WIDTH)
        opening, closing = "{}" if is_dict else "[]" if type(value) is list else "()"
        yield opening, False
        for at, (key, item) in enumerate(value.items() if is_dict else enumerate(value)):
            if at:
                yield ",\n" + " " * (indent + 1) if is_tall else ", ", False
            name = f"{brief(key)}: " if is_dict else ""
            yield name, False
            twin = _twin(value, other, key)
            if is_matrix:
                yield from self._row(item, twin, width)
            else:
                yield from self._pieces(item, twin, indent + 1 + len(name), depth + 1)
            if self._room <= 0 and at + 1 < len(items):
                yield ", ...", False
                break
        yield f",{closing}" if type(value) is tuple and len(value) == 1 else closing, False

    def _row(self, row: Any, other: Any, width: int) -> Iterator[_Piece]:
        opening, closing = "[]" if type(row) is list else "()"
        for at, cell in enumerate(row):
            yield (", " if at else opening) + " " * (width - len(self._text(cell))), False
            yield from self._leaf(cell, _twin(row, other, at))
        yield closing, False

    def _table(self, table: Table, other: Any, indent: int) -> Iterator[_Piece]:
        theirs = other.columns if type(other) is Table else ALONE
        names = {name: "" if table.is_series else brief(name) for name in table.columns}
        labels = list(map(brief, table.labels))
        margin = max(map(len, labels), default=0)
        widths = {
            name: 2 + max(map(len, [names[name], *map(self._text, column)]))
            for name, column in table.columns.items()
        }
        heading = " " * margin + "".join(names[name].rjust(widths[name]) for name in names)
        yield "Series" if table.is_series else heading, False
        for at, label in enumerate(labels):
            yield "\n" + " " * indent + label.ljust(margin), False
            for name, column in table.columns.items():
                yield " " * (widths[name] - len(self._text(column[at]))), False
                twins = _twin(table.columns, theirs, name)
                yield from self._leaf(column[at], _twin(column, twins, at))

    def _leaf(self, value: Any, other: Any) -> Iterator[_Piece]:
        text = self._text(value)
        pair = (value, other) if self._is_expected else (other, value)
        differs = other is not ALONE and difference(*pair, Tolerance.of(self._decimals or 0))
        same = sum(takewhile(bool, map(eq, text, self._text(other)))) if differs else len(text)
        yield text[:same], False
        yield text[same:], True

    def _text(self, value: Any) -> str:
        if type(value) is float and self._decimals is not None:
            value = shortened(value, self._decimals)
        return brief(value)


def _is_row(value: Any) -> bool:
    is_list = type(value) in SEQUENCES and len(value) > (type(value) is tuple)
    return is_list and all(type(cell) in (int, float, bool) for cell in value)


def _twin(value: Any, other: Any, key: Any) -> Any:
    """Return what the other value holds at this key, if the two have the same form."""
    if type(value) is dict:
        return other.get(key, ALONE) if type(other) is dict else ALONE
    return other[key] if type(other) in SEQUENCES and len(other) == len(value) else ALONE
