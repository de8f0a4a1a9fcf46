"""The process that makes one view of the files, and lets one guest at a time into it.

It alone mounts, in a namespace that no other process joins. So no clean-up can see a mount.
"""

import _socket
import contextlib
import os
import sys

from judge.guest.codec import decode
from judge.guest.confine import DESCRIPTOR, NUMBER
from judge.guest.without_landlock import HOME, ViewKernel
from judge.sandbox.backends import seccomp
from judge.sandbox.backends.without_landlock.chroot import Chroot
from judge.sandbox.backends.without_landlock.mounts import Mounts
from judge.sandbox.policy import Readable

_VIEWS: dict[str, type[Mounts | Chroot]] = {"namespaces": Mounts, "chroot": Chroot}


def keep() -> None:
    backend, root, line = sys.argv[1:]
    listed, opened, routes = decode(sys.stdin.buffer.read())
    _keep(backend, root, Readable(listed, opened), routes, _socket.socket(fileno=int(line)))


def _keep(
    backend: str, root: str, readable: Readable, routes: list[str], line: _socket.socket
) -> None:
    os.umask(0)
    view = _VIEWS[backend](root, readable, routes)
    door = DESCRIPTOR.pack(os.open(root, os.O_PATH))
    line.send(b"ready")
    while request := line.recv(NUMBER.size):
        try:
            view.admit(NUMBER.unpack(request)[0])
        except ProcessLookupError:
            continue
        line.sendmsg([request], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, door)])
        view.attend()


def try_out() -> None:
    """Enter a small view as a guest does, and fail unless it holds."""
    backend, root = sys.argv[1:]
    shown, hidden = os.path.realpath(__file__), os.path.realpath(seccomp.__file__)
    ours, theirs = _socket.socketpair(_socket.AF_UNIX, _socket.SOCK_SEQPACKET)
    if os.fork():  # The keeper is the parent, so that it leaves no orphan.
        ours.close()
        _keep(backend, root, Readable([], [shown]), [], theirs)
        with contextlib.suppress(ChildProcessError):
            os.wait()
        return
    theirs.close()
    if not ours.recv(NUMBER.size):
        os._exit(1)
    kernel = ViewKernel(is_chroot=backend == "chroot")
    kernel.hold_filter(seccomp.program(os.uname().machine, traced=backend == "chroot"))
    kernel.restrict(ours.detach())
    for path, mode in (shown, "rb"), (os.devnull, "wb"), (HOME + "/new", "wb"):
        open(path, mode).close()
    if not (os.access(hidden, os.R_OK) or os.access(shown, os.W_OK) or os.access("/", os.W_OK)):
        os.write(1, b"holds")
    os._exit(0)
