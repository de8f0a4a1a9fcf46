"""Start, confine, time and kill guests.

This package imports little, so that `judge run` can start a fork server before its other imports.
"""

import _thread
import os
import sys
from _weakrefset import WeakSet
from collections.abc import Callable, Iterable
from typing import Literal

from judge.errors import InputError, JudgeError
from judge.guest.libraries import with_companions
from judge.sandbox.backends.fork_server import ForkServer
from judge.sandbox.backends.landlock import may_confine, usable_abi
from judge.sandbox.budget import Budget, Stopped
from judge.sandbox.process import Backend, LostError
from judge.sandbox.watch import Guest

__all__ = ["Budget", "Guest", "LostError", "Sandbox", "Stopped"]

_MAX_SERVERS = 8


def _located(python: str) -> str:
    """A guest has no PATH, and a link must stay one: it marks a virtual environment."""
    import shutil

    if found := shutil.which(python):
        return os.path.abspath(found)
    raise InputError(f"There is no program `{python}` to run solutions with.")


def _without_landlock() -> Backend:
    if not may_confine():
        return "none"
    from judge.sandbox.backends.without_landlock.private_view import best_backend

    return best_backend()


class Sandbox:
    """Makes guests of one interpreter. Its fork servers end when it is closed.

    Threads may share it. A forked or unpickled copy starts servers of its own.
    """

    def __init__(self, python: str | None = None) -> None:
        self._servers: dict[tuple[str, ...], ForkServer] = {}
        self._lock = _thread.RLock()
        self._hidden = frozenset[str]()
        self.python = _located(python) if python else sys.executable
        self.is_proven = python is None
        self.abi = usable_abi()
        self.backend: Backend = "landlock" if self.abi else _without_landlock()
        is_partial = self.backend in ("seccomp", "none")
        self.confinement: Literal["full", "partial"] = "partial" if is_partial else "full"
        _EVERY.add(self)

    def __enter__(self) -> "Sandbox":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __del__(self, is_finalizing: Callable[[], bool] = sys.is_finalizing) -> None:
        if not is_finalizing():  # Then each server sees this process end, and `sys` may be gone.
            self.close()

    def __reduce__(self) -> tuple[object, ...]:
        python = None if self.python == sys.executable else self.python
        return Sandbox, (python,), {"_hidden": self._hidden}

    def close(self) -> None:
        with self._lock:
            while self._servers:
                self._servers.popitem()[1].close()

    def hide(self, *paths: str) -> None:
        """Keep later guests out of these paths, even where they lie among Python's own files."""
        with self._lock:
            if more := set(map(os.path.realpath, paths)) - self._hidden:
                self._hidden |= more

    def prepare(self, libraries: Iterable[str]) -> None:
        """Start loading these libraries, without waiting."""
        if self.backend != "none":
            with self._lock:
                self._server(with_companions(libraries))

    def start(self, libraries: Iterable[str], memory_mb: int, *, forks: bool = False) -> Guest:
        """With `forks`, the guest can be copied, if the system allows."""
        forks = forks and self.backend != "chroot"  # A keeper of a chroot attends one process.
        try:
            guest = self._start(with_companions(libraries), memory_mb << 20, forks)
        except JudgeError as error:
            if self.is_proven:
                raise
            raise InputError(
                f"{self.python} is not a working Python 3.11 or later. {error}"
            ) from None
        self.is_proven = True
        return guest

    def _start(self, libraries: tuple[str, ...], memory_bytes: int, forks: bool) -> Guest:
        if self.backend == "none":
            from judge.sandbox.backends.spawned import SpawnedProcess

            return Guest.started(SpawnedProcess(self.python, libraries, memory_bytes), memory_bytes)
        with self._lock:
            server = self._server(libraries)
            server.waiting += 1
        try:  # Outside the lock, as the server may still be loading.
            process = server.fork(memory_bytes, self._hidden, forks)
        finally:
            with self._lock:
                server.waiting -= 1
        return Guest.started(process, memory_bytes)

    def _server(self, libraries: tuple[str, ...]) -> ForkServer:
        server = self._servers.pop(libraries, None)
        if server and server.is_lost:
            server.close()
        if not server or server.is_lost:
            server = ForkServer(self.python, libraries, self.backend, self.abi)
        if len(self._servers) >= _MAX_SERVERS:
            for key in [key for key, old in self._servers.items() if old.is_idle][:1]:
                self._servers.pop(key).close()
        self._servers[libraries] = server
        return server

    def _leave_servers_to_parent(self) -> None:
        self._lock = _thread.RLock()
        while self._servers:
            self._servers.popitem()[1].release()


_EVERY = WeakSet[Sandbox]()


def _after_fork() -> None:
    for sandbox in _EVERY:
        sandbox._leave_servers_to_parent()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_after_fork)
