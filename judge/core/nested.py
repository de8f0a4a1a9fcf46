"""Walk plain values: lists, tuples, dicts and tables, however they nest."""

from collections.abc import Callable
from itertools import chain
from typing import Any

from judge.guest.library_types import Table

SEQUENCES = (list, tuple)


def leaves(value: Any) -> list[Any]:
    """Flatten lists, tuples and dicts. Equal dicts give the same order."""
    if type(value) is Table:
        value = value.columns
    if type(value) is dict:
        value = [value[key] for key in sorted(value, key=_key_order)]
    if type(value) not in SEQUENCES:
        return [value]
    if not {list, tuple, dict, Table} & set(map(type, value)):
        return list(value)
    return [leaf for item in value for leaf in leaves(item)]


def mapped(change: Callable[[Any], Any], value: Any) -> Any:
    """Copy a value with each of its leaves changed."""
    if type(value) in SEQUENCES:
        return [mapped(change, item) for item in value]
    if type(value) is dict:
        return {key: mapped(change, item) for key, item in value.items()}
    if type(value) is Table:
        return value._replace(columns=mapped(change, value.columns))
    return change(value)


def _key_order(key: Any) -> tuple[str, int]:
    return (key, 0) if type(key) is str else ("", hash(key))


def shape(value: Any) -> tuple[int, ...] | None:
    """Return the shape that NumPy would give, or None if the rows differ."""
    lengths, level = [], [value]
    while level and type(level[0]) in SEQUENCES:
        if set(map(type, level)) - set(SEQUENCES) or len(set(map(len, level))) > 1:
            return None
        lengths.append(len(level[0]))
        level = list(chain.from_iterable(level))
    return None if set(SEQUENCES) & set(map(type, level)) else tuple(lengths)


def holds_table(value: Any) -> bool:
    level = [value]
    while {list, tuple, dict, Table} & (kinds := set(map(type, level))):
        if Table in kinds:
            return True
        nested = (item for item in level if type(item) in (list, tuple, dict))
        level = [*chain.from_iterable(i.values() if type(i) is dict else i for i in nested)]
    return False
