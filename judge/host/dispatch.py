"""Send jobs to the workers, so that light ones never wait for heavy ones.

Every job starts in the quick lane. One that outlasts its turn there starts again in the slow lane,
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
from judge.host.crew import QUICK, SLOW, Crew
from judge.host.judging import Job, Judged, faults
from judge.host.paper import Paper
from judge.host.turns import Turns
from judge.text import printable

_SHORTEST_TURN, _USUAL_TURN, _LONGEST_TURN = 0.1, 0.5, 2.0
_LOSSES, _SECONDS_BETWEEN_STARTS = 3, 2


class Ticket(Struct, eq=False):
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
    def __init__(self, pool: Pool, paper: Paper, crew: Crew) -> None:
        self._pool, self._paper = pool, paper
        self._crew: Crew | None = crew
        self.turns = Turns[Ticket]()
        self._quickest: dict[tuple[str, ...], float] = {}  # Of the accepted, by their problems.
        self._tasks: set[asyncio.Task[None]] = set()
        self._changing, self._is_closing = asyncio.Lock(), False
        self.background_owners = max(1, min(crew.room) - 1)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    def add(self, owner: int, ticket: Ticket) -> None:
        self.turns.add(owner, ticket)
        self._fill()

    def _fill(self) -> None:
        crew, running = self._crew, self.turns.running
        for lane in (SLOW, QUICK):
            while crew and running[lane] < crew.room[lane] and sum(running) < crew.most:
                if not (taken := self.turns.take(lane)):
                    break
                self.spawn(self._run(crew, lane, *taken))

    def _turn(self, job: Job) -> float:
        """It fits the quickest right answer so far, unless even that belongs in the slow lane."""
        quickest = self._quickest.get(job.problems, _LONGEST_TURN)
        wanted = _SHORTEST_TURN + 2 * quickest
        return wanted if wanted <= _LONGEST_TURN else _USUAL_TURN

    async def _run(self, crew: Crew, lane: int, owner: int, ticket: Ticket) -> None:
        job, began, next_lane = ticket.job(), time.monotonic(), SLOW
        try:
            results = await crew.do(replace(job, seconds=None if lane else self._turn(job)), lane)
        except JudgeError as error:
            ticket.losses += 1
            results, next_lane = faults(job, error) if ticket.losses >= _LOSSES else None, lane
            if crew is self._crew:
                warn(f"{error} The workers are started again.")
                self._crew = None
                self.spawn(self._replace(crew))
        else:
            if crew is not self._crew:  # It may have had the problem as it was before a mend.
                results, next_lane = None, lane
            elif not ticket.losses and any(each.score is None for each in results or ()):
                ticket.losses, results, next_lane = 1, None, lane  # Most faults pass at once.
        if results is None:
            self.turns.give_back(owner, lane, next_lane)
        else:
            if job.scope == "live" and all(each.verdict == "accepted" for each in results):
                took = time.monotonic() - began
                self._quickest[job.problems] = min(took, self._quickest.get(job.problems, took))
            self.turns.finish(owner, lane)
            ticket.deliver(results)
        self._fill()

    def use(self, paper: Paper) -> None:
        """From now on, judge by this paper."""
        crew, self._crew, self._paper = self._crew, None, paper
        self.spawn(self._replace(crew))

    async def _replace(self, old: Crew | None) -> None:
        async with self._changing:
            while True:
                if old:
                    await asyncio.to_thread(old.close)
                if self._crew or self._is_closing:
                    break
                paper = self._paper
                try:
                    new = await asyncio.to_thread(Crew, self._pool, paper)
                    self._crew, old = (new, None) if paper is self._paper else (None, new)
                except (InputError, JudgeError, OSError) as error:
                    warn(f"The workers did not start, and submissions wait for them. {error}")
                    await asyncio.sleep(_SECONDS_BETWEEN_STARTS)
        self._fill()

    async def close(self) -> None:
        self._is_closing = True
        async with self._changing:
            crew, self._crew = self._crew, None
        for task in self._tasks:
            task.cancel()
        if crew:
            await asyncio.to_thread(crew.close)
