"""Do one job on many items, on all cores or on a cluster, and give the results in order."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, ProcessPoolExecutor
from itertools import chain, islice
from typing import Any, TypeVar

from msgspec import Struct

from judge.errors import InputError, JudgeError
from judge.sandbox import Sandbox

Item = TypeVar("Item")
Result = TypeVar("Result")
# Picklable. Each worker calls it once, and then calls what it returns on each item.
Job = Callable[[Sandbox], Callable[[Item], Result]]
_Submit = Callable[[list[Any]], Any]
# Room for the other workers to go on while the oldest item sits out a time limit.
_ITEMS_AHEAD_FOR_EACH_WORKER = 1000
_CONNECT_SECONDS, _PATIENCE_SECONDS = 10, 0.25
_MOST_WORKERS_ON_WINDOWS = 61

_this_worker = threading.local()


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
        *,
        chunk: int = 1,
        early: Callable[[int, Result], object] = lambda _index, _result: None,
    ) -> Generator[Result, None, None]:
        """Read `items` only a bounded way ahead. Up to `chunk` of them travel together.

        `early` is told of a result, by its index, that has to wait behind a slow one.
        """
        items = iter(items)
        head = list(islice(items, 2))
        workers, items = self.workers or len(cores()), chain(head, items)
        if not self.scheduler and (workers == 1 or len(head) < 2):
            with self.sandbox() as sandbox:
                yield from map(job(sandbox), items)
            return
        with self._cluster(job) if self.scheduler else self._local(job, workers) as (submit, size):
            pending: deque[Any] = deque()
            untold: dict[Any, int] = {}  # The index of each future's first item.
            sent = given = 0
            while True:
                # Chunks start small, so that a small batch still reaches every worker.
                while sent - given < size * _ITEMS_AHEAD_FOR_EACH_WORKER and (
                    more := list(islice(items, min(chunk, 1 + sent // (4 * size))))
                ):
                    pending.append(submit(more))
                    untold[pending[-1]], sent = sent, sent + len(more)
                    if pending[0].done():
                        break
                if not pending:
                    return
                try:
                    results = pending[0].result(_PATIENCE_SECONDS)
                except TimeoutError:
                    for future in [future for future in untold if future.done()]:
                        for index, result in enumerate(future.result(), untold.pop(future)):
                            early(index, result)
                    continue
                untold.pop(pending.popleft(), None)
                given += len(results)
                yield from results

    @contextlib.contextmanager
    def _local(self, job: Job[Any, Any], workers: int) -> Iterator[tuple[_Submit, int]]:
        is_safe_to_fork = sys.platform == "linux" and threading.active_count() == 1
        context = multiprocessing.get_context("fork" if is_safe_to_fork else "spawn")
        before = set(multiprocessing.active_children())
        # A worker and its guests take turns, which is a tenth quicker on one core than across two.
        pins = context.SimpleQueue()
        for core in (
            cores() if sys.platform == "linux" and workers == len(cores()) else [None] * workers
        ):
            pins.put(core)
        executor = ProcessPoolExecutor(workers, context, _start_worker, (self, job, pins))
        try:
            yield (lambda items: executor.submit(_work_locally, items)), workers
        except BaseException as error:
            for process in set(multiprocessing.active_children()) - before:
                process.kill()  # Its fork servers see it go, and clean up.
            if isinstance(error, BrokenExecutor):
                raise JudgeError("A worker process was killed. Run the command again.") from None
            raise
        finally:
            executor.shutdown(cancel_futures=True)

    @contextlib.contextmanager
    def _cluster(self, job: Job[Any, Any]) -> Iterator[tuple[_Submit, int]]:
        import asyncio

        try:
            from distributed import Client, KilledWorker
        except ImportError:
            raise InputError(
                "--scheduler needs the `cluster` extra: pip install '.[cluster]'"
            ) from None
        try:
            # A port that speaks another protocol would keep Client waiting for ever.
            asyncio.run(asyncio.wait_for(_greet(self.scheduler), _CONNECT_SECONDS))
            client = Client(self.scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise InputError(f"No dask scheduler answers at {self.scheduler}. {error}") from None
        with client:
            # A task's result, unlike scattered data, is made again if its worker is lost.
            setup = client.submit(_Setup, self, job, os.urandom(8), pure=False)
            if not (size := sum(client.nthreads().values())):
                print(f"Waiting for a worker to join {self.scheduler}.", file=sys.stderr)
            try:
                yield (
                    (lambda items: client.submit(_work_on_cluster, setup, _Box(items), pure=False)),
                    size or 1,
                )
            except (CancelledError, KilledWorker) as error:
                cause = f"The cluster failed ({type(error).__name__})."
                raise JudgeError(f"{cause} Run the command again to resume.") from None


async def _greet(scheduler: str | None) -> None:
    from distributed.comm.core import connect
    from distributed.security import Security

    settings = Security().get_connection_args("client")  # TLS, from dask's configuration.
    await (await connect(scheduler, _CONNECT_SECONDS, **settings)).close()


class _Setup:
    def __init__(self, pool: Pool, job: Job[Any, Any], run: bytes) -> None:
        self.pool, self.job, self.run = pool, job, run


class _Box:
    """Keeps dask from searching the items for tasks."""

    def __init__(self, items: list[Any]) -> None:
        self.items = items


def cores() -> set[int]:
    if sys.platform == "linux":
        return os.sched_getaffinity(0)
    return set(range(min(os.cpu_count() or 1, _MOST_WORKERS_ON_WINDOWS)))


def _start_worker(pool: Pool, job: Job[Any, Any], pins: Any) -> None:
    if (core := pins.get()) is not None and sys.platform == "linux":
        os.sched_setaffinity(0, {core})
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _this_worker.setup = _Setup(pool, job, b"")


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work_locally(items: list[Any]) -> list[Any]:
    return _work(_this_worker.setup, items)


def _work_on_cluster(setup: _Setup, box: _Box) -> list[Any]:
    return _work(setup, box.items)


def _work(setup: _Setup, items: list[Any]) -> list[Any]:
    """Each thread keeps one sandbox, for the run that it last served."""
    if getattr(_this_worker, "run", None) != setup.run:
        if previous := getattr(_this_worker, "sandbox", None):
            previous.close()
        _this_worker.sandbox = setup.pool.sandbox()
        _this_worker.work, _this_worker.run = setup.job(_this_worker.sandbox), setup.run
    return [_this_worker.work(item) for item in items]
