"""Start the interpreters that become fork servers and guests.

`judge run` starts its server before it imports anything else, so this imports next to nothing.
"""

import _socket
import os

from judge.errors import InputError

PACKAGE = os.path.dirname(os.path.realpath(__file__))
_CONTROL = 3
_THREAD_SETTINGS = (
    "OPENBLAS_NUM_THREADS",
    "OMP_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
    "NUMBA_NUM_THREADS",
    "POLARS_MAX_THREADS",
    "OMP_THREAD_LIMIT",  # It also binds a library that is asked for more, as by `n_jobs=4`.
    "OPENCV_FOR_THREADS_NUM",
    "RAYON_NUM_THREADS",
    "TF_NUM_INTEROP_THREADS",
    "TF_NUM_INTRAOP_THREADS",
)
# What Python needs to start and find the user's packages, and what picks the BLAS kernels.
_INHERITED: tuple[str, ...] = (
    *("HOME", "APPDATA", "SYSTEMROOT", "PYTHONUSERBASE"),
    *("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"),
)
if os.name == "nt":  # Where it keeps homes, fonts and caches, and how it names the processor.
    _INHERITED += ("USERPROFILE", "LOCALAPPDATA", "TEMP", "TMP", "WINDIR", "SYSTEMDRIVE")
    _INHERITED += ("PROCESSOR_ARCHITECTURE", "NUMBER_OF_PROCESSORS")
_SEARCH_PATHS = ("PYTHONPATH", "LD_LIBRARY_PATH")
_BOOT = """import sys
if sys.version_info < (3, 11): sys.exit("it is older than Python 3.11")
import gc; gc.disable()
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
        "NUMBA_THREADING_LAYER": "workqueue",  # Its OpenMP layer ends a process that was forked.
        "HF_HUB_OFFLINE": "1",  # Else a refused download is tried again until the time is up.
        "MPLBACKEND": "Agg",
        "LD_BIND_NOW": "1",  # Else each guest looks up the same C functions.
    }


def _absolute(search_path: str) -> str:
    """A guest has another current folder. An empty entry, which means that one, is a slip."""
    return os.pathsep.join(map(os.path.abspath, filter(None, search_path.split(os.pathsep))))


def temporary_folder() -> str:
    return os.path.realpath(os.environ.get("TMPDIR") or "/tmp")


class ServerProcess:
    """A fork server that has started, and waits to be told which libraries to load.

    It removes its folder, `root`, when `control` closes, even if this process is killed.
    """

    def __init__(self, python: str) -> None:
        self.python, self.environment = python, environment()
        temporary = temporary_folder()
        self.root = os.path.join(temporary, "judge-" + os.urandom(8).hex())
        try:
            os.mkdir(self.root, 0o700)
            self.errors = os.open(f"{self.root}/errors", os.O_RDWR | os.O_CREAT)
        except OSError as error:
            cause = f"Cannot make a scratch folder in {temporary}: {error.strerror}."
            raise OSError(cause) from None
        os.unlink(f"{self.root}/errors")
        self.control, theirs = _socket.socketpair(_socket.AF_UNIX, _socket.SOCK_SEQPACKET)
        try:
            self.pid = os.posix_spawnp(
                python,
                command(python, "server", self.root),
                self.environment,
                file_actions=[
                    (os.POSIX_SPAWN_DUP2, self.errors, 2),
                    (os.POSIX_SPAWN_DUP2, theirs.fileno(), _CONTROL),
                    (os.POSIX_SPAWN_OPEN, 0, os.devnull, os.O_RDONLY, 0),
                    (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
                ],
                setpgroup=0,  # It must outlive a Ctrl-C, to clean up.
            )
        except OSError as error:
            self.control.close()
            os.close(self.errors)
            os.rmdir(self.root)
            raise InputError(f"Cannot start {python}: {error.strerror}.") from error
        finally:
            theirs.close()


_early: list[ServerProcess] = []


def start_early(python: str) -> None:
    _early.append(ServerProcess(python))


def server_for(python: str) -> ServerProcess:
    return _early.pop() if _early and _early[0].python == python else ServerProcess(python)
