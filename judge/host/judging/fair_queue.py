"""Whose job runs next.

Each person has one job running at most, and waits the longer for the next, the longer it took.
"""

import time
from bisect import bisect_left, insort
from collections import deque
from collections.abc import Callable, Iterator
from itertools import count
from typing import Generic, TypeVar

_T = TypeVar("_T")
_SETBACK = 10  # For each second that a job took, its owner's next lets so many seconds' others by.
_Key = tuple[bool, float, int, int]  # Whether it may wait, when it is due, a serial and its owner.


class FairQueue(Generic[_T]):
    """Owners below zero do the judge's own work, which waits for everyone else's."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self._serials = clock, count()
        self._jobs: dict[int, deque[_T]] = {}
        self._lanes: tuple[list[_Key], list[_Key]] = [], []
        self._offers: dict[int, tuple[int, _Key]] = {}  # With its lane.
        self._began: dict[int, float] = {}
        self._took: dict[int, float] = {}
        self.running = [0, 0]

    def add(self, owner: int, job: _T) -> None:
        jobs = self._jobs.setdefault(owner, deque())
        jobs.append(job)
        if len(jobs) == 1:
            self._offer(owner, 0)

    def _offer(self, owner: int, lane: int) -> None:
        due = self._clock() + _SETBACK * self._took.get(owner, 0.0)
        key = owner < 0, due, next(self._serials), owner
        self._offers[owner] = lane, key
        insort(self._lanes[lane], key)

    def take(self, lane: int) -> tuple[int, _T] | None:
        if not self._lanes[lane]:
            return None
        owner = self._lanes[lane].pop(0)[-1]
        del self._offers[owner]
        self._began[owner] = self._clock()
        self.running[lane] += 1
        return owner, self._jobs[owner][0]

    def give_back(self, owner: int, lane: int, new_lane: int) -> None:
        """The job that was taken is to run again."""
        del self._began[owner]
        self.running[lane] -= 1
        self._offer(owner, new_lane)

    def finish(self, owner: int, lane: int) -> None:
        self._took[owner] = self._clock() - self._began.pop(owner)
        self.running[lane] -= 1
        self._jobs[owner].popleft()
        if self._jobs[owner]:
            self._offer(owner, 0)
        else:
            del self._jobs[owner]

    def count(self, owner: int) -> int:
        return len(self._jobs.get(owner, ()))

    def places(self, owner: int) -> Iterator[tuple[int, _T]]:
        """Number a person's jobs. The one that runs has 0, and the next to start in a lane 1."""
        first = 0
        if offer := self._offers.get(owner):
            first = 1 + bisect_left(self._lanes[offer[0]], offer[1])
        return enumerate(self._jobs.get(owner, ()), first)
