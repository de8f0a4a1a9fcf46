"""A bank's problems as a list, which no single file can spoil."""

import os
from collections.abc import Callable, Mapping
from typing import get_args

from judge.core.spec import Difficulty, Summary
from judge.errors import InputError
from judge.formats.bank import SUFFIXES, id_of, is_bank
from judge.formats.loader import summarise


def files_by_id(bank: str) -> dict[str, list[str]]:
    """Map each id to its files. A sound id has one."""
    folder, files = os.path.join(bank, "problems"), dict[str, list[str]]()
    for name in sorted(os.listdir(folder)) if is_bank(bank) else ():
        if name.lower().endswith(SUFFIXES) and not name.startswith("."):
            files.setdefault(id_of(name), []).append(os.path.join(folder, name))
    return files


def only_file(paths: list[str]) -> str:
    if len(paths) > 1:
        raise InputError(f"{' and '.join(paths)} have the same id. Keep one.")
    return paths[0]


def survey(
    bank: str, read: Callable[[str], Summary] = summarise
) -> tuple[list[Summary], dict[str, InputError]]:
    """Return the sound problems, track by track, and the fault of each other file by its path."""
    found, faults = [], dict[str, InputError]()
    for paths in files_by_id(bank).values():
        try:
            found.append(read(only_file(paths)))
        except InputError as error:
            faults |= dict.fromkeys(paths, error)
    found.sort(key=lambda p: (p.order, get_args(Difficulty).index(p.difficulty), p.id))
    tracks = list(dict.fromkeys(problem.collection for problem in found))
    return sorted(found, key=lambda p: (not p.collection, tracks.index(p.collection))), faults


def up_next(problems: list[Summary], progress: Mapping[str, str]) -> Summary | None:
    """Return the first unsolved problem, starting from the track of the last one in `progress`."""
    tracks = {problem.id: problem.collection for problem in problems}
    worked_in = [tracks[name] for name in progress if name in tracks]
    start = list(tracks.values()).index(worked_in[-1]) if worked_in else 0
    in_turn = problems[start:] + problems[:start]
    return next((problem for problem in in_turn if progress.get(problem.id) != "solved"), None)
