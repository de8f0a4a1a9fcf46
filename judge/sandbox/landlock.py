"""The files that a guest may reach, as a Landlock ruleset."""

from __future__ import annotations

import errno
import os
import stat
import struct
import sys

from judge.guest.confine import Kernel
from judge.sandbox.seccomp import MACHINES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

PACKAGE = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))
_CREATE_RULESET, _ADD_RULE, _RULE_PATH_BENEATH, _ASK_VERSION = 444, 445, 1, 1
_WRITE_FILE, _READ_FILE, _READ_DIR, _REMOVE_DIR, _REMOVE_FILE = 2, 4, 8, 16, 32
_MAKE_DIR, _MAKE_REG, _REFER, _TRUNCATE = 1 << 7, 1 << 8, 1 << 13, 1 << 14
_SCRATCH = (
    _WRITE_FILE | _READ_FILE | _READ_DIR | _REMOVE_DIR | _REMOVE_FILE | _MAKE_DIR | _MAKE_REG
) | (_REFER | _TRUNCATE)
# How many file rights each ABI knows. Later rights guard calls that seccomp refuses anyway.
_RIGHTS_BY_ABI = {1: 13, 2: 14, 3: 15, 4: 15, 5: 16}
_LIBRARIES = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib")
# What the loader, `zoneinfo` and the libraries that count cores look up.
_SYSTEM_FACTS = (
    *("/etc/ld.so.cache", "/etc/localtime", "/usr/share/zoneinfo", "/dev/urandom"),
    *("/proc/cpuinfo", "/sys/devices/system/cpu", "/sys/fs/cgroup/cpu.max"),
    *("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", "/sys/fs/cgroup/cpu/cpu.cfs_period_us"),
)
_PACKAGE_FOLDERS = ("site-packages", "dist-packages")
_PACKAGES_WITH_ANSWERS = ("judge", "human_eval", "evalplus")


def usable_abi() -> int:
    """Return the Landlock ABI to use, or 0 where the kernel cannot confine a guest in full."""
    if sys.platform != "linux" or os.uname().machine not in MACHINES or sys.maxsize < 2**32:
        return 0
    kernel = Kernel()
    try:
        abi = kernel.call("syscall", _CREATE_RULESET, None, 0, _ASK_VERSION)
    except OSError:
        return 0
    try:
        kernel.install_filter(None)
    except OSError as error:
        if error.errno != errno.EFAULT:  # A kernel that has filters objects to the null pointer.
            return 0
    ceiling = os.environ.get("JUDGE_LANDLOCK_ABI", "")
    return min(abi, int(ceiling)) if ceiling.isdecimal() else abi


def inside(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip("/") + "/")


class Readable:
    """One interpreter's own files and packages, less every place that holds answers."""

    def __init__(self, prefix: str, search_path: list[str]) -> None:
        libraries = {
            os.path.realpath(path) for path in (*_LIBRARIES, prefix + "/lib", prefix + "/lib64")
        }
        # Other entries of sys.path are the checkouts of editable installs.
        packages = {
            os.path.realpath(path) for path in search_path if path.endswith(_PACKAGE_FOLDERS)
        }
        self._roots = libraries | packages
        packages |= {path for folder in libraries for path in _package_folders(folder)}
        answers = (f"{folder}/{name}" for folder in packages for name in _PACKAGES_WITH_ANSWERS)
        self._closed = {PACKAGE, *map(os.path.realpath, filter(os.path.exists, answers))}

    def hide(self, paths: Iterable[str]) -> bool:
        """Close more paths. Return whether any was open until now."""
        exposed = {
            path
            for path in paths
            if any(inside(path, root) for root in self._roots)
            and not any(inside(path, folder) for folder in self._closed)
        }
        self._closed |= exposed
        return bool(exposed)

    def ruleset(self, abi: int, scratch: str) -> int:
        """Return the descriptor of a new ruleset, in which only `scratch` can be changed."""
        kernel = Kernel()
        known = (1 << _RIGHTS_BY_ABI[min(abi, max(_RIGHTS_BY_ABI))]) - 1
        ruleset = kernel.call("syscall", _CREATE_RULESET, struct.pack("Q", known), 8, 0)
        rules = [(scratch, _SCRATCH), (os.devnull, _READ_FILE | _WRITE_FILE)]
        rules += [(path, _READ_FILE | _READ_DIR) for path in _SYSTEM_FACTS]
        # Imports list these folders. That shows the names of closed files, not their content.
        rules += [(root, _READ_DIR) for root in self._roots]
        rules += [
            (path, _READ_FILE) for root in self._roots for path in _around(root, self._closed)
        ]
        for path, rights in rules:
            try:
                target = os.open(path, os.O_PATH | os.O_CLOEXEC)
            except OSError:
                continue
            try:
                is_folder = stat.S_ISDIR(os.fstat(target).st_mode)
                allowed = rights & (known if is_folder else _READ_FILE | _WRITE_FILE)
                rule = struct.pack("=Qi", allowed, target)
                kernel.call("syscall", _ADD_RULE, ruleset, _RULE_PATH_BENEATH, rule, 0)
            finally:
                os.close(target)
        return ruleset


def _entries(folder: str) -> list[os.DirEntry[str]]:
    try:
        return list(os.scandir(folder))
    except OSError:
        return []


def _package_folders(library: str) -> list[str]:
    pythons = [entry.path for entry in _entries(library) if entry.name.startswith("python")]
    return [os.path.realpath(f"{python}/{name}") for python in pythons for name in _PACKAGE_FOLDERS]


def _around(path: str, closed: set[str]) -> Iterator[str]:
    """Yield the parts of `path` that are not closed. A rule can only allow a whole tree."""
    if path in closed:
        return
    within = {other for other in closed if other.startswith(path + "/")}
    if not within:
        yield path
        return
    for entry in _entries(path):
        if not entry.is_symlink():  # Its target is open or closed on its own account.
            yield from _around(entry.path, within)
