"""Enforce the policy on files with Landlock."""

import errno
import os
import stat
import struct
import sys

from judge.guest.confine import Kernel
from judge.sandbox.policy import Readable
from judge.sandbox.seccomp import MACHINES

_CREATE_RULESET, _ADD_RULE, _RULE_PATH_BENEATH, _ASK_VERSION = 444, 445, 1, 1
_WRITE_FILE, _READ_FILE, _READ_DIR, _REMOVE_DIR, _REMOVE_FILE = 2, 4, 8, 16, 32
_MAKE_DIR, _MAKE_REG, _REFER, _TRUNCATE = 1 << 7, 1 << 8, 1 << 13, 1 << 14
_SCRATCH = (
    _WRITE_FILE | _READ_FILE | _READ_DIR | _REMOVE_DIR | _REMOVE_FILE | _MAKE_DIR | _MAKE_REG
) | (_REFER | _TRUNCATE)
# How many file rights each ABI knows. Later rights guard calls that seccomp refuses anyway.
_RIGHTS_BY_ABI = {1: 13, 2: 14, 3: 15, 4: 15, 5: 16}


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
    kernel = Kernel()
    known = (1 << _RIGHTS_BY_ABI[min(abi, max(_RIGHTS_BY_ABI))]) - 1
    descriptor = kernel.call("syscall", _CREATE_RULESET, struct.pack("Q", known), 8, 0)
    rules = [(scratch, _SCRATCH), (os.devnull, _READ_FILE | _WRITE_FILE)]
    rules += [(path, _READ_DIR) for path in readable.listed]
    rules += [(path, _READ_FILE) for path in readable.opened]
    for path, rights in rules:
        try:
            target = os.open(path, os.O_PATH | os.O_CLOEXEC)
        except OSError:
            continue
        try:
            is_folder = stat.S_ISDIR(os.fstat(target).st_mode)
            if allowed := rights & (known if is_folder else _READ_FILE | _WRITE_FILE):
                rule = struct.pack("=Qi", allowed, target)
                kernel.call("syscall", _ADD_RULE, descriptor, _RULE_PATH_BENEATH, rule, 0)
        finally:
            os.close(target)
    return descriptor
