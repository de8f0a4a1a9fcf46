"""The `files` that a problem gives to every solution."""

import os
from collections.abc import Iterable, Iterator

from judge.formats.bank import SUFFIXES, bank_of
from judge.formats.tree import SpecError
from judge.submission.solution import FILE_NAME, is_relative

MAX_FILES, MAX_BYTES = 1000, 256 << 20


def read_files(
    listed_in: str, names: Iterable[str], line: int, within: str = ""
) -> dict[str, bytes]:
    """Read files and whole folders, by their paths from the YAML file's folder or one `within`."""
    root = os.path.realpath(os.path.join(os.path.dirname(listed_in), within))
    contents, room = dict[str, bytes](), MAX_BYTES
    for name in (found for given in names for found in _expanded(root, given)):
        if name in contents:
            continue
        try:
            path = _checked(root, name, listed_in)
            room -= os.path.getsize(path)
            if room < 0 or len(contents) == MAX_FILES:
                raise ValueError(f"`files` may hold {MAX_FILES:,} files and {MAX_BYTES >> 20} MB")
            with open(path, "rb") as file:
                contents[name] = file.read()
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise SpecError(line, f"Cannot give solutions the file `{name}`: {cause}.") from None
    return contents


def tidy_path(name: str) -> str:
    return name.replace("\\", "/").removeprefix("./").removesuffix("/")


def _expanded(root: str, given: str) -> Iterator[str]:
    name = tidy_path(given)
    if not (is_relative(name) and os.path.isdir(os.path.join(root, name))):
        yield name
        return
    for folder, folders, files in os.walk(os.path.join(root, name)):
        folders[:] = sorted(each for each in folders if each[0] != "." and each != "__pycache__")
        prefix = os.path.relpath(folder, root).replace(os.sep, "/")
        yield from (f"{prefix}/{file}" for file in sorted(files) if file[0] != ".")


def _checked(root: str, name: str, listed_in: str) -> str:
    path = os.path.realpath(os.path.join(root, name)) if is_relative(name) else ""
    if not path.startswith(os.path.join(root, "")):
        raise ValueError("it must lie in or below the YAML file's folder")
    if name == FILE_NAME:
        raise ValueError("that is the name of the solution itself")
    bank = os.path.realpath(bank_of(listed_in))
    is_problem = os.path.dirname(path) == os.path.join(bank, "problems") and path.endswith(SUFFIXES)
    is_solution = path.startswith(os.path.join(bank, "solutions", ""))
    if is_problem or is_solution or path == os.path.realpath(listed_in):
        raise ValueError("it holds answers")
    if os.path.exists(path) and not os.path.isfile(path):
        raise ValueError("it is not a regular file")
    return path
