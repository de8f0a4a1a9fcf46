"""Code to be judged, as the bytes that Python itself would read."""

import os
import re

from msgspec import Struct

from judge.errors import InputError

MAX_SOURCE_BYTES = 4 << 20
FILE_NAME = "solution.py"


class Solution(Struct, frozen=True):
    """`helpers` are modules that it may import, by relative path."""

    source: bytes
    name: str = FILE_NAME
    helpers: dict[str, bytes] = {}

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> "Solution":
        """Read a file. One named solution.py brings the modules beside it that it imports."""
        folder, name = os.path.split(path)
        source, helpers = _read(os.fspath(path)), dict[str, bytes]()
        pending = [source] if name == FILE_NAME else []
        while pending:
            for line in re.findall(
                rb"(?m)^[ \t]*(?:from[ \t]+\w+|import[ \t][\w \t,]+)", pending.pop()
            ):
                for module in re.findall(r"\w+", line.decode()):
                    file = module + ".py"
                    beside = os.path.join(folder, file)
                    if file != FILE_NAME and file not in helpers and os.path.isfile(beside):
                        helpers[file] = _read(beside)
                        pending.append(helpers[file])
        return cls(source, os.fspath(path), helpers)

    def line(self, file: str, number: int) -> str:
        lines = self.helpers.get(file, self.source).splitlines()
        return (
            lines[number - 1].decode("utf-8-sig", "replace").strip()
            if 0 < number <= len(lines)
            else ""
        )


def read_folder(folder: str) -> list[Solution]:
    """Read the solutions in a folder such as `mistakes/`, which need not exist."""
    names = sorted(os.listdir(folder)) if os.path.isdir(folder) else []
    return [
        Solution.read(os.path.join(folder, n)) for n in names if n.endswith(".py") and n[0] != "."
    ]


def _read(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            source = file.read(MAX_SOURCE_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    if len(source) > MAX_SOURCE_BYTES:
        raise InputError(f"{path} is larger than {MAX_SOURCE_BYTES >> 20} MB.")
    return source
