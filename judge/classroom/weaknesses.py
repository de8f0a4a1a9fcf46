"""What a teacher should know before trusting an assignment's marks."""

from judge.core.assignment import Assignment
from judge.core.problem import Problem
from judge.formats.bank import is_shipped, problem_files, shipped_bank
from judge.formats.loader import load
from judge.formats.writer import inputs_of


def has_public_answers(problem: Problem) -> bool:
    """A clone of the judge, or a copied file, has the shipped cases in a bank of its own."""
    if is_shipped(problem.path):
        return True
    if not (problem.hidden and (shipped := problem_files(shipped_bank()).get(problem.id))):
        return False
    return _inputs(problem) <= _inputs(load(shipped))


def _inputs(problem: Problem) -> set[str]:
    return set(map(inputs_of, problem.hidden))


def weaknesses(task: Assignment) -> list[str]:
    lines, bare = [], [problem for problem in task.problems if not problem.hidden]
    for problem in task.problems:
        name = "This problem" if task.is_lone_problem else f"`{problem.id}`"
        if has_public_answers(problem):
            lines.append(f"{name}'s answers are public. `judge copy` makes a private one.")
        if not problem.hidden and len(bare) <= 2:
            lines.append(f"{name} has no hidden cases, so only its examples count.")
    if len(bare) > 2:
        lines.append(f"{len(bare)} questions have no hidden cases, so only their examples count.")
    return lines
