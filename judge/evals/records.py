"""JSON Lines, plain or gzipped, one record at a time."""

import gzip
import json
import os
import zlib
from collections.abc import Iterator
from typing import Any, TextIO, cast

from judge.errors import InputError

MAX_LINE_CHARACTERS = 16 << 20
_MAX_TASK_CHARACTERS = 512 << 20  # Some of APPS's tasks have very large inputs.


def open_text(path: str, mode: str) -> TextIO:
    opener = gzip.open if path.lower().endswith(".gz") else open
    encoding = "utf-8-sig" if mode == "rt" else "utf-8"
    return cast("TextIO", opener(path, mode, encoding=encoding, errors="surrogateescape"))


def read_lines(path: str, most: int = MAX_LINE_CHARACTERS) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield each record with its place, as `file:line`."""
    for number, line in enumerate(_lines(path, most), 1):
        if line := line.strip().removeprefix("\ufeff"):  # Joined files keep their BOMs.
            place = f"{path}:{number}"
            yield place, _record(place, decode(place, line))


def read_lines_or_list(path: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Read JSON Lines, or one JSON list, as sanitized MBPP is."""
    if not next(filter(None, map(str.strip, _lines(path))), "").startswith("["):
        yield from read_lines(path, _MAX_TASK_CHARACTERS)
        return
    for number, item in enumerate(decode(path, "".join(_lines(path))), 1):
        place = f"{path}: item {number}"
        yield place, _record(place, item)


def _lines(path: str, most: int = _MAX_TASK_CHARACTERS) -> Iterator[str]:
    if os.path.exists(path) and not os.path.isfile(path):
        raise InputError(f"{path} is not a regular file.")
    with open_text(path, "rt") as file:
        try:
            for number, line in enumerate(iter(lambda: file.readline(most), ""), 1):
                if len(line) == most:
                    raise InputError(f"{path}:{number}: The line is over {most >> 20} MB.")
                yield line
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise InputError(f"{path} is not a whole gzip file: {error}.") from None


def decode(place: str, text: str) -> Any:
    try:
        return json.loads(text.encode().decode())
    except UnicodeError:
        raise InputError(f"{place}: This is not UTF-8 text. Save the file as UTF-8.") from None
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if error.lineno > 1 else ""
        where = f"{line}column {error.colno}"
        raise InputError(f"{place}: This is not valid JSON: {error.msg} ({where}).") from None
    except (RecursionError, ValueError):
        raise InputError(f"{place}: The JSON nests too deep, or has too long a number.") from None


def _record(place: str, value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InputError(f"{place}: Expected one JSON object.")
    return value


def id_in(record: dict[str, Any]) -> str:
    """Return the id of a task, or of the task that a sample answers, or "" if it has none."""
    metadata = record["metadata"] if isinstance(record.get("metadata"), dict) else {}
    ids = (
        *map(record.get, ("task_id", "problem_id")),
        metadata.get("problem_id"),
        record.get("id"),
    )
    return next((str(each) for each in ids if type(each) in (str, int)), "")
