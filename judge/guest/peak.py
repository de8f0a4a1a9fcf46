"""gVisor tells a process's peak memory only to that process, so there a guest owns up to it.

The judge's watch still holds what it can see. This adds the peaks between two of its looks.
"""

import resource

from .channel import Channel
from .protocol import Interrupted, Raised, is_a, pack


def _status() -> bytes:
    with open("/proc/self/status", "rb") as status:
        return status.read()


def _peak() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss << 10


class PeakChannel(Channel):
    def allow(self, memory_bytes: int) -> None:
        resident = int(_status().partition(b"\nVmRSS:")[2].split()[0]) << 10
        self._most = max(_peak(), resident + memory_bytes)

    def send(self, message: bytes) -> None:
        if _peak() > self._most and not is_a(Interrupted, message):
            message = pack(Raised(["MemoryError"], "", []))
        super().send(message)


def channel_for(incoming: int, outgoing: int) -> Channel:
    return (Channel if b"\nVmHWM:" in _status() else PeakChannel)(incoming, outgoing)
