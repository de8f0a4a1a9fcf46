"""A problem as the files that it has in a bank."""

from pathlib import Path

from msgspec.structs import replace

from judge.core.assignment import Assignment
from judge.core.problem import Problem
from judge.formats.loader import load
from judge.formats.writer import Writer


def problem_in_bank(problem: Problem) -> dict[str, bytes]:
    """Return a problem's files and its solutions, by their paths in a bank."""
    folder = Path(problem.solutions)
    code = {
        f"solutions/{problem.id}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for path in folder.rglob("*")
        if path.suffix in (".py", ".ipynb") or path.relative_to(folder).as_posix() in problem.submit
    }
    return code | Writer(problem.id).files(problem)


def as_listed(problem: Problem, assignment: Assignment) -> Problem:
    """Take away the files that the assignment has lent it."""
    if not assignment.files:
        return problem
    own = load(problem.path)
    return replace(problem, files=own.files, contents=own.contents)
