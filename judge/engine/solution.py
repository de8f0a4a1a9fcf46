"""Code to be judged, as the bytes that Python itself would read."""

import os
import re
from collections.abc import Callable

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

        def module(wanted: str) -> dict[str, bytes]:
            beside = os.path.join(folder, wanted + ".py")
            return (
                {wanted + ".py": _read(beside)}
                if name == FILE_NAME and os.path.isfile(beside)
                else {}
            )

        return cls.gather(_read(os.fspath(path)), os.fspath(path), module)

    @classmethod
    def gather(
        cls, source: bytes, name: str, module: Callable[[str], dict[str, bytes]]
    ) -> "Solution":
        """Follow the source's imports. `module` gives the files of a name, if it has any."""
        helpers, seen, pending = dict[str, bytes](), {"solution"}, [source]
        while pending and sum(map(len, helpers.values())) <= MAX_SOURCE_BYTES:
            text = re.sub(r"(?m)^[ \t]*#.*", "", pending.pop().decode(errors="replace"))
            imports = re.findall(r"\b(?:from[ \t]+(\w+)|import[ \t]([\w \t,.]+))", text)
            for wanted in sorted(set(re.findall(r"\w+", " ".join(map("".join, imports)))) - seen):
                seen.add(wanted)
                found = module(wanted)
                helpers |= found
                pending += found.values()
        return cls(source, name, helpers)

    def defines(self, name: str) -> bool:
        """Say whether any of its files seems to, even one saved as UTF-16."""
        code = b"\n".join((self.source, *self.helpers.values())).replace(b"\0", b"")
        return bool(re.search(rb"\b(?:def|class)\s+%b\b" % re.escape(name.encode()), code))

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
