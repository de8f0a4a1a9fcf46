"""A bank's problems as a list, which no single file can spoil."""

from collections.abc import Callable, Mapping
from typing import get_args

from judge.core.spec import Difficulty, Summary
from judge.errors import InputError
from judge.formats.bank import files_by_id, only_file
from judge.formats.loader import summarise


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
