"""What the judge and a guest say to each other. Each request gets one reply."""

import marshal
import struct
import sys
from collections.abc import Sequence
from itertools import chain
from typing import Any, NamedTuple

from .codec import MAX_BYTES, MAX_DEPTH, MAX_NUMBERS, decode, encode

SCRIPT = "the case's script"  # The name of a script where a traceback has a file's.
Frames = list[tuple[str, int, str]]  # A file, a line and a function, the innermost last.
# A message between a test and its sample, which the judge passes on. Its stamp has the sender's
# own CPU seconds, the most for this call or 0, and how many tests have passed of how many.
RELAYED, STAMP = b"\0", struct.Struct("<ddII")
MORE = b"+"  # After a stamp: the sender is busy with a large message, and this is a piece of it.


class Load(NamedTuple):
    """Import `entry`, or only compile it if it is a program. `files` lie in the scratch folder."""

    entry: str
    source: bytes
    files: list[str]
    is_program: bool
    names: list[str]
    arity: int | None
    seed: int | None
    prelude: str = ""
    module: str = ""  # Its dotted name, if it lies in a package.
    folder: str = ""  # Where it runs, below the scratch folder.
    are_variables: bool = False


class Open(NamedTuple):
    """Parse cells, each a name, a first line and code. The value lists their statements.

    A statement is the index of its cell, its line, and what `outline.describe` says of it.
    """

    cells: list[tuple[str, int, str]]
    files: list[str]
    seed: int | None
    folder: str


class Step(NamedTuple):
    """Run one of the statements that `Open` listed.

    Unless it `may_restart` the guest, it imports a large library without asking for it. The value
    has the classes of any OSError that it caught.
    """

    number: int
    may_restart: bool


class Fork(NamedTuple):
    """Make a copy of the guest, which replies on its own line."""


class Expect(NamedTuple):
    """Check that the solution has these names, and that the first takes so many arguments.

    Of variables, one is enough.
    """

    names: list[str]
    arity: int | None
    are_variables: bool


class Read(NamedTuple):
    """The value maps these variables to theirs or, unless `by_name`, is that of the only one."""

    names: list[str]
    by_name: bool


class Call(NamedTuple):
    """Call a function. `kinds` names the arguments, by position, that a library is to build."""

    name: str
    arguments: list[Any]
    kinds: dict[int, str]
    seed: int | None
    keywords: dict[str, Any]


class Script(NamedTuple):
    """Run code, for the value of its last line. `imports` maps an alias to its library."""

    source: str
    variables: dict[str, Any]
    kinds: dict[str, str]
    imports: dict[str, str]
    seed: int | None


class Query(NamedTuple):
    """Run the SQL in the variable `name`. Each table has its columns' types, and their cells."""

    name: str
    tables: dict[str, tuple[dict[str, str], list[list[Any]]]]
    parameters: dict[str, Any]


class Examine(NamedTuple):
    """Run a test of this form on all of a notebook's names. Each `>>>` of a doctest is a piece."""

    form: str
    pieces: list[str]
    seed: int | None


class Run(NamedTuple):
    """Run the solution as a program. The value is what it printed."""

    stdin: str
    seed: int | None


class Check(NamedTuple):
    """Call a checker's `check`."""

    inputs: dict[str, Any]
    kinds: dict[str, str]
    expected: Any
    actual: Any


class Draw(NamedTuple):
    """Call a generator's `generate`."""

    seed: int


REFUSED = "Refused"  # Among a test's causes: it asked of an object what the bridge does not carry.


class Test(NamedTuple):
    """Run one part of a benchmark's test. It sends RELAYED messages, and at last `Tested`."""

    setup: str
    code: Any
    names: list[str]
    rule: str
    is_together: bool
    goes_on: bool
    classes: list[str]


class Collect(NamedTuple):
    """Have pytest collect a suite's `tests`. The value has them, if it `lists`, and its errors.

    `files` are the solution's modules, and `answers` the names that they are imported by.
    """

    tests: list[str]
    files: list[str]
    handed_in: list[str]
    answers: list[str]
    stands_in: bool
    lists: bool
    seed: int
    folder: str = ""


TestKey = tuple[str, int, int]  # pytest's name, and which one it is of how many parameters.


class RunTest(NamedTuple):
    """Run a test that was collected, and keep the fixtures that the one `following` shares."""

    test: TestKey
    following: TestKey | None
    seed: int | None


class Batch(NamedTuple):
    """Answer these in turn, until one prints or a moment has passed. The value is the replies."""

    requests: list[bytes]


class Ready(NamedTuple):
    """A guest's first words. `missing` are the libraries that could not be loaded for it."""

    python_version: str
    missing: list[str]


class Value(NamedTuple):
    value: Any


class Raised(NamedTuple):
    classes: list[str]
    text: str
    frames: Frames
    causes: Sequence[str] = ()  # The classes of the exceptions that led to it.


class Unsendable(NamedTuple):
    reason: str
    is_too_large: bool


class Unfit(NamedTuple):
    """The solution lacks `name`, and has `found`; or `name` has the parameters `found`."""

    is_missing: bool
    name: str
    found: list[str]


class Tested(NamedTuple):
    """`reply` is how a test ended. Unless `is_pristine`, it may have changed its process."""

    reply: bytes
    is_pristine: bool
    passed: int
    total: int


class Needs(NamedTuple):
    """The solution is importing a library that should be loaded beforehand. The guest ends."""

    library: str


class Interrupted(NamedTuple):
    """The judge asked where the solution is. The guest ends."""

    frames: Frames


Request = (
    Load
    | Open
    | Step
    | Fork
    | Expect
    | Read
    | Call
    | Script
    | Query
    | Examine
    | Run
    | Check
    | Draw
    | Test
    | Collect
    | RunTest
    | Batch
)
Reply = Ready | Value | Raised | Unsendable | Unfit | Tested | Needs | Interrupted
_TYPES = {kind.__name__.lower(): kind for kind in (*Request.__args__, *Reply.__args__)}
_OPENINGS = {
    kind: encode((tag, *[None] * len(kind._fields)))[: -len(kind._fields) or None]
    for tag, kind in _TYPES.items()
}
_VALUE = _OPENINGS[Value]
# A request is trusted, so one of plain data goes by `marshal`, which reads it ten times as fast.
_MARKS = {kind: bytes([number]) for number, kind in enumerate(Request.__args__, 1)}
_MARKED = {mark: kind for kind, mark in _MARKS.items()}
_MARSHAL_VERSION = 2  # Every Python reads it, and it gives no two values one object.
_SCALARS, _CONTAINERS = {type(None), bool, int, float, str, bytes}, {list, tuple, dict}


def pack(message: Request | Reply) -> bytes:
    if type(message) in _MARKS and _is_plain(fields := list(message)):
        data = _MARKS[type(message)] + marshal.dumps(fields, _MARSHAL_VERSION)
        if len(data) <= MAX_BYTES:
            return data
    return encode(*message, opening=_OPENINGS[type(message)])


def _is_plain(level: list[Any]) -> bool:
    for _ in range(MAX_DEPTH):
        if not (kinds := set(map(type, level)) - _SCALARS) or kinds - _CONTAINERS:
            return not kinds
        inner = (item for item in level if type(item) in kinds)
        level = [*chain.from_iterable([*i, *i.values()] if type(i) is dict else i for i in inner)]
    return False


def is_a(kind: type[Request | Reply], data: bytes) -> bool:
    """Tell a message's type without reading it, so that it can be passed on as it is."""
    return data.startswith(_OPENINGS[kind]) or _MARKED.get(data[:1]) is kind


def unpack(data: bytes, native: bool = False, room: int = MAX_NUMBERS) -> Request | Reply | None:
    """Return None for data that is no message. A guest's fields may be of any type."""
    if data.startswith(_VALUE):  # Most are.
        return Value(decode(data[len(_VALUE) :], native=native, room=room))
    fields = decode(data, native=native, room=room)
    if type(fields) is not tuple or not fields or type(fields[0]) is not str:
        return None
    kind = _TYPES.get(fields[0])
    return kind(*fields[1:]) if kind and len(kind._fields) == len(fields) - 1 else None


def unpack_request(data: bytes) -> Any:
    """The judge's own requests are not held to the limits on answers."""
    if kind := _MARKED.get(data[:1]):
        return kind(*marshal.loads(memoryview(data)[1:]))
    return unpack(data, native=True, room=sys.maxsize)
