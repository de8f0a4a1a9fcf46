"""The one rule that keeps work safe: when a draft's text gives way to another, it is kept."""

import hashlib
import operator
import os
import time
from collections.abc import Collection
from itertools import compress, count
from pathlib import Path
from typing import Literal, get_args

from msgspec import Struct

from judge import files
from judge.errors import InputError
from judge.formats.bank import WORKSPACE_MARK
from judge.workspace.location import establish

# Why a text gave way. `typing` is a small step from one typed text to the next.
Reason = Literal["typing", "overwritten", "restore", "starter", "outside", "deleted", "conflict"]
_SMALL_STEP, _PREVIEW, _MAX_RECEIPTS = 40, 100, 100
_TEXTS = "[!.]*.py"


class Kept(Struct, frozen=True):
    """`preview` is its first line that the present draft lacks. A file may give no `reason`."""

    name: str
    time: float
    reason: str
    lines: int
    preview: str


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


class EarlierCode:
    """One problem's texts, as UTF-8 files named `<digest>.<reason>.py`. None is ever deleted.

    `.current` is a copy of the draft as it was last seen, since another program gives no warning
    before it replaces the file.
    """

    def __init__(self, workspace: str, problem_id: str) -> None:
        self._workspace = workspace
        self._folder = Path(workspace, WORKSPACE_MARK, "earlier", problem_id)

    def advance(self, text: bytes, reason: Reason) -> None:
        """Note that the draft is now `text`, and keep what it was."""
        if (old := self._read(".current")) != text:
            self.keep(old, text, reason)
            self._write(".current", text)

    def keep(self, text: bytes, successor: bytes, reason: Reason) -> None:
        """Keep a text that gave way, unless it is blank or typing only added to it."""
        removed = _removed(text, successor) if reason == "typing" else len(text)
        if not (removed and text.strip()):
            return
        if reason == "typing" and removed > min(_SMALL_STEP, len(text) // 2):
            reason = "overwritten"
        name = digest(text)
        copies = [path for path in self._paths_of(name) if path.exists()]
        if copies and reason == "typing":
            return
        path = self._write(f"{name}.{reason}.py", text)
        os.utime(path, ns=(time.time_ns(),) * 2)  # The disk's own clock is too coarse to sort by.
        for copy in set(copies) - {path}:
            copy.unlink(missing_ok=True)

    def count(self, at_hand: Collection[str]) -> int:
        """Count the `entries` that are more than a small step, without reading any."""
        return sum(not path.name.endswith(".typing.py") for path in self._others(at_hand))

    def entries(self, at_hand: Collection[str] = ()) -> list[Kept]:
        """List the texts, the newest first, but for the draft's own and those `at_hand`."""
        present = {line.strip() for line in self._read(".current").splitlines()}

        def entry(path: Path) -> Kept:
            name, _, reason = path.stem.partition(".")
            lines = path.read_bytes().strip().splitlines() or [b""]
            new = (line for line in map(bytes.strip, lines) if line and line not in present)
            preview = next(new, lines[0])[:_PREVIEW].decode(errors="replace")
            return Kept(name, path.stat().st_mtime, reason, len(lines), preview)

        return sorted(map(entry, self._others(at_hand)), key=lambda kept: -kept.time)

    def text(self, name: str) -> str:
        for path in self._folder.glob(_TEXTS):
            if path.name.partition(".")[0] == name:
                return path.read_text("utf-8", "replace")
        raise InputError("There is no such earlier code.")

    def file_of(self, text: bytes) -> str | None:
        return next((str(path) for path in self._paths_of(digest(text)) if path.exists()), None)

    def note_receipt(self, writer: str, number: int) -> None:
        """A closing tab never hears that its last edit was saved, and so offers it again later."""
        receipts = [*self._read(".receipts").split(), _receipt(writer, number)]
        self._write(".receipts", b"\n".join(receipts[-_MAX_RECEIPTS:]))

    def has_receipt(self, writer: str, number: int) -> bool:
        return _receipt(writer, number) in self._read(".receipts").split()

    def _others(self, at_hand: Collection[str]) -> list[Path]:
        left_out = tuple(map(digest, (self._read(".current"), *map(str.encode, at_hand))))
        return [path for path in self._folder.glob(_TEXTS) if not path.name.startswith(left_out)]

    def _paths_of(self, name: str) -> list[Path]:
        endings = ".py", *(f".{reason}.py" for reason in get_args(Reason))
        return [self._folder / (name + ending) for ending in endings]

    def _read(self, name: str) -> bytes:
        try:
            return (self._folder / name).read_bytes()
        except FileNotFoundError:
            return b""

    def _write(self, name: str, content: bytes) -> Path:
        establish(self._workspace)
        files.write(str(path := self._folder / name), content)
        return path


def _removed(old: bytes, new: bytes) -> int:
    """Return the length of the stretch of `old` that lies between what both start and end with."""
    start = _alike(old, new)
    return len(old) - start - _alike(old[start:][::-1], new[start:][::-1])


def _alike(one: bytes, other: bytes) -> int:
    differing = compress(count(), map(operator.ne, one, other))
    return next(differing, min(len(one), len(other)))


def _receipt(writer: str, number: int) -> bytes:
    return digest(f"{writer} {number}".encode()).encode()
