"""Values on their way from a sample to its test.

Plain data is pickled, and read by an unpickler that can name no class or function. Any other value
is taken apart into plain data, and built anew from real types, so it brings no behaviour along.
"""

import builtins
import io
import pickle
import sys
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from collections.abc import Callable, Iterator
from typing import Any

from . import library_parcels

PROTOCOL = 3  # The last in which a set names its class, and so can be noticed.
SCALARS = frozenset((int, float, str, bool, bytes, type(None)))
_TYPES: tuple[Any, ...] = (*SCALARS, list, tuple, dict, set, frozenset, complex, bytearray)
_VIEWS = {type({}.keys()): "keys", type({}.values()): "values", type({}.items()): "items"}
_COLLECTIONS: tuple[Any, ...] = (set, frozenset, list, bytearray)
_MAPPINGS: dict[Any, Any] = {Counter: Counter, OrderedDict: OrderedDict, dict: dict}


class _NotPlainError(Exception):
    pass


class _PlainPickler(pickle.Pickler):
    def reducer_override(self, _value: object) -> Any:
        raise _NotPlainError


class _PlainUnpickler(pickle.Unpickler):
    def find_class(self, _module: str, _name: str) -> Any:
        raise ValueError("the answer is not plain data")


def wrap(value: object, lend: Callable[[Any], tuple[Any, ...]]) -> bytes:
    """`lend` gives the parts that stand for an object which cannot be copied."""
    file = io.BytesIO()
    try:
        _PlainPickler(file, PROTOCOL).dump(value)
    except _NotPlainError:
        return b"p" + pickle.dumps(_flat(value, lend), PROTOCOL)
    return b"=" + file.getvalue()


def unwrap(data: bytes, borrow: Callable[..., Any]) -> Any:
    value = _PlainUnpickler(io.BytesIO(data[1:])).load()
    return value if data[:1] == b"=" else _built(value, borrow)


def _flat(value: Any, lend: Callable[[Any], tuple[Any, ...]]) -> Any:
    """In the result, each tuple is the name of a kind and then its parts."""
    if type(value) in SCALARS or (type(value) is list and SCALARS.issuperset(map(type, value))):
        return value
    if type(value) is list:
        return [_flat(item, lend) for item in value]
    kind, *parts = library_parcels.parts(value) or _parts(value) or ("lent", *lend(value))
    return (kind, *[_flat(part, lend) for part in parts])


def _built(value: Any, borrow: Callable[..., Any]) -> Any:
    if type(value) is list:
        return [item if type(item) in SCALARS else _built(item, borrow) for item in value]
    if type(value) is not tuple:
        return value
    kind, *parts = _built(list(value), borrow)
    build = borrow if kind == "lent" else _BUILDERS.get(kind) or library_parcels.BUILDERS[kind]
    return build(*parts)


def _parts(value: Any) -> tuple[Any, ...] | None:
    """A subclass is copied as its base, and loses its own methods."""
    kind = type(value)
    if issubclass(kind, tuple):
        fields = getattr(kind, "_fields", None)
        return ("named", kind.__name__, [*fields], *value) if fields else ("tuple", *value)
    if issubclass(kind, defaultdict):
        return "defaultdict", value.default_factory, [*value], [*value.values()]
    for base in _MAPPINGS:
        if issubclass(kind, base):
            return base.__name__, [*value], [*value.values()]
    for collection in _COLLECTIONS:
        if issubclass(kind, collection):
            return collection.__name__, [*value]
    for base, copy in (int, int.__int__), (float, float.__float__), (str, str.__str__):
        if issubclass(kind, base):
            return "same", copy(value)
    if kind in _VIEWS:
        return _VIEWS[kind], [*value]
    if kind is deque:
        return "deque", [*value], value.maxlen
    if kind is range:
        return "range", value.start, value.stop, value.step
    if kind is complex:
        return "complex", value.real, value.imag
    return ("type", value.__name__) if kind is type and value in _TYPES else None


def in_order(kind: Any, items: list[Any]) -> Any:
    """Make a set that iterates as `items` does. The order depends on how a set was built."""
    for made in kind(items), kind(iter(items[::-1])), kind(dict.fromkeys(items)):
        if list(made) == items:
            return made

    def iterate(self: Any) -> Iterator[Any]:
        return iter(sorted(kind.__iter__(self), key=lambda item: places.get(item, len(places))))

    places = {item: place for place, item in enumerate(items)}
    members = {"__iter__": iterate, "__reduce__": lambda self: (kind, (list(self),))}
    return type(kind.__name__, (kind,), members)(items)


def _mapping(kind: Any) -> Callable[[Any, Any], Any]:
    return lambda keys, values: kind(dict(zip(keys, values, strict=True)))


def _named(name: str, fields: list[str], *items: Any) -> Any:
    """A field that can be called would be a method of the sample's choosing."""
    return items if any(map(callable, items)) else namedtuple(name, fields, rename=True)(*items)


def _type(name: str) -> Any:
    return next(kind for kind in _TYPES if kind.__name__ == name)


_BUILDERS: dict[str, Callable[..., Any]] = {
    "tuple": lambda *items: items,
    "named": _named,
    "defaultdict": lambda make, *pairs: defaultdict(make, _mapping(dict)(*pairs)),
    **{kind.__name__: _mapping(kind) for kind in _MAPPINGS},
    "set": lambda items: in_order(set, items),
    "frozenset": lambda items: in_order(frozenset, items),
    "same": lambda value: value,
    "keys": lambda items: dict.fromkeys(items).keys(),
    "values": lambda items: dict(enumerate(items)).values(),
    "items": lambda items: dict(items).items(),
    "deque": deque,
    "type": _type,
    **{name: getattr(builtins, name) for name in ("list", "bytearray", "range", "complex")},
}


def update(old: Any, new: Any) -> Any:
    """Make `old` hold what `new` does and return it, or return `new` if it cannot change."""
    kind = type(old)
    if kind in SCALARS or not (isinstance(old, type(new)) or isinstance(new, kind)):
        return new
    if kind is tuple or kind is list:
        items = [*map(update, old, new), *new[len(old) :]]
        if kind is tuple:
            return tuple(items)
        old[:] = items
    elif isinstance(old, dict):
        pairs = {key: update(old[key], new[key]) if key in old else new[key] for key in new}
        old.clear()
        for key, value in pairs.items():
            old[key] = value
    elif kind in (set, deque, bytearray):
        old.clear()
        (old.update if kind is set else old.extend)(new)
    elif "numpy" not in sys.modules or not library_parcels.update(old, new):
        return new
    return old
