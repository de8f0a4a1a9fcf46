"""Run a problem's `demo`: a script that shows an accepted answer at work, and decides nothing."""

from msgspec.structs import replace

from judge.core.spec import Case
from judge.engine.evaluator import Evaluator
from judge.engine.outcome import Outcome
from judge.submission.solution import Solution


def demo_of(evaluator: Evaluator, solution: Solution) -> Outcome:
    problem = replace(evaluator.problem, checker=None, at_least=None, at_most=None)
    case = Case(script=f"{problem.demo}\nNone", output=None)
    (trial,) = Evaluator(evaluator.sandbox, problem.only([case])).evaluate(solution).trials
    return trial.outcome
