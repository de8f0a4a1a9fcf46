"""The calls by which a process gives up its rights. The judge builds the rules."""

import ctypes
import os
import struct
import sys

FILE_BYTES = 64 << 20
# The fork server talks to the judge on this descriptor, and each guest does after it.
CONTROL = 3
# The server is sent a guest's id, to reap it; or its memory, folder and descriptors, to fork it.
NUMBER, DESCRIPTORS = struct.Struct("q"), struct.Struct("3i")
_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 22, 38
_SECCOMP_MODE_FILTER = 2
_LANDLOCK_RESTRICT_SELF = 446
_CAPABILITY_VERSION_3 = 0x20080522
_CAP_DAC_READ_SEARCH = 1 << 2
_SIGKILL = 9
_SPARE_ADDRESSES = 1536 << 20  # Libraries and threads reserve far more than they use.

if sys.platform != "win32":
    import resource


def limit(**limits: int) -> None:
    """Set resource limits, by name. One that the system refuses is left to the judge's watch."""
    if sys.platform != "win32":
        for name, value in limits.items():
            try:
                resource.setrlimit(getattr(resource, "RLIMIT_" + name), (value, value))
            except (OSError, ValueError):
                continue


def address_room() -> int:
    """Return what Linux has mapped so far, plus slack. The judge's watch holds the real limit."""
    with open("/proc/self/statm", "rb") as statm:
        return int(statm.read().split()[0]) * os.sysconf("SC_PAGE_SIZE") + _SPARE_ADDRESSES


class Kernel:
    """Linux calls that Python does not wrap."""

    def __init__(self, *more: str) -> None:
        self._libc = ctypes.CDLL(None, use_errno=True)
        self._functions = {name: self._libc[name] for name in ("capset", "prctl", "syscall", *more)}

    def call(self, function: str, *arguments: int | bytes | None) -> int:
        wide = [ctypes.c_long(item) if isinstance(item, int) else item for item in arguments]
        result: int = self._functions[function](*wide)
        if result < 0:
            number = ctypes.get_errno()
            raise OSError(number, f"{function}({arguments[0]!r}): {os.strerror(number)}")
        return result

    def die_with_parent(self, parent: int) -> None:
        self.call("prctl", _PR_SET_PDEATHSIG, _SIGKILL, 0, 0, 0)
        if os.getppid() != parent:
            os._exit(1)

    def drop_privileges(self, *, may_read: bool = True) -> None:
        """Keep only root's right to read, which Python's own files may need. The rules bound it."""
        self.call("prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
        header = struct.pack("Ii", _CAPABILITY_VERSION_3, 0)
        held = ctypes.create_string_buffer(24)
        self._libc.capget(header, held)
        kept = struct.unpack_from("I", held)[0] & _CAP_DAC_READ_SEARCH if may_read else 0
        self.call("capset", header, struct.pack("6I", kept, kept, 0, 0, 0, 0))

    def hold_filter(self, program: bytes) -> None:
        self._program = ctypes.create_string_buffer(program)
        self._filter = struct.pack("HP", len(program) // 8, ctypes.addressof(self._program))

    def restrict(self, ruleset: int) -> None:
        """Both restrictions bind one thread and its descendants, so this follows a fork."""
        self.call("syscall", _LANDLOCK_RESTRICT_SELF, ruleset, 0)
        os.close(ruleset)
        self.install_filter(self._filter)

    def install_filter(self, pointer: bytes | None) -> None:
        self.call("prctl", _PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, pointer, 0, 0)
