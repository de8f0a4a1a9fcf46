"""What stands in for the other process's objects, and for the exceptions that it raises."""

import contextlib
import operator
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NoReturn

from .transfer import objects_in

if TYPE_CHECKING:
    from .link import Link

# No comparison or arithmetic is passed on. With those, a sample would decide its own verdict.
OPERATIONS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for functions in (
        (getattr, setattr, iter, next, len, bool, str, repr),
        (operator.getitem, operator.setitem, operator.call),
    )
    for function in functions
}
OPERATIONS["instancecheck"] = lambda kind, value: isinstance(value, kind)
OPERATIONS["defines"] = lambda value, name: any(name in vars(k) for k in type(value).__mro__[:-1])
_ARITHMETIC = "add sub mul matmul truediv floordiv mod pow and or xor lshift rshift"
BINARY = ["eq", "ne", "lt", "le", "gt", "ge"]
BINARY += [side + name for name in _ARITHMETIC.split() for side in ("", "r")]
UNARY = ["neg", "abs", "invert"]
_RUNNERS = ("unittest", "_pytest", "pytest", "bdb")  # Their exceptions skip or end a test.


class Remote:
    """The other side's object. It equals only itself."""

    def __init__(self, link: "Link", key: int | str, name: str) -> None:
        vars(self).update(_link=link, _key=key, __name__=name)

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        return self._link.ask("call", self, arguments, keywords)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or not self._link.may_read(self, name):
            raise AttributeError(f"{self.__name__!r} object has no attribute {name!r}")
        return self._link.ask("getattr", self, (name,), {})

    def __instancecheck__(self, value: object) -> bool:
        is_theirs = type(value) is Remote
        return is_theirs and self._link.ask("instancecheck", self, (value,), {}) is True

    def __contains__(self, item: object) -> bool:
        self._link.refuse(self, "__contains__")
        return item in iter(self)

    def __hash__(self) -> int:
        return id(self)

    def __reduce__(self) -> Any:
        return returned, (self._key,)

    def __deepcopy__(self, _memo: object) -> "Remote":
        raise TypeError("an object of the other process cannot be copied")


def _forward(operation: str) -> Callable[..., Any]:
    def method(self: Remote, *arguments: Any) -> Any:
        return self._link.ask(operation, self, arguments, {})

    return method


def _refused(name: str) -> Callable[..., Any]:
    def method(self: Remote, *others: Any) -> Any:
        if not (others and others[0] is None):
            self._link.refuse(self, "__eq__" if name == "__ne__" else name)
        if not others:
            raise TypeError(f"{self.__name__!r} object has no {name} in another process")
        return NotImplemented

    return method


for _name in OPERATIONS.keys() - {"defines"}:
    if not vars(Remote).get(f"__{_name}__"):
        setattr(Remote, f"__{_name}__", _forward(_name))
for _name in (*BINARY, *UNARY, *(f"i{name}" for name in _ARITHMETIC.split()), "float", "round"):
    setattr(Remote, f"__{_name}__", _refused(f"__{_name}__"))


def returned(_key: int | str) -> NoReturn:
    """Stands, in a pickle, for an object of the reader's own."""
    raise NotImplementedError


def lent(_key: int, _name: str) -> NoReturn:
    """Stands, in a pickle, for an object of the writer's."""
    raise NotImplementedError


def raised(error: BaseException) -> tuple[Any, ...]:
    is_plain = all(type(each) is tuple for each in objects_in(*error.args))
    classes = [(kind.__module__, kind.__name__) for kind in type(error).__mro__]
    return "raised", classes, str(error), error.args if is_plain else ()


def rebuilt(operation: str, classes: list[Any], text: str, arguments: Any) -> Exception:
    """Make the nearest exception that this side has loaded, so that its code can catch it."""
    for module, name in classes:
        kind = getattr(sys.modules.get(module), "__dict__", {}).get(name)
        if not (isinstance(kind, type) and issubclass(kind, Exception)):
            continue
        # Elsewhere, StopIteration would end a test's loop early and in silence.
        is_signal = issubclass(kind, StopIteration) and operation != "next"
        if is_signal or any(each.__module__.startswith(_RUNNERS) for each in kind.__mro__):
            continue
        with contextlib.suppress(Exception):
            if kind.__module__ == "builtins":
                error: Exception = kind(*arguments)
            else:  # No library's code is run on the other side's arguments.
                error = kind.__new__(kind)
                error.args = tuple(arguments)
            # An OSError takes its class from its number, and a subclass may have its own text.
            if type(error) is not kind or str(error) != text:
                error = kind.__new__(kind)
                error.args = (str(text),)
            if str(text) in str(error) or kind is KeyError:
                return error
    return RuntimeError("".join(f"{name}: " for _, name in classes[:1]) + str(text))
