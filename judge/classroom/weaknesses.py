"""What a teacher should know before trusting an assignment's marks."""

from judge.core.assignment import Assignment
from judge.formats.bank import is_shipped


def weaknesses(task: Assignment) -> list[str]:
    lines, bare = [], [problem for problem in task.problems if not problem.hidden]
    for problem in task.problems:
        name = "This problem" if task.is_lone_problem else f"`{problem.id}`"
        if is_shipped(problem.path):
            lines.append(f"{name}'s answers are public. `judge copy` makes a private one.")
        if not problem.hidden and len(bare) <= 2:
            lines.append(f"{name} has no hidden cases, so only its examples count.")
    if len(bare) > 2:
        lines.append(f"{len(bare)} questions have no hidden cases, so only their examples count.")
    return lines
