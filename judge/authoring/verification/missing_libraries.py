"""Which optional library a problem cannot run without, where the guests' Python lacks it."""

from judge.core.problem import Problem
from judge.engine.evaluator import Evaluator
from judge.sandbox import Sandbox
from judge.submission.solution import Solution

_OPTIONAL = {"torch": "PyTorch", "pandas": "pandas"}


def missing_library(sandbox: Sandbox, problem: Problem) -> str:
    """Return a sentence that names it, or "" if the problem can run."""
    needed = Evaluator(sandbox, problem).environment(Solution(b"")).libraries
    if not needed & _OPTIONAL.keys():
        return ""
    with sandbox.start(needed, problem.limits.memory_mb) as guest:
        missing = needed.intersection(guest.missing_libraries)
    titles = " and ".join(title for name, title in _OPTIONAL.items() if name in missing)
    return titles and f"It needs {titles}, which {sandbox.python} cannot import."
