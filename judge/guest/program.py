"""Run a solution as a program, with real files for its standard input and output."""

import atexit
import contextlib
import gc
import os
import sys
from collections.abc import Callable
from typing import Any

_FLAGS = os.O_RDWR | os.O_CREAT | getattr(os, "O_TEMPORARY", 0) | getattr(os, "O_BINARY", 0)


def _unnamed_file(name: str) -> int:
    descriptor = os.open(name, _FLAGS, 0o600)
    if os.name != "nt":
        os.unlink(name)
    return descriptor


class Streams:
    def __init__(self, stdin: str) -> None:
        with open(_unnamed_file(".stdin"), "wb") as file:
            file.write(stdin.encode(errors="surrogatepass"))
            file.seek(0)
            os.dup2(file.fileno(), 0)
        self._output = _unnamed_file(".stdout")
        os.dup2(self._output, 1)
        reader = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
        self._writer = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
        vars(sys).update(stdin=reader, __stdin__=reader, stderr=sys.__stderr__)
        vars(sys).update(stdout=self._writer, __stdout__=self._writer)

    def flush(self) -> None:
        for stream in sys.stdout, self._writer:
            with contextlib.suppress(ValueError, AttributeError):  # It was closed or replaced.
                stream.flush()

    def printed(self) -> str:
        os.lseek(self._output, 0, os.SEEK_SET)
        with open(self._output, "rb", closefd=False) as file:
            return file.read().decode(errors="replace")


def run_to_its_end(main: Callable[[], object], namespace: dict[str, Any], streams: Streams) -> None:
    """Do what Python does as it exits, any of which may print."""
    atexit._clear()  # Those of preloaded libraries belong to the fork server.
    try:
        main()
    except SystemExit as stop:
        if stop.code not in (None, 0):
            raise
    if threading := sys.modules.get("threading"):
        threading._shutdown()
    atexit._run_exitfuncs()
    streams.flush()
    namespace.clear()
    gc.collect()
