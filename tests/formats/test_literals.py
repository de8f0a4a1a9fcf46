"""A learner's own input."""

import math

import pytest

from judge.core.problem import Problem
from judge.core.spec import Case
from judge.errors import InputError
from judge.formats.literals import literal, read_case
from judge.guest.kinds import Table


def typed(text, declared="any"):
    example = Case(input={"X": [1, 2]}, output=0)
    problem = Problem.unwritten(function="f", parameters={"X": declared}, examples=(example,))
    return read_case(problem, {"X": text}).input["X"]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("[1]*2", [1, 1]),
        (" X = [1, 2]  # a note\n", [1, 2]),
        ("np.array([(1, 2),\n (3, 4)])", [[1, 2], [3, 4]]),
        ("[[0] * 2] * 2 + [[1/4, -2**3]]", [[0, 0], [0, 0], [0.25, -8]]),
        ("[None, null, True, -np.inf, float('inf')]", [None, None, True, -math.inf, math.inf]),
    ],
)
def test_python_is_read(text, value):
    assert typed(text) == value


@pytest.mark.parametrize(
    "value",
    [
        "it's \\n\n",
        {(1, 2): [math.inf, 1e-300]},
        Table({"a": [1, None]}, ["x", "y"]),
        Table.series([1.5]),
    ],
)
def test_what_is_filled_in_reads_back(value):
    assert typed(literal(value)) == value


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[1",
        "[1 2]",
        "Y = 1",
        "open('f')",
        "np.array([1]) * 2",
        "1/0",
        "\0",
        "[" * 999,
        "{**{}}",
    ],
)
def test_anything_else_is_told_what_to_type(text):
    with pytest.raises(InputError, match=r"^`X` is .*Type one such as `\[1, 2\]`\.$"):
        typed(text)


@pytest.mark.parametrize("text", ["[[0] * 999] * 999", "9**9**9", "'a' * 10**9", "1," * 200_000])
def test_a_huge_value_is_refused(text):
    with pytest.raises(InputError, match="too large"):
        typed(text)


def test_the_declared_type_holds():
    with pytest.raises(InputError, match="rows differ in length"):
        typed("[[1], [2, 3]]", "ndarray")
    assert typed("pd.DataFrame({'a': [1]})", "dataframe") == Table({"a": [1]})
