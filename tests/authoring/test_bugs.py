"""A starter with planted bugs: its hints, its checks, and what stays secret."""

import pickle
from itertools import product

import pytest

from judge import InputError, Solution
from judge.authoring.verification.verify import verify
from judge.formats.package import Package

# While `scale` is 0, nothing shows whether the second bug is there.
BODY = """\
parameters: {x: float}
starter: |
  def f(x):
      scale = 0
      y = scale * (x - 1)
      if x < 0:
          y += 0.25
          y += 0.5
      return y + 0.1
bugs:
  - {code: x - 1, fix: x + 1, hint: SHIFT}
  - {code: scale = 0, fix: scale = 3, hint: SCALE}
  - code: |
      if x < 0:
          y += 0.25
          y += 0.5
    fix: |
      if x < 0:
          y = -y
    hint: |
      SIGN
      HERE
examples:
  - {input: {x: 1}, output: 6.1}
hidden:
  - {label: negative, input: {x: -2}, output: 3.1}
  - {label: near zero, input: {x: -0.5}, output: -1.4}
  - {label: zero, input: {x: 0}, output: 3.1}
"""


def attempt(scale, shift, sign):
    """Fix some of the bugs, in other words than the author's."""
    y = f"{3 * scale} * (x + {1 if shift else -1})"
    return Solution(f"def f(x): return 0.1 + ({y} if x >= 0 else {'-' if sign else '.75 + '}{y})")


def test_the_hint_is_of_the_first_bug_that_is_surely_left(judge, bank):
    grader = judge.grader(bank.problem(BODY))
    for fixed in product([False, True], repeat=3):
        left = [
            h for h, done in zip(["SCALE", "SHIFT", "SIGN HERE"], fixed, strict=True) if not done
        ]
        report = grader.grade(attempt(*fixed))
        assert (report.verdict == "accepted", report.hint) == (not left, [*left, None][0])
    assert grader.grade(Solution("def f(x): return x / 7")).hint is None


def test_a_sound_problem_needs_no_reference_and_only_its_fixes_are_mutated(judge, bank):
    path = bank.problem(BODY)
    result = verify(judge.sandbox, str(path), with_mutants=True)
    assert result.mutants == 10  # None changes the last line.
    assert (result.findings, result.notes) == ([], [])
    carried = pickle.loads(pickle.dumps(Package(judge.load(path))))
    assert b"    if x < 0:\n        y = -y\n    return" in carried.reference().source


@pytest.mark.parametrize(
    ("old", "new", "check", "words"),
    [
        ("fix: scale = 3", "fix: scale = 2", "reference", "fixed starter fails"),
        ("scale = 0", "scale = None", "starter", "must run, but on example 1"),
        ("scale = 0", "scale = 6 / 2", "bugs", "only bug 2 left, the starter passes"),
        (
            "scale = 0",
            "scale = 3 - 6 / (x + 1)",
            "bugs",
            "only bug 1 left, the starter gets no",
        ),
    ],
)
def test_verify_names_the_fault(judge, bank, old, new, check, words):
    findings = verify(judge.sandbox, str(bank.problem(BODY.replace(old, new)))).findings
    assert any(each.check == check and words in each.message for each in findings), findings


def test_a_solution_file_beside_the_bugs_is_checked_too(judge, bank):
    findings = verify(judge.sandbox, str(bank.problem(BODY, "def f(x): return 6.1"))).findings
    assert {each.check for each in findings} == {"accepted"}


def test_any_starter_that_passes_fails_its_problem(judge, bank):
    right = "def f(x): return 2 * x"
    cases = "examples: [{input: {x: 1}, output: 2}, {input: {x: 2}, output: 4}]"
    path = bank.problem(f"parameters: {{x: int}}\nstarter: '{right}'\n{cases}", right)
    assert [each.check for each in verify(judge.sandbox, str(path)).findings] == ["starter"]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("code: x - 1", "code: x - 2", "nowhere"),
        ("code: x - 1", "code: y +=", "2 times"),
        ("code: x - 1", "code: y += 0.25", "overlaps"),
        ("code: x - 1", "code: ' '", "empty"),
        (", hint: SHIFT", "", "Missing key `hint`"),
        ("starter: |", "place: |", "needs a `starter`"),
        ("bugs:\n", "bugs:\n" + "  - {code: a, fix: b, hint: c}\n" * 3, "at most 5"),
    ],
)
def test_a_bug_that_is_not_one_piece_of_the_starter_is_refused(judge, bank, old, new, words):
    with pytest.raises(InputError, match=words):
        judge.load(bank.problem(BODY.replace(old, new)))


def test_a_learner_gets_the_starter_and_no_fix_but_a_copy_keeps_them(judge, bank, tmp_path):
    path = bank.problem(BODY)
    judge.pack(path, out=tmp_path / "pack")
    packed = [each.read_text() for each in (tmp_path / "pack").rglob("*.*")]
    for text in judge.show(path, teach=True), *packed:
        assert "scale = 0" in text
        assert not any(secret in text for secret in ("scale = 3", "x + 1", "SHIFT"))
    copied = judge.copy(path, tmp_path / "copy").path
    assert judge.load(copied).bugs == judge.load(path).bugs
