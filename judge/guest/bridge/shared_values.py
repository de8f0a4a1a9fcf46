"""Keep the two copies of a list, dict, set or array alike for as long as both sides hold one.

So a test sees a sample change an earlier answer, and a sample sees a test change its attribute.
"""

import contextlib
import sys
from collections import Counter, OrderedDict, defaultdict, deque
from itertools import count
from operator import is_
from typing import Any

from . import transfer

# Every message looks through all that is shared, so larger values are simply copied.
_MOST_OBJECTS, _MOST_ITEMS = 300, 10_000
_ONLY_HERE = 2  # The references of the table, and of the call that counts them.
_MAPPINGS = frozenset((dict, defaultdict, Counter, OrderedDict))
_CONTAINERS = _MAPPINGS | {list, set, deque, bytearray}
# Numbered values, the numbers of those that changed, of those let go, and of each view its base's
# number, its offset and its strides.
News = tuple[dict[int, Any], list[int], list[int], dict[int, tuple[int, int, Any]]]


def _is_array(value: Any) -> bool:
    is_array = type(value) is getattr(sys.modules.get("numpy"), "ndarray", None)
    return is_array and not value.dtype.hasobject


def _content(value: Any) -> Any:
    if type(value) in _MAPPINGS:
        return [*value, *value.values()]
    return [*value] if type(value) in _CONTAINERS else value.tobytes()


def _size(value: Any) -> int:
    return len(value) if type(value) in _CONTAINERS else int(value.size)


def _has_changed(value: Any, before: Any) -> bool:
    now = _content(value)
    if type(now) is bytes:
        return bool(now != before)
    return len(now) != len(before) or not all(map(is_, now, before))


def _mutable_in(values: list[Any]) -> list[Any]:
    """Return nothing if they are too large to share."""
    found, room = {}, _MOST_ITEMS
    for value in values:
        kind = type(value)
        if kind in _CONTAINERS or kind is tuple:
            if id(value) not in found:
                found[id(value)] = value
                if (room := room - len(value)) < 0 or len(found) > _MOST_OBJECTS:
                    return []
                items = value.values() if kind in _MAPPINGS else value
                if not transfer.SCALARS.issuperset(map(type, items)):
                    values += items
        elif _is_array(value) and value.size <= room:
            found[id(value)], room = value, room - value.size
    return [value for value in found.values() if type(value) is not tuple]


class SharedValues:
    """One side's table. The two sides number from 1 and from -1, by their `step`."""

    def __init__(self, step: int) -> None:
        self._new_numbers = count(step, step)
        self._values: dict[int, Any] = {}
        self._contents: dict[int, Any] = {}
        self._numbers: dict[int, int] = {}

    def news(self, carried: list[Any]) -> News | None:
        """Say what the other side must know, along with a message that carries these values."""
        changed, released, room = [], [], _MOST_ITEMS
        for number in [*self._values]:  # A container comes before its items, and frees them.
            size = max(_size(self._values[number]), _MOST_ITEMS // _MOST_OBJECTS)
            if size <= room and _has_changed(self._values[number], self._contents[number]):
                changed.append(number)
            elif size > room or sys.getrefcount(self._values[number]) <= _ONLY_HERE:
                self._release(number)
                released.append(number)
                continue
            room -= size
        values, array_views = {n: self._values[n] for n in changed}, {}
        for value in _mutable_in([*carried, *values.values()]):
            if not (number := self._numbers.get(id(value), 0)):
                number = next(self._new_numbers)
                if type(value) not in _CONTAINERS and (place := self._place_of(value)):
                    array_views[number] = place
                self._hold(number, value)
            values[number] = value
        for number in changed:
            self._hold(number, values[number])
        return (values, changed, released, array_views) if values or released else None

    def take(self, news: News, message: Any) -> Any:
        """Return the message with this side's own objects in place of their copies."""
        values, changed, released, array_views = news
        for number in self._values.keys() & released:
            self._release(number)
        own = {n: self._values[n] for n in self._values.keys() & values}
        pairs = [(own[n], values[n]) for n in own if n not in changed]
        updates = transfer.updated([(own[n], values[n]) for n in own if n in changed])
        for number, (base, offset, strides) in array_views.items():
            array = self._values.get(base, own.get(base, values.get(base)))
            own[number] = _view(array, offset, strides, values[number])
            pairs.append((own[number], values[number]))
        if own:
            message = transfer.with_originals(message, pairs, updates)
        for number, value in (values | own).items():
            if type(value) in _CONTAINERS or _is_array(value):
                self._hold(number, value)
        return message

    def _hold(self, number: int, value: Any) -> None:
        self._values[number], self._contents[number] = value, _content(value)
        self._numbers[id(value)] = number

    def _release(self, number: int) -> None:
        self._numbers.pop(id(self._values.pop(number)), None)
        del self._contents[number]

    def _place_of(self, view: Any) -> tuple[int, int, Any] | None:
        for number, base in self._values.items() if view.base is not None else ():
            if _is_array(base) and base.flags.forc:
                offset = view.__array_interface__["data"][0] - base.__array_interface__["data"][0]
                if 0 <= offset < base.nbytes:
                    return number, offset, view.strides
        return None


def _view(base: Any, offset: int, strides: Any, copy: Any) -> Any:
    """NumPy checks the bounds. A base that is laid out otherwise here leaves it a copy."""
    if _is_array(base) and _is_array(copy):
        with contextlib.suppress(ValueError, TypeError, BufferError):
            memory = base if base.flags.c_contiguous else base.T
            view = type(copy)(copy.shape, copy.dtype, memory, offset, strides)
            if view.tobytes() == copy.tobytes():
                return view
    return copy
