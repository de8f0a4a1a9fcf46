"""Let a guest fork when the judge asks, and at no other time, by seccomp's user notification.

The kernel holds each `fork` until the judge answers on the gate. With no judge, it fails.
"""

import errno
import fcntl
import struct

from judge.guest.confine import COPY_ENDS
from judge.sandbox.backends import seccomp

_PLAIN_FORK = 0x01200011  # The flags of `clone` that glibc's `fork` gives.
_RECEIVE, _ANSWER, _ADD_DESCRIPTOR = 0xC0502100, 0xC0182101, 0x40182103
_NOTICE_BYTES, _GO_ON, _AT_THIS_NUMBER = 80, 1, 1


def filters(machine: str) -> tuple[bytes, bytes]:
    """Return the gate's filter, and the usual one with `fork` left to the gate."""
    gate = seccomp.on_clone(machine, _PLAIN_FORK, seccomp.NOTIFY) + seccomp.packed([seccomp.ALLOW])
    return gate, seccomp.on_clone(machine, _PLAIN_FORK, seccomp.LET_IN) + seccomp.program(machine)


def answer(gate: int, ends: tuple[int, int] | None) -> bool:
    """Refuse the waiting fork, or allow it with `ends` for the copy. Say whether it was allowed."""
    try:
        fcntl.ioctl(gate, _RECEIVE, notice := bytearray(_NOTICE_BYTES))
        (call,) = struct.unpack_from("Q", notice)
        is_allowed = ends is not None and _hand_over(gate, call, ends)
        verdict = (0, _GO_ON) if is_allowed else (-errno.EPERM, 0)
        fcntl.ioctl(gate, _ANSWER, struct.pack("QqiI", call, 0, *verdict))
    except (FileNotFoundError, InterruptedError):  # A signal broke the call off.
        return False
    return is_allowed


def _hand_over(gate: int, call: int, ends: tuple[int, int]) -> bool:
    try:
        for ours, theirs in zip(ends, COPY_ENDS, strict=True):
            request = struct.pack("Q4I", call, _AT_THIS_NUMBER, ours, theirs, 0)
            fcntl.ioctl(gate, _ADD_DESCRIPTOR, bytearray(request))
    except OSError:  # Linux before 5.9 cannot.
        return False
    return True
