"""The numbers behind a picture of two arrays, which shows where they differ at a glance."""

from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Any

import numpy as np
from msgspec import Struct

from judge.core.comparison import Tolerance
from judge.core.nested import SEQUENCES, leaves, shape
from judge.guest.library_types import Table
from judge.report.display import brief

_LEAST_LINE, _LEAST_TABLE = 10, 4
_MAX_PICTURES, _MAX_PARTS, _MAX_DEPTH = 4, 50, 4
_MAX_POINTS, _MAX_SIDE = 500, 96


class Grid(Struct):
    """A table of numbers, or one row of them. Each stands for a block of `step` entries.

    `places` has the position of each in the flattened array. The matrices of a batch lie one
    below another, and `breaks` are the rows at which a new one starts.
    """

    shape: tuple[int, ...]
    step: tuple[int, int]
    rows: list[list[float]]
    places: list[list[int]]
    breaks: list[int]


class Picture(Struct):
    """`wrong` has 1 where the two differ. It is None if they were not compared entry by entry."""

    place: str
    expected: Grid
    actual: Grid
    wrong: list[list[int]] | None = None
    count: int = 0


def pictures(expected: Any, actual: Any, tolerance: Tolerance | None) -> list[Picture]:
    return list(islice(_walk(expected, actual, tolerance, ()), _MAX_PICTURES))


def _walk(
    expected: Any, actual: Any, tolerance: Tolerance | None, path: tuple[Any, ...]
) -> Iterator[Picture]:
    wanted = _array(expected)
    if wanted is not None and (got := _array(actual)) is not None:
        place = "".join(f"[{brief(key)}]" for key in path)
        least = _LEAST_LINE if _is_line(wanted) else _LEAST_TABLE
        if wanted.size >= least and (picture := _picture(place, wanted, got, tolerance)):
            yield picture
    elif len(path) < _MAX_DEPTH:
        ours, theirs = _parts(expected), _parts(actual)
        for key in islice(filter(theirs.__contains__, ours), _MAX_PARTS):
            yield from _walk(ours[key], theirs[key], tolerance, (*path, key))


def _parts(value: Any) -> dict[Any, Any]:
    if type(value) in SEQUENCES:
        return dict(enumerate(value[:_MAX_PARTS]))
    return value.columns if type(value) is Table else value if type(value) is dict else {}


def _array(value: Any) -> Any:
    if type(value) not in SEQUENCES or not shape(value):
        return None
    kinds = set(map(type, leaves(value)))
    if not kinds or kinds - {int, float, bool}:
        return None
    try:
        return np.array(value, dtype=float)
    except (OverflowError, ValueError):  # An integer beyond every float, or too many axes.
        return None


def _picture(place: str, wanted: Any, got: Any, tolerance: Tolerance | None) -> Picture | None:
    if tolerance is None or wanted.shape != got.shape:
        return Picture(place, _grid(wanted), _grid(got))
    with np.errstate(all="ignore"):
        wrong = ~np.isclose(got, wanted, tolerance.relative, tolerance.absolute, equal_nan=True)
        error = np.where(wrong, np.nan_to_num(np.abs(got - wanted), nan=np.inf), 0)
    if not wrong.any():
        return None
    flags = [list(map(int, row)) for row in _grid(wrong, error).rows]
    return Picture(place, _grid(wanted, error), _grid(got, error), flags, int(wrong.sum()))


def _is_line(array: Any) -> bool:
    return bool(array.size == max(array.shape))


def _grid(array: Any, error: Any = None) -> Grid:
    """Show each block by its worst entry, so that no difference is lost in the thinning."""
    is_line = _is_line(array)
    table = array.reshape(1, -1) if is_line else array.reshape(-1, array.shape[-1])
    errors = np.zeros(table.shape) if error is None else error.reshape(table.shape)
    down, across = (-(-side // (_MAX_POINTS if is_line else _MAX_SIDE)) for side in table.shape)
    # No block spans two matrices, unless there are too many to tell apart.
    height = 1 if is_line else array.shape[-2]
    height = height if height > 1 and len(table) // height <= _MAX_SIDE // 3 else len(table)
    tops = [first + top for first in range(0, len(table), height) for top in range(0, height, down)]

    def worst(top: int, bottom: int, left: int) -> int:
        block = errors[top:bottom, left : left + across]
        row, column = divmod(int(block.argmax()), block.shape[1])
        return int((top + row) * table.shape[1] + left + column)

    lefts = range(0, table.shape[1], across)
    places = [[worst(*span, left) for left in lefts] for span in pairwise([*tops, len(table)])]
    breaks = [at for at, top in enumerate(tops) if at and top % height == 0]
    rows = table.ravel()[places].astype(float).tolist()
    return Grid(array.shape, (down, across), rows, places, breaks)
