"""Do one job on many items, on all cores or on a cluster."""

import contextlib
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
    """Light items travel together. What a worker leaves of a long chunk goes again, one by one."""
    finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
    sent: dict[Any, list[tuple[int, Any]]] = {}
    left: deque[tuple[int, Any]] = deque()
    size, read = 1, 0
    while True:
        oldest = min((chunk[0][0] for chunk in sent.values()), default=read)
        most = oldest + workers.size * _ITEMS_AHEAD_FOR_EACH_WORKER
        while len(sent) < workers.most_chunks:
            if left:
                chunk = [left.popleft()]
            elif read < most and (chunk := list(islice(unread, size))):
                read += len(chunk)
            else:
                break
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
        left += chunk[len(results) :]
        if len(results) < len(chunk) or len(chunk) == size:
            size = len(results) + (len(results) == len(chunk))
        yield from zip((index for index, _ in chunk), results, strict=False)
