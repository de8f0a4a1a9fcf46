"""Do one job on many items, on all cores or on a cluster."""

import contextlib
import math
import queue
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import chain, islice
from typing import Any, TypeVar

from msgspec import Struct

from judge.batch.workers import Setup, Workers, cores, local_workers
from judge.errors import InputError
from judge.sandbox import Sandbox

Item = TypeVar("Item")
Result = TypeVar("Result")
# Picklable. Each worker calls it once, and then calls what it returns on each item.
Job = Callable[[Sandbox], Callable[[Item], Result]]
# Room for the other workers to go on while the oldest item sits out a time limit.
_ITEMS_AHEAD_FOR_EACH_WORKER = 1000
_MOST_IN_A_CHUNK = 64
_SECONDS_BETWEEN_SIGNALS = 0.25  # Windows notices a Ctrl-C only between two waits.


class Pool(Struct, frozen=True):
    """Where to run. Unless `unconfined`, a worker that cannot confine its guests refuses."""

    python: str | None = None
    workers: int | None = None
    scheduler: str | None = None
    unconfined: bool = False
    hidden: tuple[str, ...] = ()  # Paths that no guest may read, even on PYTHONPATH.

    def sandbox(self) -> Sandbox:
        sandbox = Sandbox(self.python)
        sandbox.hide(*self.hidden)
        if sandbox.confinement != "full" and not self.unconfined:
            raise InputError(
                "This command runs other people's code, and this machine cannot confine it "
                "(`judge doctor` says why). To run it with your own rights, add --allow-unconfined."
            )
        return sandbox

    def checked(self) -> "Pool":
        """Raise now, before a file is written, what the workers of this machine would raise."""
        if not self.scheduler:
            with self.sandbox() as sandbox:
                if not sandbox.is_proven:
                    sandbox.start((), 512).close()
        return self

    def map(
        self,
        job: Job[Item, Result],
        items: Iterable[Item],
        on_done: Callable[[int, Result], object] = lambda _index, _result: None,
    ) -> Generator[Result, None, None]:
        """Give the results in order, and read `items` only a bounded way ahead.

        `on_done` is told of each result, with its index, as soon as it is ready.
        """
        ready, given = {}, 0
        with contextlib.closing(self._as_done(job, iter(items))) as results:
            for index, result in results:
                on_done(index, result)
                ready[index] = result
                while given in ready:
                    yield ready.pop(given)
                    given += 1

    def _as_done(
        self, job: Job[Item, Result], items: Iterator[Item]
    ) -> Generator[tuple[int, Result], None, None]:
        head = list(islice(items, 2))
        count, items = self.workers or len(cores()), chain(head, items)
        if self.scheduler:
            from judge.batch.cluster import cluster_workers

            starting = cluster_workers(self.scheduler, Setup(self.sandbox, job))
        elif count > 1 and len(head) > 1:
            starting = local_workers(count, Setup(self.sandbox, job))
        else:
            with self.sandbox() as sandbox:
                yield from enumerate(map(job(sandbox), items))
            return
        with starting as workers:
            yield from _in_chunks(workers, enumerate(items))


def _in_chunks(workers: Workers, unread: Iterator[tuple[int, Any]]) -> Iterator[tuple[int, Any]]:
    """Light items travel together, in chunks that shrink at the end so that no worker is idle.

    What a worker leaves of a long chunk goes again.
    """
    finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
    sent: dict[Any, list[tuple[int, Any]]] = {}
    unsent: deque[tuple[int, Any]] = deque()
    size, read, shares = 1, 0, 2 * workers.size
    while True:
        while len(sent) < workers.most_chunks:
            oldest = min((chunk[0][0] for chunk in (*sent.values(), unsent) if chunk), default=read)
            if read < oldest + workers.size * _ITEMS_AHEAD_FOR_EACH_WORKER:
                fresh = list(islice(unread, max(0, (size - 1) * shares + 1 - len(unsent))))
                unsent += fresh
                read += len(fresh)
            if not unsent:
                break
            count = min(size, math.ceil(len(unsent) / shares))
            chunk = [unsent.popleft() for _ in range(count)]
            future = workers.submit([item for _, item in chunk])
            sent[future] = chunk
            future.add_done_callback(finished.put)
        if not sent:
            return
        try:
            future = finished.get(timeout=_SECONDS_BETWEEN_SIGNALS)
        except queue.Empty:
            continue
        chunk, results = sent.pop(future), future.result()
        unsent.extendleft(reversed(chunk[len(results) :]))
        if len(results) < len(chunk):
            size = max(1, len(results) // 2)
        elif len(chunk) == size:
            size = min(2 * size, _MOST_IN_A_CHUNK)
        yield from zip((index for index, _ in chunk), results, strict=False)
