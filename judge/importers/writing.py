"""Write an assignment that came from another tool into a bank, whole or not at all."""

import os
import re
import tempfile

from msgspec import Struct

from judge import files
from judge.core.assignment import Assignment
from judge.errors import InputError
from judge.formats.assignment import assignment_files, load_assignment
from judge.formats.bank import ASSIGNMENTS, reachable_from
from judge.formats.writer import Writer
from judge.text import printable

_MAX_ID = 80


class LeftOut(Struct, frozen=True):
    """A part of the source that was not converted, or not wholly."""

    name: str
    reason: str

    def __str__(self) -> str:
        return " ".join(printable(f"{self.name}: {self.reason}").split())


class ImportedAssignment(Struct, frozen=True):
    """`path` is the assignment's file. `listing` is the file that holds `left_out`, if any."""

    id: str
    path: str
    tested: int
    written: int
    points: float
    left_out: list[LeftOut]
    listing: str = ""


def id_from(*names: str) -> str:
    """Join names, such as a folder's and a test's, into an id."""
    return re.sub(r"[^\w-]+", "-", "-".join(names)).strip("-")[:_MAX_ID] or "assignment"


def refuse_a_file(bank: str) -> None:
    if os.path.exists(bank) and not os.path.isdir(bank):
        raise InputError(f"{bank} is a file. --out names a folder.")


def write_assignment(
    source: str,
    bank: str,
    assignment: Assignment,
    left_out: list[LeftOut],
    others: dict[str, bytes] | None = None,
) -> ImportedAssignment:
    """`others` are further files, such as solutions, by their paths in the bank."""
    refuse_a_file(bank)
    if not assignment.problems:
        reasons = "".join(f"\n{each}" for each in left_out)
        raise InputError(f"{source} has no test that can be converted.{reasons}")
    if assignment.id in reachable_from(bank):
        raise InputError(f"`{assignment.id}` is already the id of a problem. Rename {source}.")
    contents = assignment_files(assignment) | (others or {})
    for problem in assignment.problems:
        contents |= Writer(problem.id).files(problem)
    name, listing = f"{ASSIGNMENTS}/{assignment.id}.yaml", f"{assignment.id}-left-out.txt"
    _try_loading(source, contents, name)
    if left_out:
        contents[listing] = "".join(f"{each}\n" for each in left_out).encode()
    files.create(bank, contents)
    tested = len(assignment.problems)
    return ImportedAssignment(
        *(assignment.id, os.path.join(bank, name), tested, len(assignment.questions) - tested),
        *(assignment.points, left_out, os.path.join(bank, listing) if left_out else ""),
    )


def _try_loading(source: str, contents: dict[str, bytes], name: str) -> None:
    with tempfile.TemporaryDirectory() as trial:
        files.create(trial, contents)
        try:
            load_assignment(os.path.join(trial, name))
        except InputError as error:
            cause = str(error).replace(trial + os.sep, "")
            raise InputError(f"{source} does not make a sound assignment. {cause}") from None
