"""Each person's best, and the ranking. A verdict moves one row, which is encoded only then."""

import gzip
import math
import secrets
from bisect import bisect_left, insort
from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from judge.core.result import Verdict
from judge.host.people import People, Person
from judge.host.problem_set import ProblemSet
from judge.host.store import Store

_COUNTED = (
    "FROM submissions WHERE person = ? AND problem = ? AND counts = 1 AND original IS NULL "
    "AND score IS NOT NULL"
)
_BEST = (
    f"SELECT id, verdict, score, measure, time {_COUNTED} AND time < ? "
    "ORDER BY score DESC, measure * nullif(?, 0) NULLS LAST, time LIMIT 1"
)
_ATTEMPTS = f"SELECT count(*) {_COUNTED} AND time < ? AND NOT excused"
_FINAL = "SELECT id, verdict, score, measure FROM submissions WHERE original = ?"
_Row = tuple[tuple[float, ...], int, bytes]  # What it ranks by, the person, and its JSON.


class Best(Struct, frozen=True):
    """With `final`, the verdict and figures are those of that run on the sealed cases too."""

    submission: int
    verdict: Verdict
    score: float
    measure: float | None
    time: float
    attempts: int
    final: int | None = None


class Scoreboard:
    """It counts what arrived `before` a time. Once it `is_final`, so do the sealed cases.

    `unsealed` collects the best submissions that have not yet been sent to those.
    """

    def __init__(
        self, store: Store, problem_set: ProblemSet, people: People, before: float, is_final: bool
    ) -> None:
        self._read, self._problem_set = store.read, problem_set
        self._before, self.is_final = before, is_final
        self.bests: dict[int, dict[str, Best]] = {}
        self.unsealed = set[int]()
        self._rows: list[_Row] = []
        self._row_of: dict[int, _Row] = {}
        self._name, self._changes = secrets.token_hex(4), 0
        self._encoded: dict[tuple[int | None, bool], bytes] = {}
        for person, problem in self._read("SELECT DISTINCT person, problem FROM submissions"):
            self._look_up(person, problem)
        for person in people.by_id.values():
            self.update(person)

    def _look_up(self, person: int, problem: str) -> None:
        if problem not in self._problem_set.problems:  # It was taken out of the assignment.
            return
        bests, lab = self.bests.setdefault(person, {}), self._problem_set.labs.get(problem)
        asked = person, problem, self._before
        if not (row := self._read(_BEST, (*asked, lab.sign if lab else 0)).fetchone()):
            bests.pop(problem, None)
            return
        (attempts,) = self._read(_ATTEMPTS, asked).fetchone()
        bests[problem] = best = Best(*row[:], attempts)  # type: ignore[call-arg]
        if self.is_final and self._problem_set.has_sealed_cases(problem):
            if not (row := self._read(_FINAL, (best.submission,)).fetchone()):
                self.unsealed.add(best.submission)
            elif row["score"] is not None:
                final, verdict, score, measure = row
                bests[problem] = replace(
                    best, final=final, verdict=verdict, score=score, measure=measure
                )

    def points(self, person: int) -> float:
        bests, out_of = self.bests.get(person, {}), self._problem_set.out_of
        return round(sum(best.score * out_of[name] for name, best in bests.items()), 6)

    def update(self, person: Person, problems: Iterable[str] = ()) -> None:
        for problem in problems:
            self._look_up(person.id, problem)
        old, row = self._row_of.get(person.id), None if person.removed else self._row(person)
        if row == old:
            return
        if old:
            del self._rows[bisect_left(self._rows, old)], self._row_of[person.id]
        if row:
            self._row_of[person.id] = row
            insort(self._rows, row)
        self._changes += 1
        self._encoded.clear()

    def _row(self, person: Person) -> _Row:
        problem_set, bests, points = (
            self._problem_set,
            self.bests.get(person.id, {}),
            self.points(person.id),
        )
        figures = {name: b.measure for name, b in bests.items() if b.measure is not None}
        reached = [best.time for name, best in bests.items() if best.score or name in figures]
        time = max(reached, default=None)
        by_figure = [
            lab.sign * figures[name] if name in figures else math.inf
            for name, lab in problem_set.labs.items()
            if lab.sign
        ]
        problems = {
            name: {"points": problem_set.points(name, b.score), "attempts": b.attempts}
            | {"measure": b.measure}
            for name, b in bests.items()
        }
        shown = {"id": person.id, "name": person.name, "points": points, "time": time}
        encoded = msgspec.json.encode(shown | {"problems": problems})
        return (-points, *by_figure, time or math.inf), person.id, encoded[1:]

    def __len__(self) -> int:
        return len(self._rows)

    @property
    def version(self) -> str:
        return f"{self._name}-{self._changes}"

    def whole(self, *, is_gzipped: bool) -> bytes:
        if is_gzipped and (None, True) not in self._encoded:
            self._encoded[None, True] = gzip.compress(self.whole(is_gzipped=False), 1)
        return self._encoded[None, True] if is_gzipped else b"[%b]" % self._first(None)

    def top(self, count: int, person: int) -> bytes:
        """Give the first rows, and then this person's if it lies further down."""
        row = self._row_of.get(person)
        if not row or bisect_left(self._rows, row) < count:
            return b"[%b]" % self._first(count)
        rank = 1 + bisect_left(self._rows, row[0], key=itemgetter(0))
        return b'[%b,{"rank":%d,%b]' % (self._first(count), rank, row[2])

    def _first(self, count: int | None) -> bytes:
        if (count, False) not in self._encoded:
            if len(self._encoded) > 8:
                self._encoded.clear()
            parts: list[bytes] = []
            for _, equals in groupby(self._rows[:count], itemgetter(0)):
                lead = b'{"rank":%d,' % (len(parts) + 1)
                parts += [lead + row[2] for row in equals]
            self._encoded[count, False] = b",".join(parts)
        return self._encoded[count, False]
