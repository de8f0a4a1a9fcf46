"""The rules that the judge adds to a statement."""

import pytest

from judge.formats.loader import load
from judge.report.statement import rules


@pytest.mark.parametrize(
    ("hidden", "is_rounded"),
    [
        ("[{input: {x: 2}, output: [[a, 3], null]}, {input: {x: 3}, raises: ValueError}]", False),
        ("[{input: {x: 2}, output: [a, 0.5]}]", True),
        ("[]", True),
    ],
)
def test_decimals_are_named_only_where_an_answer_may_have_some(bank, hidden, is_rounded):
    text = f"parameters: {{x: int}}\nexamples: [{{input: {{x: 1}}, output: 1}}]\nhidden: {hidden}"
    assert ("decimals" in rules(load(str(bank.problem(text))))[-1]) is is_rounded
