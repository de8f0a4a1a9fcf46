"""Run a benchmark's test, whose calls of the solution go to another guest."""

import builtins
import opcode
from collections.abc import Callable
from functools import cache
from types import CodeType
from typing import Any

from .channel import Channel
from .libraries import seed
from .protocol import Call, Raised, Test, Value, pack, unpack

# A test that keeps to these modules, and uses none of these names or instructions, cannot leave
# anything behind for the next test. Only then does its process serve another.
_STATELESS_MODULES = frozenset(
    ("bisect", "collections", "copy", "heapq", "itertools", "math", "re", "string", "typing")
) | {"hashlib", "random"}  # `random` is seeded for each test.
_REACHING_NAMES = frozenset(
    (
        "compile",
        "delattr",
        "eval",
        "exec",
        "getattr",
        "globals",
        "locals",
        "open",
        "setattr",
        "vars",
    )
)
_ATTRIBUTE_WRITES = (opcode.opmap["STORE_ATTR"], opcode.opmap["DELETE_ATTR"])


@cache
def _compiled(source: str) -> tuple[CodeType, bool]:
    code = compile(source, "<check>", "exec", dont_inherit=True)
    return code, _keeps_to_itself(code)


def _keeps_to_itself(code: CodeType) -> bool:
    instructions = code.co_code[::2]
    return (
        not any(write in instructions for write in _ATTRIBUTE_WRITES)
        and not any(name in _REACHING_NAMES or name[:2] == "__" for name in code.co_names)
        and all(_keeps_to_itself(inner) for inner in code.co_consts if type(inner) is CodeType)
    )


class Tester:
    def __init__(self, channel: Channel) -> None:
        self._channel, self.is_pristine = channel, True

    def run(self, test: Test) -> None:
        (setup, is_plain_setup), (code, is_plain_code) = _compiled(test.setup), _compiled(test.code)
        self.is_pristine &= is_plain_setup and is_plain_code
        scope: dict[str, Any] = {"__name__": "check"}
        scope["__builtins__"] = vars(builtins) | {"__import__": self._import}
        seed(0)
        exec(setup, scope)
        scope.update({name: self._proxy(name) for name in test.names})
        exec(code, scope)

    def _import(self, name: str, *arguments: Any, **options: Any) -> Any:
        self.is_pristine &= name in _STATELESS_MODULES
        return __import__(name, *arguments, **options)

    def _proxy(self, name: str) -> Callable[..., Any]:
        def call(*arguments: Any, **keywords: Any) -> Any:
            self._channel.send(pack(Call(name, list(arguments), {}, None, keywords)))
            match unpack(self._channel.receive(), native=True):
                case Value(value):
                    return value
                case Raised(list(classes), str(text)):
                    raise _rebuilt(classes, text)
            raise RuntimeError("the answer is not plain data within the judge's limits")

        return call


def _rebuilt(classes: list[Any], text: str) -> Exception:
    """Make the nearest built-in exception, so that a test can catch what a solution raised."""
    for name in classes:
        kind = getattr(builtins, str(name), None)
        if isinstance(kind, type) and issubclass(kind, Exception) and kind is not StopIteration:
            try:
                return kind(text)
            except TypeError:
                continue
    return RuntimeError(text)
