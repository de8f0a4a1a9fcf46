"""Bring an answer into the form in which it is compared."""

import math
import re
from itertools import chain, repeat
from typing import Any

from judge.core.nested import SEQUENCES
from judge.guest.library_types import Table

_UNKNOWN = object()
# Leading zeros carry meaning, as in bits or a time of day, so such a word is text.
_UNPADDED = r"(?![-+]?0[0-9])"
# Reading a longer integer takes quadratic time, so it is compared as a word.
_INTEGER = re.compile(_UNPADDED + r"[-+]?[0-9]{1,600}")
_FLOAT = re.compile(
    _UNPADDED
    + r"[-+]?(?:(?:[0-9]+\.[0-9]*|\.[0-9]+|[0-9]+(?=e))(?:e[-+]?[0-9]+)?|nan|inf(?:inity)?)",
    re.I,
)


def words(text: str) -> list[Any]:
    """Split what a program printed, and read its numbers."""
    return [
        int(word) if _INTEGER.fullmatch(word) else float(word) if _FLOAT.fullmatch(word) else word
        for word in text.split()
    ]


def conformed(actual: Any, expected: Any, missing: Any = None) -> Any:
    """Drop a table's labels where the expected value is written without them.

    `missing` stands for None, unless None is expected: within a table, that is NaN.
    """
    if type(expected) is Table:
        if expected.is_series and expected.rows is None and type(actual) in SEQUENCES:
            return Table.series([None if item != item else item for item in actual])
        return actual
    if type(actual) is Table:
        actual, missing = _unlabelled(actual, expected), math.nan
    if type(actual) in SEQUENCES:
        wanted = chain(expected if type(expected) in SEQUENCES else (), repeat(_UNKNOWN))
        return type(actual)(map(conformed, actual, wanted, repeat(missing)))
    if type(actual) is dict:
        known = expected if type(expected) is dict else {}
        return {k: conformed(item, known.get(k, _UNKNOWN), missing) for k, item in actual.items()}
    return missing if actual is None and expected is not None else actual


def _unlabelled(table: Table, expected: Any) -> Any:
    columns = table.columns
    if table.is_series:
        is_keyed = type(expected) is dict and _can_be_keys(table.labels)
        return dict(zip(table.labels, columns[0], strict=True)) if is_keyed else columns[0]
    if type(expected) is dict:
        return {label: Table.series(values, table.rows) for label, values in columns.items()}
    rows = zip(*columns.values(), strict=True)
    if type(expected) in SEQUENCES and expected and type(expected[0]) is dict:
        return [dict(zip(columns, row, strict=True)) for row in rows]
    return list(map(list, rows))


def _can_be_keys(labels: list[Any]) -> bool:
    try:
        return (
            len(set(map(hash, labels))) + 1 >= len(labels) == len(set(labels))
        )  # -1 hashes as -2.
    except TypeError:
        return False
