"""Set up an interpreter, once, for all the guests that descend from it."""

import os
import sys
from types import ModuleType

from . import notebook_tests, protocol
from .channel import Channel
from .confine import FILE_BYTES, OPEN_FILES, limit
from .libraries import DECLARED, LIBRARIES, PYTEST, TESTER
from .preludes import look_up_names
from .protocol import pack
from .runner import RECURSION_LIMIT, Runner
from .shims import adapt_libraries

# Small and common, so every guest has them.
_ALWAYS = ("bisect", "copy", "functools", "heapq", "itertools", "math", "re", "string")
# TensorFlow can do without this import, which would fix Keras's backend before a solution chose it.
_KERAS_IN_TENSORFLOW = "keras.src.optimizers"
_STACK_BYTES = 64 << 20
_REHEARSALS = 10
_NEEDED_TO_START = "LD_BIND_NOW", "LD_LIBRARY_PATH", "PYTHONPATH", "PYTHONUSERBASE"


def _no_example(*_: object, **__: object) -> None:
    raise RuntimeError("`judge.example` is for exploring. A graded answer has only its arguments.")


def _preload(libraries: list[str]) -> list[str]:
    """Return those that cannot be imported. A solution's own import of one fails as usual."""
    adapt_libraries()
    missing = []
    sys.modules[_KERAS_IN_TENSORFLOW] = None  # type: ignore[assignment]
    parts = (part for each in libraries for part in (each, *LIBRARIES.get(each, ())))
    for name in (*_ALWAYS, *parts):
        try:
            __import__(name.removeprefix(DECLARED))
        except (Exception, SystemExit):
            missing.append(name)
    del sys.modules[_KERAS_IN_TENSORFLOW]
    if not {"pandas", "matplotlib", "catboost", "tensorflow", TESTER}.isdisjoint(libraries):
        from .warming import warm

        warm(is_for_tests=TESTER in libraries)
    if PYTEST in sys.modules:
        sys.modules[PYTEST].warm()
    return missing


def prepare(libraries: list[str]) -> list[str]:
    """Set up the interpreter for all guests that descend from it. Return the missing libraries."""
    missing = _preload(libraries)
    sys.setrecursionlimit(RECURSION_LIMIT)
    sys.set_int_max_str_digits(0)
    sys.dont_write_bytecode = True
    sys.stderr = sys.stdout
    sys.argv = ["solution.py"]
    # A learner's calls of `judge.show` and `judge.check` must not end their cells or their file.
    idle = sys.modules["judge"] = ModuleType("judge")
    vars(idle).update(dict.fromkeys(("show", "check"), lambda *_, **__: None), example=_no_example)
    sys.modules["otter"] = notebook_tests.idle_otter()
    limit(FSIZE=FILE_BYTES, NOFILE=OPEN_FILES, CORE=0, STACK=_STACK_BYTES)
    for name in _NEEDED_TO_START:
        os.environ.pop(name, None)
    if tempfile := sys.modules.get("tempfile"):
        vars(tempfile)["tempdir"] = None  # A library may have looked it up.
    if TESTER in libraries:
        look_up_names()
    return missing


def rehearse() -> None:
    """Have Python specialise this code once, and not in each guest's own copy of it."""
    source = b"N = 1\ndef f(a, b):\n    return sum(x * N for x, _ in zip(a, b)) / len(b), [a, 'b']"
    load = pack(protocol.Load("solution.py", source, ["solution.py"], False, ["f"], 2, None))
    call = pack(protocol.Call("f", [[0.5] * 3, ("a", 1, 0.5, None)], {}, None, {}))
    pipe, path, finders, settings = os.pipe(), [*sys.path], [*sys.meta_path], {**os.environ}
    channel = Channel(*pipe)
    for request in (load, call, pack(protocol.Batch([call] * 2))) * _REHEARSALS:
        if request is load:
            runner = Runner(channel, [], []).aim("/").enter()
        channel.send(request)
        runner.respond(channel.receive())
        if TESTER in sys.modules:
            sys.modules[TESTER].rehearse(channel)
    sys.path[:], sys.meta_path[:] = path, finders
    os.environ.update(settings)
    del sys.modules["solution"]
    for end in pipe:
        os.close(end)
