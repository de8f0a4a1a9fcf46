"""Confined guests on Linux: the judge's side of the fork server."""

from __future__ import annotations

import _socket
import _thread
import os
import select
import time

from judge.errors import InputError, JudgeError
from judge.guest import scratch
from judge.guest.codec import decode
from judge.guest.confine import Kernel
from judge.guest.server import CONTROL, DESCRIPTORS, NUMBER
from judge.sandbox import launch, procfs, seccomp
from judge.sandbox.landlock import Readable

_CHUNK = 1 << 16
_SIGUSR1 = 10
_MEMFD_CREATE, _MFD_CLOEXEC = {"x86_64": 319, "aarch64": 279}, 1


class ForkServer:
    """Starts at once and is first waited for when a guest is needed, so it loads while we do."""

    def __init__(self, python: str, preload: tuple[str, ...], abi: int) -> None:
        self._python, self._abi = python, abi
        temporary = os.path.realpath(os.environ.get("TMPDIR") or "/tmp")
        self._root = os.path.join(temporary, "judge-" + os.urandom(8).hex())
        try:
            os.mkdir(self._root, 0o700)  # The server removes it, even if this process is killed.
        except OSError as error:
            raise OSError(
                f"Cannot make a scratch folder in {temporary}: {error.strerror}."
            ) from None
        self._lock = _thread.allocate_lock()
        self._readable: Readable | None = None
        self._idle: list[tuple[str, int]] = []  # An empty folder, and a ruleset that opens it.
        self._folders_made = self._valid_from = 0
        self.guests = 0
        self._kernel = Kernel()
        self._control, theirs = _socket.socketpair(_socket.AF_UNIX, _socket.SOCK_SEQPACKET)
        self._errors = self._memory_file()
        try:
            self._pid = os.posix_spawnp(
                python,
                launch.command(python, "server", self._root, *preload),
                launch.environment(),
                file_actions=[
                    (os.POSIX_SPAWN_DUP2, self._errors, 2),
                    (os.POSIX_SPAWN_DUP2, theirs.fileno(), CONTROL),
                    (os.POSIX_SPAWN_OPEN, 0, os.devnull, os.O_RDONLY, 0),
                    (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
                ],
                setpgroup=0,  # It must outlive a Ctrl-C, to clean up.
            )
        except OSError as error:
            self._control.close()
            os.close(self._errors)
            os.rmdir(self._root)
            raise InputError(f"Cannot start {python}: {error.strerror}.") from error
        finally:
            theirs.close()

    def _memory_file(self) -> int:
        """conda's Pythons lack os.memfd_create."""
        return self._kernel.call(
            "syscall", _MEMFD_CREATE[os.uname().machine], b"output", _MFD_CLOEXEC
        )

    def _reply(self) -> bytes:
        if message := self._control.recv(_CHUNK):
            return message
        said = os.pread(self._errors, _CHUNK, 0).decode(errors="replace").strip().splitlines()
        raise JudgeError(
            f"The sandbox stopped in {self._python}: {(said or ['no reason given'])[-1]}"
        )

    def fork(self, memory_bytes: int, hidden: set[str]) -> ForkedProcess:
        memory = NUMBER.pack(memory_bytes)
        with self._lock:
            folder, ruleset = self._take_folder(hidden)
            ours, theirs = _socket.socketpair()
            output = self._memory_file()
            descriptors = DESCRIPTORS.pack(theirs.fileno(), output, ruleset)
            try:
                rights = (_socket.SOL_SOCKET, _socket.SCM_RIGHTS, descriptors)
                self._control.sendmsg([memory + os.fsencode(folder)], [rights])
                (pid,) = NUMBER.unpack(self._reply())
            except BaseException:
                ours.close()
                os.close(output)
                os.close(ruleset)
                raise
            finally:
                theirs.close()
            self.guests += 1
        return ForkedProcess(self, pid, ours, output, folder, ruleset)

    def _take_folder(self, hidden: set[str]) -> tuple[str, int]:
        if self._readable is None:
            self._readable = Readable(*decode(self._reply()))
            self._control.send(seccomp.program(os.uname().machine))
        if hidden and self._readable.hide(hidden):
            self._valid_from = self._folders_made
        while self._idle:
            folder, ruleset = self._idle.pop()
            if int(os.path.basename(folder)) >= self._valid_from:
                return folder, ruleset
            os.close(ruleset)
        folder = f"{self._root}/{self._folders_made}"
        self._folders_made += 1
        os.mkdir(folder, 0o700)
        os.utime(folder, (0, 0))  # Any use of it then shows, and a guest cannot set it back.
        return folder, self._readable.ruleset(self._abi, folder)

    def reap(self, pid: int, folder: str, ruleset: int) -> int:
        with self._lock:
            self.guests -= 1
            self._idle.append((folder, ruleset))
            self._control.send(NUMBER.pack(pid))
            status = os.waitstatus_to_exitcode(*NUMBER.unpack(self._reply()))
            if os.stat(folder).st_mtime:
                os.close(self._idle.pop()[1])
                scratch.remove(folder)
        return status

    def close(self) -> None:
        self._control.shutdown(_socket.SHUT_RDWR)  # A fork of this process may hold a copy.
        self._control.close()
        os.close(self._errors)
        for _, ruleset in self._idle:
            os.close(ruleset)
        os.waitpid(self._pid, 0)
        scratch.remove(self._root)  # In case the server never ran.


class ForkedProcess:
    """The server reaps it only when told to, so its id cannot pass to another process meanwhile."""

    def __init__(
        self,
        server: ForkServer,
        pid: int,
        link: _socket.socket,
        output: int,
        folder: str,
        ruleset: int,
    ) -> None:
        self._server, self._pid, self._link, self._ruleset = server, pid, link, ruleset
        self.output, self.scratch = output, folder
        self._unsent = memoryview(b"")
        self._poll = select.poll()
        self._poll.register(link, select.POLLIN)

    def send(self, data: bytes) -> None:
        try:
            sent = self._link.send(data, _socket.MSG_DONTWAIT | _socket.MSG_NOSIGNAL)
        except BlockingIOError:
            sent = 0
        except ConnectionError:
            sent = len(data)
        if sent < len(data) or self._unsent:
            self._unsent = memoryview(data)[sent:]
            self._poll.modify(self._link, select.POLLIN | (select.POLLOUT if self._unsent else 0))

    def receive(self, seconds: float) -> bytes | None:
        while events := self._poll.poll(seconds * 1000):
            if events[0][1] != select.POLLOUT:
                try:
                    return self._link.recv(_CHUNK)
                except ConnectionError:
                    return b""
            self.send(self._unsent)  # type: ignore[arg-type]
        return None

    def cpu_seconds(self) -> float:
        return time.clock_gettime((~self._pid << 3) | 2)  # As clock_getcpuclockid(3) numbers it.

    def is_asleep(self) -> bool:
        return procfs.is_asleep(self._pid)

    def usage(self) -> tuple[int, int, int]:
        return *procfs.memory_and_threads(self._pid), procfs.deleted_bytes(self._pid, self.scratch)

    def interrupt(self) -> None:
        os.kill(self._pid, _SIGUSR1)

    def stop(self) -> int:
        try:
            return self._server.reap(self._pid, self.scratch, self._ruleset)
        finally:
            self._link.close()
            os.close(self.output)
