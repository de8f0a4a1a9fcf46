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


def is_started(problem: Problem) -> bool:
    workspace = location.around()
    is_there = os.path.exists(location.draft_path(workspace, problem.draft_id))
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
    else:
        kept = _write(task.id, starters, folder, again)
    location.establish(workspace := location.around(folder))
    if again and isinstance(task, Problem):
        History(workspace).start_again(task)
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
