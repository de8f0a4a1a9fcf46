"""Enforce the policy on files with Landlock."""

import ctypes
import errno
import os
import stat
import struct
import sys

from judge.guest.confine import Kernel
from judge.sandbox.backends.seccomp import MACHINES
from judge.sandbox.policy import Readable
from judge.sandbox.procfs import OWN_LACKS

_CREATE_RULESET, _ADD_RULE, _RULE_PATH_BENEATH, _ASK_VERSION = 444, 445, 1, 1
_WRITE_FILE, _READ_FILE, _READ_DIR, _REMOVE_DIR, _REMOVE_FILE = 2, 4, 8, 16, 32
_MAKE_DIR, _MAKE_REG, _REFER, _TRUNCATE = 1 << 7, 1 << 8, 1 << 13, 1 << 14
_SCRATCH = (
    _WRITE_FILE | _READ_FILE | _READ_DIR | _REMOVE_DIR | _REMOVE_FILE | _MAKE_DIR | _MAKE_REG
) | (_REFER | _TRUNCATE)
# How many file rights each ABI knows. Later rights guard calls that seccomp refuses anyway.
_RIGHTS_BY_ABI = {1: 13, 2: 14, 3: 15, 4: 15, 5: 16}
_9P, _STATFS_LONGS = 0x01021997, 32
_held: dict[tuple[str, int], int] = {}  # By path and inode number.


def may_confine() -> bool:
    """Say whether seccomp, which every backend needs, is there and is not switched off."""
    if sys.platform != "linux" or os.uname().machine not in MACHINES or sys.maxsize < 2**32:
        return False
    try:
        Kernel().install_filter(None)
    except OSError as error:
        if error.errno != errno.EFAULT:  # A kernel that has filters objects to the null pointer.
            return False
    return _ceiling() > 0


def _ceiling() -> int:
    ceiling = os.environ.get("JUDGE_LANDLOCK_ABI", "")
    return int(ceiling) if ceiling.isdecimal() else sys.maxsize


def usable_abi() -> int:
    """Return the Landlock ABI to use, or 0."""
    if not may_confine():
        return 0
    try:
        return min(Kernel().call("syscall", _CREATE_RULESET, None, 0, _ASK_VERSION), _ceiling())
    except OSError:
        return 0


def ruleset(abi: int, readable: Readable, scratch: str) -> int:
    """Return the descriptor of a new ruleset, in which only `scratch` can be changed."""
    kernel = Kernel("fstatfs")
    known = (1 << _RIGHTS_BY_ABI[min(abi, max(_RIGHTS_BY_ABI))]) - 1
    descriptor = kernel.call("syscall", _CREATE_RULESET, struct.pack("Q", known), 8, 0)
    rules = [(scratch, _SCRATCH), (os.devnull, _READ_FILE | _WRITE_FILE)]
    rules += [(path, _READ_DIR) for path in readable.listed]
    rules += [(path, _READ_FILE) for path in readable.opened]
    kinds: dict[int, int] = {}  # Of the file system on each device.
    try:
        _release_deleted()
        for path, rights in rules:
            _add_rule(kernel, descriptor, path, rights & known, kinds)
    except BaseException:
        os.close(descriptor)
        raise
    return descriptor


def _add_rule(kernel: Kernel, ruleset: int, path: str, rights: int, kinds: dict[int, int]) -> None:
    try:
        target = os.open(path, os.O_PATH | os.O_CLOEXEC)
    except OSError as error:
        if error.errno in OWN_LACKS:  # Without its rule, a package would be refused to a solution.
            raise
        return
    try:
        facts = os.fstat(target)
        if not stat.S_ISDIR(facts.st_mode):
            rights &= _READ_FILE | _WRITE_FILE
        if rights:
            rule = struct.pack("=Qi", rights, target)
            kernel.call("syscall", _ADD_RULE, ruleset, _RULE_PATH_BENEATH, rule, 0)
            if facts.st_dev not in kinds:
                kinds[facts.st_dev] = _file_system(kernel, target)
            if kinds[facts.st_dev] == _9P:
                _hold(path, target)
    finally:
        os.close(target)


def _file_system(kernel: Kernel, descriptor: int) -> int:
    facts = (ctypes.c_long * _STATFS_LONGS)()
    kernel.call("fstatfs", descriptor, ctypes.addressof(facts))
    return int(facts[0])


def _hold(path: str, target: int) -> None:
    """A rule names an inode, and 9p makes a new one for each use of a file that nobody has open.

    WSL 2 mounts /mnt/c in this way. All rulesets share one descriptor for each path.
    """
    key, copy = (path, os.fstat(target).st_ino), os.dup(target)
    if _held.setdefault(key, copy) != copy:
        os.close(copy)


def _release_deleted() -> None:
    for key in list(_held):
        if not os.path.exists(key[0]) and (descriptor := _held.pop(key, None)) is not None:
            os.close(descriptor)
