"""Put a starter in a workspace."""

import os

from judge import files
from judge.core.assignment import Assignment
from judge.core.problem import Problem
from judge.errors import InputError
from judge.submission.solution import FILE_NAME
from judge.workspace import location
from judge.workspace.drafts import Drafts, Edit
from judge.workspace.history import History
from judge.workspace.steps import with_step


def is_started(problem: Problem, folder: str | None = None) -> bool:
    workspace = location.around() if folder is None else folder or "."
    is_there = _exists(problem, workspace)
    if not (is_there and problem.project):
        return is_there
    text = Drafts(workspace).read(problem.draft_id).text or ""
    return with_step(text, problem) == text


def start(
    task: Problem | Assignment, starters: dict[str, bytes], folder: str, *, again: bool
) -> str | None:
    """Write `<folder>/<id>/`. Return the file that keeps the old code, if any was replaced."""
    if isinstance(task, Problem) and task.project:
        kept = _add_step(task, folder, again)
    elif isinstance(task, Assignment) and task.is_project:
        kept = _add_every_step(task, starters, folder, again)
    else:
        kept = _write(task.id, starters, folder, again)
    location.establish(workspace := location.around(folder))
    if again and (isinstance(task, Problem) or task.is_project):
        for problem in Assignment.of(task).problems:
            History(workspace).start_again(problem)
    return kept


def _write(name: str, starters: dict[str, bytes], folder: str, again: bool) -> str | None:
    path, kept = location.draft_path(folder, name), None
    if os.path.lexists(path) and not again:
        raise _refusal(f"{path} already exists")
    if os.path.lexists(path):
        kept = Drafts(folder or ".").start_again(name, starters[FILE_NAME])
    home = os.path.dirname(path)
    absent = {n: code for n, code in starters.items() if not os.path.lexists(os.path.join(home, n))}
    files.create(home, absent if again else starters)
    return kept


def _add_every_step(
    project: Assignment, starters: dict[str, bytes], folder: str, again: bool
) -> str | None:
    last = project.problems[-1]
    if again or is_started(last, folder) or not _exists(last, folder):
        starters = starters | {FILE_NAME: with_step("", last).encode()}
        return _write(project.id, starters, folder, again)
    return _add_step(last, folder, again)


def _exists(problem: Problem, folder: str) -> bool:
    return os.path.exists(location.draft_path(folder, problem.draft_id))


def _add_step(step: Problem, folder: str, again: bool) -> str | None:
    drafts = Drafts(folder or ".")
    draft = drafts.read(step.project)
    old = draft.text or ""
    text = with_step(old, step, again=again)
    if text == old and not again:
        raise _refusal(f"{location.draft_path(folder, step.project)} already has this step")
    drafts.save(step.project, Edit(text, draft.version, reason="starter"))
    return drafts.earlier(step.project).file_of(old.encode()) if again else None


def _refusal(cause: str) -> InputError:
    return InputError(f"{cause}, and is left as it is. --again begins afresh, and keeps a copy.")
