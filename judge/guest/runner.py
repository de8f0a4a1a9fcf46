"""A guest's main loop: take the judge's requests, and reply to each whatever the solution does."""

import _signal  # type: ignore[import-not-found]
import faulthandler
import os
import sys
import time
from types import FrameType
from typing import NoReturn

from . import protocol
from .channel import Channel, flush
from .codec import CodecError, TooLargeError
from .handlers import HeldSolution
from .libraries import TESTER, Tripwire
from .protocol import Reply, Value, pack, unpack_request
from .tracebacks import Tracer

RECURSION_LIMIT = 20_000
_BATCH_SECONDS, _BATCH_BYTES = 0.02, 1 << 18
_RESERVE_BYTES = 8 << 20


class Runner:
    def __init__(self, channel: Channel, libraries: list[str], missing: list[str]) -> None:
        self._channel, self._tracer = channel, Tracer()
        self._tripwire = Tripwire(libraries, lambda name: self._end(protocol.Needs(name)))
        self._greeting = pack(protocol.Ready(sys.version.split()[0], missing))
        self._held = HeldSolution(channel, self._tracer, self._tripwire)
        self._recursion_limit = RECURSION_LIMIT
        self._reserve = bytes(_RESERVE_BYTES)  # Addresses to report with, once memory has run out.
        if hasattr(_signal, "SIGUSR1"):
            faulthandler.unregister(_signal.SIGUSR1)  # That of an earlier runner.
            _signal.signal(_signal.SIGUSR2, self._interrupt)
            # Python's handler cannot run during a call of C code, but this one can. It has a
            # signal of its own, because a confined guest could not pass one on to itself.
            faulthandler.register(_signal.SIGUSR1, 1, all_threads=False)

    def aim(self, scratch: str) -> "Runner":
        os.environ["TMPDIR"] = os.environ["HOME"] = self._tracer.folder = scratch
        return self

    def enter(self) -> "Runner":
        os.chdir(self._tracer.folder)
        sys.meta_path.insert(0, self._tripwire)
        return self

    def serve(self) -> NoReturn:
        try:
            self._channel.send(self._greeting)
            while True:
                self._channel.send(self.respond(self._channel.receive()))
        finally:
            os._exit(1)

    def respond(self, data: bytes) -> bytes:
        """A solution is called at one depth of the stack, in a batch or alone."""
        if data.startswith(protocol.RELAYED):
            sys.setrecursionlimit(self._recursion_limit)
            link = sys.modules[TESTER].SampleLink(self._channel, vars(self._held.module))
            while True:
                link.respond(data)
                data = self._channel.receive()
        if not protocol.is_a(protocol.Batch, data):
            return self._answer(data)
        replies, room, deadline = [], _BATCH_BYTES, time.monotonic() + _BATCH_SECONDS
        for request in unpack_request(data).requests:
            replies.append(self._answer(request))
            room -= len(replies[-1])
            if room < 0 or time.monotonic() > deadline or _has_printed():
                break
        return pack(Value(replies))

    def _answer(self, data: bytes) -> bytes:
        try:
            request = unpack_request(data)
            try:
                sys.setrecursionlimit(self._recursion_limit)
                reply = self._held.handlers[type(request)](request)
            finally:  # The solution's own limit binds the solution, and not the codec.
                self._recursion_limit = sys.getrecursionlimit()
                sys.setrecursionlimit(RECURSION_LIMIT)
            try:
                return pack(reply)
            except CodecError as error:
                return pack(protocol.Unsendable(str(error), isinstance(error, TooLargeError)))
        except BaseException as error:
            if isinstance(error, MemoryError):
                self._reserve = b""
            return pack(self._tracer.raised(error))

    def _interrupt(self, _number: int, frame: FrameType | None) -> None:
        sys.setrecursionlimit(2 * RECURSION_LIMIT)
        self._reserve = b""
        self._end(protocol.Interrupted(self._tracer.stack(frame)))

    def _end(self, reply: Reply) -> NoReturn:
        self._channel.send(pack(reply))
        os._exit(1)


def _has_printed() -> bool:
    flush()
    try:
        return os.lseek(1, 0, os.SEEK_CUR) > 0
    except OSError:
        return True
