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
from .codec import decode, encode
from .confine import Kernel, limit
from .runner import Runner, prepare

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

CONTROL = 3
MAX_MESSAGE = 1 << 16
_DESCRIPTORS = struct.Struct("3i")
_SIGKILL = 9


def main() -> None:
    root, *preload = sys.argv[1:]
    # Some builds close a range one by one, so it ends at the last descriptor that was inherited.
    os.closerange(CONTROL + 1, max(map(int, os.listdir("/proc/self/fd"))) + 1)
    control = _socket.socket(fileno=CONTROL)
    guests: set[int] = set()
    os.mkdir(root, 0o700)
    try:
        control.send(encode((sys.base_prefix, sys.path)))
        kernel = Kernel()
        _preload(preload)
        kernel.hold_filter(control.recv(MAX_MESSAGE))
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
    for module in modules:
        try:
            __import__(module)
        except Exception:  # The solution's own import will fail, and be reported.
            continue
    prepare()
    os.system = _refuse  # The C function hides the kernel's refusal in a status.
    if pools := sys.modules.get("threadpoolctl"):
        # scikit-learn has it search /proc for thread pools to limit. Each has one thread already.
        vars(pools)["open"] = lambda _, mode="r": io.BytesIO() if "b" in mode else io.StringIO()
    os.environ.pop("HOME", None)
    os.chdir("/")
    gc.freeze()  # Spares each guest from copying the pages that a collection would touch.
    gc.enable()


def _refuse(command: object) -> NoReturn:
    raise PermissionError(1, "Operation not permitted")


def _serve(control: _socket.socket, kernel: Kernel, guests: set[int]) -> None:
    server = os.getpid()
    with open("/proc/self/statm", "rb") as statm:
        mapped = int(statm.read().split()[0]) * os.sysconf("SC_PAGE_SIZE")
    while True:
        message, extra, _, _ = control.recvmsg(MAX_MESSAGE, _socket.CMSG_SPACE(_DESCRIPTORS.size))
        if not message:
            return
        if not extra:
            pid = decode(message)
            guests.remove(pid)
            control.send(encode(_reap(pid)))
            continue
        descriptors = _DESCRIPTORS.unpack(extra[0][2])
        folder, limits = decode(message)
        limits["AS"] += mapped
        pid = os.fork()
        if pid == 0:
            _become_guest(kernel, server, descriptors, folder, limits)
        guests.add(pid)
        control.send(encode(pid))
        for descriptor in descriptors:
            os.close(descriptor)


def _reap(pid: int) -> int:
    os.kill(pid, _SIGKILL)
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def _become_guest(
    kernel: Kernel, server: int, descriptors: tuple[int, ...], folder: str, limits: dict[str, int]
) -> NoReturn:
    try:
        connection, output, ruleset = descriptors
        os.dup2(output, 1)
        os.dup2(output, 2)
        os.close(output)
        os.close(CONTROL)
        kernel.die_with_parent(server)
        limit(**limits)
        kernel.restrict(ruleset)
        if generator := sys.modules.get("numpy.random"):
            generator.seed()  # Else every guest would draw the same numbers.
        Runner(Channel(connection, connection)).serve(folder)
    except BaseException as error:
        os.write(2, str(error).encode(errors="replace"))
    finally:
        os._exit(1)
