import math

from judge import Case, Problem
from judge.report.display import call_text


def test_a_call_with_infinity_can_be_pasted():
    case = Case(input={"x": [-math.inf]})
    problem = Problem.unwritten(function="f", parameters={"x": "list"}, examples=(case,))
    seen = []
    exec(call_text(problem, case), {"f": lambda x: seen.extend(x)})
    assert seen == [-math.inf]
