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
from judge.workspace.earlier_code import EarlierCode, Reason, digest
from judge.workspace.encoding import decode, encode, remark
from judge.workspace.location import draft_path


class Draft(Struct, frozen=True):
    """`version` names the file's bytes. With no file it is empty, and there is no text."""

    text: str | None
    version: str
    remark: str = ""


class Edit(Struct, frozen=True):
    """Text to replace the version `base`. Each tab is a `writer`, and numbers its edits.

    A tab sends its text once more as it is `leaving`. What it `left` in the browser's storage is
    sent by the next tab to open the problem. `reason` says why the text before it gave way.
    """

    text: str
    base: str
    writer: str = ""
    number: int = 0
    when: Literal["typing", "leaving", "left"] = "typing"
    reason: Reason = "typing"


class ConflictError(Exception):
    """The file is not the one that the browser last saw."""


class Drafts:
    """Every text that is read from a draft or written to one goes by `EarlierCode.advance`."""

    def __init__(self, workspace: str) -> None:
        self._workspace = workspace
        self._lock = threading.Lock()
        self._last: dict[str, tuple[str, int, str]] = {}  # A writer, its number and the version.

    def _path(self, problem_id: str) -> str:
        return draft_path(self._workspace, problem_id)

    def earlier(self, problem_id: str) -> EarlierCode:
        return EarlierCode(self._workspace, problem_id)

    def _look(self, problem_id: str) -> bytes | None:
        """Read the file, and keep the text that another program has replaced since last time."""
        path, earlier = self._path(problem_id), self.earlier(problem_id)
        if not os.path.exists(path):
            earlier.advance(b"", "deleted")
            return None
        if not os.path.isfile(path):
            raise InputError(f"{problem_id}/{FILE_NAME} is not a file.")
        with open(path, "rb") as file:
            source = _within_limit(file.read(MAX_SOURCE_BYTES + 1))
        earlier.advance(_as_utf8(source), "outside")
        return source

    def _put(self, problem_id: str, source: bytes, reason: Reason) -> None:
        self.earlier(problem_id).advance(_as_utf8(source), reason)
        files.write(self._path(problem_id), source)

    def read(self, problem_id: str) -> Draft:
        with self._lock:
            source = self._look(problem_id)
        if source is None:
            return Draft(None, "")
        return Draft(decode(source), digest(source), remark(source))

    def start_again(self, problem_id: str, starter: bytes) -> str | None:
        """Return the file that keeps the old code, if there was any."""
        with self._lock:
            old = self._look(problem_id) or b""
            self._put(problem_id, starter, "starter")
            return self.earlier(problem_id).file_of(_as_utf8(old))

    def save(self, problem_id: str, edit: Edit) -> str:
        """Return the new version. Raise ConflictError rather than replace an unseen edit.

        If no tab is there to hold a text that is refused, it is kept as earlier code.
        """
        earlier = self.earlier(problem_id)
        with self._lock:
            if edit.when == "typing":
                return self._write(problem_id, edit)
            if earlier.has_receipt(edit.writer, edit.number):
                return _version(self._look(problem_id))
            try:
                version = self._write(problem_id, edit)
            except (ConflictError, InputError):
                earlier.keep(edit.text.encode(), b"", "conflict")
                raise ConflictError from None
            earlier.note_receipt(edit.writer, edit.number)
            return version

    def _write(self, problem_id: str, edit: Edit) -> str:
        old = self._look(problem_id)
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
            is_first = edit.reason == "typing" and not is_own  # It types on another's text.
            self._put(problem_id, new, "overwritten" if is_first else edit.reason)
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


def _as_utf8(source: bytes) -> bytes:
    """What is not text is kept as it is."""
    try:
        return decode(source).encode()
    except InputError:
        return source


def _version(source: bytes | None) -> str:
    return "" if source is None else digest(source)
