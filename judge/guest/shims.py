"""Let ordinary code work under confinement. The kernel, and nothing here, holds the rules."""

import io
import os
import sys
from collections.abc import Callable
from os import getcwd  # A test may patch the one in `os`.
from typing import Any, NoReturn


def install() -> None:
    os.system = _refuse  # The C function hides the kernel's refusal in a status.
    # Landlock cannot hold these to one folder, so seccomp refuses them everywhere.
    os.chmod, os.utime = _ignored_in_scratch(os.chmod), _ignored_in_scratch(os.utime)
    if pools := sys.modules.get("threadpoolctl"):
        # scikit-learn has it search /proc for thread pools to limit. Each has one thread already.
        vars(pools)["open"] = lambda _, mode="r": io.BytesIO() if "b" in mode else io.StringIO()
    if contexts := sys.modules.get("multiprocessing.context"):
        # Its ThreadPool would ask /dev/shm for locks that only threads will share.
        contexts.BaseContext.Lock = lambda _: sys.modules["threading"].Lock()


def _refuse(command: object) -> NoReturn:
    raise PermissionError(1, "Operation not permitted")


def _ignored_in_scratch(change: Callable[..., None]) -> Callable[..., None]:
    def shim(path: Any, *arguments: Any, **options: Any) -> None:
        scratch = os.environ.get("TMPDIR", "\0") + os.sep
        whole = "" if isinstance(path, int) else os.path.join(getcwd(), os.fsdecode(path))
        if not os.path.normpath(whole).startswith(scratch):
            change(path, *arguments, **options)
        os.stat(path)  # A missing file is still an error.

    return shim
