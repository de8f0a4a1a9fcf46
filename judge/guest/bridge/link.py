"""A test and a sample, each in its own guest, use each other's objects through the judge.

Data is copied. Any other object stays where it is, and the other side gets a `Remote` for it.
"""

import io
import pickle
import sys
from collections.abc import Container, Iterator, MappingView
from types import FunctionType, MethodType
from typing import Any

from ..channel import Channel
from . import transfer
from .remote import OPERATIONS, Remote, lent, raised, rebuilt, returned
from .shared_values import SharedValues
from .wire import NO_ANSWERS, Wire

TEST_MODULE = "check"
BATCH_BYTES = 1 << 18
_SET = b"set\n"  # A pickle that holds a set names its class.
_REMOTE_MODULE = Remote.__module__.encode()
# With these, an object that poses as data would judge itself: `assert answer.equals(expected)`.
_VERDICTS = frozenset(
    {"all", "any", "equal", "equals", "allclose", "isclose", "startswith", "endswith"}
    | {name for kind in (str, set, float) for name in dir(kind) if name.startswith("is")}
)


class Link:
    def __init__(self, channel: Channel, step: int) -> None:
        self.wire, self._shared = Wire(channel), SharedValues(step)
        self._own: dict[int | str, Any] = {}
        self._keys: dict[int, int] = {}
        self._remotes: dict[int | str, Remote] = {}
        self._kept: set[int] = set()
        self.has_changed = False  # Whether the last answer changed the arguments.

    def remote(self, key: int | str, name: str) -> Remote:
        if key not in self._remotes:
            self._remotes[key] = Remote(self, key, str(name))
        return self._remotes[key]

    def lend(self, value: Any) -> tuple[int, str]:
        key = self._keys.setdefault(id(value), len(self._keys))
        self._own[key] = value
        return key, type(value).__name__

    def may_read(self, _remote: Remote, _name: str) -> bool:
        return True

    def refuse(self, _remote: Remote, _name: str) -> None:
        """This side's code has asked for a method that is not passed on."""

    def ask(self, operation: str, remote: Remote, arguments: Any, keywords: Any) -> Any:
        self.wire.stop_clock()
        try:
            sent = transfer.objects_in(*arguments, *keywords.values())
            self._send(
                (operation, remote._key, arguments, keywords, sent), *arguments, *keywords.values()
            )
            while (message := self._receive())[0] in OPERATIONS:
                self._answer(*message)
            if message[0] == "raised":
                raise rebuilt(operation, *message[1:])
            _, value, copies, self.has_changed = message
            return transfer.restore(sent, copies, self.has_changed, value) if copies else value
        finally:
            self.wire.start_clock()

    def _answer(self, operation: str, key: Any, arguments: Any, keywords: Any, sent: Any) -> None:
        """`sent` numbers the objects in the arguments, so that the caller knows them again."""
        try:
            target = self._target(operation, key, arguments)
            before = sent and self._state(sent)
            value = self.wire.timed(OPERATIONS[operation], target, *arguments, **keywords)
            self.wire.warn_if_large(value)
            if type(value) is target and _has_methods(target):
                self._kept.add(id(value))
            copies, has_changed = {}, before != (sent and self._state(sent))
            if has_changed:
                copies = dict(enumerate(sent))
            elif sent and type(value) not in transfer.SCALARS:
                within = set(map(id, transfer.objects_in(value)))
                copies = {n: each for n, each in enumerate(sent) if id(each) in within}
            self._send(("value", value, copies, has_changed), value, *copies.values())
        except BaseException as error:
            self._send(raised(error))

    def _state(self, value: Any) -> object:
        try:
            return pickle.dumps(value, transfer.PROTOCOL)
        except Exception:
            return object()

    def _send(self, message: object, *carried: Any) -> None:
        news = self._shared.news([*carried])
        self.wire.send(self._wrap(("news", news, message) if news else message))

    def _receive(self) -> Any:
        message = self._unwrap(self.wire.receive())
        return self._shared.take(*message[1:]) if message[0] == "news" else message

    def _wrap(self, message: object) -> bytes:
        raise NotImplementedError

    def _unwrap(self, data: bytes) -> Any:
        raise NotImplementedError

    def _target(self, operation: str, key: int | str, arguments: Any) -> Any:
        return self._own[key]


class SampleLink(Link):
    """The sample's end, which has no reason to distrust the test."""

    def __init__(self, channel: Channel, namespace: dict[str, Any]) -> None:
        super().__init__(channel, -1)
        self._namespace = namespace

    def respond(self, data: bytes) -> None:
        self.wire.unread = data
        while self.wire.unread:
            message = self._receive()
            if message[0] == "batch":
                self.wire.send(self._wrap(self._answer_batch(*message[1:])))
            else:
                self._answer(*message)

    def _answer_batch(self, name: str, calls: list[bytes]) -> list[bytes]:
        """Answer the first few. Each answer is packed before the next call could change it."""
        answers, room = [], BATCH_BYTES
        for call in calls:
            try:
                value = self.wire.timed(self._namespace[name], *pickle.loads(call))
                is_last = self.wire.warn_if_large(value)
                answers.append(self._wrap(("value", value)))
            except BaseException as error:
                return [*answers, self._wrap(raised(error))]
            room -= len(answers[-1])
            if is_last or room < 0:
                break
        return answers

    def _target(self, operation: str, key: int | str, arguments: Any) -> Any:
        return self._find(key)

    def _find(self, key: int | str) -> Any:
        return self._namespace[key] if isinstance(key, str) else self._own[key]

    def _wrap(self, message: object) -> bytes:
        return transfer.wrap(message, self._stand_in, self._kept)

    def _stand_in(self, value: Any) -> tuple[Any, ...]:
        return (value._key,) if type(value) is Remote else self.lend(value)

    def _unwrap(self, data: bytes) -> Any:
        if _REMOTE_MODULE not in data and _SET not in data:
            return pickle.loads(data)
        reader = _Unpickler(io.BytesIO(data))
        reader.link, reader.sets = self, {}
        return reader.load()


class _Unpickler(pickle.Unpickler):
    link: SampleLink
    sets: dict[int, Any]

    def find_class(self, module: str, name: str) -> Any:
        if module == Remote.__module__:
            return self.link.remote if name == "lent" else self.link._find
        return super().find_class(module, name)

    def persistent_load(self, parts: Any) -> Any:
        if id(parts) not in self.sets:
            self.sets[id(parts)] = transfer.in_order(*parts)
        return self.sets[id(parts)]


class TestLink(Link):
    """The test's end, which trusts nothing that it reads.

    The test may use all methods of the `classes` that its task declares. `has_refused` says that
    it asked in vain for a method that one of the sample's classes has.
    """

    def __init__(self, channel: Channel, classes: Container[str] = ()) -> None:
        super().__init__(channel, 1)
        self.last_call: tuple[str, Any, Any, Any, bool] | None = None
        self.has_refused, self._classes = False, classes
        self._makers: dict[int | str, str] = {}  # The name whose call gave each object.

    def ask(self, operation: str, remote: Remote, arguments: Any, keywords: Any) -> Any:
        if operation != "call":
            return super().ask(operation, remote, arguments, keywords)
        self.last_call = None
        value = super().ask(operation, remote, arguments, keywords)
        self.last_call = remote.__name__, arguments, keywords, value, self.has_changed is True
        if type(value) is Remote and isinstance(remote._key, str):
            self._makers.setdefault(value._key, remote._key)
        return value

    def call_batch(self, name: str, calls: list[bytes]) -> list[bytes]:
        """Return the answers to the first few calls, each a pickle of arguments, still packed."""
        self.wire.send(pickle.dumps(("batch", name, calls)))
        data = self.wire.receive()
        return [] if data == NO_ANSWERS else list(self._unwrap(data))

    def unpack(self, name: str, arguments: Any, answer: bytes) -> Any:
        self.last_call = None
        kind, *parts = self._unwrap(answer)
        if kind == "raised":
            raise rebuilt("call", *parts)
        self.last_call = name, arguments, {}, parts[0], False
        return parts[0]

    def may_read(self, remote: Remote, name: str) -> bool:
        if name not in _VERDICTS or self._makers.get(remote._key, "") in self._classes:
            return True
        self.refuse(remote, name)
        return False

    def refuse(self, remote: Remote, name: str) -> None:
        if not self.has_refused and self._makers.get(remote._key) == remote.__name__:
            self.has_refused = self.ask("defines", remote, (name,), {}) is True

    def _target(self, operation: str, key: int | str, arguments: Any) -> Any:
        """From a function's or a generator's attributes, a sample could reach the whole test."""
        target = self._own[key]
        if operation in ("getattr", "setattr", "defines"):
            name = arguments[0]
            if name.startswith("__") or type(target).__module__ != TEST_MODULE:
                raise AttributeError(name)
        return target

    def _state(self, value: Any) -> object:
        return self._wrap(value)

    def _wrap(self, message: object) -> bytes:
        data = self._pickled(_Pickler, message)
        return self._pickled(_SetPickler, message) if _SET in data else data

    def _pickled(self, kind: "type[_Pickler]", message: object) -> bytes:
        writer = kind(file := io.BytesIO(), transfer.PROTOCOL)
        writer.link, writer.sets = self, {}
        writer.dump(message)
        return file.getvalue()

    def _unwrap(self, data: bytes) -> Any:
        return transfer.unwrap(data, self._borrow)

    def _borrow(self, key: int, name: str | None = None) -> Any:
        return self._own[key] if name is None else self.remote(int(key), name)


class _Pickler(pickle.Pickler):
    link: TestLink
    sets: dict[int, Any]

    def reducer_override(self, value: Any) -> Any:
        kind = type(value)
        if kind is Remote or value is lent or value is returned:
            return NotImplemented
        if kind is FunctionType:
            stays = value.__module__ == TEST_MODULE or "<" in value.__qualname__
        elif isinstance(value, type):
            stays = value.__module__ == TEST_MODULE
        else:
            stays = kind.__module__ == TEST_MODULE or isinstance(value, _STAYING)
            # A callback such as `seen.append` must reach the test's own list.
            stays |= callable(value) and isinstance(getattr(value, "__self__", 0), _CONTAINERS)
        return (lent, self.link.lend(value)) if stays else NotImplemented


class _SetPickler(_Pickler):
    """Keeps the order of sets, at the cost of a call for each value."""

    def persistent_id(self, value: Any) -> Any:
        if type(value) not in (set, frozenset):
            return None
        return self.sets.setdefault(id(value), ((type(value), list(value)), value))[0]


_STAYING = (Iterator, MethodType, MappingView)
_LIBRARIES = sys.stdlib_module_names | {"numpy", "pandas", "torch"}
_CONTAINERS = (list, dict, set, tuple)


def _has_methods(kind: type) -> bool:
    """An instance that was asked for stays, even if its class extends one that is copied."""
    is_new = kind.__module__.partition(".")[0] not in _LIBRARIES
    own = (each for each in kind.__mro__ if is_new and each.__module__ == kind.__module__)
    members = (pair for each in own for pair in vars(each).items())
    return any(name[0] != "_" and type(member) is FunctionType for name, member in members)


def rehearse(channel: Channel) -> None:
    """Answer a call, on a channel that leads back to itself."""
    test, sample = TestLink(channel), SampleLink(channel, {"f": sorted})
    test._send(("call", "f", (items := [2, 0.5],), {}, [items]), items)
    sample.respond(channel.receive())
    test._receive()
