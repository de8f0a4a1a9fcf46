"""A judge for coding challenges in machine learning and numerics.

with judge.Judge() as j:
    report = j.run("gradient-descent-simple", "solution.py")
"""

TYPE_CHECKING = False  # `judge run` starts its fork server before `typing` is imported.
if TYPE_CHECKING:
    from judge.api import Judge as Judge
    from judge.api import example as example
    from judge.core.assignment import Assignment as Assignment
    from judge.core.assignment import AssignmentReport as AssignmentReport
    from judge.core.problem import Problem as Problem
    from judge.core.result import CaseResult as CaseResult
    from judge.core.result import Report as Report
    from judge.core.spec import Case as Case
    from judge.core.spec import Summary as Summary
    from judge.errors import InputError as InputError
    from judge.errors import JudgeError as JudgeError
    from judge.evals.reward.function import Reward as Reward
    from judge.grader import Grader as Grader
    from judge.jupyter import check as check
    from judge.jupyter import show as show
    from judge.submission.solution import Solution as Solution
else:
    _NAMES = {
        "api": ("Judge", "example"),
        "core.assignment": ("Assignment", "AssignmentReport"),
        "core.problem": ("Problem",),
        "core.result": ("CaseResult", "Report"),
        "core.spec": ("Case", "Summary"),
        "errors": ("InputError", "JudgeError"),
        "evals.reward.function": ("Reward",),
        "grader": ("Grader",),
        "jupyter": ("check", "show"),
        "submission.solution": ("Solution",),
    }
    __all__ = [name for names in _NAMES.values() for name in names]

    def __getattr__(name: str) -> object:
        """Import on first use: every command, and every pytest run, imports this package."""
        for module, names in _NAMES.items():
            if name in names:
                return getattr(__import__(f"judge.{module}", fromlist=names), name)
        raise AttributeError(f"module 'judge' has no attribute {name!r}")
