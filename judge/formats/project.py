"""A project is an assignment whose steps are answered in one file, which grows."""

import ast
import os
import re
from contextlib import suppress

from msgspec.structs import replace

from judge.core.problem import Problem
from judge.core.syntax import parse
from judge.errors import InputError
from judge.formats import settings, tree
from judge.formats.bank import ASSIGNMENTS, bank_of, id_of, only_file, reachable_from, solutions_of
from judge.formats.coherence import is_project_id
from judge.submission.definitions import as_text
from judge.submission.solution import FILE_NAME, Solution


def draft_id(path: str) -> str:
    """Name the folder of a problem's draft, even if the rest of its file has a fault."""
    with suppress(OSError, tree.SpecError), open(path, "rb") as file:
        data = file.read(tree.MAX_FILE_BYTES)
        if re.search(rb"project\W*:", data.lower()):  # Most files need not be parsed.
            entry = tree.parse(data, {"project"}).entry("project")
            if entry and is_project_id(name := settings.text(entry[1])):
                return name
    return id_of(path)


def earlier_steps(step: Problem) -> list[str]:
    """Return the files of the steps before this one."""
    from judge.formats.assignment import problem_ids  # No other run pays for this import.

    bank = bank_of(step.path)
    projects, problems = reachable_from(bank, ASSIGNMENTS), reachable_from(bank)
    ids = problem_ids(only_file(projects[step.project])) if step.project in projects else []
    if step.id not in ids:
        raise InputError(f"{step.path}: No assignment `{step.project}` has this step.")
    earlier = ids[: ids.index(step.id)]
    for name in filter(lambda name: name not in problems, earlier):
        raise InputError(f"{step.path}: There is no problem `{name}`, which comes before it.")
    return [only_file(problems[name]) for name in earlier]


def earlier_references(step: Problem) -> str:
    paths = (os.path.join(solutions_of(path), FILE_NAME) for path in earlier_steps(step))
    return "".join(f"{as_text(Solution.read(p, alone=True).source).rstrip()}\n\n\n" for p in paths)


def after(earlier: str, solution: Solution) -> Solution:
    """Put other code before a solution's own. Its docstring, which may be a hint, stays on top."""
    if not earlier:
        return solution
    module, lines = parse(solution.source), as_text(solution.source).splitlines(keepends=True)
    head = module.body[0].end_lineno if module and ast.get_docstring(module) else 0
    joined = "".join([*lines[:head], "\n" * bool(head), earlier, *lines[head:]])
    return replace(solution, source=joined)
