"""The calls by which a process gives up its rights. The judge builds the rules."""

import _socket
import ctypes
import os
import struct
import sys

FILE_BYTES = 64 << 20
OWN_MEMORY = "/proc/self/statm"  # CatBoost does not train unless it can read this.
# The fork server talks to the judge on this descriptor, and each guest does after it.
CONTROL = 3
# The server is sent a guest's id, to reap it; or its memory, folder and descriptors, to fork it.
NUMBER, DESCRIPTORS = struct.Struct("q"), struct.Struct("3i")
DESCRIPTOR = struct.Struct("i")
OPEN_FILES = 128
COPY_ENDS = OPEN_FILES - 2, OPEN_FILES - 1  # Where a guest that forks finds the copy's two files.
_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 22, 38
_PR_SET_CHILD_SUBREAPER = 36
_SECCOMP_MODE_FILTER, _SET_FILTER, _WITH_LISTENER = 2, 1, 8
_SECCOMP = {"x86_64": 317, "aarch64": 277}
_LANDLOCK_ADD_RULE, _LANDLOCK_RESTRICT_SELF, _PATH_BENEATH, _READ_FILE = 445, 446, 1, 4
_CAPABILITY_VERSION_3 = 0x20080522
_CAP_DAC_READ_SEARCH = 1 << 2
_SIGKILL = 9
_MOST_ARGUMENTS = 6  # Each goes in a whole register, whether a number or a pointer.
_UNUSED = (0,) * _MOST_ARGUMENTS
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
        for function in self._functions.values():
            function.argtypes = (ctypes.c_void_p,) * _MOST_ARGUMENTS
        self.forking_filters: tuple[bytes, bytes] | None = None

    def call(self, function: str, *arguments: int | bytes | None) -> int:
        result: int = self._functions[function](*arguments, *_UNUSED[len(arguments) :])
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
        if "catboost" in sys.modules:  # Not for every guest, as rules pile up in a folder's set.
            own = os.open(OWN_MEMORY, os.O_PATH)  # The rule holds only while this stays open.
            rule = struct.pack("=Qi", _READ_FILE, own)
            self.call("syscall", _LANDLOCK_ADD_RULE, ruleset, _PATH_BENEATH, rule, 0)
        self.call("syscall", _LANDLOCK_RESTRICT_SELF, ruleset, 0)
        os.close(ruleset)
        self.install_filter(self._filter)

    def adopt_orphans(self) -> None:
        """A guest's copies then come to this process, to be reaped, when the guest ends."""
        try:  # noqa: SIM105
            self.call("prctl", _PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        except OSError:  # Such a kernel has no gates either.
            pass

    def _make_gate(self, gate_filter: bytes, filter_behind_gate: bytes) -> None:
        """Give the judge the say over each fork. Where that fails, the usual filter stays."""
        usual, judge = (self._program, self._filter), _socket.socket(fileno=CONTROL)
        os.setpgid(0, 0)  # No copy can leave this group, by which all are killed.
        self.hold_filter(gate_filter)
        try:
            number = _SECCOMP[os.uname().machine]
            gate = self.call("syscall", number, _SET_FILTER, _WITH_LISTENER, self._filter)
        except OSError:
            self._program, self._filter = usual
            judge.send(b"-")
        else:
            self.hold_filter(filter_behind_gate)
            judge.sendmsg([b"+"], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, DESCRIPTOR.pack(gate))])
            os.close(gate)
        judge.detach()

    def install_filter(self, pointer: bytes | None) -> None:
        if self.forking_filters:
            self._make_gate(*self.forking_filters)
            pointer = self._filter
        self.call("prctl", _PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, pointer, 0, 0)
