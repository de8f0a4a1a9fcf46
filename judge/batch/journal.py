"""Run a batch with a progress bar, and a journal from which a killed run resumes."""

import contextlib
import hashlib
import os
import sqlite3
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, Generic, TypeVar

import msgspec

from judge.batch.pool import Job, Pool
from judge.batch.progress import progress
from judge.errors import InputError, JudgeError
from judge.guest.codec import encode
from judge.launcher import PACKAGE
from judge.sandbox import Sandbox

Context = TypeVar("Context")
Result = TypeVar("Result")


def fingerprint(*parts: Any) -> bytes:
    """Equal parts give equal bytes. A part is plain data, an array or a Struct."""
    digest = hashlib.blake2b(digest_size=16)
    for part in parts:
        if isinstance(part, msgspec.Struct):
            part = fingerprint(*msgspec.structs.astuple(part))
        elif isinstance(part, (tuple, list)) and part and isinstance(part[0], msgspec.Struct):
            part = fingerprint(*part)
        elif type(part) is dict and set(map(type, part.values())) == {bytes}:  # Large files.
            part = {name: hashlib.blake2b(content).digest() for name, content in part.items()}
        digest.update(encode(part))
    return digest.digest()


class Batch(Generic[Result]):
    """The journal lasts only until a run is complete, so no later run reuses a verdict.

    It keeps no result that `may_change` once a package is installed, as on a cluster's workers.
    """

    def __init__(
        self,
        pool: Pool,
        journal: str,
        kind: type[Result],
        is_fault: Callable[[Result], bool],
        may_change: Callable[[Result], bool],
    ) -> None:
        self._pool, self._path = pool, journal
        self._is_fault, self._may_change = is_fault, may_change
        self._decoder = msgspec.msgpack.Decoder(kind)
        self.resumed = self.faults = 0

    def __enter__(self) -> "Batch[Result]":
        try:
            self._open()
        except sqlite3.OperationalError as error:
            self._refuse(error)
        except sqlite3.DatabaseError:  # A power cut can leave it unreadable.
            self._journal.close()
            os.unlink(self._path)
            self._open()
        return self

    def _open(self) -> None:
        self._journal = sqlite3.connect(self._path, timeout=0, isolation_level=None)
        self._journal.executescript(
            """PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = OFF; PRAGMA journal_mode = WAL;
            CREATE TABLE IF NOT EXISTS done (key BLOB UNIQUE, result BLOB)"""
        )
        self._earlier = self._journal.execute("SELECT max(rowid) FROM done").fetchone()[0]

    def _refuse(self, error: sqlite3.Error) -> None:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise InputError(f"Another run is writing to the same place ({self._path}).") from None
        is_wrong_path = error.sqlite_errorcode == sqlite3.SQLITE_CANTOPEN
        raise (InputError if is_wrong_path else JudgeError)(
            f"Cannot write {self._path}: {error}."
        ) from None

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        self._journal.close()
        if isinstance(error, sqlite3.Error):
            self._refuse(error)
        if self._path and not error and not self.faults:
            os.unlink(self._path)

    def run(
        self, job: Job[Any, Result], work: Iterable[tuple[Context, bytes, Any]], total: int
    ) -> Iterator[tuple[Context, Result | None]]:
        """`work` gives a context, a fingerprint of all that decides the result, and the job's item.

        Yield each context with its result, in order. An item of None has no result.
        """
        waiting: dict[int, tuple[Context, bytes, Result | None]] = {}
        python = self._pool.python
        setting = fingerprint(python or sys.executable, _packages(python), _version_of_judge())

        def items() -> Iterator[Any]:
            for index, (context, key, item) in enumerate(work):
                known = self._recall(setting + key)
                waiting[index] = context, setting + key, known
                self.resumed += known is not None
                yield item if known is None else None

        def record(index: int, fresh: bytes | None) -> None:
            if fresh:
                context, key, _ = waiting[index]
                result = self._decoder.decode(fresh)
                waiting[index] = context, key, result
                if self._is_fault(result):
                    self.faults += 1
                elif not self._may_change(result):
                    self._journal.execute("INSERT OR IGNORE INTO done VALUES (?, ?)", (key, fresh))
            advance()

        results = self._pool.map(partial(_encoding, job), items(), record)
        with progress("Grading", total) as advance, contextlib.closing(results):
            for index, _ in enumerate(results):
                context, _, result = waiting.pop(index)
                yield context, result

    def _recall(self, key: bytes) -> Result | None:
        query = "SELECT result FROM done WHERE key = ? AND rowid <= ?"
        row = self._earlier and self._journal.execute(query, (key, self._earlier)).fetchone()
        return self._decoder.decode(row[0]) if row else None


def _packages(python: str | None) -> list[str]:
    """List what is installed. The name of each package's metadata holds its version."""
    folders = sys.path[1:]
    if python:
        command = [python, "-c", "import sys; print(*sys.path[1:], sep='\\n')"]
        with contextlib.suppress(OSError):  # The workers of a cluster may have it, and we not.
            folders = os.fsdecode(subprocess.run(command, capture_output=True).stdout).splitlines()
    names = (name for folder in filter(os.path.isdir, folders) for name in os.listdir(folder))
    return sorted(ascii(name) for name in names if name.endswith((".dist-info", ".py", ".so")))


def _version_of_judge() -> list[int]:
    """An upgrade, or an edit of the judge itself, may change verdicts."""
    sources = list[str]()
    for folder, inner, names in os.walk(PACKAGE):
        if "__init__.py" in names:
            sources += (os.path.join(folder, name) for name in names if name.endswith(".py"))
        else:
            inner.clear()  # A wheel's bank has thousands of files.
    return sorted(os.stat(source).st_mtime_ns for source in sources)


def _encoding(job: Job[Any, Any], sandbox: Sandbox) -> Callable[[Any], bytes | None]:
    work = job(sandbox)
    return lambda item: None if item is None else msgspec.msgpack.encode(work(item))
