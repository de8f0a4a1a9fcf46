"""Say how a wrong answer differs, and what that usually means."""

import math
import struct
from collections.abc import Callable
from operator import eq
from typing import Any

from judge.core.comparison import Difference, Tolerance, difference
from judge.core.nested import SEQUENCES, holds_table, leaves, shape
from judge.guest.library_types import LIBRARY_TYPES, Table
from judge.report.display import brief, is_from_sql
from judge.text import counted

_KINDS = {list: "a list", tuple: "a tuple", dict: "a dict", str: "a string", bool: "a bool"}
_KINDS |= {int: "a number", float: "a number", set: "a set", type(None): "None"}
_DIVERGED = 1e6
_UNITS_OF_A_NEAR_MISS = 10
_FLOAT32_LARGEST = 3e38


def describe(found: Difference, expected: Any, actual: Any) -> str:
    """State the difference, with its values."""
    place, wanted, got = _place(expected, found.path), found.expected, found.actual
    if found.kind == "columns":
        table = "result" if is_from_sql(got) else "DataFrame"
        if missing := [label for label in wanted.columns if label not in got.columns]:
            return f"The {table}{place} lacks the columns {brief(missing)}."
        extra = [label for label in got.columns if label not in wanted.columns]
        return f"The {table}{place} has the extra columns {brief(extra)}."
    if found.kind == "index":
        if (height := len(wanted.labels)) != len(got.labels):
            return f"Expected {counted(height, 'row')}{place}, got {len(got.labels):,}."
        return f"Expected the index {brief(wanted.labels)}{place}, got {brief(got.labels)}."
    if found.kind == "shape":
        if count := miscount(found, expected, actual):
            return f"{count.capitalize()}{place}: expected {len(wanted):,}, got {len(got):,}."
        depth, wanted, got = _whole_arrays(found, expected, actual)
        place = _place(expected, found.path[:depth])
        return f"Expected {_extent(wanted)}{place}, got {_extent(got)}."
    if found.kind == "type" and " in " in place and None in (wanted, got):
        wanted, got = ("a missing value" if each is None else brief(each) for each in (wanted, got))
        return f"Expected {wanted}{place}, got {got}."
    if found.kind == "type":
        return f"Expected {_kind(wanted)}{place}, got {_kind(got)}."
    if found.kind == "keys":
        if missing := [key for key in wanted if key not in got]:
            return f"The dict{place} lacks the keys {brief(missing)}."
        return f"The dict{place} has the extra keys {brief([k for k in got if k not in wanted])}."
    return f"Expected {brief(wanted)}{place}, got {brief(got)}."


def _whole_arrays(found: Difference, expected: Any, actual: Any) -> tuple[int, Any, Any]:
    """Return the outermost arrays on the way to a difference of shape, and how deep they lie."""
    for depth, key in enumerate(found.path):
        if None not in (shapes := (shape(expected), shape(actual))) and shapes[0] != shapes[1]:
            return depth, expected, actual
        expected, actual = (getattr(each, "columns", each)[key] for each in (expected, actual))
    return len(found.path), found.expected, found.actual


def miscount(found: Difference, expected: Any, actual: Any) -> str:
    """Say whether a flat list is only too short or too long, in words that hold no value."""
    _, wanted, got = _whole_arrays(found, expected, actual)
    if any(len(shape(each) or ()) != 1 for each in (wanted, got)):
        return ""
    return f"too {'few' if len(got) < len(wanted) else 'many'} items"


def describe_words(expected: list[Any], actual: list[Any], found: Difference) -> str:
    if found.path:
        place = f"as word {found.path[0] + 1:,}"
        return f"Expected {brief(found.expected)} {place}, got {brief(found.actual)}."
    return f"Expected {counted(len(expected), 'word')}, but it printed {len(actual):,}."


def _place(value: Any, path: tuple[Any, ...]) -> str:
    for depth, key in enumerate(path):
        if type(value) is Table:
            column = [] if value.is_series else [f"column {brief(key)}"]
            row = [f"row {brief(value.labels[at])}" for at in path[depth + 1 : depth + 2]]
            return f"{_subscripts(path[:depth])} in {', '.join(column + row)}"
        value = value[key]
    return _subscripts(path)


def _subscripts(path: tuple[Any, ...]) -> str:
    return " at " + "".join(f"[{brief(key)}]" for key in path) if path else ""


def _kind(value: Any) -> str:
    if type(value) is Table:
        return f"a {LIBRARY_TYPES[value.kind].type_name}"
    return _KINDS.get(type(value)) or brief(value)


def _extent(value: Any) -> str:
    if (lengths := shape(value)) is not None:
        return f"shape {lengths}"
    return f"{len(value)} rows of unequal shape"


def likely_cause(found: Difference, *, is_float32: bool = False) -> str:
    """Choose a prewritten sentence. None holds a value, so it is safe for a hidden case."""
    wanted, got = found.expected, found.actual
    if got is None and not found.path:
        return "It returned None. If that is not meant, return the answer: printing does not count."
    if found.kind != "value" or not (_is_real(wanted) and type(got) is float):
        return ""
    if not math.isfinite(got):
        return "NaN or infinity usually comes from divergence, an overflow, log(0) or 0/0."
    if abs(got) > _DIVERGED * max(1, abs(wanted)):
        return "A value this large suggests divergence: check the sign and size of each step."
    error = abs(got - wanted) / max(abs(wanted), abs(got))
    if error < 1e-12:  # Far less than float32 makes.
        is_large = type(wanted) is int and abs(wanted) > 2**53
        return "A float cannot hold so large an integer. Use int, and `//`." if is_large else ""
    if not is_float32 and (error < 5e-7 or (error < 1e-3 and _is_float32(got))):
        return "The error is of the size that float32 makes. If you use it, use float64."
    return ""


def _is_real(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) < 1e300


def _is_float32(number: float) -> bool:
    if abs(number) > _FLOAT32_LARGEST or round(number, 6) == number:
        return False
    return bool(struct.unpack("f", struct.pack("f", number))[0] == number)


def pattern(pairs: list[tuple[Any, Any]], decimals: int) -> str:
    """Name what all these (expected, actual) pairs have in common, if anything."""
    tolerance = Tolerance.of(decimals)

    def agree(wanted: Any, got: Any) -> bool:
        return difference(wanted, got, tolerance) is None

    wanted = [leaf for expected, _ in pairs for leaf in leaves(expected)]
    got = [leaf for _, actual in pairs for leaf in leaves(actual)]
    if not wanted or len(wanted) != len(got) or holds_table(pairs):
        return ""
    if all(e is not None and agree(e, _transposed(a)) for e, a in pairs):
        return "The answer is transposed: its rows and columns are swapped."
    if agree(wanted, got):
        extra = all(len(shape(a) or ()) > len(shape(e) or ()) for e, a in pairs)
        tail = "there is an extra dimension" if extra else "they are not arranged as asked"
        return f"The values are right, but {tail}."
    if {*map(type, wanted), *map(type, got)} - {int, float} or not all(
        abs(x) < 1e300 for x in wanted + got
    ):
        return ""
    are_labels = float not in map(type, wanted)  # Wrong labels often sort alike by chance.
    may_be_shuffled = not are_labels and agree(max(wanted), max(got))
    if may_be_shuffled and all(agree(sorted(leaves(e)), sorted(leaves(a))) for e, a in pairs):
        return "The values are right, but in the wrong order: are some swapped?"

    def each(test: Callable[[float, float], bool]) -> bool:
        return all(map(test, wanted, got))

    if each(lambda e, a: agree(e, -a)):
        return "The sign is flipped: each value is the negative of the expected one."
    if not are_labels and any(got) and each(lambda e, a: a == math.trunc(e)):
        return "The fractions are cut off: look for an array of integers, `int` or `//`."
    for digits in range(1, decimals):
        if any(got) and all(map(eq, (round(number, digits) for number in wanted), got)):
            return f"The answer is rounded too early or too far: keep {decimals} decimals."
    if factor := _factor(wanted, got, tolerance):
        return f"Each value is {factor:.4g} times the expected one: look for a constant factor."
    if not are_labels and each(lambda e, a: abs(a - e) <= _UNITS_OF_A_NEAR_MISS / 10**decimals):
        return "It is very close. Rounding too early, or one step too few or too many, can do that."
    return ""


def _transposed(value: Any) -> Any:
    is_matrix = type(value) in SEQUENCES and len(shape(value) or ()) == 2
    return list(zip(*value, strict=True)) if is_matrix else None


def _factor(wanted: list[float], got: list[float], tolerance: Tolerance) -> float | None:
    """Any two numbers have a ratio, so two different, sizeable values must share it."""
    largest, floor = max(wanted, key=abs), 100 * tolerance.absolute
    if not any(floor < abs(number) < abs(largest) for number in wanted):
        return None
    factor = got[wanted.index(largest)] / largest
    slack = 2 * (1 + abs(factor)) * tolerance.absolute
    fits = all(abs(a - factor * e) <= slack for e, a in zip(wanted, got, strict=True))
    return factor if fits and abs(factor - 1) > 0.02 and abs(factor) > 1e-3 else None
