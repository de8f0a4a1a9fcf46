"""Talk to a guest, and stop it when it passes a limit."""

import _signal  # type: ignore[import-not-found]
import errno
import os
import re
import time

from judge.errors import JudgeError
from judge.guest.codec import MAX_BYTES, SIZE
from judge.guest.confine import FILE_BYTES
from judge.guest.protocol import Fork, Ready, pack, unpack
from judge.sandbox.budget import Budget, Stopped
from judge.sandbox.cancellation import ACTIVE, is_cut_short, raise_if_cancelled
from judge.sandbox.folders import fits
from judge.sandbox.process import LostError, Process

SCRATCH_BYTES = 256 << 20
SCRATCH_FILES = 2000
MAX_THREADS = 256
PRINTED_BYTES = 4000
_STACK_BYTES = 1 << 18
_STACK = rb"Stack \(most recent call first\):\n(?:  (?:File .*|\.\.\.|<.*>)\n)*"  # faulthandler's.
_FORK = pack(Fork())
_TICK = 0.05
_CPU_BETWEEN_INSPECTIONS = 0.005
_START_SECONDS = 30
_FASTEST_BYTES_A_SECOND = 100 << 30  # Several times what a core can fill.
_UNMEASURED = 1 << 60
_SECONDS_TO_SAY_WHERE = 0.2
_MIN_CEILING, _CEILING_FACTOR = 300, 100
_SIGNALS = {4: "an illegal instruction", 6: "an abort", 11: "a segmentation fault"}
_SIGNALS_FROM_OUTSIDE = (1, 9, 15)  # A confined guest can send no signal, even to itself.
_CLASHING_PATHS = (errno.EEXIST, errno.ENOTDIR, errno.EISDIR, errno.ENAMETOOLONG)


class Guest:
    """One process that runs one solution. Use it as a context manager."""

    def __init__(self, process: Process, memory_bytes: int) -> None:
        self._process, self.memory_bytes = process, memory_bytes
        self._received = bytearray()
        self._cpu = self._cpu_at_inspection = self._cpu_at_search = 0.0
        self._status: int | None = None
        self._memory_at_start, self._used, self._cpu_at_measure = _UNMEASURED, 0, 0.0
        self._scratch_bytes, self._scratch_files = SCRATCH_BYTES, SCRATCH_FILES
        self.printed, self.python_version, self.missing_libraries = b"", "", list[str]()
        self.lacks_threads = False  # A fork keeps only the thread that made it.
        self.stack, self._is_interrupted = b"", False

    @classmethod
    def started(cls, process: Process, memory_bytes: int) -> "Guest":
        self = cls(process, memory_bytes)
        try:
            # No untrusted byte has been sent yet, so a failure here is the judge's alone.
            ready = unpack(self._await_reply(Budget(_START_SECONDS)))
            assert isinstance(ready, Ready)
            self.python_version, self.missing_libraries = ready
            # Python and its preloaded libraries are not the solution's memory.
            self._memory_at_start = process.memory_at_start()
        except BaseException as error:
            self.close()
            if isinstance(error, Stopped):
                said = self.printed.decode(errors="replace").strip() or error
                raise JudgeError(f"The sandbox did not start: {said}") from error
            raise
        return self

    def copy(self) -> "Guest | None":
        """Return None if it cannot fork. Raise Stopped or LostError if it breaks as it tries."""
        if not (process := self._process.copy(lambda: self.ask(_FORK, Budget(_START_SECONDS)))):
            return None
        copy = Guest(process, self.memory_bytes)
        copy._memory_at_start, copy._used = self._memory_at_start, self._used
        copy._scratch_bytes, copy._scratch_files = self._scratch_bytes, self._scratch_files
        try:
            copy.lacks_threads = self.lacks_threads or self._process.memory_and_threads()[1] > 1
            copy._await_reply(Budget(_START_SECONDS))
            process.signal(_signal.SIGSTOP)  # Nothing watches it until it is asked.
        except BaseException:
            copy.close()
            raise
        return copy

    def limit_memory(self, memory_bytes: int) -> None:
        """From now on, allow so much beyond what it has."""
        self._process.forget_peak()
        self.memory_bytes, self._used, self._cpu_at_measure = memory_bytes, 0, self._cpu
        self._memory_at_start = self.peak_memory()

    def peak_memory(self) -> int:
        return self._process.memory_and_threads()[0]

    def proportional_memory(self) -> int:
        return self._process.proportional_memory()

    def __enter__(self) -> "Guest":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self, *, wait: bool = False) -> int:
        if self._status is None:
            self._status = -1
            self._status = self._process.stop(wait=wait)
        return self._status

    def place(self, files: dict[str, bytes]) -> None:
        """Write files into the scratch folder, before any untrusted code has run.

        Where two paths clash, the earlier one stays. These do not count towards the limits.
        """
        for name, content in files.items():
            path = os.path.join(self._process.scratch, name)
            try:
                if "/" in name:
                    os.makedirs(os.path.dirname(path), exist_ok=True)
                self._process.write(path, content)
            except OSError as error:
                if error.errno not in _CLASHING_PATHS:
                    raise
            self._scratch_bytes += len(content)
            self._scratch_files += 1 + name.count("/")

    def ask(self, request: bytes, budget: Budget) -> bytes:
        """Return the guest's reply, and leave the start of what it printed in `printed`."""
        self._process.send(SIZE.pack(len(request)) + request)
        return self._await_reply(budget)

    def try_disk(self) -> None:
        """Raise OSError if the scratch folder's disk is full, which is no solution's fault."""
        import tempfile

        with tempfile.TemporaryFile(dir=os.path.dirname(self._process.scratch)) as file:
            file.write(bytes(1 << 20))

    def interrupt(self) -> bytes | None:
        """Past a limit, ask where the guest is, which ends it.

        One that is stuck in a C call cannot reply, but it still leaves its `stack`.
        """
        if self._status is not None:
            return None
        budget, printed = Budget(_SECONDS_TO_SAY_WHERE), self.printed
        self._is_interrupted = True
        try:
            for name in "SIGUSR1", "SIGUSR2":
                self._process.signal(getattr(_signal, name, 0))
            self._cpu = self._process.cpu_seconds()
            while (message := self._next_message(time.monotonic() + _TICK)) is None:
                self._charge(budget, idle=True)
            return message
        except (Stopped, JudgeError, OSError):
            return None
        finally:
            if self._status is None:
                self.printed = self._take_printed()
            self.printed = printed or self.printed

    def _await_reply(self, budget: Budget) -> bytes:
        self.printed = b""
        try:
            while True:
                if ACTIVE:
                    raise_if_cancelled()
                reply = self._next_message(time.monotonic() + _TICK)
                try:
                    self._charge(budget, idle=reply is None)
                except Stopped:
                    if not budget.grace:
                        raise
                    self._give_grace(budget, is_running=reply is None)
                if reply is None or self._cpu - self._cpu_at_inspection > _CPU_BETWEEN_INSPECTIONS:
                    self._inspect(idle=reply is None)
                if reply is not None:
                    return reply
        except OSError:
            if self._status is None and self._process.has_ended():
                raise self._ended() from None
            raise
        finally:
            if self._status is None:
                self.printed = self._take_printed()

    def _give_grace(self, budget: Budget, *, is_running: bool) -> None:
        budget.seconds = budget.cpu + budget.grace
        budget.sleep_seconds = budget.asleep + budget.grace
        budget.grace, budget.was_interrupted = 0.0, is_running
        if is_running:
            self._process.signal(_signal.SIGINT)

    def _next_message(self, deadline: float) -> bytes | None:
        received = self._received
        while True:
            if len(received) >= SIZE.size:
                end = SIZE.size + SIZE.unpack_from(received)[0]
                if end > SIZE.size + MAX_BYTES:
                    raise garbled()
                if len(received) >= end:
                    message = bytes(memoryview(received)[SIZE.size : end])
                    del received[:end]
                    return message
            left = deadline - time.monotonic()
            data = self._process.receive(left) if left > 0 else None
            if data is None:
                return None
            if not data:
                raise self._ended()
            received += data

    def _ended(self) -> Exception:
        self.printed, has_ended = self._take_printed(), self._process.has_ended()
        status = self.close(wait=True)
        if status >= 0:
            return Stopped(
                "runtime_error", f"The solution ended its own process (status {status})."
            )
        if has_ended and -status in _SIGNALS_FROM_OUTSIDE:
            return LostError("A solution's process was killed from outside. Is memory short?")
        cause = _SIGNALS.get(-status, "a signal") if has_ended else "closing the judge's connection"
        return Stopped("runtime_error", f"The solution's process died of {cause}.")

    def _charge(self, budget: Budget, *, idle: bool) -> None:
        cpu = self._process.cpu_seconds()
        budget.cpu += cpu - self._cpu
        self._cpu = cpu
        if budget.cpu > budget.seconds:
            raise Stopped(
                "time_limit", f"The solution used more than {budget.seconds:g} s of CPU time."
            )
        if idle:
            # Ticks are counted, not timed, so a suspended laptop costs a solution nothing.
            budget.waited += _TICK
            if budget.on_wait:
                budget.on_wait()
            if ACTIVE and is_cut_short(budget):
                raise Stopped("time_limit", "It was stopped, as the time for grading ran short.")
            budget.asleep += _TICK * self._process.is_asleep()
            if budget.asleep > budget.sleep_seconds + _TICK:
                raise Stopped(
                    "time_limit",
                    f"The solution slept or waited for more than {budget.sleep_seconds:g} s.",
                )
            if budget.waited > max(_MIN_CEILING, _CEILING_FACTOR * budget.seconds):
                raise JudgeError("The machine is too busy to time this solution. Try again later.")

    def check_memory(self) -> None:
        """Raise Stopped if the guest has passed its limit at any time, however briefly."""
        most = self._used + (self._cpu - self._cpu_at_measure) * _FASTEST_BYTES_A_SECOND
        if most < self.memory_bytes and self._process.has_exact_clock:
            return
        memory, threads = self._process.memory_and_threads()
        self._used, self._cpu_at_measure = max(0, memory - self._memory_at_start), self._cpu
        if self._used > self.memory_bytes:
            raise Stopped(
                "memory_limit",
                f"The solution used more than {self.memory_bytes >> 20} MB of memory.",
            )
        if threads > MAX_THREADS:
            raise Stopped("memory_limit", f"The solution started more than {MAX_THREADS} threads.")

    def _inspect(self, *, idle: bool) -> None:
        self._cpu_at_inspection = self._cpu
        self.check_memory()
        if os.fstat(self._process.output).st_size >= FILE_BYTES:
            raise too_much_output()
        room = self._scratch_bytes
        # Searching a large library's maps takes a millisecond, and filling the room far longer.
        if idle or self._cpu - self._cpu_at_search > _TICK:
            self._cpu_at_search = self._cpu
            room -= self._process.deleted_bytes()
        if not fits(self._process.scratch, room, self._scratch_files):
            raise Stopped(
                "output_limit",
                f"The solution kept more than {SCRATCH_BYTES >> 20} MB or {SCRATCH_FILES} files.",
            )

    def _take_printed(self) -> bytes:
        output = self._process.output
        size = os.lseek(output, 0, os.SEEK_END)
        if not size:
            return b""
        os.lseek(output, 0, os.SEEK_SET)
        start = os.read(output, _STACK_BYTES if self._is_interrupted else PRINTED_BYTES)
        if self._is_interrupted and (stack := re.search(_STACK, start)):
            self.stack = stack[0].replace(os.fsencode(self._process.home + os.sep), b"")
            start, size = start.replace(stack[0], b"", 1), size - len(stack[0])
        start = start[:PRINTED_BYTES]
        os.ftruncate(output, 0)
        os.lseek(output, 0, os.SEEK_SET)
        rest = b"\n... (%d more bytes)" % (size - len(start)) if size > len(start) else b""
        # The folder's name differs from run to run.
        return start.replace(os.fsencode(self._process.home + os.sep), b"") + rest


def garbled() -> Stopped:
    return Stopped("runtime_error", "The solution wrote to the judge's own connection.")


def too_much_output() -> Stopped:
    return Stopped(
        "output_limit", f"The solution printed or wrote more than {FILE_BYTES >> 20} MB."
    )
