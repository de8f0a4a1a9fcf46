"""The folder of grades. The judge replaces only what it wrote and nobody has changed since."""

import contextlib
import hashlib
import os
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from judge import files
from judge.classroom.storage.tables import read_within_limit
from judge.errors import InputError
from judge.submission.solution import is_relative

_OWN, _LEDGER = ".judge-", "written"


def _digest(content: bytes) -> str:
    return hashlib.blake2b(content, digest_size=16).hexdigest()


class Outputs:
    """A ledger learns of each file before it is written, so a killed run leaves none unknown."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.kept: dict[str, str] = {}  # Each file that someone changed, and its newer version.
        self._earlier: dict[str, set[str]] = {}
        self._now: dict[str, set[str]] = {}
        for line in (self.recall(_LEDGER) or b"").decode(errors="replace").split("\n"):
            digest, _, name = line.partition(" ")
            if is_relative(name):
                self._earlier.setdefault(name, set()).add(digest)

    def __enter__(self) -> "Outputs":
        os.makedirs(self.path("feedback"), exist_ok=True)
        self._ledger = open(self.own_path(_LEDGER), "ab")
        self._ledger.write(b"\n")  # A full disk may have cut the last line short.
        return self

    def __exit__(self, *_: object) -> None:
        self._ledger.close()

    def path(self, name: str) -> str:
        return os.path.join(self.folder, name)

    def read(self, name: str) -> bytes | None:
        with contextlib.suppress(FileNotFoundError):
            return read_within_limit(self.path(name))
        return None

    def own_path(self, name: str) -> str:
        """The place of a file in which the judge remembers something."""
        return self.path(_OWN + name)

    def recall(self, name: str) -> bytes | None:
        return self.read(_OWN + name)

    def remember(self, name: str, content: bytes) -> None:
        files.write(self.own_path(name), content)

    def require_free(self, names: Iterable[str]) -> None:
        for name in names:
            if name not in self._earlier and os.path.lexists(self.path(name)):
                raise InputError(
                    f"{self.path(name)} is not on the judge's list of what it wrote there, so it "
                    "is left as it is. Move it, or choose another folder for --out."
                )

    def is_edited(self, name: str) -> bool:
        return self._differs(name, self.read(name))

    def _differs(self, name: str, content: bytes | None) -> bool:
        """A power cut can leave a file empty."""
        return bool(content and _digest(content) not in self._earlier.get(name, ()))

    def adopt(self, name: str, content: bytes) -> str:
        """Declare that this version of a file may be replaced, and return its digest."""
        self._earlier.setdefault(name, set()).add(digest := _digest(content))
        self._ledger.write(f"{digest} {name}\n".encode())
        self._ledger.flush()
        return digest

    def write(self, name: str, content: bytes) -> None:
        """A file that was changed stays, and the judge's version goes beside it.

        Feedback is often added to, and gets no second file until the judge has news for it.
        """
        if self._differs(name, present := self.read(name)):
            self._now[name] = self._earlier.get(name, set())
            if not name.startswith("feedback/") or _digest(content) not in self._now[name]:
                self.kept[name] = ".new".join(os.path.splitext(name))
                self.write(self.kept[name], content)
            return
        self._now[name] = {self.adopt(name, content)}
        if present != content:
            files.write(self.path(name), content)

    def unused_path(self, pattern: str) -> str:
        """Put the first free number in place of `{}`."""
        paths = (self.path(pattern.format(number)) for number in count(1))
        return next(path for path in paths if not os.path.lexists(path))

    def set_aside(self) -> str:
        """Move all that earlier runs wrote to a new folder, and return that."""
        place = self.unused_path("earlier-{}")
        for name in self._earlier:
            if os.path.lexists(self.path(name)):
                os.makedirs(os.path.dirname(path := os.path.join(place, name)), exist_ok=True)
                os.rename(self.path(name), path)
        return place if os.path.exists(place) else ""

    def finish(self) -> None:
        """What an earlier run wrote here must not pass for this one's."""
        for name in sorted(self._earlier.keys() - self._now.keys()):
            if self.is_edited(name):
                self._now[name], self.kept[name] = self._earlier[name], ""
            else:
                Path(self.path(name)).unlink(missing_ok=True)
        self._ledger.close()
        lines = (f"{digest} {name}\n" for name, known in self._now.items() for digest in known)
        self.remember(_LEDGER, "".join(lines).encode())
