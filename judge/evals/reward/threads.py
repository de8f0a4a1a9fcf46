"""Score on all cores from within a trainer. The work is in the guests, so threads will do."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from itertools import cycle
from queue import Empty, SimpleQueue
from threading import Semaphore
from typing import TypeVar

from judge.batch.workers import cores, cores_for, pin
from judge.errors import InputError, JudgeError
from judge.evals.scoring.scorer import Score, Scorer, fault
from judge.sandbox import Sandbox

Result = TypeVar("Result")
_Idle = SimpleQueue[tuple[Scorer, int | None]]  # Each with its core.


class ScoringThreads:
    """However many threads call `run`, only `workers` jobs run at once.

    A fork server makes one guest at a time, so in a batch each worker has its own, and a core. A
    few jobs keep to no core, or the processes of a trainer would all crowd onto the first.
    """

    def __init__(self, sandbox: Sandbox, workers: int | None, *, partial: bool) -> None:
        self._workers, self._partial = workers or len(cores()), partial
        self._turns = Semaphore(self._workers)
        own = [(copy(sandbox), core) for core in cores_for(self._workers)]
        self._sandboxes = [sandbox, *(each for each, _ in own)]
        self._for_batches = cycle(own), _Idle()
        self._for_few = cycle([(sandbox, None)]), _Idle()
        self.callers = ThreadPoolExecutor(self._workers)  # These wait in place of an event loop.

    def run(self, jobs: Sequence[Callable[[Scorer], Result]]) -> list[Result | Score]:
        """A job that the judge fails in has a `Score` that says so."""
        seats, idle = self._for_batches if len(jobs) >= self._workers else self._for_few

        def run(job: Callable[[Scorer], Result]) -> Result | Score:
            with self._turns:
                try:
                    scorer, core = idle.get_nowait()
                except Empty:
                    sandbox, core = next(seats)
                    scorer = Scorer(sandbox, partial=self._partial)
                try:
                    pin(core)
                    return job(scorer)
                except (InputError, JudgeError, OSError) as error:
                    return fault(error)
                finally:
                    idle.put((scorer, core))

        with ThreadPoolExecutor(self._workers) as threads:
            return list(threads.map(run, jobs))

    def close(self) -> None:
        self.callers.shutdown(wait=False)
        for sandbox in self._sandboxes:
            sandbox.close()
