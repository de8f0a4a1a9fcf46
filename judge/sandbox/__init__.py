"""Start, confine, time and kill guests.

This package imports little, so that a command can start a fork server before its other imports.
"""

from __future__ import annotations

import _thread
import os
import sys

from judge.errors import InputError, JudgeError
from judge.sandbox.forked import ForkServer
from judge.sandbox.landlock import usable_abi
from judge.sandbox.watch import Budget, Guest, Stopped

__all__ = ["Budget", "Guest", "Sandbox", "Stopped", "heavy_imports"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from judge.model import Confinement

_MAX_SERVERS = 6
# Each is loaded once, in a fork server, when a source mentions it; never on a solution's clock.
_HEAVY = {
    b"numpy": "numpy",
    b"np.random": "numpy.random",
    b"scipy": "scipy.linalg scipy.special scipy.spatial.distance",
    b"sklearn": "sklearn.base sklearn.metrics threadpoolctl",
    b"multiprocessing": "multiprocessing.pool",
    b"import pandas": "pandas",
}
_SCIPY_PARTS = (b"stats", b"optimize", b"signal")
# Worth loading once when many solutions will run.
_COMMON = (
    "typing",
    "math",
    "re",
    "collections",
    "itertools",
    "functools",
    "heapq",
    "bisect",
    "string",
    "copy",
)


def heavy_imports(source: bytes) -> tuple[str, ...]:
    """Name the slow imports that a source may make. A wrong guess costs only time."""
    modules = [name for word, names in _HEAVY.items() if word in source for name in names.split()]
    if b"scipy" in source:
        modules += [f"scipy.{part.decode()}" for part in _SCIPY_PARTS if part in source]
    return tuple(modules)


def _located(python: str) -> str:
    """A guest has no PATH, and a link must stay one: it marks a virtual environment."""
    import shutil

    if found := shutil.which(python):
        return os.path.abspath(found)
    raise InputError(f"There is no program `{python}` to run solutions with.")


class Sandbox:
    """Makes guests of one interpreter. Threads may share it. Its servers end when it is closed."""

    def __init__(self, python: str | None = None, *, many: bool = False) -> None:
        self.python = _located(python) if python else sys.executable
        self.is_proven = python is None
        self.abi = usable_abi()
        self.confinement: Confinement = "full" if self.abi else "partial"
        self._common = _COMMON if many else ()
        self._servers: dict[tuple[str, ...], ForkServer] = {}
        self._hidden: set[str] = set()
        self._lock = _thread.RLock()

    def __enter__(self) -> Sandbox:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            while self._servers:
                self._servers.popitem()[1].close()

    def hide(self, *paths: str) -> None:
        """Keep later guests out of these paths, even where they lie among Python's own files."""
        with self._lock:
            self._hidden.update(map(os.path.realpath, paths))

    def prepare(self, preload: tuple[str, ...]) -> None:
        """Start loading these modules, without waiting."""
        if self.abi:
            with self._lock:
                self._server(preload)

    def start(self, preload: tuple[str, ...], memory_mb: int) -> Guest:
        try:
            guest = self._start(preload, memory_mb << 20)
        except JudgeError as error:
            if self.is_proven:
                raise
            raise InputError(
                f"{self.python} is not a working Python 3.11 or later. {error}"
            ) from None
        self.is_proven = True
        return guest

    def _start(self, preload: tuple[str, ...], memory_bytes: int) -> Guest:
        if not self.abi:
            from judge.sandbox.spawned import SpawnedProcess

            return Guest(
                SpawnedProcess(self.python, preload, memory_bytes), memory_bytes, bool(preload)
            )
        with self._lock:
            server = self._server(preload)
            try:
                process = server.fork(memory_bytes, self._hidden)
            except (JudgeError, OSError):
                if not server.guests:
                    self._servers.pop(preload).close()  # The next guest gets a new server.
                raise
        return Guest(process, memory_bytes, bool(preload))

    def _server(self, preload: tuple[str, ...]) -> ForkServer:
        server = self._servers.pop(preload, None) or ForkServer(
            self.python, self._common + preload, self.abi
        )
        if len(self._servers) >= _MAX_SERVERS:
            for key in [key for key, old in self._servers.items() if not old.guests][:1]:
                self._servers.pop(key).close()
        self._servers[preload] = server
        return server
