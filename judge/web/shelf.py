"""The lasting home of text that was displaced from a draft, or could not be saved in it."""

import hashlib
from pathlib import Path
from typing import Any

from judge import files
from judge.errors import InputError

_MAX_RECEIPTS = 100


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


class Shelf:
    """One problem's texts, as UTF-8 files named by their content. None is ever deleted."""

    def __init__(self, workspace: str, problem_id: str) -> None:
        self._folder = Path(workspace, ".judge", "earlier", problem_id)
        self._receipts = self._folder / ".receipts"

    def keep(self, text: str) -> None:
        if text.strip():
            self._write(self._folder / f"{digest(text.encode())}.py", text)

    def entries(self) -> list[dict[str, Any]]:
        """List the texts, the newest first."""
        dated = sorted((path.stat().st_mtime, path.stem) for path in self._folder.glob("*.py"))
        return [{"name": name, "time": time} for time, name in reversed(dated)]

    def text(self, name: str) -> str:
        if name not in (entry["name"] for entry in self.entries()):
            raise InputError("There is no such earlier code.")
        return (self._folder / f"{name}.py").read_text("utf-8", "replace")

    def note_receipt(self, writer: str, number: int) -> None:
        """A closing tab never hears that its last edit was saved, and so offers it again later."""
        receipts = [*self._read_receipts(), _receipt(writer, number)]
        self._write(self._receipts, "\n".join(receipts[-_MAX_RECEIPTS:]))

    def has_receipt(self, writer: str, number: int) -> bool:
        return _receipt(writer, number) in self._read_receipts()

    def _read_receipts(self) -> list[str]:
        is_there = self._receipts.exists()
        return self._receipts.read_text("utf-8", "replace").split() if is_there else []

    def _write(self, path: Path, text: str) -> None:
        self._folder.parents[1].mkdir(0o700, parents=True, exist_ok=True)
        files.write(str(path), text)


def _receipt(writer: str, number: int) -> str:
    return digest(f"{writer} {number}".encode())
