"""Thresholds and labels."""

import pytest

from judge import InputError, Solution
from judge.report.text import render

ACCURACY = """
parameters: {x: list}
measure: accuracy
at_least: 0.75
checker: |
  def check(inputs, expected, actual):
      return sum(e == a for e, a in zip(expected, actual, strict=True)) / len(expected)
examples: [{input: {x: [-2, -1, 1, 2]}, output: [0, 1, 1, 1]}]
hidden: [{input: {x: [3, -3, -4, -5]}, output: [1, 0, 0, 0], at_least: 1, label: Far apart}]
"""
SIGNS = "def f(x): return [int(a > 0) for a in x]"


def test_a_threshold_passes_verify_and_stands_for_the_expected_value(judge, bank):
    path = bank.problem(ACCURACY, SIGNS)
    assert [result.findings for result in judge.verify(path)] == [[]]
    assert "# -> accuracy of at least 0.75" in judge.show(path)
    report = judge.run(path, Solution("def f(x): return [0] * 4"))
    assert report.message == "Example 1: Expected accuracy of at least 0.75, got accuracy of 0.25."
    assert report.cases[0].expected.text == "accuracy of at least 0.75"
    assert "0, 1, 1, 1" not in repr(report) + judge.show(path)


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        ("2 / 3", "got 0.66667."),
        ("-0.0", "got 0."),
        ("0.7499999", "got 0.7499999."),
        ("-123456", "got -123456."),
        ("-10**400", "."),
        ("None", "The answer is None. Is a `return` missing?"),
        ("[float('nan')]", "The answer holds None, NaN, infinity or an object."),
    ],
)
def test_a_miss_is_told_briefly_and_never_looks_like_a_hit(judge, bank, answer, told):
    checker = "checker: |\n  def check(inputs, expected, actual): return actual"
    path = bank.problem(f"at_least: 0.75\nexamples: [{{script: f()}}]\n{checker}")
    report = judge.run(path, Solution(f"def f(): return {answer}"))
    assert report.verdict == "wrong_answer"
    assert report.message.endswith(told)


def test_a_script_may_measure(judge, bank):
    body = "at_most: 0.1\nexamples: [{script: abs(f(2) - 4)}, {script: abs(f(3) - 6)}]"
    path = bank.problem(body, "def f(x): return 2 * x")
    assert [result.findings for result in judge.verify(path)] == [[]]
    for answer, passed in ("2 * x + 0.1", 2), ("2.04 * x", 1), ("float('nan')", 0):
        assert judge.run(path, Solution(f"def f(x): return {answer}")).passed == passed


def test_a_constant_that_meets_the_threshold_is_a_fault(judge, bank):
    path = bank.problem(ACCURACY.replace("0.75", "0.25").replace("at_least: 1, ", ""), SIGNS)
    assert [f.check for result in judge.verify(path) for f in result.findings] == ["constant"]


def test_an_output_beside_a_threshold_needs_a_checker(judge, bank):
    with pytest.raises(InputError, match="only for a `checker`"):
        judge.load(bank.problem("examples: [{at_least: 1, output: 2}]"))


def test_a_label_is_public(grade):
    report = grade("def f(x): return [0, 1, 1, 1]", ACCURACY)
    assert report.cases[1].label == "Far apart"
    assert "Wrong answer on hidden 1 (Far apart)." in render(report)


def test_a_checker_remembers_no_earlier_solution(judge, bank):
    checker = "checker: |\n  seen = []\n  def check(*given): return not seen.append(1) and len(seen) == 1\n"
    grader = judge.grader(bank.problem(checker + "examples: [{output: 1}]"))
    assert [grader.grade(Solution("def f(): return 1")).score for _ in range(3)] == [1, 1, 1]


@pytest.mark.parametrize(
    "answer", ["[float('nan')]", "['a']", "None", "[[1.0]]", "3.0", "[1.0, 2.0]"]
)
def test_no_malformed_answer_brings_out_a_held_out_value(grade, answer):
    body = """
    at_most: 1
    checker: |
      def check(inputs, expected, actual):
          return sum(abs(e - a) for e, a in zip(expected, actual, strict=True))
    examples: [{output: [4242.5]}]
    """
    report = grade(f"def f(): return {answer}", body)
    assert report.verdict == "wrong_answer"
    assert "4242" not in repr(report)
