"""A judge for coding challenges in machine learning and numerics.

with judge.Judge() as j:
    report = j.run("gradient-descent-simple", "solution.py")
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from judge.api import Judge
    from judge.engine.grader import Grader
    from judge.engine.solution import Solution
    from judge.errors import InputError, JudgeError
    from judge.model import Case, CaseResult, Problem, Report, Summary

__all__ = [
    "Case",
    "CaseResult",
    "Grader",
    "InputError",
    "Judge",
    "JudgeError",
    "Problem",
    "Report",
    "Solution",
    "Summary",
]
_HOMES = {"Judge": "api", "Grader": "engine.grader", "Solution": "engine.solution"}
_HOMES |= {"InputError": "errors", "JudgeError": "errors"}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Import on first use: every command, and every pytest run, imports this package."""
        if name not in __all__:
            raise AttributeError(f"module 'judge' has no attribute {name!r}")
        return getattr(__import__("judge." + _HOMES.get(name, "model"), fromlist=[name]), name)
