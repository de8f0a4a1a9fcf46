"""The files in a folder or a zip. Nothing is unpacked to disk, and no link is followed."""

import contextlib
import mmap
import os
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import IO

from msgspec import Struct

from judge.errors import InputError

MAX_FILES = 100_000
MAX_ZIP_BYTES = 1 << 30
_UTF8_NAMES = 0x800


class Upload(Struct, frozen=True):
    """`fault` says why it cannot be read, if that is known without trying."""

    parts: tuple[str, ...]
    open: Callable[[], IO[bytes]]
    fault: str = ""

    @property
    def path(self) -> str:
        return "/".join(self.parts)

    def read(self, limit: int) -> bytes:
        """Raise ValueError, with the reason, if that cannot be done."""
        try:
            with self.open() as file:
                content = file.read(limit + 1)
        except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
            raise ValueError(f"it cannot be read ({getattr(error, 'strerror', error)})") from None
        if len(content) > limit:
            raise ValueError(f"it is larger than {limit >> 20} MB")
        return content


@contextlib.contextmanager
def uploads(path: str, *skipped: str) -> Iterator[list[Upload]]:
    """List every file, apart from those in the `skipped` folders."""
    if os.path.isdir(path):
        yield _within_count(path, _walk(path, set(map(os.path.realpath, skipped))))
    elif path.lower().endswith((".py", ".ipynb")):
        os.stat(path)
        yield [Upload(_parts(os.path.basename(path)), partial(_open, path))]
    else:
        with _open_zip(path) as archive:
            yield [
                _member(archive, info)
                for info in archive.infolist()
                if not info.filename.endswith(("/", "\\"))
            ]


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
                yield Upload(_parts(prefix + entry.name), partial(_open, entry.path), fault)
            elif entry.path not in skipped:
                pending.append((f"{prefix}{entry.name}/", entry.path))


def _open_zip(path: str) -> zipfile.ZipFile:
    too_large = InputError(f"{path} holds more than {MAX_ZIP_BYTES >> 30} GB.")
    if os.path.getsize(path) > MAX_ZIP_BYTES:
        raise too_large
    try:
        # Count the directory's entries first: zipfile would build an object for each.
        with open(path, "rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            count = sum(1 for _ in islice(re.finditer(b"PK\x01\x02", data), MAX_FILES + 1))
        if count > MAX_FILES:
            raise InputError(f"{path} holds more than {MAX_FILES:,} files.")
        archive = zipfile.ZipFile(path)
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise InputError(
            f"{path} is not a folder, a whole zip, a .py file or a notebook."
        ) from None
    if sum(info.file_size for info in archive.infolist()) > MAX_ZIP_BYTES:
        archive.close()
        raise too_large
    return archive


def _member(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> Upload:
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
    return Upload(("/",) * name.startswith("/") + _parts(name), partial(archive.open, info), fault)
