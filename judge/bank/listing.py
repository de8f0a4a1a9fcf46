"""A bank's problems as a list, which no single file can spoil."""

import contextlib
import os
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import get_args

import msgspec

from judge.bank.rereading import Stamp, stamp, stamps
from judge.core.spec import Difficulty, Summary
from judge.errors import InputError
from judge.formats.bank import files_by_id, only_file
from judge.formats.loader import summarise

_FEW_PROBLEMS = 40


class Heading(msgspec.Struct, frozen=True):
    """A summary, the `others` that its file needs, and the stamps of the judge and of them all."""

    summary: Summary
    others: list[str]
    seen: tuple[Stamp, ...]


def heading(path: str, known: Heading | None) -> Heading:
    """Read a problem, unless nothing that `known` rests on has changed."""

    def beside(names: list[str]) -> tuple[Stamp, ...]:
        return stamps(os.path.join(os.path.dirname(path), name) for name in names)

    own = stamp(__file__), stamp(path)
    if known and known.seen == own + beside(known.others):
        return known
    summary, others = summarise(path)
    return Heading(summary, others, own + beside(others))


def survey(
    bank: str, read: Callable[[str, Heading | None], Heading] = heading
) -> tuple[list[Summary], dict[str, InputError]]:
    """Return the sound problems, track by track, and the fault of each other file by its path."""
    files, faults = files_by_id(bank), dict[str, InputError]()
    cache = _cache_file(bank) if len(files) > _FEW_PROBLEMS else None
    known, sound = _recall(cache) if cache else {}, {}
    for name, paths in files.items():
        try:
            sound[name] = read(only_file(paths), known.get(name))
        except InputError as error:
            faults |= dict.fromkeys(paths, error)
    if cache and sound != known:
        with contextlib.suppress(OSError):
            cache.parent.mkdir(0o700, parents=True, exist_ok=True)
            cache.write_bytes(msgspec.json.encode(sound))
    found = [each.summary for each in sound.values()]
    found.sort(key=lambda p: (p.order, get_args(Difficulty).index(p.difficulty), p.id))
    tracks = list(dict.fromkeys(problem.collection for problem in found))
    return sorted(found, key=lambda p: (not p.collection, tracks.index(p.collection))), faults


def _cache_file(bank: str) -> Path:
    """Reading the files is most of a list's work, so the headings of sound ones are kept."""
    folder = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return Path(folder, "judge", f"list-{zlib.crc32(os.fsencode(os.path.abspath(bank)))}.json")


def _recall(cache: Path) -> dict[str, Heading]:
    try:
        return msgspec.json.decode(cache.read_bytes(), type=dict[str, Heading])
    except (OSError, UnicodeError, msgspec.DecodeError):
        return {}
