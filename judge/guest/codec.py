"""Plain typed data as bytes. The decoder trusts nothing and never runs a sender's code."""

import struct
import sys
from collections import deque
from collections.abc import Iterator
from itertools import islice
from types import GeneratorType
from typing import Any

from .library_types import Table, built, reduced

MAX_BYTES = 64 << 20
MAX_NUMBERS = 8_000_000
MAX_DEPTH = 100
SIZE = struct.Struct("<I")
_ITEM_COST = 4  # An item outside a run of numbers takes several times the work and memory.
_EMPTY_ROW_COST = 400  # No bytes back these rows, so a short message could ask for millions.
_MAX_COLLISIONS = 1000
_INT, _FLOAT, _COMPLEX = struct.Struct("<q"), struct.Struct("<d"), struct.Struct("<dd")
_ARRAY_CODES = {
    "b1": "?",
    "f2": "e",
    "f4": "f",
    "f8": "d",
    "i1": "b",
    "i2": "h",
    "i4": "i",
    "i8": "q",
    "u1": "B",
    "u2": "H",
    "u4": "I",
    "u8": "Q",
}
_COLLECTIONS: dict[type, bytes] = {list: b"l", tuple: b"t", set: b"e", frozenset: b"z"}
_ITERABLES = {range, deque, GeneratorType, map, filter, zip, reversed, type(reversed([]))}
_ITERABLES |= {type({}.keys()), type({}.values()), type({}.items())}


class CodecError(ValueError):
    """A value is past the limits, or bytes are not a value."""


class TooLargeError(CodecError):
    """A value is sound, but past the limit on size."""


class Opaque:
    """Stands for an object that is not plain data. It equals nothing."""

    def __init__(self, name: str, truth: bool, items: list[Any] | None) -> None:
        self.name, self._truth, self._items = name, truth, items

    def __repr__(self) -> str:
        return f"<{self.name} object>"

    def __bool__(self) -> bool:
        return self._truth

    def __iter__(self) -> Iterator[Any]:
        if self._items is None:
            raise TypeError(f"{self.name!r} object is not iterable")
        return iter(self._items)


def encode(*values: object, opening: bytes = b"") -> bytes:
    """Return the plain value of each object, after `opening`. Subclasses lose their behaviour."""
    out = bytearray(opening)
    for value in values:
        _write(value, out, 0)
    _check_size(len(out))
    return bytes(out)


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise TooLargeError(f"it is larger than {MAX_BYTES >> 20} MB")


def _write_sized(tag: bytes, data: bytes, out: bytearray) -> None:
    _check_size(len(out) + len(data))
    out += tag + SIZE.pack(len(data))
    out += data


def _write(value: Any, out: bytearray, depth: int) -> None:
    kind = type(value)
    if kind is float:
        out += b"d" + _FLOAT.pack(value)
    elif kind is int:
        if value.bit_length() < 64:
            out += b"i" + _INT.pack(value)
        else:
            _write_sized(b"I", value.to_bytes(value.bit_length() // 8 + 1, signed=True), out)
    elif kind is str:
        _write_sized(b"s", value.encode("utf-8", "surrogatepass"), out)
    elif value is None:
        out += b"N"
    elif kind is bool:
        out += b"T" if value else b"F"
    elif depth >= MAX_DEPTH:
        raise CodecError(f"it contains itself or nests more than {MAX_DEPTH} deep")
    elif kind in _COLLECTIONS:
        _check_size(len(out) + len(value))
        if kind is not list or len(value) < 3 or not _write_run(value, out):
            out += _COLLECTIONS[kind] + SIZE.pack(len(value))
            for item in value:
                _write(item, out, depth + 1)
    elif kind is dict:
        out += b"m" + SIZE.pack(len(value))
        for pair in value.items():
            _write(pair[0], out, depth + 1)
            _write(pair[1], out, depth + 1)
    elif kind is bytes:
        _write_sized(b"b", value, out)
    elif kind is complex:
        out += b"c" + _COMPLEX.pack(value.real, value.imag)
    elif kind is Table:
        out += b"p"
        _write(tuple(value), out, depth + 1)
    elif (plain := reduced(value)) is None or type(plain) in (list, Table, int, float, bool):
        _write(plain, out, depth + 1)
    else:
        _write_object(plain, out, depth)


def _write_run(values: list[Any], out: bytearray) -> bool:
    """Write a list of all floats or all small integers in one step."""
    kinds = set(map(type, values))
    if kinds == {float}:
        code = "d"
    elif kinds == {int} and min(values) >= -(2**63) and max(values) < 2**63:
        code = "q"
    else:
        return False
    _check_size(8 * len(values))
    _write_sized(code.upper().encode(), struct.pack(f"<{len(values)}{code}", *values), out)
    return True


def _write_object(value: Any, out: bytearray, depth: int) -> None:
    kind = type(value)
    numpy = sys.modules.get("numpy")
    if numpy and hasattr(kind, "__array__"):
        array = numpy.asarray(value)
        _check_size(array.nbytes)
        dtype = f"{array.dtype.kind}{array.itemsize}"
        if dtype in _ARRAY_CODES:
            out += b"a" + dtype.encode() + struct.pack(f"<B{array.ndim}I", array.ndim, *array.shape)
            _write_sized(b"", array.astype("<" + dtype, copy=False).tobytes(), out)
        else:
            wide = {"f": float, "c": complex}.get(array.dtype.kind, array.dtype)
            _write(array.astype(wide).tolist(), out, depth + 1)
    else:
        plain = _plain(value)
        if plain is None:
            out += b"o"
            items = list(islice(value, MAX_NUMBERS)) if kind in _ITERABLES else None
            plain = (kind.__name__, _truth(value), items)
        _write(plain, out, depth + 1)


def _truth(value: object) -> bool:
    try:
        return bool(value)
    except ValueError:  # A sparse matrix has none.
        return True


def _plain(value: Any) -> object:
    """Copy a subclass's content through the base type, which its overrides cannot reach."""
    kind = type(value)
    for base, copy in (
        (float, float.__float__),
        (int, int.__int__),
        (str, str.__str__),
        (dict, lambda mapping: dict(dict.items(mapping))),
        (bytearray, bytes),
    ):
        if issubclass(kind, base):
            return copy(value)
    for collection in _COLLECTIONS:
        if issubclass(kind, collection):
            return collection(collection.__iter__(value))  # type: ignore[attr-defined]
    number = getattr(sys.modules.get("numbers"), "Number", ())
    if kind.__module__ in ("fractions", "decimal") and issubclass(kind, number):
        whole = (kind.__module__ == "fractions" or value.is_finite()) and value == int(value)
        return int(value) if whole else float(value)
    return None


def _nested_lists(dtype: str, shape: tuple[int, ...], data: bytes) -> Any:
    """Turn an array's bytes into what its `tolist` gives, without NumPy."""
    items: list[Any] = list(
        struct.unpack(f"<{len(data) // int(dtype[1])}{_ARRAY_CODES[dtype]}", data)
    )
    counts = [1]
    for length in shape:
        counts.append(counts[-1] * length)
    for length, count in zip(reversed(shape), reversed(counts[:-1]), strict=True):
        items = [items[row * length : (row + 1) * length] for row in range(count)]
    return items[0]


def _numpy_array(dtype: str, shape: tuple[int, ...], data: bytes) -> Any:
    return __import__("numpy").frombuffer(data, "<" + dtype).reshape(shape).copy()[()]


def decode(data: bytes, *, native: bool = False, room: int = MAX_NUMBERS) -> Any:
    """Return the one value in `data`, or raise CodecError, in time linear in its size.

    With `native`, arrays and tables come back as NumPy's and pandas's own objects.
    """
    reader = _Reader(data, native, room)
    try:
        value = reader.read(0)
    except CodecError:
        raise
    except (struct.error, LookupError, TypeError, ValueError) as error:
        raise CodecError("it is not valid data") from error
    if reader.at != len(data):
        raise CodecError("it is not valid data")
    return value


class _Reader:
    def __init__(self, data: bytes, native: bool, room: int) -> None:
        self.data, self.native, self.at, self.room = data, native, 0, room

    def spend(self, cost: int) -> None:
        self.room -= cost
        if self.room < 0:
            raise TooLargeError("it holds too many items")

    def sized(self) -> bytes:
        start = self.at + SIZE.size
        self.at = start + SIZE.unpack_from(self.data, self.at)[0]
        return self.data[start : self.at]  # A short slice leaves `at` past the end, which fails.

    def read(self, depth: int) -> Any:
        data, at = self.data, self.at + 1
        tag = chr(data[at - 1])
        self.at = at
        if tag in "di":
            self.at += 8
            return (_FLOAT if tag == "d" else _INT).unpack_from(data, at)[0]
        if tag == "s":
            return self.sized().decode("utf-8", "surrogatepass")
        if tag in "NTF":
            return None if tag == "N" else tag == "T"
        if tag in "DQ":
            run = self.sized()
            self.spend(len(run) // 8)
            return list(struct.unpack(f"<{len(run) // 8}{tag.lower()}", run))
        if depth > MAX_DEPTH:
            raise CodecError(f"it nests more than {MAX_DEPTH} deep")
        if tag in "ltezm":
            self.at += SIZE.size
            count = SIZE.unpack_from(data, at)[0] * (2 if tag == "m" else 1)
            self.spend(count * _ITEM_COST)
            items = [self.read(depth + 1) for _ in range(count)]
            return items if tag == "l" else tuple(items) if tag == "t" else _hashed(tag, items)
        return self.read_rare(tag, depth)

    def read_rare(self, tag: str, depth: int) -> Any:
        if tag == "a":
            return self.read_array()
        if tag == "I":
            return int.from_bytes(self.sized(), signed=True)
        if tag == "b":
            return self.sized()
        if tag == "c":
            self.at += _COMPLEX.size
            return complex(*_COMPLEX.unpack_from(self.data, self.at - _COMPLEX.size))
        if tag == "o":
            match self.read(depth + 1):
                case (str(name), bool(truth), (list() | None) as items):
                    return Opaque(name[:100], truth, items)
        if tag == "p":
            match self.read(depth + 1):
                case (dict(columns), (list() | None) as rows, bool(is_series), types, dtypes) if (
                    _are_types(dtypes)
                ):
                    table = Table.of(columns, rows, is_series)
                    # Only the judge declares types, and only a guest reads natively.
                    table = table._replace(types=types if self.native else None, dtypes=dtypes)
                    return built(table.kind, table) if self.native else table
        raise ValueError(tag)

    def read_array(self) -> Any:
        dtype, rank = self.data[self.at : self.at + 2].decode(), self.data[self.at + 2]
        shape = struct.unpack_from(f"<{rank}I", self.data, self.at + 3)
        self.at += 3 + SIZE.size * rank
        count = 1
        for length in shape:
            self.spend(count * (_EMPTY_ROW_COST if 0 in shape else _ITEM_COST))
            count *= length
        self.spend(count)
        content = self.sized()
        if dtype not in _ARRAY_CODES or rank > 32 or len(content) != count * int(dtype[1]):
            raise ValueError(dtype)
        return (_numpy_array if self.native else _nested_lists)(dtype, shape, content)


def _are_types(dtypes: Any) -> bool:
    return dtypes is None or (type(dtypes) is dict and set(map(type, dtypes.values())) <= {str})


def _hashed(tag: str, items: list[Any]) -> Any:
    keys = items[::2] if tag == "m" else items
    # Keys chosen to share a hash would make building the table quadratic.
    if len(keys) - len(set(map(hash, keys))) > _MAX_COLLISIONS:
        raise CodecError("too many of its keys share a hash")
    if tag == "m":
        return dict(zip(keys, items[1::2], strict=True))
    return set(keys) if tag == "e" else frozenset(keys)
