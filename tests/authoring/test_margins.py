"""Problems whose starter is right but wasteful, and the hints of mistakes that are so too."""

import pytest

from judge import InputError, Solution

BODY = """
parameters: {n: int}
limits: {seconds: 0.1, memory_mb: 30}
starter_exceeds: KIND
starter: |
  def f(n):
      STARTER
make: |
  def make(rng, n):
      return {"input": {"n": n}, "output": n}
examples:
  - {input: {n: 1}, output: 1}
hidden:
  - {label: large, made: {seed: 1, n: 2}}
  - {label: small, input: {n: 0}, output: 0}
  - {label: larger, made: {seed: 1, n: 3}}
"""
RIGHT = "def f(n): return n"
SLOW = "while n > 1: pass\n      return n"
LARGE = "b'x' * (n > 1) * (MB << 20)\n      return n"


def problem(bank, kind="time", starter=SLOW, **code):
    return bank.problem(BODY.replace("KIND", kind).replace("STARTER", starter), RIGHT, **code)


def verified(judge, path):
    (result,) = judge.verify(path, workers=1)
    return [each.message for each in result.findings + result.notes]


@pytest.mark.parametrize(
    ("kind", "starter", "fault"),
    [
        ("time", SLOW, None),
        ("time", "return n", "The starter never needs 5 times the time limit of 0.1 s."),
        ("time", "while n > 1: pass\n      return 1", "must be right, but on hidden 2: Expected 0"),
        ("memory", LARGE.replace("MB", "200"), None),
        ("memory", LARGE.replace("MB", "40"), "never needs 5 times the memory limit of 30 MB."),
        ("time", LARGE.replace("MB", "200"), "must be right, but on hidden 1"),
    ],
)
def test_the_starter_is_right_and_far_past_its_limit(judge, bank, kind, starter, fault):
    messages = verified(judge, problem(bank, kind, starter))
    assert [fault in message for message in messages] == ([True] if fault else [])


def test_a_right_solution_is_far_within_it(judge, bank):
    heavy = "def f(n):\n      " + LARGE.replace("MB", "12")
    path = problem(bank, "memory", LARGE.replace("MB", "200"), accepted_heavy=heavy)
    assert verified(judge, path) == [
        "On hidden 1, accepted/heavy.py needs over a fifth of the memory limit of 30 MB."
    ]


def test_it_needs_a_starter(judge, bank):
    with pytest.raises(InputError, match="`starter_exceeds` needs a `starter`"):
        judge.load(bank.problem("starter_exceeds: time\nexamples: [{output: 1}]"))


def slow(test, otherwise="n"):
    return f"def f(n):\n    while {test}: pass\n    return {otherwise}"


def test_a_hint_goes_by_the_cases_that_pass_a_limit(judge, bank):
    path = problem(
        bank,
        mistakes_both='"""Both."""\nTOO_SLOW_ON = ["large", "larger"]\n' + slow("n > 1"),
        mistakes_one='"""One."""\nTOO_SLOW_ON = ["larger"]\n' + slow("n > 2"),
        mistakes_gone='"""Gone."""\nTOO_SLOW_ON = ["large", "no such case"]\n' + slow("n == 2"),
    )
    grader = judge.grader(path)

    def hint(source, **options):
        report = grader.grade(Solution(source), **options)
        assert report.verdict.endswith("_limit")
        return report.hint

    assert (hint(slow("n >= 2")), hint(slow("n == 3"))) == ("Both.", "One.")
    assert hint(slow("n == 2")) is None
    assert hint(slow("n > 1", otherwise="1")) is None
    assert hint("def f(n):\n      " + LARGE.replace("MB", "200")) is None
    (note,) = verified(judge, path)
    assert "It must declare `TOO_SLOW_ON = ['large']`" in note
