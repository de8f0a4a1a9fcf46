"""Verify the questions of an assignment, each with the files that the assignment gives it."""

from collections.abc import Callable, Iterator

from judge.authoring.verification.verify import INVALID, Finding, Verification, verify
from judge.core.problem import Problem
from judge.formats.assignment import is_assignment, load_assignment
from judge.formats.bank import id_of
from judge.formats.loader import ProblemError
from judge.sandbox import Sandbox

Item = str | Problem | Verification


def to_verify(paths: list[str], questions: bool) -> Iterator[Item]:
    """Yield problems, and a verification for each assignment that cannot even be read."""
    for path in paths:
        if not is_assignment(path):
            yield path
            continue
        try:
            problems = load_assignment(path).problems
            yield from problems if questions else ()
        except ProblemError as error:
            findings = [Finding(error.path, each.line, INVALID, str(each)) for each in error.faults]
            yield Verification(id_of(path), findings)


def verifier(with_mutants: bool, sandbox: Sandbox) -> Callable[[Item], Verification]:
    def check(item: Item) -> Verification:
        if isinstance(item, Verification):
            return item
        return verify(sandbox, item, with_mutants=with_mutants)

    return check
