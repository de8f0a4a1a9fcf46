"""Values on their way from a sample to its test.

Plain data is pickled, and read by an unpickler that can name no class or function. Any other value
is taken apart into plain data, and built anew from real types, so it brings no behaviour along.
"""

import builtins
import io
import pickle
import sys
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from collections.abc import Callable, Container, Iterator
from operator import is_
from typing import Any

from . import library_values

PROTOCOL = 3  # The last in which a set names its class, and so can be noticed.
SCALARS = frozenset((int, float, str, bool, bytes, type(None)))
_TYPES: tuple[Any, ...] = (*SCALARS, list, tuple, dict, set, frozenset, complex, bytearray)
_DICT_VIEWS = {type({}.keys()): "keys", type({}.values()): "values", type({}.items()): "items"}
_COLLECTIONS: tuple[Any, ...] = (set, frozenset, list, bytearray)
_MUTABLE = (list, dict, set, deque, bytearray)
_MAPPINGS: dict[Any, Any] = {Counter: Counter, OrderedDict: OrderedDict, dict: dict}
Pairs = list[tuple[Any, Any]]  # Each an original and its copy.


class _NotPlainError(Exception):
    pass


class _PlainPickler(pickle.Pickler):
    def reducer_override(self, _value: object) -> Any:
        raise _NotPlainError


class _PlainUnpickler(pickle.Unpickler):
    def find_class(self, _module: str, _name: str) -> Any:
        raise ValueError("the answer is not plain data")


def wrap(value: object, lend: Callable[[Any], tuple[Any, ...]], kept: Container[int] = ()) -> bytes:
    """`lend` gives the parts that stand for an object which cannot be copied, or is `kept`."""
    file = io.BytesIO()
    try:
        _PlainPickler(file, PROTOCOL).dump(value)
    except _NotPlainError:
        return b"p" + pickle.dumps(_flat(value, lend, kept), PROTOCOL)
    return b"=" + file.getvalue()


def unwrap(data: bytes, borrow: Callable[..., Any]) -> Any:
    value = _PlainUnpickler(io.BytesIO(data[1:])).load()
    return value if data[:1] == b"=" else _built(value, borrow)


def _once(convert: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """What is one object before is one object after. Each is held, so that its id stays its own."""
    done: dict[int, tuple[Any, Any]] = {}

    def converted(value: Any) -> Any:
        if type(value) in SCALARS:
            return value
        if id(value) not in done:
            done[id(value)] = convert(value), value
        return done[id(value)][0]

    return converted


def _flat(whole: Any, lend: Callable[[Any], tuple[Any, ...]], kept: Container[int]) -> Any:
    """In the result, each tuple is the name of a kind and then its parts."""

    @_once
    def flat(value: Any) -> Any:
        if type(value) is list:
            return value if SCALARS.issuperset(map(type, value)) else [*map(flat, value)]
        found = id(value) not in kept and (library_values.parts(value) or _parts(value))
        kind, *parts = found or ("lent", *lend(value))
        return (kind, *map(flat, parts))

    return flat(whole)


def _built(whole: Any, borrow: Callable[..., Any]) -> Any:
    @_once
    def built(value: Any) -> Any:
        if type(value) is list:
            return [item if type(item) in SCALARS else built(item) for item in value]
        if type(value) is not tuple:
            return value
        kind, *parts = map(built, value)
        build = borrow if kind == "lent" else _BUILDERS.get(kind) or library_values.BUILDERS[kind]
        return build(*parts)

    return built(whole)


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
    if kind in _DICT_VIEWS:
        return _DICT_VIEWS[kind], [*value]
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


def objects_in(*values: Any) -> list[Any]:
    """List each object once, however deep it lies. Scalars are left out."""
    found = {id(value): value for value in values if type(value) not in SCALARS}
    objects = [*found.values()]
    for each in objects:
        if issubclass(type(each), (list, tuple, dict, deque)):
            items = each.values() if isinstance(each, dict) else each
            if not SCALARS.issuperset(map(type, items)):
                for item in items:
                    if type(item) not in SCALARS and id(item) not in found:
                        found[id(item)] = item
                        objects.append(item)
    return objects


def restore(sent: list[Any], copies: dict[int, Any], has_changed: bool, value: Any) -> Any:
    """Change what was `sent` as its numbered copies were. Return `value`, with the originals."""
    pairs = [(sent[number], copy) for number, copy in copies.items()]
    if has_changed:
        return with_originals(value, [], updated(pairs))
    return with_originals(value, pairs, [])


def updated(pairs: Pairs) -> Pairs:
    return [(old, new) for old, new in pairs if _takes(old, new)]


def with_originals(value: Any, same: Pairs, changed: Pairs) -> Any:
    """Put each original in place of its copy, and give the `changed` ones their copies' items."""
    done = {id(new): old for old, new in (*same, *changed)}

    def own(item: Any) -> Any:
        if type(item) in SCALARS:
            return item
        if id(item) not in done:
            done[id(item)] = item
            if isinstance(item, tuple):
                done[id(item)] = tuple.__new__(type(item), map(own, item))
            elif isinstance(item, (list, dict, deque)):
                _fill(item, item, own)
        return done[id(item)]

    for old, new in changed:
        if isinstance(old, _MUTABLE):
            _fill(old, new, own)
    return own(value)


def _takes(old: Any, new: Any) -> bool:
    """Say whether `old` can stand for its copy. An array or a table is changed here and now."""
    if not (isinstance(old, type(new)) or isinstance(new, type(old))):
        return False
    if isinstance(old, (*_MUTABLE, tuple, frozenset)):
        return True
    return "numpy" in sys.modules and library_values.update(old, new)


def _fill(old: Any, new: Any, own: Callable[[Any], Any]) -> None:
    is_mapping = isinstance(old, dict)
    items = [(key, own(new[key])) for key in new] if is_mapping else [*map(own, new)]
    if old is new and not is_mapping and all(map(is_, old, items)):
        return
    old.clear()
    if is_mapping:
        for key, item in items:
            old[key] = item
    else:
        (old.update if isinstance(old, set) else old.extend)(items)
