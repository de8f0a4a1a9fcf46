"""A submission's way: accepted, stored, judged and recorded. The store alone says what is owed."""

import asyncio
import sqlite3
import time
from collections import Counter, defaultdict
from functools import partial
from itertools import groupby

from msgspec.structs import replace

from judge.host.event import Event
from judge.host.judging.dispatch import Dispatcher, QueuedJob, warn
from judge.host.judging.worker import Job, Judged
from judge.host.people import Person
from judge.host.problem_set import ProblemSet
from judge.host.refusals import RefusedError

MAX_WAITING, MAX_STORED_BYTES = 5, 64 << 20
_RETRY_SECONDS = 2, 10, 60, 300, 1800
_TICK_SECONDS = 0.5
_OWED = "SELECT id, upload, person, problem, original, verdict FROM submissions"
_Rows = list[sqlite3.Row]


class Submissions:
    def __init__(self, event: Event, dispatcher: Dispatcher) -> None:
        self._event, self._store, self.dispatcher = event, event.store, dispatcher
        self._one_at_a_time = defaultdict[int, asyncio.Lock](asyncio.Lock)
        self._arriving = Counter[int]()
        sizes = "SELECT person, sum(length(content)) FROM uploads GROUP BY person"
        self._stored = Counter[int](dict(map(tuple, self._store.read(sizes))))
        self._queue(self._store.read(f"{_OWED} WHERE pending").fetchall())
        dispatcher.spawn(self._keep_time())

    def waiting(self, person: Person) -> dict[str, int]:
        query = (
            "SELECT problem, count(*) FROM submissions INDEXED BY unfinished WHERE pending "
            "AND person = ? AND verdict IS NULL AND original IS NULL GROUP BY problem"
        )
        return dict(map(tuple, self._store.read(query, (person.id,))))

    def attempts_left(self, person: Person, problem: str) -> int | None:
        """One that waits for its verdict holds an attempt meanwhile."""
        if (limit := self._event.settings.attempts) is None:
            return None
        query = (
            "SELECT count(*) FROM submissions WHERE person = ? AND problem = ? "
            "AND original IS NULL AND NOT excused AND (counts OR verdict IS NULL)"
        )
        return max(0, limit - int(self._store.read(query, (person.id, problem)).fetchone()[0]))

    def _require_room(self, person: Person) -> None:
        if self.dispatcher.queue.count(person.id) + self._arriving[person.id] >= MAX_WAITING:
            raise RefusedError(429, f"You have {MAX_WAITING} waiting. Wait for a verdict.")

    async def accept(
        self, person: Person, problems: list[str], name: str, content: bytes, key: str | None
    ) -> dict[str, int]:
        """Return the id for each problem, once it is on the disk."""
        now = time.time()
        if known := self._ids_of(person, key):
            return known
        self._require_room(person)
        self._arriving[person.id] += 1
        try:
            async with self._one_at_a_time[person.id]:
                return self._ids_of(person, key) or await self._store_new(
                    person, self._allowed(person, problems, now, content), name, content, key, now
                )
        finally:
            self._arriving[person.id] -= 1

    def _ids_of(self, person: Person, key: str | None) -> dict[str, int]:
        query = (
            "SELECT problem, s.id FROM uploads u JOIN submissions s ON upload = u.id "
            "WHERE u.person = ? AND key = ? AND original IS NULL ORDER BY s.id"
        )
        return dict(map(tuple, self._store.read(query, (person.id, key)))) if key else {}

    def _allowed(self, person: Person, asked: list[str], now: float, content: bytes) -> list[str]:
        if self._event.state(person, now) != "open":
            raise RefusedError(403, "The event has ended, and takes no more submissions.")
        if self._stored[person.id] + len(content) > MAX_STORED_BYTES:
            raise RefusedError(413, f"One person may hand in {MAX_STORED_BYTES >> 20} MB in all.")
        if allowed := [name for name in asked if self.attempts_left(person, name) != 0]:
            return allowed
        raise RefusedError(403, "You have no attempts left.")

    async def _store_new(
        self,
        person: Person,
        problems: list[str],
        name: str,
        content: bytes,
        key: str | None,
        now: float,
    ) -> dict[str, int]:
        def insert(db: sqlite3.Connection) -> _Rows:
            values = person.id, key or None, name, content
            upload = db.execute("INSERT INTO uploads VALUES (NULL, ?, ?, ?, ?)", values).lastrowid
            db.executemany(
                "INSERT INTO submissions (upload, person, problem, time) VALUES (?, ?, ?, ?)",
                [(upload, person.id, problem, now) for problem in problems],
            )
            return db.execute(f"{_OWED} WHERE upload = ? ORDER BY id", (upload,)).fetchall()

        rows = await self._store.write(insert)
        self._stored[person.id] += len(content)
        self._queue(rows)
        self._event.notify(person.id)
        return {row["problem"]: row["id"] for row in rows}

    async def try_examples(self, person: Person, problem: str, name: str, content: bytes) -> Judged:
        self._require_room(person)
        done: asyncio.Future[list[Judged]] = asyncio.get_running_loop().create_future()
        job = Job("examples", (problem,), name, content)
        self.dispatcher.add(person.id, QueuedJob(lambda: job, done.set_result))
        return (await asyncio.shield(done))[0]

    def place(self, person: int, submission: int) -> int:
        places = self.dispatcher.queue.places(person)
        return next((at for at, queued in places if submission in queued.submissions), 0)

    def _queue(self, rows: _Rows, retries: int = 0) -> None:
        """The questions of one upload go together, so that a notebook runs once."""

        def job_of(row: sqlite3.Row) -> tuple[int, bool, bool]:
            return row["upload"], bool(row["original"]), bool(row["verdict"])

        present = (row for row in rows if row["problem"] in self._event.problem_set.problems)
        for (upload, is_final, is_again), group in groupby(sorted(present, key=job_of), job_of):
            own = list(group)
            owner = own[0]["person"]
            if is_again or retries:
                owner = -1 - upload % self.dispatcher.background_owners
            deliver = partial(self._deliver, own, retries)
            ids = tuple(row["id"] for row in own)
            self.dispatcher.add(owner, QueuedJob(partial(self._job, own, is_final), deliver, ids))

    def _job(self, rows: _Rows, is_final: bool) -> Job:
        query = "SELECT name, content FROM uploads WHERE id = ?"
        name, content = self._store.read(query, (rows[0]["upload"],)).fetchone()
        problems, wanted = tuple(row["problem"] for row in rows), self._event.settings
        job = Job("final" if is_final else "live", problems, name, content, wanted.counterexamples)
        return replace(job, is_screened=wanted.attempts is not None and not is_final)

    def _deliver(self, rows: _Rows, retries: int, results: list[Judged]) -> None:
        self.dispatcher.spawn(self._record(rows, retries, results, self._event.problem_set))

    async def _record(
        self, rows: _Rows, retries: int, results: list[Judged], problem_set: ProblemSet
    ) -> None:
        pairs = list(zip(rows, results, strict=True))

        def record(db: sqlite3.Connection) -> None:
            for row, judged in pairs:
                _record_one(db, row["id"], judged, problem_set.versions.get(row["problem"], ""))

        while problem_set is self._event.problem_set:
            try:  # What a power cut undoes is judged again.
                await self._store.write(record, sync=False)
                break
            except RefusedError:
                await asyncio.sleep(_TICK_SECONDS)
        else:
            return self._queue(rows, retries)
        person = self._event.people.by_id[rows[0]["person"]]
        self._event.update(person, (row["problem"] for row in rows))
        if failed := [row for row, judged in pairs if judged.score is None]:
            cause = next(judged.mistake for judged in results if judged.score is None)
            warn(f"Submission {failed[0]['id']} has no mark. {cause}")
            if retries < len(_RETRY_SECONDS):
                await asyncio.sleep(_RETRY_SECONDS[retries])
                self._queue(failed, retries + 1)
        return None

    async def rejudge(self, problem_set: ProblemSet, problems: list[str]) -> int:
        """Each result stands until its new one is there."""
        event = self._event
        event.problem_set = problem_set
        self.dispatcher.use(problem_set)
        event.rebuild()
        which = f"WHERE verdict IS NOT NULL AND problem IN ({', '.join('?' * len(problems))})"

        def owe(db: sqlite3.Connection) -> _Rows:
            db.execute(f"UPDATE submissions SET pending = 1 {which}", problems)
            return db.execute(f"{_OWED} {which}", problems).fetchall()

        self._queue(rows := await self._store.write(owe))
        return len(rows)

    async def _keep_time(self) -> None:
        while True:
            self._event.follow_clock()
            if originals := list((board := self._event.board).unsealed):
                try:
                    self._queue(await self._store.write(partial(_add_finals, originals)))
                    board.unsealed.difference_update(originals)
                except RefusedError as error:
                    warn(error)
            await asyncio.sleep(_TICK_SECONDS)


def _add_finals(originals: list[int], db: sqlite3.Connection) -> _Rows:
    (last,) = db.execute("SELECT max(id) FROM submissions").fetchone()
    db.executemany(
        "INSERT OR IGNORE INTO submissions (upload, person, problem, time, original) "
        "SELECT upload, person, problem, time, id FROM submissions WHERE id = ?",
        zip(originals),
    )
    return db.execute(f"{_OWED} WHERE id > ?", (last,)).fetchall()


def _record_one(db: sqlite3.Connection, submission: int, judged: Judged, version: str) -> None:
    """A fault leaves the submission owed, and replaces no result."""
    query = "SELECT verdict, score, measure FROM submissions WHERE id = ?"
    old = tuple(db.execute(query, (submission,)).fetchone())
    new, is_fault = (judged.verdict, judged.score, judged.measure), judged.score is None
    if is_fault and old[1] is not None:
        return
    if old[0] and old != new:
        change = submission, time.time(), *old, *new
        db.execute("INSERT INTO changes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", change)
    facts = judged.passed, judged.total, judged.counts, judged.mistake, version, is_fault
    db.execute(
        "UPDATE submissions SET verdict = ?, score = ?, measure = ?, passed = ?, total = ?, "
        "counts = ?, mistake = ?, version = ?, pending = ?, excused = excused OR ? WHERE id = ?",
        (*new, *facts, is_fault and not judged.counts, submission),
    )
    db.execute("REPLACE INTO reports VALUES (?, ?, ?)", (submission, judged.report, judged.code))
