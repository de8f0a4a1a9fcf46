"""Write files so that a crash or a full disk loses nothing."""

import contextlib
import os
import shutil
from collections.abc import Iterator, Mapping
from typing import BinaryIO

from judge.errors import InputError


@contextlib.contextmanager
def replacing(path: str) -> Iterator[BinaryIO]:
    """Yield a file that takes the place of `path` once it is whole."""
    if is_there := os.path.lexists(path):
        path = os.path.realpath(path)
        if os.path.isdir(path):
            raise InputError(f"{path} is a folder, where a file is to be written.")
    folder, name = os.path.split(path)
    if folder and not os.path.isdir(folder):
        os.makedirs(folder, exist_ok=True)
    draft = os.path.join(folder, f".{name[:40]}.{os.urandom(4).hex()}")
    try:
        with open(draft, "xb") as file:
            yield file
        if is_there:
            with contextlib.suppress(FileNotFoundError):
                shutil.copymode(path, draft)
        os.replace(draft, path)
    except BaseException as error:
        with contextlib.suppress(FileNotFoundError):
            os.unlink(draft)
        if isinstance(error, OSError) and error.errno and error.filename in (None, draft):
            error.filename = path  # A failed write names no file.
        raise


def write(path: str, content: str | bytes) -> None:
    with replacing(path) as file:
        file.write(content.encode() if isinstance(content, str) else content)


def zipped(contents: Mapping[str, bytes], comment: bytes = b"") -> bytes:
    """The same contents give the same bytes. A file that starts with `#!` is executable."""
    import io
    import zipfile  # A cold run is spared this.

    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.comment = comment
        for name, content in contents.items():
            info = zipfile.ZipInfo(name)
            info.create_system = 3  # Unix, whose modes these are.
            info.external_attr = (0o100755 if content.startswith(b"#!") else 0o100644) << 16
            archive.writestr(info, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def create(folder: str, files: dict[str, bytes]) -> None:
    """Write all of these, or none if one would replace different content."""
    paths = {os.path.join(folder, name): content for name, content in files.items()}
    for path, content in paths.items():
        with contextlib.suppress(FileNotFoundError), open(path, "rb") as file:
            if file.read() != content:
                raise InputError(f"{path} already exists, and is left as it is.")
    with contextlib.ExitStack() as drafts:  # A full disk shows before any takes its place.
        for path, content in paths.items():
            with drafts.enter_context(replacing(path)) as file:
                file.write(content)
