"""Confined guests on Linux: the judge's side of the fork server."""

import _socket
import _thread
import contextlib
import os
import select
import time
from collections.abc import Callable
from functools import cache

from judge import launcher
from judge.guest import scratch
from judge.guest.codec import decode, encode
from judge.guest.confine import DESCRIPTORS, NUMBER, Kernel
from judge.sandbox import procfs
from judge.sandbox.backends import landlock, seccomp
from judge.sandbox.folders import Folder
from judge.sandbox.policy import Policy
from judge.sandbox.process import Backend, LostError, Process

_CHUNK = 1 << 16
_SIGKILL = 9
_kernel = cache(Kernel)
_MEMFD_CREATE, _MFD_CLOEXEC = {"x86_64": 319, "aarch64": 279}, 1


def memory_file() -> int:
    """conda's Pythons lack os.memfd_create."""
    return _kernel().call("syscall", _MEMFD_CREATE[os.uname().machine], b"output", _MFD_CLOEXEC)


@cache
def _forking_filters() -> bytes:
    from judge.sandbox.backends.fork_gate import filters

    return b"\0" + encode(filters(os.uname().machine))


class ForkServer:
    """Starts at once and is first waited for when a guest is needed, so it loads while we do."""

    def __init__(self, python: str, libraries: tuple[str, ...], backend: Backend, abi: int) -> None:
        started = launcher.server_for(python)
        self._python, self._abi, self._environment = python, abi, started.environment
        self._backend = backend
        # gVisor, which has no Landlock, counts CPU time in ticks.
        self.has_exact_clock = backend == "landlock"
        self._pid, self._root = started.pid, started.root
        self._control, self._errors = started.control, started.errors
        self._lock = _thread.allocate_lock()
        self._policy: Policy | None = None
        self._hidden = frozenset[str]()
        self._idle: list[Folder] = []
        self._ending: Folder | None = None  # That of the guest which the server is reaping.
        self._folders_made = self._policy_version = self._guests = self.waiting = 0
        self.is_lost = self._has_forked = False
        self.memory_at_start: int | None = None
        self._tell(encode((libraries, backend)))

    def _tell(self, message: bytes) -> None:
        with contextlib.suppress(ConnectionError):  # The next request tells why.
            self._control.send(message, _socket.MSG_NOSIGNAL)

    @property
    def is_idle(self) -> bool:
        return not (self._guests or self.waiting)

    def _ask(self, message: bytes | None, *rights: tuple[int, int, bytes]) -> bytes:
        if self.is_lost:
            raise LostError("The sandbox was stopped.")
        try:
            if message:
                self._control.sendmsg([message], rights, _socket.MSG_NOSIGNAL)
            if reply := self._control.recv(_CHUNK):
                return reply
        except ConnectionError:
            pass
        except BaseException:
            self.is_lost = True  # After a Ctrl-C, its replies would be out of step.
            raise
        self.is_lost = True
        said = os.pread(self._errors, _CHUNK, 0).decode(errors="replace").strip().splitlines()
        raise LostError(f"The sandbox stopped in {self._python}: {(said or ['it was killed'])[-1]}")

    def fork(self, memory_bytes: int, hidden: frozenset[str], forks: bool) -> "ForkedProcess":
        with self._lock:
            self._settle()
            folder = self._take_folder(hidden)
            ours, theirs = _socket.socketpair()
            output = memory_file()
            descriptors = DESCRIPTORS.pack(theirs.fileno(), output, folder.rules)
            try:
                request = NUMBER.pack(memory_bytes) + os.fsencode(folder.home)
                request += _forking_filters() if forks else b""
                rights = (_socket.SOL_SOCKET, _socket.SCM_RIGHTS, descriptors)
                (pid,) = NUMBER.unpack(self._ask(request, rights))
            except BaseException:
                ours.close()
                os.close(output)
                folder.close()
                raise
            finally:
                theirs.close()
            self._guests += 1
            self._has_forked = True
        if forks:
            from judge.sandbox.backends.family import founder

            return founder(self, pid, ours, output, folder)
        return ForkedProcess(self, pid, ours, output, folder)

    def _take_folder(self, hidden: frozenset[str]) -> Folder:
        if self.is_lost:
            raise LostError("The sandbox was stopped.")
        if self._policy is None:
            prefix, search_path = decode(self._ask(None))
            try:
                self._policy = Policy(prefix, search_path, self._environment)
            except BaseException:
                self.is_lost = True  # It says that only once.
                raise
            self._tell(seccomp.program(os.uname().machine, traced=self._backend == "chroot"))
        if hidden is not self._hidden:
            self._policy_version += self._policy.hide(hidden - self._hidden)
            self._hidden = hidden
        while self._idle:
            folder = self._idle.pop()
            if folder.version == self._policy_version and folder.is_sound():
                return folder
            folder.remove()
        path = f"{self._root}/{self._folders_made}"
        self._folders_made += 1
        os.mkdir(path, 0o700)
        if self._backend == "landlock":
            rules = landlock.ruleset(self._abi, self._policy.readable(), path)
        elif self._backend == "seccomp":
            os.chown(path, os.stat(self._root).st_uid, -1)  # `python` may change its user.
            rules = os.open(os.devnull, os.O_RDONLY)
        else:
            from judge.sandbox.backends.without_landlock.private_view import View

            return View(self._backend, path, self._policy, self._policy_version)
        return Folder(path, rules, self._policy_version, self._root)

    def reap(self, pid: int, folder: Folder, *, wait: bool) -> int:
        """Freeing a large library's pages takes milliseconds, which a verdict need not wait for."""
        with self._lock:
            self._guests -= 1
            self._settle()
            try:
                self._ending = folder
                if not self.is_lost:
                    self._tell(NUMBER.pack(pid))
            except BaseException:
                self.is_lost = True  # After a Ctrl-C, no reply might come.
                raise
            return self._settle() if wait or self.is_lost else -_SIGKILL

    def _settle(self) -> int:
        """Wait for the guest that is ending, if any, and free its folder. Return its status."""
        folder, self._ending = self._ending, None
        if not folder:
            return 0
        try:
            (status,) = NUMBER.unpack(self._ask(None))
            folder.empty()
        except BaseException as error:
            folder.close()
            if isinstance(error, LostError):
                return -_SIGKILL  # A guest dies with its server.
            raise
        self._idle.append(folder)
        return os.waitstatus_to_exitcode(status)

    def close(self) -> None:
        if not self._has_forked:
            os.kill(self._pid, _SIGKILL)  # It may be loading libraries that are no longer wanted.
        self._control.shutdown(_socket.SHUT_RDWR)  # This also wakes any thread that waits on it.
        with self._lock:
            for folder in self._take_folders():
                folder.close()
            self.release()
        os.waitpid(self._pid, 0)
        with contextlib.suppress(OSError):  # A guest of a killed server may still be writing.
            scratch.remove(self._root)

    def release(self) -> None:
        """Close this process's ends, and leave the server as it is."""
        self.is_lost = True
        self._control.close()
        os.close(self._errors)
        for folder in self._take_folders():
            folder.release()

    def _take_folders(self) -> list[Folder]:
        folders = [*filter(None, (*self._idle, self._ending))]
        self._idle, self._ending = [], None
        return folders


class ForkedProcess:
    """The server reaps it only when told to, so its id cannot pass to another process meanwhile."""

    def __init__(
        self, server: ForkServer, pid: int, link: _socket.socket, output: int, folder: Folder
    ) -> None:
        self._server, self._pid, self._link, self._folder = server, pid, link, folder
        self.output, self.scratch, self.home = output, folder.path, folder.home
        self.has_exact_clock = server.has_exact_clock
        self._unsent = memoryview(b"")
        self._poll = select.poll()
        self._poll.register(link, select.POLLIN)

    def write(self, path: str, content: bytes) -> None:
        self._folder.write(path, content)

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
        while event := self._await_link(seconds):
            if event != select.POLLOUT:
                try:
                    return self._link.recv(_CHUNK)
                except ConnectionError:
                    return b""
            self.send(self._unsent)  # type: ignore[arg-type]
        return None

    def _await_link(self, seconds: float) -> int:
        events = self._poll.poll(seconds * 1000)
        return events[0][1] if events else 0

    def cpu_seconds(self) -> float:
        return time.clock_gettime((~self._pid << 3) | 2)  # As clock_getcpuclockid(3) numbers it.

    def is_asleep(self) -> bool:
        return procfs.is_asleep(self._pid)

    def has_ended(self) -> bool:
        return procfs.has_ended(self._pid)

    def memory_and_threads(self) -> tuple[int, int]:
        return procfs.memory_and_threads(self._pid)

    def memory_at_start(self) -> int:
        """Each guest of a server starts alike."""
        if self._server.memory_at_start is None:
            self._server.memory_at_start = self.memory_and_threads()[0] or None
        return self._server.memory_at_start or 0

    def deleted_bytes(self) -> int:
        return procfs.deleted_bytes(self._pid, self.home)

    def proportional_memory(self) -> int:
        return procfs.proportional_memory(self._pid)

    def forget_peak(self) -> None:
        procfs.forget_peak(self._pid)

    def signal(self, number: int) -> None:
        os.kill(self._pid, number)

    def copy(self, ask_to_fork: Callable[[], object]) -> Process | None:
        return None

    def stop(self, *, wait: bool) -> int:
        try:
            return self._server.reap(self._pid, self._folder, wait=wait)
        finally:
            self._link.close()
            os.close(self.output)
