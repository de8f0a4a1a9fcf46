"""Save a scratch folder's files, and put them back, so that each copy of a guest has its own."""

import contextlib
import os
from collections.abc import Iterator

from judge.guest import scratch

Files = dict[str, bytes | None]  # By path, with None for a folder, and each folder first.
_CLOCK_TICK_NS = 20_000_000


class Snapshots:
    """Reads a file only if it has changed, and of those no more than `room` bytes at a time."""

    def __init__(self, folder: str, room: int) -> None:
        self._folder, self._room = folder, room
        self._known: dict[str, tuple[tuple[int, int, int], bytes]] = {}

    def note(self, path: str, content: bytes) -> None:
        """Declare what a file holds. It is dated back, or a quick rewrite could keep its time."""
        facts = os.stat(path)
        os.utime(path, ns=(facts.st_atime_ns, facts.st_mtime_ns - _CLOCK_TICK_NS))
        self._known[path] = _stamp(os.stat(path)), content

    def take(self) -> Files:
        files, room = Files(), self._room
        for entry in self._entries():
            with contextlib.suppress(OSError):  # The watch stops a guest whose files are unsound.
                if entry.is_dir():
                    files[entry.path] = None
                    continue
                if self._content(entry) is None:
                    os.chmod(entry.path, 0o600)
                    with open(entry.path, "rb") as file:
                        self.note(entry.path, content := file.read(room))
                    room -= len(content)
                files[entry.path] = self._known[entry.path][1]
        return files

    def restore(self, files: Files) -> None:
        """A file is rewritten in place, as the guest may have it open."""
        missing = dict(files)
        for entry in self._entries():
            wanted = files.get(entry.path)
            if entry.path not in files or entry.is_dir() != (wanted is None):
                self._known.pop(entry.path, None)
                (scratch.remove if entry.is_dir() else os.unlink)(entry.path)
            elif wanted is None or self._content(entry) is wanted:
                del missing[entry.path]
        for path, content in missing.items():
            if content is None:
                os.mkdir(path)
            else:
                with open(path, "wb") as file:
                    file.write(content)
                self.note(path, content)

    def _content(self, entry: os.DirEntry[str]) -> bytes | None:
        stamp, content = self._known.get(entry.path, (None, None))
        return content if stamp == _stamp(entry.stat()) else None

    def _entries(self) -> Iterator[os.DirEntry[str]]:
        pending = [self._folder]
        while pending:
            with contextlib.suppress(OSError):
                for entry in list(os.scandir(pending.pop())):
                    yield entry
                    pending += [entry.path] * entry.is_dir()


def _stamp(facts: os.stat_result) -> tuple[int, int, int]:
    return facts.st_ino, facts.st_size, facts.st_mtime_ns
