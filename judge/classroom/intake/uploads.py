"""The files in a folder or a zip. Nothing is unpacked to disk, and no link is followed."""

import contextlib
import io
import os
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from functools import lru_cache, partial
from itertools import islice
from typing import IO

from msgspec import Struct
from msgspec.structs import replace

from judge.errors import InputError
from judge.submission.modules import is_code, size_limit
from judge.submission.solution import Solution

MAX_FILES = 100_000
MAX_ZIP_BYTES = 1 << 30
MAX_INNER_FILES, MAX_INNER_BYTES = 10_000, 256 << 20  # For a zip that a student hands in.
_UTF8_NAMES, _USUAL_BYTES = 0x800, 1 << 16
_NO_ZIP = "it is not a whole zip"
_Opener = Callable[[zipfile.ZipInfo], IO[bytes]]


class Upload(Struct, frozen=True, eq=False):
    """`fault` says why it cannot be read, if that is known without trying."""

    parts: tuple[str, ...]
    open: Callable[[], IO[bytes]]
    fault: str = ""
    modified: Callable[[], float] = float

    @property
    def path(self) -> str:
        return "/".join(self.parts)

    def read(self, limit: int) -> bytes:
        """Raise ValueError, with the reason, if that cannot be done."""
        try:
            with self.open() as file:
                # Asking for the whole limit would set that much memory aside for each file.
                if len(content := file.read(_USUAL_BYTES)) == _USUAL_BYTES <= limit:
                    content += file.read(limit + 1 - _USUAL_BYTES)
        except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
            raise ValueError(f"it cannot be read ({getattr(error, 'strerror', error)})") from None
        if len(content) > limit:
            raise ValueError(f"it is larger than {limit >> 20} MB")
        return content

    def solution(self) -> Solution:
        """Raise ValueError, with the reason, if it holds no code to grade."""
        if self.fault or not is_code(path := self.path):
            raise ValueError(self.fault or "it is not a .py file or a notebook")
        return Solution.resolve(self.read(size_limit(path)), path)


@contextlib.contextmanager
def uploads(path: str, *skipped: str) -> Iterator[list[Upload]]:
    """List every file, apart from those in the `skipped` folders."""
    if os.path.isdir(path):
        found = _within_count(path, _walk(path, set(map(os.path.realpath, skipped))))
        yield with_zips_opened(found)
    elif is_code(path):
        os.stat(path)
        yield [Upload(_parts(os.path.basename(path)), partial(_open, path))]
    else:
        with _open_zip(path) as archive:
            yield with_zips_opened(_members(archive, archive.open))
    _inner_zip.cache_clear()


def with_zips_opened(found: list[Upload]) -> list[Upload]:
    """A zip that holds code stands for a folder. One past a limit harms only its owner."""
    opened: list[Upload] = []
    for upload in found:
        inside: list[Upload] = []
        if not upload.fault and upload.parts[-1].lower().endswith(".zip"):
            try:
                inside = _inside(upload)
                if len(opened) + len(inside) > MAX_FILES:
                    raise ValueError("it holds too many files")
            except ValueError as error:
                upload, inside = replace(upload, fault=str(error)), []
        opened += inside if any(is_code(each.path) for each in inside) else [upload]
    return opened


def _inside(upload: Upload) -> list[Upload]:
    members = _members(_inner_zip(upload), lambda info: _inner_zip(upload).open(info))
    return [replace(member, parts=upload.parts + member.parts) for member in members]


@lru_cache(1)  # A class's zips would not all fit in memory.
def _inner_zip(upload: Upload) -> zipfile.ZipFile:
    content = upload.read(MAX_INNER_BYTES)
    return _checked_zip(io.BytesIO(content), MAX_INNER_FILES, MAX_INNER_BYTES)


def _open(path: str) -> IO[bytes]:
    return open(path, "rb")


def _parts(name: str) -> tuple[str, ...]:
    text = unicodedata.normalize("NFC", name.encode(errors="backslashreplace").decode())
    return tuple(part for part in text.split("/") if part not in ("", ".")) or ("unnamed",)


def _within_count(path: str, found: Iterator[Upload]) -> list[Upload]:
    if len(files := list(islice(found, MAX_FILES + 1))) > MAX_FILES:
        raise InputError(f"{path} holds more than {MAX_FILES:,} files.")
    return files


def _walk(root: str, skipped: set[str]) -> Iterator[Upload]:
    pending = [("", os.path.realpath(root))]
    while pending:
        prefix, folder = pending.pop()
        try:
            entries = list(os.scandir(folder))
        except OSError as error:
            yield Upload(
                _parts(prefix + "*"),
                partial(_open, folder),
                f"it cannot be read ({error.strerror})",
            )
            continue
        for entry in entries:
            if not entry.is_dir(follow_symlinks=False):
                fault = (
                    ""
                    if entry.is_file(follow_symlinks=False)
                    else "it is a link, or not a regular file"
                )
                modified = partial(os.path.getmtime, entry.path)
                yield Upload(
                    _parts(prefix + entry.name), partial(_open, entry.path), fault, modified
                )
            elif entry.path not in skipped:
                pending.append((f"{prefix}{entry.name}/", entry.path))


@contextlib.contextmanager
def _open_zip(path: str) -> Iterator[zipfile.ZipFile]:
    # A device or a pipe has no size, and might never end.
    with open(path, "rb") if os.path.getsize(path) else io.BytesIO() as file:
        try:
            archive = _checked_zip(file, MAX_FILES, MAX_ZIP_BYTES)
        except ValueError as error:
            advice = " Give a folder, a zip, a .py file or a notebook."
            cause = str(error).removeprefix("it")
            raise InputError(f"{path}{cause}.{advice if str(error) == _NO_ZIP else ''}") from None
        yield archive


def _checked_zip(file: IO[bytes], most_files: int, most_bytes: int) -> zipfile.ZipFile:
    too_large = ValueError(f"it holds more than {most_bytes >> 20:,} MB")
    if file.seek(0, os.SEEK_END) > most_bytes:
        raise too_large
    file.seek(0)
    # Count the directory's entries first: zipfile would build an object for each.
    parts = iter(lambda: file.read(1 << 20), b"")
    if sum(part.count(b"PK\x01\x02") for part in parts) > most_files:
        raise ValueError(f"it holds more than {most_files:,} files")
    try:
        archive = zipfile.ZipFile(file)
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise ValueError(_NO_ZIP) from None
    if sum(info.file_size for info in archive.infolist()) > most_bytes:
        raise too_large
    return archive


def _members(archive: zipfile.ZipFile, opener: _Opener) -> list[Upload]:
    files = (info for info in archive.infolist() if not info.filename.endswith(("/", "\\")))
    return [_member(info, opener) for info in files]


def _saved_at(info: zipfile.ZipInfo) -> float:
    with contextlib.suppress(ValueError):
        return datetime(*info.date_time, tzinfo=UTC).timestamp()
    return 0


def _member(info: zipfile.ZipInfo, opener: _Opener) -> Upload:
    name = info.filename
    if not info.flag_bits & _UTF8_NAMES:  # macOS writes UTF-8 without saying so.
        with contextlib.suppress(UnicodeError):
            name = name.encode("cp437").decode()
    name, fault = name.replace("\\", "/"), ""
    if name.startswith("/") or ".." in name.split("/"):
        fault = "its name points outside the zip"
    elif stat.S_ISLNK(info.external_attr >> 16):
        fault = "it is a link, or not a regular file"
    elif info.flag_bits & 1:
        fault = "it is encrypted"
    elif info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        fault = "its compression is not deflate"  # The others cannot be read within a bound.
    parts = ("/",) * name.startswith("/") + _parts(name)
    return Upload(parts, partial(opener, info), fault, partial(_saved_at, info))
