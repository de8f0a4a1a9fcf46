"""Find problems and assignments in banks."""

import os
from collections.abc import Iterable

from judge.errors import InputError
from judge.text import nearest

SUFFIXES = (".yaml", ".yml")
ASSIGNMENTS = "assignments"
OWN_FOLDERS = ("problems", "solutions", ASSIGNMENTS)
WORKSPACE_MARK = ".judge"
_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def is_bank(folder: str) -> bool:
    return os.path.isdir(os.path.join(folder, "problems"))


def current_bank() -> str | None:
    """Return the current folder if it is a bank, or the bank in whose own folders we stand.

    A bank that is also a workspace is found from any folder in it.
    """
    folder, child = os.getcwd(), "problems"
    while child:
        is_own = child in OWN_FOLDERS
        if is_bank(folder) and (is_own or os.path.isdir(os.path.join(folder, WORKSPACE_MARK))):
            return folder
        folder, child = os.path.split(folder)
    return None


def shipped_bank() -> str:
    installed = os.path.join(_PACKAGE, "bank")
    return installed if is_bank(installed) else os.path.dirname(_PACKAGE)


def id_of(path: str) -> str:
    return os.path.splitext(os.path.basename(path))[0]


def bank_of(path: str) -> str:
    """Return the folder that holds a problem's `solutions/`."""
    folder = os.path.dirname(os.path.abspath(path))
    return os.path.dirname(folder) if os.path.basename(folder) == "problems" else folder


def solutions_of(path: str) -> str:
    return os.path.join(bank_of(path), "solutions", id_of(path))


def folders_of_banks(paths: Iterable[str]) -> list[str]:
    """Name the own folders of these problems' banks, which a course's folder may hold."""
    banks = filter(is_bank, set(map(bank_of, paths)))
    return [os.path.join(bank, kind) for bank in banks for kind in OWN_FOLDERS]


def folders_with_answers(path: str) -> tuple[str, ...]:
    return path, *(os.path.join(bank_of(path), name) for name in OWN_FOLDERS)


def is_shipped(path: str) -> bool:
    return os.path.samefile(bank_of(path), shipped_bank())


def files_by_id(bank: str, kind: str = "problems") -> dict[str, list[str]]:
    """Map each id in a bank's `problems/`, or in its folder of another kind, to its files."""
    folder, files = os.path.join(bank, kind), dict[str, list[str]]()
    for name in sorted(os.listdir(folder)) if os.path.isdir(folder) else ():
        if name.lower().endswith(SUFFIXES) and not name.startswith("."):
            files.setdefault(id_of(name), []).append(os.path.join(folder, name))
    return files


def only_file(paths: list[str]) -> str:
    if len(paths) > 1:
        raise InputError(f"{' and '.join(paths)} have the same id. Keep one.")
    return paths[0]


def problem_files(bank: str, kind: str = "problems") -> dict[str, str]:
    return {name: only_file(paths) for name, paths in files_by_id(bank, kind).items()}


def reachable_from(bank: str, kind: str = "problems") -> dict[str, list[str]]:
    """Map every id that a user of this bank can name to its files. A sound id has one."""
    return files_by_id(shipped_bank(), kind) | files_by_id(bank, kind)


class Banks:
    """The user's bank, if there is one, and then the shipped bank."""

    def __init__(self, chosen: str | None = None) -> None:
        if chosen is not None and not (is_bank(chosen) or problem_files(chosen, ASSIGNMENTS)):
            raise InputError(f"{chosen} is not a bank: it has no `problems` folder.")
        self.first = chosen or current_bank() or shipped_bank()
        # Assignments of shipped problems need no `problems/` beside them.
        self._own = chosen or current_bank() or os.getcwd()

    def assignments(self) -> dict[str, str]:
        return problem_files(self._own, ASSIGNMENTS)

    def holds(self, path: str, *others: str) -> bool:
        """Say whether a path lies in the own folders of these banks, or of some others."""
        banks = (self.first, self._own, shipped_bank(), *others)
        folders = (
            os.path.join(bank, kind) for bank in filter(is_bank, banks) for kind in OWN_FOLDERS
        )
        return os.path.realpath(path).startswith(
            tuple(os.path.realpath(f) + os.sep for f in folders)
        )

    def find(self, problem: str) -> str:
        """Return the file of an id or a path."""
        if problem.lower().endswith(SUFFIXES) or os.sep in problem.rstrip(os.sep):
            if not os.path.isfile(problem):
                raise InputError(f"There is no problem file at {problem}.")
            return problem
        problem = problem.rstrip(os.sep)  # A shell completes an id as the folder of that name.
        files, assignments = reachable_from(self.first), files_by_id(self._own, ASSIGNMENTS)
        if problem in assignments and problem in files:
            raise InputError(
                f"{assignments[problem][0]} has the id of {files[problem][0]}. Rename it."
            )
        files = files_by_id(shipped_bank(), ASSIGNMENTS) | files | assignments
        if problem not in files:
            advice = nearest(problem, files) or " `judge list` shows them all."
            raise InputError(f"There is no problem `{problem}`.{advice}")
        return only_file(files[problem])

    def find_all(self, problems: list[str]) -> list[str]:
        """Return the files of these problems or, given none, of the whole first bank."""
        paths = list(map(self.find, problems) if problems else problem_files(self.first).values())
        if not paths:
            raise InputError(f"The bank {self.first} has no problems. `judge new` makes one.")
        return paths
