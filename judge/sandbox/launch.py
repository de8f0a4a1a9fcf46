"""What every interpreter that the judge starts has in common, and what it must offer."""

import os
from typing import Protocol

from judge.errors import JudgeError
from judge.sandbox.policy import PACKAGE


class LostError(JudgeError):
    """Something outside the judge ended a guest or its server. It is worth another try."""


class Process(Protocol):
    """A running guest, as the operating system sees it."""

    output: int
    scratch: str

    def send(self, data: bytes) -> None:
        """Queue data, without waiting for the guest to take it."""

    def receive(self, seconds: float) -> bytes | None:
        """Return some of what the guest sent: nothing once it has ended, None on a timeout."""

    def cpu_seconds(self) -> float: ...

    def is_asleep(self) -> bool:
        """Say whether it is neither running nor waiting for a core."""

    def has_ended(self) -> bool:
        """Say whether it has ended or is ending, before `stop` is called."""

    def memory_and_threads(self) -> tuple[int, int]:
        """The memory is its peak, in bytes."""

    def deleted_bytes(self) -> int:
        """Return the size of the deleted files that it still holds."""

    def interrupt(self) -> None: ...

    def stop(self) -> int:
        """Kill it, free all it had, and return its exit status."""


_THREAD_SETTINGS = (
    "OPENBLAS_NUM_THREADS",
    "OMP_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
    "NUMBA_NUM_THREADS",
    "POLARS_MAX_THREADS",
)
# What Python needs to start and find the user's packages, and what picks the BLAS kernels.
_INHERITED = (
    *("HOME", "APPDATA", "SYSTEMROOT", "PYTHONUSERBASE"),
    *("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"),
)
_SEARCH_PATHS = ("PYTHONPATH", "LD_LIBRARY_PATH")
_BOOT = """import sys
if sys.version_info < (3, 11): sys.exit("it is older than Python 3.11")
sys.path[0] = sys.argv.pop(1); import guest; del sys.path[0]
from guest.{} import main; main().serve()"""


def command(python: str, entry: str, *arguments: str) -> list[str]:
    return [python, "-c", _BOOT.format(entry), PACKAGE, *arguments]


def environment() -> dict[str, str]:
    return {
        **{name: os.environ[name] for name in _INHERITED if name in os.environ},
        **{name: _absolute(os.environ[name]) for name in _SEARCH_PATHS if os.environ.get(name)},
        **dict.fromkeys(_THREAD_SETTINGS, "1"),
        "LOGNAME": "guest",  # `getpass.getuser` would read /etc/passwd.
        "CUDA_VISIBLE_DEVICES": "",
        "PYTHONHASHSEED": "0",  # The order of a set must not decide a verdict by chance.
        "PYTHONUTF8": "1",
        "PYTHONIOENCODING": "utf-8:backslashreplace",
        "MALLOC_ARENA_MAX": "1",  # Each further arena would reserve 64 MB of address space.
        "JOBLIB_MULTIPROCESSING": "0",
        "MPLBACKEND": "Agg",
    }


def _absolute(search_path: str) -> str:
    """A guest has another current folder. An empty entry, which means that one, is a slip."""
    return os.pathsep.join(map(os.path.abspath, filter(None, search_path.split(os.pathsep))))
