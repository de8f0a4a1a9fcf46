"""A view of the files that is made of read-only mounts, in a namespace of the keeper's own."""

import os
import re

from judge.guest.confine import Kernel
from judge.guest.without_landlock import HOME, NEW_USERS
from judge.sandbox.backends.without_landlock.paths import (
    LISTED,
    PASSED,
    is_below,
    lay_own_memory,
    steps,
)
from judge.sandbox.policy import Readable

_NEW_MOUNTS = 0x20000
_READ_ONLY, _NO_SUID, _REMOUNT, _BIND, _RECURSIVE, _PRIVATE = 1, 2, 32, 1 << 12, 1 << 14, 1 << 18
_LOCKED = 0xE  # nosuid, nodev and noexec, which `statvfs` numbers as `mount` does.
_ALTERNATIVES = "/etc/alternatives"  # Links, by which a system picks its BLAS.


class Mounts:
    def __init__(self, root: str, readable: Readable, routes: list[str]) -> None:
        self._root, self._kernel = root, Kernel("mount", "unshare")
        self._listed = set(map(os.path.realpath, readable.listed))
        wanted = [*readable.opened, os.devnull, _ALTERNATIVES]
        real = set(filter(os.path.exists, map(os.path.realpath, wanted)))
        self._opened = {path for path in real if not is_below(os.path.dirname(path), real)}
        self._made = {"/"}
        self._unshare()
        os.chdir(root + HOME)
        self._mount("tmpfs", root, _NO_SUID, b"tmpfs", b"mode=%o" % PASSED)
        # All is made before anything is bound, so nothing is ever written through a mount.
        os.mkdir(root + HOME)
        for path in (*wanted, *readable.listed, *routes):
            self._lay(path)
        holders = {path for path in self._made if is_below(path, self._listed)}
        for folder in holders.union(routes):
            for link in _links_in(folder):
                self._lay(link)
        lay_own_memory(root)
        for path in self._opened:
            self._mount(path, root + path, _BIND | _RECURSIVE)
        for point in _mount_points():
            if is_below(point, {root}):
                locked = os.statvfs(point).f_flag & _LOCKED
                self._mount("", point, _REMOUNT | _BIND | _READ_ONLY | _NO_SUID | locked)
        self._mount(".", root + HOME, _BIND)

    def admit(self, pid: int) -> None:
        """The view is whole already."""

    def attend(self) -> None:
        """A guest needs nothing more."""

    def _unshare(self) -> None:
        # Old gVisor has no such file, and says yes to `unshare` without doing it.
        shared, user, group = os.readlink("/proc/self/ns/mnt"), os.geteuid(), os.getegid()
        try:
            self._kernel.call("unshare", _NEW_MOUNTS)
        except PermissionError:
            self._kernel.call("unshare", NEW_USERS | _NEW_MOUNTS)
            if os.path.exists("/proc/self/setgroups"):
                _declare("setgroups", "deny")
            _declare("uid_map", f"{user} {user} 1")
            _declare("gid_map", f"{group} {group} 1")
        if os.readlink("/proc/self/ns/mnt") == shared:
            raise OSError("The system has no mount namespaces.")
        self._mount("", "/", _RECURSIVE | _PRIVATE)

    def _mount(
        self, source: str, target: str, flags: int, kind: bytes = b"", options: bytes = b""
    ) -> None:
        self._kernel.call("mount", os.fsencode(source), os.fsencode(target), kind, flags, options)

    def _lay(self, path: str) -> None:
        """Make the folders and links that lead to a path, and a place to bind it."""
        for step, _, target in steps(path):
            if step in self._made or is_below(os.path.dirname(step), self._opened):
                continue
            self._made.add(step)
            if target:
                os.symlink(target, self._root + step)
            elif os.path.isdir(step):
                os.mkdir(self._root + step, LISTED if is_below(step, self._listed) else PASSED)
            else:
                os.close(os.open(self._root + step, os.O_CREAT | os.O_EXCL, 0))


def _declare(name: str, text: str) -> None:
    with open(f"/proc/self/{name}", "w") as file:
        file.write(text)


def _links_in(folder: str) -> list[str]:
    try:
        return [entry.path for entry in os.scandir(folder) if entry.is_symlink()]
    except OSError:
        return []


def _mount_points() -> list[str]:
    with open("/proc/self/mountinfo", "rb") as table:
        escaped = [line.split(b" ")[4] for line in table]
    plain = (re.sub(rb"\\([0-7]{3})", lambda m: bytes([int(m[1], 8)]), each) for each in escaped)
    return list(map(os.fsdecode, plain))
