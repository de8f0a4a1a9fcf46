"""The fork server: a fresh interpreter that forks confined guests.

It never reads a solution, an input or an answer, so a guest inherits none. It talks to the judge
on descriptor 3, and ends, with its guests and their files, when the judge does.
"""

from __future__ import annotations

import _socket
import gc
import io
import os
import struct
import sys

from . import scratch
from .channel import Channel
from .codec import encode
from .confine import Kernel, address_room, limit
from .runner import Runner, prepare

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

CONTROL = 3
# A request is a guest's id, to reap it; or its memory, its folder and its descriptors, to fork it.
NUMBER, DESCRIPTORS = struct.Struct("q"), struct.Struct("3i")
_MAX_REQUEST, _MAX_FILTER = 4200, 1 << 16
_STACK_BYTES = 64 << 20
_SIGKILL = 9


def main() -> None:
    root, *preload = sys.argv[1:]
    # Some builds close a range one by one, so it ends at the last descriptor that was inherited.
    os.closerange(CONTROL + 1, max(map(int, os.listdir("/proc/self/fd"))) + 1)
    control = _socket.socket(fileno=CONTROL)
    guests: set[int] = set()
    try:
        control.send(encode((sys.base_prefix, sys.path)))
        kernel = Kernel()
        _preload(preload)
        kernel.hold_filter(control.recv(_MAX_FILTER))
        kernel.drop_privileges()
        _serve(control, kernel, guests)
    except ConnectionError:
        pass
    finally:
        for pid in guests:
            _reap(pid)
        scratch.remove(root)
    os._exit(0)


def _preload(modules: list[str]) -> None:
    gc.disable()
    prepare(modules)
    limit(STACK=_STACK_BYTES)
    os.system = _refuse  # The C function hides the kernel's refusal in a status.
    if pools := sys.modules.get("threadpoolctl"):
        # scikit-learn has it search /proc for thread pools to limit. Each has one thread already.
        vars(pools)["open"] = lambda _, mode="r": io.BytesIO() if "b" in mode else io.StringIO()
    if contexts := sys.modules.get("multiprocessing.context"):
        # Its ThreadPool would ask /dev/shm for locks that only threads will share.
        contexts.BaseContext.Lock = lambda _: sys.modules["threading"].Lock()
    for name in "HOME", "LD_LIBRARY_PATH", "PYTHONUSERBASE":  # Needed only to start.
        os.environ.pop(name, None)
    os.chdir("/")
    gc.freeze()  # Spares each guest from copying the pages that a collection would touch.
    gc.enable()


def _refuse(command: object) -> NoReturn:
    raise PermissionError(1, "Operation not permitted")


def _serve(control: _socket.socket, kernel: Kernel, guests: set[int]) -> None:
    """Each page that this loop touches after a fork is copied, so it does as little as it can."""
    server, room = os.getpid(), _socket.CMSG_SPACE(DESCRIPTORS.size)
    mapped = address_room()
    channel = Channel(CONTROL, CONTROL)
    Runner(channel).rehearse()
    runner = Runner(channel)
    while True:
        message, extra, _, _ = control.recvmsg(_MAX_REQUEST, room)
        if not message:
            return
        (number,) = NUMBER.unpack_from(message)
        if not extra:
            guests.remove(number)
            control.send(NUMBER.pack(_reap(number)))
            continue
        descriptors = DESCRIPTORS.unpack(extra[0][2])
        pid = os.fork()
        if pid == 0:
            folder = os.fsdecode(message[NUMBER.size :])
            _become_guest(kernel, runner, server, descriptors, folder, mapped + number)
        guests.add(pid)
        control.send(NUMBER.pack(pid))
        for descriptor in descriptors:
            os.close(descriptor)


def _reap(pid: int) -> int:
    os.kill(pid, _SIGKILL)
    return os.waitpid(pid, 0)[1]


def _become_guest(
    kernel: Kernel,
    runner: Runner,
    server: int,
    descriptors: tuple[int, ...],
    folder: str,
    addresses: int,
) -> NoReturn:
    try:
        connection, output, ruleset = descriptors
        os.dup2(output, 1)
        os.dup2(output, 2)
        os.dup2(connection, CONTROL)  # This also closes the server's own connection.
        os.close(output)
        os.close(connection)
        kernel.die_with_parent(server)
        limit(AS=addresses)
        kernel.restrict(ruleset)
        if generator := sys.modules.get("numpy.random"):
            generator.seed()  # Else every guest would draw the same numbers.
        runner.serve(folder)
    except BaseException as error:
        os.write(2, str(error).encode(errors="replace"))
    finally:
        os._exit(1)
