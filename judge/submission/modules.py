"""Find the modules that a solution imports among the files beside it."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from judge.core.syntax import imported, parse

MAX_SOURCE_BYTES = 4 << 20
MAX_MODULES = 1000
_MAX_ENTRIES = 100_000
# Gives the files of a module or a package, by their paths, or nothing if it has no such name.
Finder = Callable[[str], dict[str, bytes]]


def gather(sources: Iterable[str | bytes], find: Finder) -> dict[str, bytes]:
    """Follow the imports of these sources. Raise ValueError, with the reason, past a limit."""
    found, seen, pending, size = dict[str, bytes](), set[str](), list(sources), 0
    while pending:
        for name in sorted(_top_names(pending.pop()) - seen):
            seen.add(name)
            files = find(name)
            found |= files
            pending += files.values()
            size += sum(map(len, files.values()))
            _check_limits(len(found), size)
    return found


def _check_limits(count: int, size: int) -> None:
    if size > MAX_SOURCE_BYTES or count > MAX_MODULES:
        most = f"{MAX_SOURCE_BYTES >> 20} MB or {MAX_MODULES:,} files"
        raise ValueError(f"the modules that it imports come to more than {most}")


def _top_names(source: str | bytes) -> set[str]:
    text = source if isinstance(source, str) else source.decode(errors="replace")
    if "import" not in text:
        return set()
    if tree := parse(source):
        return {top for name in imported(tree) if (top := name.partition(".")[0]).isidentifier()}
    # It may be valid for a newer Python than this one, so any word after `import` may count.
    return set(re.findall(r"\w+", " ".join(line for line in text.split("\n") if "import" in line)))


def top_name(path: str) -> str:
    return path.partition("/")[0].removesuffix(".py")


def among(sources: dict[str, bytes]) -> Finder:
    by_name: dict[str, dict[str, bytes]] = {}
    for path, source in sources.items():
        if path.endswith(".py"):
            by_name.setdefault(top_name(path), {})[path] = source
    return lambda name: by_name.get(name, {})


def beside(entry: str) -> Finder:
    """Look in a file's folder, as Python does, but never into a bank's own folders."""
    folder, own_name = os.path.split(entry)
    is_bank = os.path.isdir(os.path.join(folder, "problems"))

    def find(name: str) -> dict[str, bytes]:
        if is_bank and name in ("problems", "solutions"):
            return {}
        files, size = {}, 0
        for path in (f"{name}.py", *islice(_paths_in(folder, name), _MAX_ENTRIES)):
            whole = os.path.join(folder, path)
            if path.endswith(".py") and path != own_name and os.path.isfile(whole):
                files[path] = read(whole, MAX_SOURCE_BYTES)
                size += len(files[path])
                _check_limits(len(files), size)
        return files

    return find


def _paths_in(folder: str, package: str) -> Iterator[str]:
    for current, folders, names in os.walk(os.path.join(folder, package)):
        folders[:] = sorted(filter(str.isidentifier, folders))
        prefix = os.path.relpath(current, folder or ".").replace(os.sep, "/")
        yield from (f"{prefix}/{name}" for name in sorted(names) if not name.startswith("."))


def read(path: str, limit: int) -> bytes:
    with open(path, "rb") as file:
        content = file.read(limit + 1)
    if len(content) > limit:
        raise ValueError(f"{os.path.basename(path)} is larger than {limit >> 20} MB")
    return content
