"""Past submissions, in SQLite."""

import contextlib
import os
import sqlite3
import time
from collections.abc import Iterator
from typing import Any

import msgspec

from judge.core.result import Report
from judge.errors import InputError

SCHEMA_VERSION = 1
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS submissions (
    id INTEGER PRIMARY KEY,
    problem TEXT NOT NULL,
    time REAL NOT NULL,
    verdict TEXT NOT NULL,
    passed INTEGER NOT NULL,
    total INTEGER NOT NULL,
    code TEXT NOT NULL,
    report TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS by_problem ON submissions (problem, verdict);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""


class History:
    """Each call has its own connection, so threads and servers may share the file."""

    def __init__(self, workspace: str) -> None:
        self._path = os.path.join(workspace, ".judge", "history.sqlite3")
        with self._open():
            pass

    @contextlib.contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        os.makedirs(os.path.dirname(self._path), 0o700, exist_ok=True)
        try:
            with contextlib.closing(sqlite3.connect(self._path)) as database, database:
                database.row_factory = sqlite3.Row
                version = database.execute("PRAGMA user_version").fetchone()[0]
                if version > SCHEMA_VERSION:
                    raise InputError(
                        f"{self._path} was written by a newer judge (schema {version}; this one "
                        f"reads {SCHEMA_VERSION}). Upgrade judge, or choose another --workspace."
                    )
                if version < SCHEMA_VERSION:
                    database.executescript(_SCHEMA)
                yield database
        except sqlite3.Error as error:
            raise InputError(f"Cannot use the history in {self._path}: {error}.") from None

    def add(self, problem_id: str, code: str, report: Report) -> None:
        outcome = report.verdict, report.passed, report.total
        with self._open() as database:
            database.execute(
                "INSERT INTO submissions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                (problem_id, time.time(), *outcome, code, msgspec.json.encode(report).decode()),
            )

    def progress(self) -> dict[str, str]:
        """Map each problem with a submission to `solved` or `tried`."""
        query = "SELECT problem, max(verdict = 'accepted') FROM submissions GROUP BY problem"
        with self._open() as database:
            return {name: "solved" if won else "tried" for name, won in database.execute(query)}

    def submissions(self, problem_id: str) -> list[dict[str, Any]]:
        query = "SELECT id, time, verdict, passed, total FROM submissions WHERE problem = ?"
        with self._open() as database:
            return list(map(dict, database.execute(query + " ORDER BY id DESC", (problem_id,))))

    def submission(self, problem_id: str, number: str) -> dict[str, Any]:
        query = "SELECT code, report FROM submissions WHERE problem = ? AND id = ?"
        with self._open() as database:
            row = database.execute(query, (problem_id, number)).fetchone()
        if row is None:
            raise InputError("There is no such submission.")
        return {"code": row["code"], "report": msgspec.json.decode(row["report"])}
