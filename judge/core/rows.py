"""Compare two tables as collections of rows, where their order or their index does not count."""

from typing import Any

from judge.core.comparison import Tolerance, difference
from judge.guest.library_types import Table

Row = tuple[Any, ...]
_MOST_PAIRS = 40_000  # Beyond these, a wrong answer's rows are not lined up for the reader.


def rows_of(table: Table, names: Any = None) -> list[Row]:
    return list(zip(*(table.columns[name] for name in names or table.columns), strict=True))


def picked(table: Table, order: list[int]) -> Table:
    columns = {name: [cells[at] for at in order] for name, cells in table.columns.items()}
    return table._replace(columns=columns, rows=None)


def sorted_rows(table: Table, decimals: int) -> Table:
    """Give tables that have the same rows the same order, but for floats that round apart."""
    return picked(table, _order(rows_of(table, sorted(table.columns, key=str)), decimals))


def _order(rows: list[Row], decimals: int) -> list[int]:
    def key(cell: Any) -> tuple[int, Any]:
        if type(cell) in (int, float, bool):
            return 0, round(cell, decimals)
        return (1, cell) if type(cell) is str else (2, 0)

    def keys(at: int) -> tuple[list[Any], list[Any]]:
        """Floats that round alike go by their other digits, so that equal rows still meet."""
        numbers = [cell for cell in rows[at] if type(cell) in (int, float, bool)]
        return list(map(key, rows[at])), numbers

    return sorted(range(len(rows)), key=keys)


def lined_up(expected: Table, actual: Table, decimals: int) -> Table:
    """Reorder `actual` to match `expected`, if any order does, or else to come close to it."""
    heights = len(expected.labels), len(actual.labels)
    is_small = heights[0] * heights[1] <= _MOST_PAIRS
    if heights[0] != heights[1] and not is_small:
        return actual
    wanted, got = rows_of(expected), rows_of(actual, expected.columns)
    pairing = _Pairing(wanted, got, Tolerance.of(decimals))
    for one, other in zip(_order(wanted, decimals), _order(got, decimals), strict=False):
        if pairing.fits(one, other):
            pairing.owners[other] = one
    for one in sorted(set(range(len(wanted))) - set(pairing.owners.values())):
        if not (pairing.add(one) or is_small):
            break
    partners = {one: other for other, one in pairing.owners.items()}
    spare = [other for other in range(len(got)) if other not in pairing.owners]
    for one in range(len(wanted)):
        if one not in partners and spare:
            likeness = [pairing.likeness(one, other) for other in spare] if is_small else []
            partners[one] = spare.pop(likeness.index(max(likeness)) if likeness else -1)
    return picked(actual, [partners[one] for one in sorted(partners)] + spare)


def unpaired(rows: list[Row], others: list[Row], tolerance: Tolerance) -> list[int]:
    """Return the positions of the rows that the others lack, or none if there are too many."""
    if len(rows) * len(others) > _MOST_PAIRS:
        return []
    pairing = _Pairing(rows, others, tolerance)
    return [one for one in range(len(rows)) if not pairing.add(one)]


class _Pairing:
    """Closeness is not transitive, so a row may have to give up its partner for another."""

    def __init__(self, wanted: list[Row], got: list[Row], tolerance: Tolerance) -> None:
        self._wanted, self._got, self._tolerance = wanted, got, tolerance
        self.owners: dict[int, int] = {}  # For a row that was got, the wanted one that has it.

    def fits(self, one: int, other: int) -> bool:
        return difference(self._wanted[one], self._got[other], self._tolerance) is None

    def likeness(self, one: int, other: int) -> list[bool]:
        """The first columns weigh most, as they are usually the keys."""
        cells = zip(self._wanted[one], self._got[other], strict=True)
        return [difference(*pair, self._tolerance) is None for pair in cells]

    def add(self, new: int) -> bool:
        """Find this row a partner, by an augmenting path."""
        queue, reached_by, held = [new], dict[int, int](), dict[int, int]()
        for one in queue:
            for other in range(len(self._got)):
                if other in reached_by or not self.fits(one, other):
                    continue
                reached_by[other] = one
                if other not in self.owners:
                    step: int | None = other
                    while step is not None:
                        self.owners[step] = reached_by[step]
                        step = held.get(reached_by[step])
                    return True
                held[self.owners[other]] = other
                queue.append(self.owners[other])
        return False
