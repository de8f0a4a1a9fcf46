"""A worker's part in a pool, and workers on this machine's cores."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, NamedTuple

from judge.errors import JudgeError
from judge.sandbox import Sandbox

_CHUNK_SECONDS = 0.25
_MOST_WORKERS_ON_WINDOWS = 61

_this_worker = threading.local()


class Workers(NamedTuple):
    """`submit` takes a chunk of items, and gives a future. `most_chunks` keep every worker busy."""

    submit: Callable[[list[Any]], Any]
    size: int
    most_chunks: int


class Setup:
    """What each worker of one run starts from."""

    def __init__(self, sandbox: Callable[[], Sandbox], job: Callable[[Sandbox], Any]) -> None:
        self._sandbox, self._job, self._run = sandbox, job, os.urandom(8)

    def work(self, items: list[Any]) -> list[Any]:
        """Do the first of these, and as many more as there is time for."""
        if getattr(_this_worker, "run", None) != self._run:  # A thread keeps its last sandbox.
            if previous := getattr(_this_worker, "sandbox", None):
                previous.close()
            _this_worker.sandbox = self._sandbox()
            _this_worker.work, _this_worker.run = self._job(_this_worker.sandbox), self._run
        results, deadline = [], time.monotonic() + _CHUNK_SECONDS
        for item in items:
            results.append(_this_worker.work(item))
            if time.monotonic() > deadline:
                break
        return results


def cores() -> set[int]:
    if sys.platform == "linux":
        return os.sched_getaffinity(0)
    return set(range(min(os.cpu_count() or 1, _MOST_WORKERS_ON_WINDOWS)))


def cores_for(workers: int) -> list[int | None]:
    """A worker and its guests take turns, which is a tenth quicker on one core than across two."""
    return [*cores()] if workers == len(cores()) else [None] * workers


def pin(core: int | None) -> None:
    """Keep this thread on that core, with all the processes that it starts."""
    if core is not None and sys.platform == "linux":
        os.sched_setaffinity(0, {core})


@contextlib.contextmanager
def local_workers(count: int, setup: Setup) -> Iterator[Workers]:
    is_safe_to_fork = sys.platform == "linux" and threading.active_count() == 1
    context = multiprocessing.get_context("fork" if is_safe_to_fork else "spawn")
    before = set(multiprocessing.active_children())
    pins = context.SimpleQueue()
    for core in cores_for(count):
        pins.put(core)
    executor = ProcessPoolExecutor(count, context, _start, (setup, pins))
    try:
        yield Workers(lambda items: executor.submit(_work, items), count, 2 * count)
    except BaseException as error:
        for process in set(multiprocessing.active_children()) - before:
            process.kill()  # Its fork servers see it go, and clean up.
        if isinstance(error, BrokenExecutor):
            raise JudgeError("A worker process was killed. Run the command again.") from None
        raise
    finally:
        executor.shutdown(cancel_futures=True)


def _start(setup: Setup, pins: Any) -> None:
    pin(pins.get())
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _this_worker.setup = setup


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(items: list[Any]) -> Any:
    return _this_worker.setup.work(items)
