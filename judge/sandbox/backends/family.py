"""A guest that can fork, and its copies. One of them runs at a time, and finds its own files.

That keeps honest code apart. But relatives share a folder, pipes and mappings, so the engine must
treat what one of them has been told as known to all.
"""

import _socket
import contextlib
import os
import select
import signal
import struct
import time
from collections.abc import Callable

from judge.guest.confine import DESCRIPTOR, Kernel
from judge.sandbox import procfs
from judge.sandbox.backends import fork_gate
from judge.sandbox.backends.fork_server import ForkedProcess, ForkServer, memory_file
from judge.sandbox.backends.snapshots import Files, Snapshots
from judge.sandbox.folders import Folder
from judge.sandbox.process import LostError, Process
from judge.sandbox.watch import SCRATCH_BYTES

_PIDFD_SEND_SIGNAL, _PIDFD_OPEN = 424, 434  # conda's Pythons lack both.
_CREDENTIALS = struct.Struct("3i")
_GREETING_MILLISECONDS = 60_000


def founder(
    server: ForkServer, pid: int, link: _socket.socket, output: int, folder: Folder
) -> ForkedProcess:
    """A guest that was told to make a gate sends it before all else, if the kernel has gates."""
    try:
        _, extra, _, _ = link.recvmsg(1, _socket.CMSG_SPACE(DESCRIPTOR.size))
    except ConnectionError:
        extra = []
    if not extra:
        return ForkedProcess(server, pid, link, output, folder)
    (gate,) = DESCRIPTOR.unpack(extra[0][2])
    os.set_inheritable(gate, False)
    return Member(_Family(server, pid, folder, gate), pid, link, output, {})


class _Family:
    def __init__(self, server: ForkServer, pid: int, folder: Folder, gate: int) -> None:
        self.server, self.folder, self.gate, self._founder = server, folder, gate, pid
        self.snapshots, self.kernel = Snapshots(folder.path, SCRATCH_BYTES), Kernel()
        self.members: dict[int, Member] = {}
        self.running: Member | None = None
        self.permit: tuple[int, int] | None = None  # The ends for the one fork that may happen.

    def switch_to(self, member: "Member") -> None:
        if self.running is not member:
            if self.running:
                self.running.signal(signal.SIGSTOP)
                self.running.files = self.snapshots.take()
            self.running = None
            self.snapshots.restore(member.files)
            self.running = member
            member.signal(signal.SIGCONT)

    def kill(self) -> None:
        """Its founder is not yet reaped, so the group's id is still its own."""
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self._founder, signal.SIGKILL)

    def leave(self, pid: int) -> None:
        if self.members.pop(pid) is self.running:
            self.running = None
        if not self.members:
            os.close(self.gate)
            self.server.reap(self._founder, self.folder, wait=False)


class Member(ForkedProcess):
    """A guest could have a copy's id pass to another process, so signals go by a handle."""

    def __init__(
        self, family: _Family, pid: int, link: _socket.socket, output: int, files: Files
    ) -> None:
        super().__init__(family.server, pid, link, output, family.folder)
        self._family, self.files = family, files
        self._handle = family.kernel.call("syscall", _PIDFD_OPEN, pid, 0)
        self._poll.register(family.gate, select.POLLIN)
        family.running = family.running or self
        family.members[pid] = self

    def write(self, path: str, content: bytes) -> None:
        super().write(path, content)
        self._family.snapshots.note(path, content)

    def send(self, data: bytes) -> None:
        self._family.switch_to(self)
        super().send(data)

    def _await_link(self, seconds: float) -> int:
        family, deadline = self._family, time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            events = dict(self._poll.poll(left * 1000))
            is_knocking = events.get(family.gate, 0) & select.POLLIN
            if is_knocking and fork_gate.answer(family.gate, family.permit):
                family.permit = None
            if event := events.get(self._link.fileno()):
                return event
        return 0

    def copy(self, ask_to_fork: Callable[[], object]) -> Process | None:
        family, output = self._family, memory_file()
        ours, theirs = _socket.socketpair()
        ours.setsockopt(_socket.SOL_SOCKET, _socket.SO_PASSCRED, 1)
        copy, family.permit = None, (theirs.fileno(), output)
        try:
            ask_to_fork()
            if family.permit:
                return None
            theirs.close()
            pid = _sender(ours)
            if not pid or pid in family.members:
                raise LostError("A copy of a solution did not start.")
            copy = Member(family, pid, ours, output, family.snapshots.take())
            return copy
        finally:
            theirs.close()
            if not copy:
                ours.close()
                os.close(output)
                if not family.permit:  # A process that nobody watches must not live.
                    family.kill()
            family.permit = None

    def signal(self, number: int) -> None:
        with contextlib.suppress(ProcessLookupError):
            self._family.kernel.call("syscall", _PIDFD_SEND_SIGNAL, self._handle, number, None, 0)

    def stop(self, *, wait: bool) -> int:
        """Only its parent could wait for a copy, and no guest may wait."""
        try:
            status = procfs.exit_status(self._pid) if wait and self.has_ended() else None
            self.signal(signal.SIGKILL)
            return -signal.SIGKILL if status is None else status
        finally:
            self._link.close()
            os.close(self.output)
            os.close(self._handle)
            self._family.leave(self._pid)


def _sender(link: _socket.socket) -> int:
    """The kernel, and not the copy, says which process wrote the first message."""
    poll = select.poll()
    poll.register(link, select.POLLIN)
    if not poll.poll(_GREETING_MILLISECONDS):
        return 0
    extra = link.recvmsg(1, _socket.CMSG_SPACE(_CREDENTIALS.size), _socket.MSG_PEEK)[1]
    return int(_CREDENTIALS.unpack(extra[0][2])[0]) if extra else 0
