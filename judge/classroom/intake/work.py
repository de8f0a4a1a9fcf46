"""One student's files, laid out as they were on that student's own disk."""

import posixpath
import re
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from judge.classroom.intake.systems import File
from judge.core.problem import Problem
from judge.submission.data_files import read_data
from judge.submission.modules import among, size_limit
from judge.submission.packages import answer_paths
from judge.submission.solution import Solution

_ZIP = re.compile(r"(?i)\A(.*?)([^/]*\.zip/)")


def as_named(files: list[File], problems: list[Problem]) -> list[File]:
    """Give back a number that the assignment asks for, as in `task-1.py`. The latest come last."""
    asked = {f"{problem.id}.py" for problem in problems}
    asked.update(posixpath.basename(path) for p in problems for path in (*p.submit, *p.contents))
    named = (replace(f, own_path=f.listed_as) if f.listed_as in asked else f for f in files)
    return sorted(named, key=lambda file: file.serial)


def unzipped(file: File) -> str:
    """A zip's files count as lying where the zip does."""
    return _ZIP.sub(r"\1", file.own_path)


def _zip_of(file: File) -> tuple[str, int]:
    found = _ZIP.match(file.own_path)
    return (found[0], file.serial) if found else ("", 0)


class Work:
    """Makes whole solutions, and keeps track of the files that went into them.

    `name` is what their folder is called, which matters only if that is itself a package.
    """

    def __init__(self, name: str, files: list[File], code: dict[File, Solution]) -> None:
        self._top = name if name.isidentifier() else "submission"
        self._files, self._code = files, code
        self._made: dict[tuple[File, tuple[str, ...]], Solution] = {}
        self.used: set[File] = set()

    def solution(self, chosen: File, problem: Problem) -> Solution:
        """Raise ValueError, with the reason, if what it imports is past a limit."""
        key = chosen, (problem.place_file, *answer_paths(problem))
        if key not in self._made:
            # Of two files with one path, the later counts, unless the other came in the same zip.
            files = sorted(self._files, key=lambda file: _zip_of(file) == _zip_of(chosen))
            readers = {self._path(file): partial(self._read, file) for file in files}
            path = self._path(chosen)
            find, parts = among(readers, path), tuple(path.split("/"))
            self._made[key] = self._code[chosen].with_modules(find, parts, problem)
        return self._made[key]

    def data(self, names: tuple[str, ...]) -> dict[str, bytes]:
        """Find each by its path, or else by its last part, since Canvas keeps no folders."""
        readers: dict[str, Callable[[int], bytes]] = {}
        for name in names:
            last = posixpath.basename(name)
            found = [f for f in self._files if posixpath.basename(f.own_path) == last]
            if found:
                file = max(found, key=lambda f: _closeness(f, name))
                readers[name] = partial(self._read, file)
        return read_data(readers)

    def _path(self, file: File) -> str:
        return f"{self._top}/{unzipped(file)}"

    def _read(self, file: File, limit: int = 0) -> bytes:
        try:
            if file.upload.fault:
                raise ValueError(file.upload.fault)
            content = file.upload.read(limit or size_limit(file.own_path))
        except ValueError as error:
            raise ValueError(f"it needs {file.own_path}, but {error}") from None
        self.used.add(file)
        return content


def _closeness(file: File, name: str) -> tuple[bool, int, int]:
    return f"/{file.own_path}".endswith(f"/{name}"), file.serial, -file.own_path.count("/")
