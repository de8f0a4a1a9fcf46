import msgspec
import pytest
from msgspec import UNSET

from judge import Case, Solution
from judge.core.result import Values
from judge.report.text import render

LONG = f"""
parameters: {{x: int}}
examples:
  - {{input: {{x: 300}}, output: {list(range(300))}}}
  - {{input: {{x: 1}}, output: [0]}}
hidden:
  - {{input: {{x: 2}}, output: [0, 1]}}
"""


def test_a_hidden_case_names_its_built_in_exception(grade):
    report = grade("def f(x): return 2 * x if x > 0 else [][0]")
    assert [case.exception for case in report.cases] == ["", "", "IndexError"]
    assert report.message == "Hidden 2: The solution raised IndexError."
    assert "hidden 2 (IndexError)" in render(report)
    assert msgspec.to_builtins(report)["counterexample"] is None


def test_the_name_of_a_solutions_own_exception_stays_hidden(grade):
    report = grade("""
        def f(x):
            if x > 2:
                raise type(f"E{x}", (KeyError,), {})(x)
            return 2 * x
    """)
    assert report.cases[1].exception == "KeyError"
    assert b"424242" not in msgspec.json.encode(report)


def test_whole_values_are_given_for_visible_cases_only(judge, bank):
    grader = judge.grader(bank.problem(LONG, "def f(x): return list(range(x))"))
    solution = Solution("def f(x): return [0 // (x - 1)] * x")
    inspected = grader.inspect(solution)
    assert inspected.report == grader.grade(solution)
    assert inspected.values == {
        "example 1": Values(list(range(300)), [0] * 300, True),
        "example 2": Values([0], UNSET, False),
    }
    own = grader.inspect_case(solution, Case(input={"x": 3}))
    assert own.values == {"example 1": Values([0, 1, 2], [0, 0, 0], True)}


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("float(2**53 + 1)", "A float cannot hold so large an integer"),
        ("len(b'x' * (600 << 20))", "Is an array or a list too large"),
        ("f()", "or goes too deep"),
    ],
)
def test_advice_names_the_likely_cause(judge, bank, answer, cause):
    problem = bank.problem(f"examples: [{{output: {2**53 + 1}}}]")
    assert cause in judge.run(problem, bank.write("s.py", f"def f(): return {answer}")).message
