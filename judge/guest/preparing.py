"""Set up an interpreter, once, for all the guests that descend from it."""

import os
import sys
from types import ModuleType

from . import notebook_tests, protocol
from .channel import Channel
from .confine import FILE_BYTES, OPEN_FILES, limit
from .lent import look_up_names
from .libraries import TESTER, preload
from .protocol import pack
from .runner import RECURSION_LIMIT, Runner

_STACK_BYTES = 64 << 20
_REHEARSALS = 10
_NEEDED_TO_START = "LD_BIND_NOW", "LD_LIBRARY_PATH", "PYTHONPATH", "PYTHONUSERBASE"


def _no_example(*_: object, **__: object) -> None:
    raise RuntimeError("`judge.example` is for exploring. A graded answer has only its arguments.")


def prepare(libraries: list[str]) -> list[str]:
    """Set up the interpreter for all guests that descend from it. Return the missing libraries."""
    missing = preload(libraries)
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
