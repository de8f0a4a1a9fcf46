"""The workers of an event, in two lanes, on this machine or on a cluster."""

import asyncio
import contextlib
from concurrent.futures import Future
from functools import partial
from typing import Any

from judge.batch.pool import Pool
from judge.batch.workers import Setup, Workers, cores, local_workers
from judge.errors import JudgeError
from judge.host.judging.worker import Job, Judged, Worker
from judge.host.problem_set import ProblemSet

QUICK, SLOW = 0, 1
_SLOW_NICENESS = 10


class _DismissedError(Exception):
    """Raised into a pool, which then does not wait for the jobs that it has begun."""


class Lanes:
    """`room` says how many jobs each lane takes at once, and `most` how many both do.

    Make and close it in a thread: both block, and a worker must not be forked from the server.
    """

    def __init__(self, pool: Pool, problem_set: ProblemSet) -> None:
        self._stack = contextlib.ExitStack()

        def setup(niceness: int) -> Setup:
            return Setup(
                pool.sandbox,
                partial(Worker, problem_set.assignment, problem_set.packages, niceness),
            )

        self._workers: list[Workers]
        with self._stack:
            if pool.scheduler:
                from judge.batch.cluster import cluster_workers

                self._workers = [
                    self._stack.enter_context(cluster_workers(pool.scheduler, setup(0)))
                ]
                self.most = threads = self._workers[0].size
                self.room = threads, max(1, threads * 3 // 4)
            else:
                # A person has one job at a time, and so can never fill a lane of two.
                size = max(2, pool.workers or len(cores()))
                starts = (local_workers(size, setup(each)) for each in (0, _SLOW_NICENESS))
                self._workers = list(map(self._stack.enter_context, starts))
                self.room, self.most = (size, size), 2 * size
            for greeting in [
                lane.submit([None]) for lane in self._workers for _ in range(lane.size)
            ]:
                greeting.result()
            self._stack = self._stack.pop_all()

    async def do(self, job: Job, lane: int) -> list[Judged] | None:
        """Raise JudgeError if the workers are lost."""
        done = Future[list[Judged] | None]()
        done.set_running_or_notify_cancel()

        def collect(sent: Any) -> None:  # In another thread, since a cluster's result travels.
            try:
                done.set_result(sent.result()[0])
            except BaseException as error:
                done.set_exception(_lost(error))

        try:
            sent = self._workers[lane % len(self._workers)].submit([job])
        except Exception as error:
            raise _lost(error) from None
        sent.add_done_callback(collect)
        return await asyncio.wrap_future(done)

    def close(self) -> None:
        with contextlib.suppress(_DismissedError), self._stack:
            raise _DismissedError


def _lost(error: BaseException) -> JudgeError:
    return JudgeError(f"A worker was lost ({type(error).__name__}).")
