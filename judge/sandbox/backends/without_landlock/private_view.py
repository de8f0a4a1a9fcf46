"""Confinement without Landlock: the judge's side of a private view of the files."""

import _socket
import contextlib
import functools
import os
import subprocess
import sys
import tempfile

from judge import launcher
from judge.guest import scratch
from judge.guest.codec import encode
from judge.guest.without_landlock import HOME
from judge.sandbox.folders import Folder
from judge.sandbox.policy import Policy
from judge.sandbox.process import Backend, LostError

_BOOT = """import sys; sys.path.append(sys.argv.pop(1))
from judge.sandbox.backends.without_landlock import keeper; keeper.{}()"""


def _keeper(entry: str, *arguments: str, line: int | None = None) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [
            sys.executable,
            "-ISc",
            _BOOT.format(entry),
            os.path.dirname(launcher.PACKAGE),
            *arguments,
        ],
        env=launcher.environment(),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        pass_fds=() if line is None else (line,),
        process_group=0,  # A Ctrl-C is for the judge to handle.
    )


@functools.cache
def obstacle(backend: Backend) -> str:
    """Try a backend for real. Return what stops it, if anything."""
    if backend == "chroot" and os.geteuid():
        return "The judge is not root."
    with contextlib.ExitStack() as stack:
        try:
            outer = tempfile.mkdtemp(prefix="judge-", dir=launcher.temporary_folder())
            stack.callback(scratch.remove, outer)
            os.makedirs(f"{outer}/view{HOME}", 0o700)
            said, errors = _keeper("try_out", backend, f"{outer}/view").communicate()
        except OSError as error:
            return f"{error}."
    return "" if said == b"holds" else _last_line(errors)


def best_backend() -> Backend:
    backends: tuple[Backend, ...] = ("namespaces", "chroot")
    return next((backend for backend in backends if not obstacle(backend)), "seccomp")


def _last_line(errors: bytes) -> str:
    lines = errors.decode(errors="replace").strip().splitlines() or ["The view does not hold"]
    return lines[-1].rpartition("Error: ")[2].removesuffix(".") + "."


class View(Folder):
    """A scratch folder, and a line to the keeper of the view that it lies in."""

    def __init__(self, backend: Backend, root: str, policy: Policy, version: int) -> None:
        os.mkdir(root + HOME, 0o700)
        ours, theirs = _socket.socketpair(_socket.AF_UNIX, _socket.SOCK_SEQPACKET)
        super().__init__(root + HOME, ours.fileno(), version, os.path.dirname(root))
        self.home, self._root, self._line = HOME, root, ours
        self._held = contextlib.ExitStack()
        self._held.callback(ours.close)
        try:
            self._keeper = _keeper(
                "keep", backend, root, str(theirs.fileno()), line=theirs.fileno()
            )
        except BaseException:
            self.release()
            raise
        finally:
            theirs.close()
        try:
            self._start(policy)
            if backend == "namespaces":  # Else killing the keeper would empty a guest's view.
                namespace = os.open(f"/proc/{self._keeper.pid}/ns/mnt", os.O_RDONLY)
                self._held.callback(os.close, namespace)
        except BaseException:
            self.close()
            raise

    def _start(self, policy: Policy) -> None:
        keeper = self._keeper
        assert keeper.stdin and keeper.stdout and keeper.stderr
        with keeper.stdout, keeper.stderr:
            with contextlib.suppress(BrokenPipeError), keeper.stdin:
                keeper.stdin.write(encode((*policy.readable(), policy.routes)))
            if not self._line.recv(16):
                cause = _last_line(keeper.stderr.read())
                raise LostError(f"Cannot make a private view of the files: {cause}")

    def is_sound(self) -> bool:
        return self._keeper.poll() is None and super().is_sound()

    def release(self) -> None:
        self._held.close()

    def close(self) -> None:
        self.release()
        self._keeper.kill()
        self._keeper.wait()

    def remove(self) -> None:
        self.close()
        scratch.remove(self._root)
