"""Drafts are `<id>/solution.py` files, which other programs may change at any time."""

import contextlib
import hashlib
import io
import os
import threading
import tokenize
from codecs import BOM_UTF8

from msgspec import Struct
from msgspec.structs import replace

from judge import files
from judge.errors import InputError
from judge.submission.modules import MAX_SOURCE_BYTES
from judge.submission.solution import FILE_NAME, Solution


class Draft(Struct, frozen=True):
    """`version` names the file's bytes. With no file it is empty, and there is no text."""

    text: str | None
    version: str


class Edit(Struct, frozen=True):
    """Text to replace the version `base`. Each tab is a `writer`, and numbers its edits."""

    text: str
    base: str
    writer: str = ""
    number: int = 0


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
        source = self._bytes(problem_id)
        return Draft(None if source is None else decode(source), _version(source))

    def save(self, problem_id: str, edit: Edit) -> str:
        """Return the new version. Raise ConflictError rather than replace an unseen edit."""
        with self._lock:
            old = self._bytes(problem_id)
            version = _version(old)
            # A closing tab cannot wait to hear the version of its previous edit.
            writer, number, written = self._last.get(problem_id, ("", 0, ""))
            is_own = bool(edit.writer) and (writer, written) == (edit.writer, version)
            if is_own and edit.number < number:
                return version
            new = _within_limit(_encode(edit.text, like=old or b""))
            if new != old:
                if old is not None and version != edit.base and not is_own:
                    raise ConflictError
                files.write(self._path(problem_id), new)
            self._last[problem_id] = edit.writer, edit.number, _version(new)
            return _version(new)

    def solution(self, problem_id: str, version: str) -> Solution:
        """Read the draft with its helper modules, if it is still the one in the editor."""
        if not os.path.isfile(self._path(problem_id)):
            raise ConflictError
        solution = Solution.read(self._path(problem_id))
        if _version(solution.source) != version:
            raise ConflictError
        return replace(solution, name=FILE_NAME)


def decode(source: bytes) -> str:
    """Read as Python does: by the BOM or the coding line, and with any line endings."""
    try:
        return io.TextIOWrapper(io.BytesIO(source), _encoding(source)).read()
    except (SyntaxError, UnicodeError, LookupError) as error:
        raise InputError(
            f"Python cannot read {FILE_NAME} as text ({error}). Save it as UTF-8."
        ) from None


def _encoding(source: bytes) -> str:
    return tokenize.detect_encoding(iter(source.splitlines(keepends=True)).__next__)[0]


def _encode(text: str, *, like: bytes) -> bytes:
    """Obey the text's own coding line, and keep the old file's BOM and line endings."""
    text = text.replace("\r\n", "\n")
    has_crlf = like.partition(b"\n")[0].endswith(b"\r")
    written = text.replace("\n", "\r\n") if has_crlf else text
    try:
        encoding = _encoding(written.encode())
        has_bom = like.startswith(BOM_UTF8) and encoding == "utf-8"
        source = BOM_UTF8 * has_bom + written.encode(encoding)
    except (SyntaxError, LookupError):
        raise InputError("The coding line names no encoding that Python knows.") from None
    except UnicodeError as error:
        raise InputError(f"The coding line does not suit this text: {error}.") from None
    with contextlib.suppress(InputError):
        if decode(source) == text:
            return source
    raise InputError(f"Python could not read this text back as {encoding}. Use UTF-8.")


def _within_limit(source: bytes) -> bytes:
    if len(source) > MAX_SOURCE_BYTES:
        raise InputError(f"{FILE_NAME} is larger than {MAX_SOURCE_BYTES >> 20} MB.")
    return source


def _version(source: bytes | None) -> str:
    return "" if source is None else hashlib.sha256(source).hexdigest()[:32]
