"""Which optional library a problem cannot run without, where the guests' Python lacks it."""

from judge.core.nested import holds_table
from judge.core.problem import Problem
from judge.engine.drivers import aliases_in
from judge.guest.kinds import KINDS
from judge.sandbox import Sandbox

_OPTIONAL = {"torch": "PyTorch", "pandas": "pandas"}


def missing_library(sandbox: Sandbox, problem: Problem) -> str:
    """Return a sentence that names it, or "" if the problem can run."""
    needed = {KINDS[kind].library for kind in problem.parameters.values() if kind in KINDS}
    for script in filter(None, set(map(problem.script_of, problem.cases))):
        needed.update(aliases_in(script).values())
    if any(holds_table([case.output, case.input]) for case in problem.cases):
        needed.add("pandas")
    if not needed & _OPTIONAL.keys():
        return ""
    with sandbox.start(needed, problem.limits.memory_mb) as guest:
        missing = needed.intersection(guest.missing_libraries)
    titles = " and ".join(title for name, title in _OPTIONAL.items() if name in missing)
    return titles and f"It needs {titles}, which {sandbox.python} cannot import."
