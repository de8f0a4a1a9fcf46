"""Run a command as on a system that lacks some features: without.py landlock,unshare COMMAND...

`docker` leaves root only the capabilities that a container has by default.
"""

import errno
import os
import struct
import sys

from judge.guest.confine import Kernel

UNSHARE, CHROOT = {"x86_64": (272, 161), "aarch64": (97, 51)}[os.uname().machine]
REFUSALS = {
    "landlock": dict.fromkeys((444, 445, 446), errno.ENOSYS),
    "unshare": {UNSHARE: errno.EPERM},
    "chroot": {CHROOT: errno.EPERM},
    "docker": {},
}
DOCKERS_CAPABILITIES = 0xA80425FB
PR_CAPBSET_DROP, PR_SET_NO_NEW_PRIVS = 24, 38


def main(features, *command):
    kernel, code = Kernel(), [(0x20, 0, 0, 0)]
    for feature in features.split(","):
        for call, error in REFUSALS[feature].items():
            code += [(0x15, 0, 1, call), (0x06, 0, 0, 0x50000 | error)]
    code.append((0x06, 0, 0, 0x7FFF0000))
    if "docker" in features:
        with open("/proc/sys/kernel/cap_last_cap") as last:
            for capability in range(int(last.read()) + 1):
                if not DOCKERS_CAPABILITIES >> capability & 1:
                    kernel.call("prctl", PR_CAPBSET_DROP, capability, 0, 0, 0)
    kernel.call("prctl", PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    kernel.hold_filter(b"".join(struct.pack("HBBI", *step) for step in code))
    kernel.install_filter(kernel._filter)
    os.execvp(command[0], command)


if __name__ == "__main__":
    main(*sys.argv[1:])
