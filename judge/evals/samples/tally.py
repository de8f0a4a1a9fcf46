"""Which tasks a file's samples answer, and how they did. It is on disk, as tasks may be many."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator

from judge.evals.records import common_id
from judge.evals.samples.statistics import Outcomes
from judge.evals.scoring.scorer import Score

_TABLES = """
CREATE TABLE asked (id UNIQUE, common_id, place);
CREATE INDEX by_common_id ON asked (common_id);
CREATE TABLE tasks (id UNIQUE, cause, is_together);
CREATE TABLE counts (part, id, tried, passed, PRIMARY KEY (part, id)) WITHOUT ROWID;
"""
ALL, BASE, _GROUP = "all", "base", "group "


def encoded(text: str) -> bytes:
    """JSON may hold half of a character, which SQLite takes only as bytes."""
    return text.encode(errors="surrogatepass")


def decoded(data: bytes) -> str:
    return data.decode(errors="surrogatepass")


class Tally:
    """As a container, it holds the `common_id` of each task that a sample asks for."""

    def __init__(self) -> None:
        self._database = sqlite3.connect("")  # A temporary file, which deletes itself.
        self._database.executescript(_TABLES)

    def close(self) -> None:
        self._database.close()

    def _run(self, query: str, *values: object) -> sqlite3.Cursor:
        return self._database.execute(query, [encoded(v) if type(v) is str else v for v in values])

    def _texts(self, query: str, *values: object) -> Iterator[list[str]]:
        return (list(map(decoded, row)) for row in self._run(query, *values))

    def ask(self, task_id: str, place: str) -> None:
        self._run(
            "INSERT OR IGNORE INTO asked VALUES (?, ?, ?)", task_id, common_id(task_id), place
        )

    def __contains__(self, task_id: object) -> bool:
        return bool(self._run("SELECT 1 FROM asked WHERE common_id = ?", task_id).fetchone())

    def asked(self) -> Iterator[list[str]]:
        """Yield each id as the samples spell it, with the place of the first."""
        return self._texts("SELECT id, place FROM asked ORDER BY rowid")

    def add(self, task_id: str, score: Score, groups: Iterable[str]) -> None:
        self._run(
            "INSERT INTO tasks VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET "
            "cause = coalesce(excluded.cause, cause), "
            "is_together = is_together | excluded.is_together",
            *(task_id, score.flaw or score.doubt or None, score.is_together),
        )
        parts = dict.fromkeys([ALL, *(_GROUP + each for each in groups)], score.passed)
        for part, passed in (parts | {BASE: score.base_passed}).items():
            if passed is not None:
                self._run(
                    "INSERT INTO counts VALUES (?, ?, 1, ?) ON CONFLICT DO UPDATE SET "
                    "tried = tried + 1, passed = passed + excluded.passed",
                    *(part, task_id, passed),
                )

    def has_sample(self, task_id: str) -> bool:
        return bool(self._run("SELECT 1 FROM tasks WHERE id = ?", task_id).fetchone())

    def is_judged(self, task_id: str) -> bool:
        query = "SELECT 1 FROM counts WHERE part = ? AND id = ?"
        return bool(self._run(query, ALL, task_id).fetchone())

    def outcomes(self, part: str) -> Outcomes:
        query = "SELECT tried, passed FROM counts WHERE part = ?"
        return Counter(self._run(query, part))

    def groups(self) -> dict[str, Outcomes]:
        parts = sorted(part for (part,) in self._texts("SELECT DISTINCT part FROM counts"))
        return {p.removeprefix(_GROUP): self.outcomes(p) for p in parts if p.startswith(_GROUP)}

    def causes(self) -> dict[str, str]:
        return dict(self._texts("SELECT id, cause FROM tasks WHERE cause NOT NULL ORDER BY rowid"))

    def run_together(self) -> list[str]:
        return [
            id_ for (id_,) in self._texts("SELECT id FROM tasks WHERE is_together ORDER BY rowid")
        ]
