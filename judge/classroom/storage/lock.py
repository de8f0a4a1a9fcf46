"""One run at a time in a folder of grades."""

import contextlib
import os
import sqlite3
from collections.abc import Iterator

from judge.errors import InputError


@contextlib.contextmanager
def locked(folder: str) -> Iterator[None]:
    """SQLite's lock works on every system and between threads, and ends with this process.

    A run that is refused leaves nothing behind, not even a folder that it made.
    """
    is_new, path = not os.path.lexists(folder), os.path.join(folder, ".judge-lock")
    os.makedirs(folder, exist_ok=True)
    try:
        with contextlib.closing(_acquired(path)):
            try:
                yield
            finally:
                with contextlib.suppress(OSError):  # Windows keeps a file that is open.
                    os.unlink(path)
    finally:
        if is_new:
            with contextlib.suppress(OSError):
                os.rmdir(folder)


def _acquired(path: str) -> sqlite3.Connection:
    folder = os.path.dirname(path)
    with contextlib.ExitStack() as on_failure:
        try:
            lock = sqlite3.connect(path, timeout=0, isolation_level=None)
            on_failure.callback(lock.close)
            opened = os.stat(path)
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            if os.path.samestat(opened, os.stat(path)):  # Its last holder has not just removed it.
                on_failure.pop_all()
                return lock
        except FileNotFoundError:
            pass
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise InputError(f"Cannot write in {folder}: {error}.") from None
    raise InputError(f"Another run is writing to {folder}. Run this again once it has finished.")
