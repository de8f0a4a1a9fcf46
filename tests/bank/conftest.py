import numpy as np
import pytest

from judge import Judge
from judge.engine.checking import Checker
from judge.engine.outcome import Outcome
from judge.guest.codec import decode, encode


@pytest.fixture(scope="session")
def agrees():
    """Check a problem's reference and stored answers against an independent implementation.

    `oracle` takes a case's inputs by name. `where` picks the cases that it can answer. Cases that
    raise, or that have a script of their own, are left out.
    """
    with Judge() as judge:

        def check(problem_id, oracle, where=lambda **inputs: True):
            with (
                judge.grader(problem_id) as grader,
                Checker(judge.sandbox, grader.problem) as checker,
            ):
                problem, compared = grader.problem, 0
                assert grader.grade(grader.package.reference()).verdict == "accepted"
                for index, case in enumerate(problem.cases):
                    arrays = {name: np.array(case.input[name]) for name in problem.kinds_in(case)}
                    inputs = case.input | arrays
                    if case.raises or case.script or not where(**inputs):
                        continue
                    value = decode(encode(oracle(**inputs)))
                    mark = checker.judge(case, Outcome(value=value))
                    assert mark.verdict == "accepted", (
                        problem.case_name(index),
                        case.output,
                        value,
                    )
                    compared += 1
                assert compared >= len(problem.cases) / 2

        yield check
