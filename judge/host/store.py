"""All that an event must not lose, in one SQLite file."""

import asyncio
import contextlib
import os
import queue
import sqlite3
import threading
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from judge.errors import InputError
from judge.host.refusals import RefusedError

FILE, FORMAT = "event.sqlite", 1
_APPLICATION = int.from_bytes(b"JHST")
_T = TypeVar("_T")
# An upload is what was handed in, and has a submission for each question that it answers.
# A row with an `original` is that submission's run on a lab's sealed cases. One that `counts`
# can score, and uses an attempt unless it is `excused`: the judge failed on it at first.
_SCHEMA = f"""
BEGIN;
CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE organisers (digest BLOB PRIMARY KEY);
CREATE TABLE people (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, student_id TEXT NOT NULL, system TEXT NOT NULL,
    digest BLOB NOT NULL, extension REAL NOT NULL DEFAULT 0, removed INTEGER NOT NULL DEFAULT 0);
CREATE TABLE announcements (
    id INTEGER PRIMARY KEY AUTOINCREMENT, time REAL NOT NULL, text TEXT NOT NULL);
CREATE TABLE uploads (
    id INTEGER PRIMARY KEY, person INTEGER NOT NULL, key TEXT, name TEXT NOT NULL,
    content BLOB NOT NULL, UNIQUE (person, key));
CREATE TABLE submissions (
    id INTEGER PRIMARY KEY, upload INTEGER NOT NULL, person INTEGER NOT NULL,
    problem TEXT NOT NULL, time REAL NOT NULL, original INTEGER UNIQUE,
    pending INTEGER NOT NULL DEFAULT 1, counts INTEGER NOT NULL DEFAULT 0,
    excused INTEGER NOT NULL DEFAULT 0, verdict TEXT,
    score REAL, measure REAL, passed INTEGER, total INTEGER, mistake TEXT, version TEXT);
CREATE INDEX by_upload ON submissions (upload);
CREATE INDEX by_person ON submissions (
    person, problem, counts, original, excused, score, measure, time);
CREATE INDEX unfinished ON submissions (person, problem) WHERE pending;
CREATE TABLE reports (submission INTEGER PRIMARY KEY, report BLOB NOT NULL, code TEXT);
CREATE TABLE changes (
    id INTEGER PRIMARY KEY, submission INTEGER NOT NULL, time REAL NOT NULL,
    old_verdict TEXT, old_score REAL, old_measure REAL, verdict TEXT, score REAL, measure REAL);
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class _Write(NamedTuple):
    change: Callable[[sqlite3.Connection], Any]
    is_synced: bool
    done: asyncio.Future[Any]


class Store:
    """The event loop reads by itself. One thread writes, and those who wait share a commit."""

    def __init__(self, folder: str) -> None:
        self.path = os.path.join(folder, FILE)
        os.close(os.open(self.path, os.O_CREAT, 0o600))
        try:
            with contextlib.ExitStack() as if_refused:
                self._writer = self.connect()
                if_refused.callback(self._writer.close)
                self._prepare()
                self._reader = self.connect()
                if_refused.pop_all()
        except sqlite3.Error as error:
            raise InputError(f"{self.path} cannot be used: {error}.") from None
        self.read = self._reader.execute
        self._writes: queue.SimpleQueue[_Write | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._keep_writing, daemon=True)
        self._thread.start()

    def connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
        connection.row_factory = sqlite3.Row
        return connection

    def _prepare(self) -> None:
        application, version, tables = self._writer.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if tables and application != _APPLICATION:
            raise InputError(f"{self.path} is not the store of an event, and is left as it is.")
        if version > FORMAT:
            raise InputError(
                f"{self.path} has format {version}, and this judge reads {FORMAT}. Upgrade judge."
            )
        self._writer.execute("PRAGMA journal_mode = WAL")
        if not tables:
            self._writer.executescript(_SCHEMA)

    def fact(self, name: str) -> str:
        row = self.read("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
        return str(row[0]) if row else ""

    async def note(self, name: str, value: str) -> str:
        await self.execute("REPLACE INTO facts VALUES (?, ?)", name, value)
        return value

    async def execute(self, statement: str, *values: object) -> int:
        """Return the id of the row that it inserts, if it does."""
        return await self.write(lambda db: db.execute(statement, values).lastrowid or 0)

    async def write(self, change: Callable[[sqlite3.Connection], _T], *, sync: bool = True) -> _T:
        """Return once the change is on the disk. Without `sync`, a power cut may still undo it."""
        done: asyncio.Future[_T] = asyncio.get_running_loop().create_future()
        self._writes.put(_Write(change, sync, done))
        return await asyncio.shield(done)

    def close(self) -> None:
        """Finish the writes, and leave all in the one file."""
        self._writes.put(None)
        self._thread.join()
        self._reader.close()
        self._writer.close()

    def _keep_writing(self) -> None:
        while True:
            taken = [self._writes.get()]
            taken += [self._writes.get() for _ in range(self._writes.qsize())]
            if writes := list(filter(None, taken)):
                outcomes = self._commit(writes)
                writes[0].done.get_loop().call_soon_threadsafe(_settle, writes, outcomes)
            if len(writes) < len(taken):
                return

    def _commit(self, writes: list[_Write]) -> list[Any]:
        """Give each one's result or exception. One that fails takes no other with it."""
        db, level = self._writer, "FULL" if any(w.is_synced for w in writes) else "NORMAL"
        try:
            db.execute(f"PRAGMA synchronous = {level}")
            db.execute("BEGIN IMMEDIATE")
            results = [write.change(db) for write in writes]
            db.execute("COMMIT")
            return results
        except Exception as error:
            with contextlib.suppress(sqlite3.Error):
                db.rollback()
            if len(writes) > 1:
                return [self._commit([write])[0] for write in writes]
            return [not_stored(error) if isinstance(error, sqlite3.OperationalError) else error]


def not_stored(cause: object) -> RefusedError:
    return RefusedError(507, f"The host cannot write to its disk: {cause}.")


def _settle(writes: list[_Write], outcomes: list[Any]) -> None:
    for write, outcome in zip(writes, outcomes, strict=True):
        if isinstance(outcome, Exception):
            write.done.set_exception(outcome)
        else:
            write.done.set_result(outcome)
