"""A view of the files that is made of copies, for a root that may not mount.

Python's packages can be gigabytes, so a file is copied when a guest first names it: seccomp
pauses the guest, and the keeper, which traces it, puts the file in place. The chroot is what
confines. A guest that misleads its keeper only finds a file missing.
"""

import contextlib
import ctypes
import os
import stat
import struct
from collections.abc import Iterator

from judge.guest.confine import Kernel
from judge.sandbox.backends.seccomp import FROM_FOLDER, OPENS
from judge.sandbox.backends.without_landlock.paths import (
    LISTED,
    PASSED,
    is_below,
    lay_own_memory,
    steps,
)
from judge.sandbox.policy import Readable

_OWNER = 65534  # `nobody` owns the view, so a guest with no capability cannot change it.
_CONTINUE, _GET_EVENT, _GET_REGISTERS, _SEIZE = 7, 0x4201, 0x4204, 0x4206
_THREADS_FILTERS_AND_KILL_ON_EXIT = 0x8 | 0x80 | 0x100000
_FILTER_EVENT, _ALL_THREADS, _GENERAL_REGISTERS = 7, 0x40000000, 1
_ARGUMENT_REGISTERS = {"x86_64": (14, 13), "aarch64": (0, 1)}
_CURRENT_FOLDER, _LONGEST_PATH, _CHUNK = -100, 4096, 1 << 20
_DEVICES = {os.devnull: 0o666, "/dev/urandom": 0o444}


class Chroot:
    def __init__(self, root: str, readable: Readable, routes: list[str]) -> None:
        if os.statvfs(root).f_flag & (os.ST_NOEXEC | os.ST_NODEV):
            raise OSError("The temporary folder is mounted noexec or nodev.")
        self._root, self._kernel = root, Kernel("ptrace")
        self._listed, self._opened = (set(map(os.path.realpath, paths)) for paths in readable)
        self._made: dict[str, str | int] = {}
        self._filled: dict[str, int] = {}  # With the time of the original's last change.
        self._registers, self._event = (ctypes.c_uint64 * 64)(), ctypes.c_ulong()
        self._arguments = _ARGUMENT_REGISTERS[os.uname().machine]
        self._shown = self._listed | self._opened | set(_DEVICES)
        self._seal("", PASSED)
        for path in (*readable.listed, *routes, *_DEVICES):
            for entry in steps(path):
                self._make(*entry)
        lay_own_memory(root)

    def admit(self, pid: int) -> None:
        self._kernel.call("ptrace", _SEIZE, pid, 0, _THREADS_FILTERS_AND_KILL_ON_EXIT)

    def attend(self) -> None:
        """Return when the guest has ended. If this fails, the guest dies and gets no verdict."""
        while True:
            try:
                thread, status = os.waitpid(-1, _ALL_THREADS)
            except ChildProcessError:
                return
            if not os.WIFSTOPPED(status):
                continue
            if (event := status >> 16) == _FILTER_EVENT:
                self._provide(*self._wanted_by(thread))
            with contextlib.suppress(ProcessLookupError):
                self._kernel.call(
                    "ptrace", _CONTINUE, thread, 0, 0 if event else os.WSTOPSIG(status)
                )

    def _wanted_by(self, thread: int) -> tuple[str, bool]:
        """Return the path that a paused thread has named, and whether it is opening it."""
        room = struct.pack("PN", ctypes.addressof(self._registers), ctypes.sizeof(self._registers))
        vector = ctypes.create_string_buffer(room)
        try:
            self._kernel.call("ptrace", _GET_EVENT, thread, 0, ctypes.addressof(self._event))
            self._kernel.call(
                "ptrace", _GET_REGISTERS, thread, _GENERAL_REGISTERS, ctypes.addressof(vector)
            )
            first, second = (self._registers[index] for index in self._arguments)
            folder, address = _CURRENT_FOLDER, first
            if self._event.value & FROM_FOLDER:
                folder, address = ctypes.c_int(first).value, second
            with open(f"/proc/{thread}/mem", "rb", buffering=0) as memory:
                text = os.pread(memory.fileno(), _LONGEST_PATH, address)
            path = os.fsdecode(text.partition(b"\0")[0])
            if path and not path.startswith("/"):
                link = "cwd" if folder == _CURRENT_FOLDER else f"fd/{folder}"
                path = f"{os.readlink(f'/proc/{thread}/{link}').removeprefix(self._root)}/{path}"
        except (OSError, OverflowError):  # It was killed, or its call is about to fail anyway.
            return "", False
        return path, bool(self._event.value & OPENS)

    def _provide(self, path: str, is_opening: bool) -> None:
        trail = list(steps(path))
        if not trail or not is_below(trail[-1][0], self._shown):
            return
        step, facts, _ = trail[-1]
        # A detour is not copied, or a guest could leave a name there for the next one.
        ends = [step + "/", *(name + "/" for name, _, target in trail if target)]
        for entry in trail:
            if is_below(entry[0], self._shown) or any(e.startswith(entry[0] + "/") for e in ends):
                self._make(*entry)
        if self._filled.get(step) == facts.st_mtime_ns:
            return
        if stat.S_ISREG(facts.st_mode) and is_below(step, self._opened):
            self._copy(step, facts)
        elif stat.S_ISDIR(facts.st_mode) and is_opening and is_below(step, self._listed):
            for child in os.scandir(step):
                with contextlib.suppress(FileNotFoundError):
                    target = os.readlink(child) if child.is_symlink() else ""
                    self._make(child.path, child.stat(follow_symlinks=False), target)
        else:
            return
        self._filled[step] = facts.st_mtime_ns

    def _make(self, step: str, facts: os.stat_result, target: str) -> None:
        """Each entry starts closed and empty. No link lies above it, so it is inside the view."""
        shape = target or stat.S_IFMT(facts.st_mode)
        if step in self._made:
            if self._made[step] != shape:  # What is copied next could land beyond an old link.
                raise OSError(f"{step} has been replaced.")
            return
        self._made[step] = shape
        if target:
            os.symlink(target, self._root + step)
        elif stat.S_ISDIR(facts.st_mode):
            os.mkdir(self._root + step, 0)
            self._seal(step, LISTED if is_below(step, self._listed) else PASSED)
        elif step in _DEVICES:
            os.mknod(self._root + step, stat.S_IFCHR, facts.st_rdev)
            self._seal(step, _DEVICES[step])
        else:
            os.close(os.open(self._root + step, os.O_CREAT | os.O_EXCL, 0))
            self._seal(step, 0)

    def _copy(self, step: str, facts: os.stat_result) -> None:
        if step in self._filled:  # A guest never sees the file that it has mapped change.
            os.unlink(self._root + step)
            del self._made[step]
            self._make(step, facts, "")
        with open(self._root + step, "wb") as copy:
            copy.writelines(_content(step))
        os.utime(self._root + step, ns=(facts.st_atime_ns, facts.st_mtime_ns))
        self._seal(step, 0o444 | (facts.st_mode & 0o111))

    def _seal(self, step: str, mode: int) -> None:
        os.chown(self._root + step, _OWNER, _OWNER)
        os.chmod(self._root + step, mode)


def _content(path: str) -> Iterator[bytes]:
    try:
        with open(path, "rb") as original:
            yield from iter(lambda: original.read(_CHUNK), b"")
    except OSError:
        if not path.startswith("/sys/"):  # Some of its files cannot be read.
            raise
