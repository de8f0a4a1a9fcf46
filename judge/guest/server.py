"""The fork server: a fresh interpreter that forks confined guests.

It never reads a solution, an input or an answer, so a guest inherits none. It ends, with its
guests and their files, when the judge does.
"""

import _socket
import gc
import os
import random
import sys

from . import scratch, shims
from .channel import Channel
from .codec import decode, encode
from .confine import CONTROL, DESCRIPTORS, NUMBER, Kernel, address_room, limit
from .libraries import seed_libraries
from .preparing import prepare, rehearse
from .runner import Runner

_MAX_REQUEST, _MAX_FILTER = 1 << 14, 1 << 16
_SIGKILL = 9


def main() -> Runner:
    """Return in each guest, and never in the server."""
    (root,) = sys.argv[1:]
    # Some builds close a range one by one, so it ends at the last descriptor that was inherited.
    os.closerange(CONTROL + 1, max(map(int, os.listdir("/proc/self/fd"))) + 1)
    server, pid = _Server(), os.getpid()
    vars(main)["server"] = server  # Freeing it would cost each guest time.
    os.environ["TMPDIR"] = root
    try:
        server.start()
        return server.serve()
    except ConnectionError:
        pass
    except BaseException as error:
        os.write(2, f"{error}\n".encode(errors="replace"))
    if os.getpid() == pid:
        for guest in server.guests:
            _reap(guest)
        scratch.remove(root)
    os._exit(0)


class _Server:
    def __init__(self) -> None:
        self._control, self._kernel = _socket.socket(fileno=CONTROL), Kernel()
        self.guests: set[int] = set()

    def start(self) -> None:
        self._control.send(encode((sys.base_prefix, sys.path)))
        libraries, backend = decode(self._receive())
        missing = prepare(libraries)
        shims.install()
        channel = Channel(CONTROL, CONTROL)
        if backend != "landlock":
            from . import peak, without_landlock

            self._kernel, channel = (
                without_landlock.kernel_for(backend),
                peak.channel_for(CONTROL, CONTROL),
            )
        self._own_limit = None if type(channel) is Channel else channel.allow
        rehearse()
        self._runner, self._has_libraries = Runner(channel, libraries, missing), bool(libraries)
        gc.freeze()  # Spares each guest from copying the pages that a collection would touch.
        gc.enable()
        self._kernel.hold_filter(self._receive())
        self._kernel.adopt_orphans()
        self._kernel.drop_privileges()

    def _receive(self) -> bytes:
        if message := self._control.recv(_MAX_FILTER):
            return message
        raise ConnectionError

    def serve(self) -> Runner:
        """Each page that this loop touches after a fork is copied, so it does very little."""
        control, server = self._control, os.getpid()
        room, mapped, last = _socket.CMSG_SPACE(DESCRIPTORS.size), address_room(), b""
        while True:
            message, extra, _, _ = control.recvmsg(_MAX_REQUEST, room)
            if not message:
                raise ConnectionError
            (number,) = NUMBER.unpack_from(message)
            if not extra:
                self.guests.remove(number)
                control.send(NUMBER.pack(_reap(number)))
                continue
            descriptors = DESCRIPTORS.unpack(extra[0][2])
            if message != last:  # Most guests are set up as the one before was.
                last = message
                folder, _, filters = message[NUMBER.size :].partition(b"\0")
                self._kernel.forking_filters = decode(filters) if filters else None
                self._runner.aim(os.fsdecode(folder))
            pid = os.fork()
            if pid == 0:
                if self._own_limit:
                    self._own_limit(number)
                self._become_guest(server, descriptors, mapped + number)
                return self._runner.enter()
            self.guests.add(pid)
            control.send(NUMBER.pack(pid))
            for descriptor in descriptors:
                os.close(descriptor)

    def _become_guest(self, server: int, descriptors: tuple[int, ...], addresses: int) -> None:
        connection, output, ruleset = descriptors
        self._control.detach()
        os.dup2(output, 1)
        os.dup2(output, 2)
        os.dup2(connection, CONTROL)  # This also closes the server's own connection.
        os.close(output)
        os.close(connection)
        self._kernel.die_with_parent(server)
        limit(AS=addresses)
        self._kernel.restrict(ruleset)
        if self._has_libraries:  # Else every guest would draw the same numbers.
            seed_libraries(random.getrandbits(32))


def _reap(pid: int) -> int:
    """A guest that can fork leads a group, which ends with it."""
    leads_group = os.getpgid(pid) == pid
    (os.killpg if leads_group else os.kill)(pid, _SIGKILL)
    status = os.waitpid(pid, 0)[1]
    while leads_group:
        try:
            os.waitpid(-pid, 0)
        except ChildProcessError:
            break
    return status
