"""Portable guests: a new interpreter for each, watched through psutil and not confined."""

import contextlib
import functools
import os
import queue
import subprocess
import sys
import tempfile
import threading
import time

import psutil

from judge import launcher
from judge.errors import InputError
from judge.guest import scratch
from judge.sandbox import procfs

_BUSY_PERCENT = 90
_MOST_ROUNDING = 4


@functools.cache
def _clock_correction() -> float:
    """Under Rosetta, psutil before 8 takes 24 MHz ticks for nanoseconds, in this process too."""
    times = psutil.Process().cpu_times()
    ratio = time.process_time() / (times.user + times.system or float("inf"))
    return ratio if ratio > _MOST_ROUNDING else 1.0


class SpawnedProcess:
    """Threads move the data, since Windows cannot wait on a pipe with a timeout."""

    has_exact_clock = False

    def __init__(self, python: str, libraries: tuple[str, ...], memory_bytes: int) -> None:
        self._files = contextlib.ExitStack()
        self.scratch = self.home = tempfile.mkdtemp(prefix="judge-")
        self._files.callback(scratch.remove, self.scratch)
        self.output = self._files.enter_context(tempfile.TemporaryFile()).fileno()  # noqa: SIM115
        try:
            self._child = psutil.Popen(
                launcher.command(python, "spawned", self.scratch, str(memory_bytes), *libraries),
                env=launcher.environment(),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self.output,
                bufsize=0,
            )
        except OSError as error:
            self._files.close()
            raise InputError(f"Cannot start {python}: {error.strerror}.") from error
        self._received: queue.Queue[bytes] = queue.Queue(16)
        self._unsent: queue.Queue[bytes] = queue.Queue()
        self._cpu = self._cpu_when_awake = 0.0
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        threading.Thread(target=self._write, daemon=True).start()

    def _read(self) -> None:
        with self._child.stdout as pipe:
            while data := pipe.read(1 << 16):
                self._received.put(data)
        self._received.put(b"")

    def _write(self) -> None:
        with contextlib.suppress(OSError), self._child.stdin as pipe:
            while unsent := memoryview(self._unsent.get()):
                while unsent:
                    unsent = unsent[os.write(pipe.fileno(), unsent) :]

    def write(self, path: str, content: bytes) -> None:
        with open(path, "xb") as file:
            file.write(content)

    def send(self, data: bytes) -> None:
        self._unsent.put(data)

    def receive(self, seconds: float) -> bytes | None:
        try:
            return self._received.get(timeout=seconds)
        except queue.Empty:
            return None

    def _interpreter(self) -> psutil.Process:
        # A virtual environment's python.exe only launches the real one.
        children = self._child.children() if sys.platform == "win32" else []
        return children[0] if children else self._child

    def cpu_seconds(self) -> float:
        with contextlib.suppress(psutil.Error):
            times = self._interpreter().cpu_times()
            self._cpu = (times.user + times.system) * _clock_correction()
        return self._cpu

    def is_asleep(self) -> bool:
        if sys.platform == "linux":
            return procfs.is_asleep(self._child.pid)
        # Other systems do not tell sleep from waiting for a core, so look for a core to spare.
        before, self._cpu_when_awake = self._cpu_when_awake, self.cpu_seconds()
        return before == self._cpu and min(psutil.cpu_percent(percpu=True)) < _BUSY_PERCENT

    def has_ended(self) -> bool:
        if sys.platform == "linux":
            return procfs.has_ended(self._child.pid)
        return bool(psutil.wait_procs([self._child], timeout=1)[0])

    def memory_and_threads(self) -> tuple[int, int]:
        if sys.platform == "linux":
            return procfs.memory_and_threads(self._child.pid)
        try:
            memory = self._interpreter().memory_info()
            return getattr(memory, "peak_wset", memory.rss), self._interpreter().num_threads()
        except psutil.Error:
            return 0, 0

    def memory_at_start(self) -> int:
        return self.memory_and_threads()[0]

    def deleted_bytes(self) -> int:
        return 0

    def proportional_memory(self) -> int:
        return self.memory_and_threads()[0]

    def forget_peak(self) -> None:
        if sys.platform == "linux":
            procfs.forget_peak(self._child.pid)

    def copy(self, ask_to_fork: object) -> None:
        return None

    def signal(self, number: int) -> None:
        if sys.platform != "win32":
            with contextlib.suppress(psutil.Error):
                self._child.send_signal(number)

    def stop(self, *, wait: bool) -> int:
        with self._files:
            with contextlib.suppress(psutil.Error):
                children = self._child.children(recursive=True)
                for process in [*children, self._child]:
                    process.kill()
                psutil.wait_procs(children, timeout=1)  # Windows cannot remove a folder in use.
            self._unsent.put(b"")
            while self._reader.is_alive() and self.receive(0.05):
                pass
            return self._child.wait() or 0
