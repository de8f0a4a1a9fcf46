"""Drafts are `<id>/solution.py` files, which other programs may change at any time."""

import os
import threading
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from judge import files
from judge.errors import InputError
from judge.submission.modules import MAX_SOURCE_BYTES, beside
from judge.submission.solution import FILE_NAME, Solution
from judge.web.encoding import decode, encode, remark
from judge.web.shelf import Shelf, digest


class Draft(Struct, frozen=True):
    """`version` names the file's bytes. With no file it is empty, and there is no text."""

    text: str | None
    version: str
    remark: str = ""


class Edit(Struct, frozen=True):
    """Text to replace the version `base`. Each tab is a `writer`, and numbers its edits.

    A tab sends its text once more as it is `leaving`. What it `left` in the browser's storage is
    sent by the next tab to open the problem.
    """

    text: str
    base: str
    writer: str = ""
    number: int = 0
    when: Literal["typing", "leaving", "left"] = "typing"


class ConflictError(Exception):
    """The file is not the one that the browser last saw."""


class Drafts:
    def __init__(self, workspace: str) -> None:
        self._workspace = workspace
        self._lock = threading.Lock()
        self._last: dict[str, tuple[str, int, str]] = {}  # A writer, its number and the version.

    def _path(self, problem_id: str) -> str:
        return os.path.join(self._workspace, problem_id, FILE_NAME)

    def _bytes(self, problem_id: str) -> bytes | None:
        path = self._path(problem_id)
        if not os.path.exists(path):
            return None
        if not os.path.isfile(path):
            raise InputError(f"{problem_id}/{FILE_NAME} is not a file.")
        with open(path, "rb") as file:
            return _within_limit(file.read(MAX_SOURCE_BYTES + 1))

    def read(self, problem_id: str) -> Draft:
        if (source := self._bytes(problem_id)) is None:
            return Draft(None, "")
        return Draft(decode(source), digest(source), remark(source))

    def shelf(self, problem_id: str) -> Shelf:
        return Shelf(self._workspace, problem_id)

    def save(self, problem_id: str, edit: Edit) -> str:
        """Return the new version. Raise ConflictError rather than replace an unseen edit.

        If no tab is there to keep a text that is refused, it goes on the shelf.
        """
        shelf = self.shelf(problem_id)
        with self._lock:
            if edit.when != "typing" and shelf.has_receipt(edit.writer, edit.number):
                return _version(self._bytes(problem_id))
            try:
                version = self._write(problem_id, edit)
            except (ConflictError, InputError):
                if edit.when == "typing":
                    raise
                shelf.keep(edit.text)
                raise ConflictError from None
            if edit.when != "typing":
                shelf.note_receipt(edit.writer, edit.number)
            return version

    def _write(self, problem_id: str, edit: Edit) -> str:
        old = self._bytes(problem_id)
        version = _version(old)
        # A closing tab cannot wait to hear the version of its previous edit.
        writer, number, written = self._last.get(problem_id, ("", 0, ""))
        is_own = bool(edit.writer) and (writer, written) == (edit.writer, version)
        if is_own and edit.number < number:
            return version
        new = _within_limit(encode(edit.text, like=old or b""))
        if new != old:
            if old is not None and version != edit.base and not is_own:
                raise ConflictError
            files.write(self._path(problem_id), new)
        self._last[problem_id] = edit.writer, edit.number, digest(new)
        return digest(new)

    def edited(self, problem_id: str, edit: Edit) -> Solution:
        """Save an edit, and return its own text with its helpers: a later one may be saved too."""
        self.save(problem_id, edit)
        source = _within_limit(encode(edit.text, like=b""))
        if fault := remark(source):
            raise InputError(fault)
        try:
            return Solution.resolve(source, FILE_NAME, beside(self._path(problem_id)))
        except (OSError, ValueError) as error:
            raise InputError(f"Cannot grade {FILE_NAME}: {error}.") from None

    def solution(self, problem_id: str, version: str) -> Solution:
        """Read the draft with its helper modules, if it is still the one in the editor."""
        if not os.path.isfile(self._path(problem_id)):
            raise ConflictError
        solution = Solution.read(self._path(problem_id))
        if _version(solution.source) != version:
            raise ConflictError
        return replace(solution, name=FILE_NAME)


def _within_limit(source: bytes) -> bytes:
    if len(source) > MAX_SOURCE_BYTES:
        raise InputError(f"{FILE_NAME} is larger than {MAX_SOURCE_BYTES >> 20} MB.")
    return source


def _version(source: bytes | None) -> str:
    return "" if source is None else digest(source)
