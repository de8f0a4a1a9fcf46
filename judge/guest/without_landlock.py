"""How a guest gives up its rights where there is no Landlock. Only those servers import this."""

import _socket
import builtins
import contextlib
import errno
import io
import os
import struct
from collections.abc import Callable
from typing import Any

from .confine import DESCRIPTOR, NUMBER, Kernel

HOME = "/judge-scratch"  # The scratch folder, as a guest in a view knows it.
NEW_USERS = 0x10000000
_PR_SET_PTRACER, _SIGKILL = 0x59616D61, 9
_CREDENTIALS = struct.Struct("3i")
_STREAMS = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}
_ON_PATHS = ("listdir", "scandir", "mkdir", "rmdir", "remove", "unlink", "rename", "replace")


class FilterKernel(Kernel):
    """seccomp alone, which leaves the files open."""

    def restrict(self, ruleset: int) -> None:
        os.close(ruleset)
        self.install_filter(self._filter)


class ViewKernel(Kernel):
    """seccomp, in a view of the files. In place of a ruleset, it gets a line to their keeper."""

    def __init__(self, *, is_chroot: bool) -> None:
        super().__init__("unshare")
        self._is_chroot = is_chroot

    def drop_privileges(self, *, may_read: bool = True) -> None:
        """Each guest drops them, as it needs them to enter its view."""
        for name in os.listdir("/proc/self/fd"):
            if os.path.isdir(f"/proc/self/fd/{name}"):  # It would lead out of the view.
                os.close(int(name))
        builtins.open = io.open = _Refusing(_or_stream(io.open))
        for name in "open", *_ON_PATHS:
            vars(os)[name] = _Refusing(getattr(os, name))

    def restrict(self, ruleset: int) -> None:
        parent, root = os.getppid(), self._ask_for_root(_socket.socket(fileno=ruleset))
        os.fchdir(root)
        os.close(root)
        may_read = not self._is_chroot
        try:
            os.chroot(".")
        except PermissionError:
            if self._is_chroot:
                raise
            self.call("unshare", NEW_USERS)
            os.chroot(".")
            may_read = False
        super().drop_privileges(may_read=may_read)
        self.die_with_parent(parent)  # A change of rights can undo it.
        self.install_filter(self._filter)

    def _ask_for_root(self, keeper: _socket.socket) -> int:
        if self._is_chroot:
            peer = keeper.getsockopt(_socket.SOL_SOCKET, _socket.SO_PEERCRED, _CREDENTIALS.size)
            with contextlib.suppress(OSError):  # Only Yama knows this call, or needs it.
                self.call("prctl", _PR_SET_PTRACER, _CREDENTIALS.unpack(peer)[0], 0, 0, 0)
        request, room = NUMBER.pack(os.getpid()), _socket.CMSG_SPACE(DESCRIPTOR.size)
        with contextlib.suppress(ConnectionError):
            keeper.send(request)
            while (reply := keeper.recvmsg(NUMBER.size, room))[1]:
                root: int = DESCRIPTOR.unpack(reply[1][0][2])[0]
                if reply[0] == request:
                    keeper.close()
                    return root
                os.close(root)  # It was meant for a guest that was killed as it started.
        os.kill(os.getpid(), _SIGKILL)  # The keeper is lost. So is this guest, to be tried again.
        os._exit(1)


def kernel_for(backend: str) -> Kernel:
    return FilterKernel() if backend == "seccomp" else ViewKernel(is_chroot=backend == "chroot")


# A view does not tell whether a file outside it exists, so code may catch this as either.
_Outside = type("PermissionError", (PermissionError, FileNotFoundError), {"__module__": "builtins"})


class _Refusing:
    """Words a view's refusals as Landlock does. The kernel, and nothing here, holds the rules."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.__wrapped__, self.__name__ = function, function.__name__

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        try:
            return self.__wrapped__(*arguments, **options)
        except OSError as error:
            if error.errno in (errno.EROFS, errno.EXDEV):
                raise PermissionError(errno.EACCES, "Permission denied", error.filename) from None
            if error.errno == errno.ENOENT and _is_out_of_sight(error.filename):
                raise _Outside(errno.ENOENT, "Out of a solution's reach", error.filename) from None
            raise


def _is_out_of_sight(path: object) -> bool:
    name = os.fsdecode(path) if isinstance(path, str | bytes | os.PathLike) else ""
    return name.startswith("/") and not name.startswith(HOME)


def _or_stream(real: Callable[..., Any]) -> Callable[..., Any]:
    def open(file: Any, *arguments: Any, **options: Any) -> Any:
        """These names are links into /proc, which no view has."""
        if type(file) is str and file in _STREAMS:
            file = os.dup(_STREAMS[file])
        return real(file, *arguments, **options)

    return open
