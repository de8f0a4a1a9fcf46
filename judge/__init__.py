"""A judge for coding challenges in machine learning and numerics.

with judge.Judge() as j:
    report = j.run("gradient-descent-simple", "solution.py")
"""

TYPE_CHECKING = False  # `judge run` starts its fork server before `typing` is imported.
if TYPE_CHECKING:
    from judge.api import Judge
    from judge.core.assignment import Assignment, AssignmentReport
    from judge.core.problem import Problem
    from judge.core.result import CaseResult, Report
    from judge.core.spec import Case, Summary
    from judge.errors import InputError, JudgeError
    from judge.evals.reward import Reward
    from judge.grader import Grader
    from judge.jupyter import check, show
    from judge.submission.solution import Solution

__all__ = [
    "Assignment",
    "AssignmentReport",
    "Case",
    "CaseResult",
    "Grader",
    "InputError",
    "Judge",
    "JudgeError",
    "Problem",
    "Report",
    "Reward",
    "Solution",
    "Summary",
    "check",
    "show",
]
_HOMES = {
    "Judge": "api",
    "Grader": "grader",
    "Reward": "evals.reward",
    "Solution": "submission.solution",
}
_HOMES |= {"InputError": "errors", "JudgeError": "errors", "Problem": "core.problem"}
_HOMES |= {"Case": "core.spec", "Summary": "core.spec", "check": "jupyter", "show": "jupyter"}
_HOMES |= {"Assignment": "core.assignment", "AssignmentReport": "core.assignment"}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Import on first use: every command, and every pytest run, imports this package."""
        if name not in __all__:
            raise AttributeError(f"module 'judge' has no attribute {name!r}")
        return getattr(
            __import__("judge." + _HOMES.get(name, "core.result"), fromlist=[name]), name
        )
