"""The one rule by which a value matches an expected one."""

import math
from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct

from judge.core.nested import SEQUENCES
from judge.guest.library_types import Table

NOISE = 1e-9
_LARGEST_EXACT_FLOAT = 2**53


class Tolerance(Struct, frozen=True):
    absolute: float
    relative: float = 1e-12

    @classmethod
    def of(cls, decimals: int) -> "Tolerance":
        """Half a unit of the last decimal, so that a right answer passes rounded or not."""
        return cls(0.5 / 10**decimals + NOISE)


class Difference(Struct, frozen=True):
    """The first place where two values part, and what each holds there.

    In a table, `path` has a column's label and then a row's position.
    """

    kind: Literal["value", "type", "shape", "keys", "columns", "index", "dtype"]
    expected: Any
    actual: Any
    path: tuple[Any, ...] = ()


def difference(expected: Any, actual: Any, tolerance: Tolerance) -> Difference | None:
    """Return None if `actual` matches. Both are plain data, as the codec gives it."""
    kind, given = type(expected), type(actual)
    if kind in SEQUENCES:
        if given not in SEQUENCES:
            return Difference("shape" if given in (int, float, bool) else "type", expected, actual)
        if len(expected) != len(actual):
            return Difference("shape", expected, actual)
        return _first(enumerate(expected), actual, tolerance)
    if kind is dict and given is dict:
        if expected.keys() != actual.keys():
            return Difference("keys", expected, actual)
        return _first(iter(expected.items()), actual, tolerance)
    if kind is Table and given is Table:
        return _between_tables(expected, actual, tolerance)
    if (kind is int and given is bool) or (kind in (int, float) and given in (int, float, complex)):
        matches = _close(expected, actual, tolerance)
    elif kind is given:
        matches = expected == actual
    else:
        is_nested = given in SEQUENCES and kind in (int, float, bool)
        return Difference("shape" if is_nested else "type", expected, actual)
    return None if matches else Difference("value", expected, actual)


def _between_tables(expected: Table, actual: Table, tolerance: Tolerance) -> Difference | None:
    if expected.is_series != actual.is_series:
        return Difference("type", expected, actual)
    if expected.columns.keys() != actual.columns.keys():
        return Difference("columns", expected, actual)
    if difference(expected.labels, actual.labels, tolerance):
        return Difference("index", expected, actual)
    return _first(iter(expected.columns.items()), actual.columns, tolerance)


def _first(
    items: Iterator[tuple[Any, Any]], actual: Any, tolerance: Tolerance
) -> Difference | None:
    bound = tolerance.absolute
    for key, wanted in items:
        got = actual[key]
        kind = type(wanted)
        # The two common matches, without the cost of a call.
        if kind is type(got) and (
            abs(got - wanted) <= bound if kind is float else kind is int and got == wanted
        ):
            continue
        if found := difference(wanted, got, tolerance):
            return Difference(found.kind, found.expected, found.actual, (key, *found.path))
    return None


def _close(expected: float, actual: complex, tolerance: Tolerance) -> bool:
    if expected == actual:
        return True
    if isinstance(expected, int):
        if isinstance(actual, int) or abs(expected) > _LARGEST_EXACT_FLOAT:
            return False
    elif not math.isfinite(expected):
        return expected != expected and actual != actual
    try:
        return abs(actual - expected) <= tolerance.absolute + tolerance.relative * abs(expected)
    except OverflowError:  # An integer beyond every float.
        return False
