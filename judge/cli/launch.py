"""Start `judge run`'s fork server before the judge's own imports, so that the two overlap.

This reads the files loosely. A wrong guess costs an idle process, and decides nothing.
"""

import contextlib
import os

from judge.engine.preloading import libraries_in
from judge.errors import InputError
from judge.formats.bank import Banks, bank_of, id_of, reachable_from
from judge.guest.library_types import LIBRARY_TYPES
from judge.sandbox import Sandbox
from judge.workspace import location

_PEEK_BYTES = 1 << 16


def draft_of(problem: str, name: str) -> str:
    """Find the learner's file for a problem whose drafts lie in folders of this `name`."""
    folder = os.path.basename(os.getcwd())
    draft = location.draft_path(location.from_here(), name)
    paths = [location.draft_path("", name), "solution.py", draft]
    found = list(filter(os.path.isfile, paths))
    if not found:
        raise InputError(f"There is no {draft} or solution.py. Name a file, or run `judge start`.")
    is_anothers = found[0] == "solution.py" and draft in found and folder != name
    return draft if is_anothers and folder in reachable_from(bank_of(problem)) else found[0]


def warm_sandbox(bank: str | None, python: str | None, name: str, given: str | None) -> Sandbox:
    sandbox = Sandbox(python)
    with contextlib.suppress(InputError, OSError):  # The command itself will name the cause.
        problem = Banks(bank).find(name)
        solution = given or draft_of(problem, id_of(problem))
        solution = os.path.join(solution, "solution.py") if os.path.isdir(solution) else solution
        if os.path.isfile(solution) and solution.endswith(".py"):
            with open(problem, "rb") as spec, open(solution, "rb") as code:
                head, source = spec.read(_PEEK_BYTES), code.read(_PEEK_BYTES)
            typed = {
                kind.library for name, kind in LIBRARY_TYPES.items() if f": {name}".encode() in head
            }
            sandbox.prepare(libraries_in([source]) | typed)
    return sandbox
