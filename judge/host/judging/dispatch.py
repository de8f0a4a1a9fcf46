"""Send jobs to the workers, so that light ones never wait for heavy ones.

Every job starts in the quick lane. One that takes too long there starts again in the slow lane,
where it has all the time that its problem allows. So the lane never decides a verdict.
"""

import asyncio
import sys
import time
from collections.abc import Callable, Coroutine
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from judge.batch.pool import Pool
from judge.errors import InputError, JudgeError
from judge.host.judging.fair_queue import FairQueue
from judge.host.judging.lanes import QUICK, SLOW, Lanes
from judge.host.judging.worker import Job, Judged, faults
from judge.host.problem_set import ProblemSet
from judge.text import printable

_LEAST_SECONDS, _USUAL_SECONDS, _MOST_SECONDS = 0.1, 0.5, 2.0
_LOSSES, _SECONDS_BETWEEN_STARTS = 3, 2


class QueuedJob(Struct, eq=False):
    """`job` is called when its turn comes, so that what waits takes no memory."""

    job: Callable[[], Job]
    deliver: Callable[[list[Judged]], object]
    submissions: tuple[int, ...] = ()
    losses: int = 0


def warn(text: object) -> None:
    try:
        print(printable(f"judge: {text}"), file=sys.stderr, flush=True)
    except OSError:  # The log may lie on the disk that is full.
        return


class Dispatcher:
    def __init__(self, pool: Pool, problem_set: ProblemSet, lanes: Lanes) -> None:
        self._pool, self._problem_set = pool, problem_set
        self._lanes: Lanes | None = lanes
        self.queue = FairQueue[QueuedJob]()
        self._quickest: dict[tuple[str, ...], float] = {}  # Of the accepted, by their problems.
        self._tasks: set[asyncio.Task[None]] = set()
        self._changing, self._is_closing = asyncio.Lock(), False
        self.background_owners = max(1, min(lanes.room) - 1)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    def add(self, owner: int, queued: QueuedJob) -> None:
        self.queue.add(owner, queued)
        self._fill()

    def _fill(self) -> None:
        lanes, running = self._lanes, self.queue.running
        for lane in (SLOW, QUICK):
            while lanes and running[lane] < lanes.room[lane] and sum(running) < lanes.most:
                if not (taken := self.queue.take(lane)):
                    break
                self.spawn(self._run(lanes, lane, *taken))

    def _quick_seconds(self, job: Job) -> float:
        """Fit the quickest right answer so far, unless even that belongs in the slow lane."""
        quickest = self._quickest.get(job.problems, _MOST_SECONDS)
        wanted = _LEAST_SECONDS + 2 * quickest
        return wanted if wanted <= _MOST_SECONDS else _USUAL_SECONDS

    async def _run(self, lanes: Lanes, lane: int, owner: int, queued: QueuedJob) -> None:
        job, began, next_lane = queued.job(), time.monotonic(), SLOW
        try:
            results = await lanes.do(
                replace(job, seconds=None if lane else self._quick_seconds(job)), lane
            )
        except JudgeError as error:
            queued.losses += 1
            results, next_lane = faults(job, error) if queued.losses >= _LOSSES else None, lane
            if lanes is self._lanes:
                warn(f"{error} The workers are started again.")
                self._lanes = None
                self.spawn(self._replace(lanes))
        else:
            if lanes is not self._lanes:  # It may have had the problem as it was before a mend.
                results, next_lane = None, lane
            elif not queued.losses and any(each.score is None for each in results or ()):
                queued.losses, results, next_lane = 1, None, lane  # Most faults pass at once.
        if results is None:
            self.queue.give_back(owner, lane, next_lane)
        else:
            if job.scope == "live" and all(each.verdict == "accepted" for each in results):
                took = time.monotonic() - began
                self._quickest[job.problems] = min(took, self._quickest.get(job.problems, took))
            self.queue.finish(owner, lane)
            queued.deliver(results)
        self._fill()

    def use(self, problem_set: ProblemSet) -> None:
        """From now on, judge by these problems."""
        lanes, self._lanes, self._problem_set = self._lanes, None, problem_set
        self.spawn(self._replace(lanes))

    async def _replace(self, old: Lanes | None) -> None:
        async with self._changing:
            while True:
                if old:
                    await asyncio.to_thread(old.close)
                if self._lanes or self._is_closing:
                    break
                problem_set = self._problem_set
                try:
                    new = await asyncio.to_thread(Lanes, self._pool, problem_set)
                    self._lanes, old = (
                        (new, None) if problem_set is self._problem_set else (None, new)
                    )
                except (InputError, JudgeError, OSError) as error:
                    warn(f"The workers did not start, and submissions wait for them. {error}")
                    await asyncio.sleep(_SECONDS_BETWEEN_STARTS)
        self._fill()

    async def close(self) -> None:
        self._is_closing = True
        async with self._changing:
            lanes, self._lanes = self._lanes, None
        for task in self._tasks:
            task.cancel()
        if lanes:
            await asyncio.to_thread(lanes.close)
