"""A whole value as text, with a line for each row, and marks where it differs from another."""

from typing import Any

from judge.core.comparison import Tolerance
from judge.core.nested import SEQUENCES, leaves
from judge.core.result import Shown
from judge.guest.kinds import Table
from judge.report.display import ALONE, Writer, brief

MAX_LEAVES = 20_000
_FEW_LEAVES, _MAX_INDENT, _MAX_WIDTH = 3, 80, 24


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


class _Layout(Writer):
    window, room = MAX_LEAVES, 3 * MAX_LEAVES  # Lists count too, as empty ones have no leaves.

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
        names = {name: "" if table.is_series else brief(name) for name in table.columns}
        widths = {n: 2 + max(len(names[n]), self._widest(table.columns[n])) for n in names}
        labels, new_line = list(map(brief, table.labels)), self._new_line(self._column)
        margin = max(map(len, labels), default=0)
        heading = " " * margin + "".join(names[name].rjust(widths[name]) for name in names)
        self._add("Series" if table.is_series else heading)
        for at, label in enumerate(labels):
            self._add(new_line + label.ljust(margin))
            for name, column in table.columns.items():
                self._width = widths[name]
                self._write(column[at], other.columns[name][at] if path else ALONE)
        self._width = 0

    def _write_leaf(self, text: str, other: str | None) -> None:
        self._add(" " * (self._width - len(text)))
        super()._write_leaf(text, other)

    def _literal(self, value: Any) -> str:
        if type(value) is float and self._decimals is not None:
            value = shortened(value, self._decimals)
        return super()._literal(value)

    def _widest(self, cells: list[Any]) -> int:
        return min(max(map(len, map(self._literal, cells)), default=0), _MAX_INDENT)


def _is_row(value: Any) -> bool:
    is_list = type(value) in SEQUENCES and len(value) > 0
    return is_list and all(type(cell) in (int, float, bool) for cell in value)
