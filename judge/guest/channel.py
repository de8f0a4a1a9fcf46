"""A guest's end of its conversation with the judge: each message follows its length."""

import os
import sys

from .codec import SIZE


def flush() -> None:
    try:
        sys.stdout.flush()
    except Exception:  # The solution may have closed, filled or replaced it.
        return


class Channel:
    def __init__(self, incoming: int, outgoing: int) -> None:
        self._reader = open(incoming, "rb", closefd=False)  # noqa: SIM115
        self._outgoing = outgoing

    def allow(self, memory_bytes: int) -> None:
        """The judge's watch holds this limit, wherever it can see a guest's peak."""

    def send(self, message: bytes) -> None:
        flush()
        unsent = memoryview(SIZE.pack(len(message)) + message)
        while unsent:
            unsent = unsent[os.write(self._outgoing, unsent) :]

    def receive(self) -> bytes:
        header = self._reader.read(SIZE.size)
        if not header:
            os._exit(0)
        return self._reader.read(SIZE.unpack(header)[0])
