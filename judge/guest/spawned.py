"""The portable guest: one fresh interpreter, with limits but no confinement."""

import gc
import os
import sys
import threading
import time

from .channel import Channel
from .confine import Kernel, address_room, limit
from .preparing import prepare
from .runner import Runner


def main() -> Runner:
    folder, memory, *libraries = sys.argv[1:]
    ends = os.dup(0), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    missing = prepare(libraries)
    gc.freeze()
    gc.enable()
    if sys.platform == "linux":
        from .peak import channel_for

        channel = channel_for(*ends)
        channel.allow(int(memory))
        limit(AS=address_room() + int(memory))
        Kernel().die_with_parent(os.getppid())
    else:
        channel = Channel(*ends)
        threading.Thread(target=_die_with_parent, args=(os.getppid(),), daemon=True).start()
    if sys.platform == "win32":
        os.environ.update(dict.fromkeys(("USERPROFILE", "TEMP", "TMP"), folder))
    return Runner(channel, libraries, missing).aim(folder).enter()


def _die_with_parent(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.2)
    os._exit(1)
