"""Load one module and answer the judge's requests about it.

A request is `(method, *arguments)`, for a public method of Runner. A reply is one of:

    ("value", value)
    ("raised", class names, text, [(file, line, function), ...])
    ("unsendable", reason, is_size) the value is past the codec's limits
    ("interrupted", frames)         the judge asked where the time went
    ("call", name, args, ...)       from `drive`: a request for the judge to pass on
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]  # `signal` would bring in `enum`.
import os
import sys

from .codec import CodecError, TooLargeError, decode, encode
from .confine import limit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from types import CodeType, FrameType
    from typing import Any, NoReturn

    from .channel import Channel

FILE_BYTES = 64 << 20
RECURSION_LIMIT = 20_000
_OPEN_FILES = 128
_REHEARSALS = 12
_MAX_FRAMES = 12
_MAX_TEXT = 2000


def prepare(modules: list[str]) -> None:
    """Set up the interpreter, once, for all the guests that will descend from it."""
    for module in modules:
        try:
            __import__(module)
        except Exception:  # The solution's own import will fail, and be reported.
            continue
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.set_int_max_str_digits(0)
    sys.dont_write_bytecode = True
    sys.stderr = sys.stdout
    sys.argv = ["solution.py"]
    limit(FSIZE=FILE_BYTES, NOFILE=_OPEN_FILES, CORE=0)


class Runner:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._module = type(sys)("solution")
        self._files = {"solution.py"}
        self._names: list[str] = []
        self._programs: dict[str, CodeType] = {}
        self._greeting = encode(sys.version.split()[0])
        if hasattr(_signal, "SIGUSR1"):
            _signal.signal(_signal.SIGUSR1, self._interrupt)

    def rehearse(self) -> None:
        """Have Python specialise this code once, and not in each guest's own copy of it."""
        load = encode(("load", b"def f(*given): return [*given]", {}, ["f"], 2))
        call = encode(("call", "f", [[0.5] * 3, ("a", 1, 0.5, None)]))
        for _ in range(_REHEARSALS):
            self.each([load, call])

    def serve(self, scratch: str) -> NoReturn:
        os.chdir(scratch)
        os.environ["TMPDIR"] = os.environ["HOME"] = scratch
        self._channel.send(self._greeting)
        while True:
            self._channel.send(self._answer(self._channel.receive()))

    def _answer(self, request: bytes) -> bytes:
        try:
            method, *arguments = decode(request, _numpy_array, sys.maxsize)
            value = getattr(self, method)(*arguments)
            try:
                return encode(("value", value))
            except CodecError as error:
                return encode(("unsendable", str(error), isinstance(error, TooLargeError)))
        except BaseException as error:
            return encode(self._describe(error))

    def each(self, requests: list[bytes]) -> list[bytes]:
        return list(map(self._answer, requests))

    def load(self, source: bytes, helpers: dict[str, bytes], names: list[str], arity: int) -> Any:
        """Import the source. Return None, or why it does not offer `names`."""
        for path, content in helpers.items():
            os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
            with open(path, "wb") as file:
                file.write(content)
        if helpers:
            sys.path.insert(0, os.getcwd())
        self._files.update(helpers)
        self._names = names
        self._module.__file__ = "solution.py"
        sys.modules["solution"] = self._module
        found = vars(self._module)
        exec(compile(source, "solution.py", "exec", dont_inherit=True), found)
        for name in names:
            if not callable(found.get(name)):
                return ("missing", name, self._defined())
        return _wrong_arity(names[0], found[names[0]], arity) if arity >= 0 else None

    def _defined(self) -> list[str]:
        return [
            name
            for name, value in vars(self._module).items()
            if callable(value) and getattr(value, "__module__", None) == "solution"
        ]

    def call(
        self,
        name: str,
        args: list[Any],
        arrays: tuple[int, ...] = (),
        seed: int | None = None,
        keywords: dict[str, Any] | None = None,
    ) -> Any:
        _make_arrays(args, arrays)
        _seed(seed)
        return getattr(self._module, name)(*args, **keywords or {})

    def script(
        self, source: str, variables: dict[str, Any], arrays: list[str], seed: int | None
    ) -> Any:
        """Run a case's script, and return the value of its last line."""
        import _ast

        _make_arrays(variables, arrays)
        scope = {name: getattr(self._module, name) for name in self._names} | variables
        if "np." in source:
            import numpy

            scope["np"] = numpy
        tree: Any = compile(source, "<case>", "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
        last = _ast.Expression(tree.body.pop().value)
        _seed(seed)
        exec(compile(tree, "<case>", "exec", dont_inherit=True), scope)
        return eval(compile(last, "<case>", "eval", dont_inherit=True), scope)

    def drive(self, setup: str, test: str, names: list[str]) -> None:
        """Run a task's test, in which each of `names` calls a solution in another process."""
        scope: dict[str, Any] = {"__name__": "check"}
        exec(self._compiled(setup), scope)
        scope.update({name: self._proxy(name) for name in names})
        if "random" in test:
            import random

            random.seed(0)
        exec(self._compiled(test), scope)

    def _compiled(self, source: str) -> CodeType:
        if source not in self._programs:
            self._programs[source] = compile(source, "<check>", "exec", dont_inherit=True)
        return self._programs[source]

    def _proxy(self, name: str) -> Callable[..., Any]:
        def call(*args: Any, **keywords: Any) -> Any:
            self._channel.send(encode(("call", name, list(args), (), None, keywords)))
            match decode(self._channel.receive(), _numpy_array):
                case ("value", value):
                    return value
                case ("raised", list(classes), str(text), _):
                    raise _rebuild(classes, text)
            raise RuntimeError("the answer is not plain data within the judge's limits")

        return call

    def _describe(self, error: BaseException) -> tuple[Any, ...]:
        places = []
        trace = error.__traceback__
        while trace:
            places.append((trace.tb_frame, trace.tb_lineno))
            trace = trace.tb_next
        frames = self._own(places)
        try:
            text = str(error)
        except BaseException:
            text = ""
        if isinstance(error, SyntaxError) and (file := self._own_file(str(error.filename))):
            text = str(error.msg)
            frames.append((file, error.lineno or 1, "<module>"))
        return ("raised", [kind.__name__ for kind in type(error).__mro__], text[:_MAX_TEXT], frames)

    def _own_file(self, path: str) -> str | None:
        name = path.removeprefix(sys.path[0] + os.sep).replace(os.sep, "/")
        return name if name in self._files else None

    def _own(self, places: list[tuple[FrameType, int]]) -> list[tuple[str, int, str]]:
        frames = [
            (file, line or 0, frame.f_code.co_name)
            for frame, line in places
            if (file := self._own_file(frame.f_code.co_filename))
        ]
        return frames[-_MAX_FRAMES:]

    def _interrupt(self, _number: int, frame: FrameType | None) -> None:
        places = []
        while frame:
            lines = [
                line
                for start, _, line in frame.f_code.co_lines()
                if line and start <= frame.f_lasti
            ]
            places.append((frame, frame.f_lineno or (lines[-1] if lines else 0)))
            frame = frame.f_back
        self._channel.send(encode(("interrupted", self._own(places[::-1]))))
        os._exit(1)


def _numpy_array(dtype: str, shape: tuple[int, ...], data: bytes) -> Any:
    import numpy

    return numpy.frombuffer(data, "<" + dtype).reshape(shape).copy()[()]


def _make_arrays(values: Any, keys: Iterable[int | str]) -> None:
    for key in keys:
        import numpy

        values[key] = numpy.asarray(values[key])


def _seed(seed: int | None) -> None:
    if seed is not None:
        import random

        random.seed(seed)
        if numpy := sys.modules.get("numpy"):
            numpy.random.seed(seed)


def _wrong_arity(name: str, function: Any, arity: int) -> tuple[Any, ...] | None:
    if type(function) is not type(_seed):
        return None
    code = function.__code__
    required = code.co_argcount - len(function.__defaults__ or ())
    takes_any_number = code.co_flags & 4
    if required <= arity and (arity <= code.co_argcount or takes_any_number):
        return None
    return ("arity", name, list(code.co_varnames[: code.co_argcount]))


def _rebuild(classes: list[Any], text: str) -> Exception:
    """Make the nearest built-in exception, so that a test can catch what a solution raised."""
    for name in classes:
        kind = getattr(sys.modules["builtins"], str(name), None)
        if isinstance(kind, type) and issubclass(kind, Exception) and kind is not StopIteration:
            try:
                return kind(text)
            except TypeError:
                continue
    return RuntimeError(text)
