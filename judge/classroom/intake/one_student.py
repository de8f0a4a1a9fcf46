"""One student's folder or zip, read as it would be among a class's."""

import os

from msgspec.structs import replace

from judge.classroom.intake.choice import Submission, choose
from judge.classroom.intake.roster import sort_out
from judge.classroom.intake.uploads import uploads
from judge.core.assignment import Assignment
from judge.errors import InputError
from judge.formats.bank import folders_of_banks


def read_folder(path: str, assignment: Assignment) -> Submission:
    """Raise InputError, with the reason, if it holds nothing that can be graded.

    Its doubts are among its flags.
    """
    name = os.path.basename(os.path.abspath(path)).removesuffix(".zip")
    try:
        with uploads(path, *folders_of_banks(p.path for p in assignment.problems)) as found:
            ((student, files),) = sort_out(found, name, assignment, 0).students.items()
            submission = choose(student, files, assignment.problems)
            doubts = submission.doubts().values()
    except OSError as error:
        raise InputError(f"Cannot read {error.filename or path}: {error.strerror}.") from None
    if not submission.solutions:
        raise InputError(f"Cannot grade {path}: {'; '.join(submission.flags)}.")
    submission.flags = list(dict.fromkeys([*submission.flags, *doubts]))
    submission.solutions = [
        replace(each, name=os.path.normpath(os.path.join(path, each.name)))
        for each in submission.solutions
    ]
    return submission
