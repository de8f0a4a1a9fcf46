import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.core.comparison import Tolerance, difference
from judge.core.nested import mapped
from judge.report.display import brief, side_by_side
from judge.report.symptoms import describe, likely_cause, pattern

RULE = Tolerance.of(4)
NAN, INF = math.nan, math.inf
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.text(max_size=2) | st.integers(), inner, max_size=3)
    ),
    max_leaves=12,
)


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        (1.9715, 1.97154),
        (1.9715, 1.97145),
        (0.03125, 0.0312),
        (0.03125, 0.0313),
        (3, 3.0),
        (3.0, 3),
        (3, 3.00004),
        (0, -0.0),
        (1, True),
        (NAN, NAN),
        (-INF, -INF),
        (1e20, 1e20 + 1e7),
        (2**60, float(2**60)),
        (2.0, 2 + 0j),
        ([1, [2]], (1, (2,))),
        ({"a": 1, 2: None}, {2: None, "a": 1.0}),
    ],
)
def test_matches(expected, actual):
    assert difference(expected, actual, RULE) is None


@pytest.mark.parametrize(
    ("expected", "actual"),
    [
        (1.9715, 1.9716),
        (1.5, NAN),
        (NAN, 1.5),
        (INF, -INF),
        (INF, 1e308),
        (1e308, INF),
        (10**18, 10**18 + 1),
        (10**18 + 1, 1e18),
        (10**400, INF),
        (1.5, 10**400),
        (True, 1),
        ([True], [1]),
        (0.0, False),
        ("1", 1),
        ("a", "A"),
        (None, 0),
        (2.0, 2 + 1j),
        ([1.1], 1.1),
        ([1.1], []),
        ([1, 2], [[1], [2]]),
        ([1, 2], {1, 2}),
        (["a"], "a"),
        ({"a": 1}, {"a": 1, "b": 2}),
    ],
    ids=lambda value: brief(value)[:20],
)
def test_differs(expected, actual):
    assert difference(expected, actual, RULE)


def test_decimals_set_the_tolerance():
    assert difference(0.123, 0.12, Tolerance.of(2)) is None
    assert difference(0.123456, 0.123457, Tolerance.of(6))


@given(VALUES)
def test_a_value_matches_itself_and_its_rounding(value):
    assert difference(value, value, RULE) is None
    assert (
        difference(value, mapped(lambda x: round(x, 4) if type(x) is float else x, value), RULE)
        is None
    )


@given(st.integers(-(10**9), 10**9), st.sampled_from([-1, 1]))
def test_one_unit_off_never_matches(units, step):
    assert difference([units / 1e4], [(units + step) / 1e4], RULE).path == (0,)


@given(VALUES, VALUES)
def test_any_difference_can_be_put_into_words(expected, actual):
    if found := difference(expected, actual, RULE):
        assert describe(found, expected, actual).endswith(".")
        assert isinstance(likely_cause(found) + pattern([(expected, actual)], 4), str)
    for shown in side_by_side(expected, actual, RULE):
        assert "".join(text for text, _ in shown.pieces()) == shown.text
        assert found or not shown.marks


def test_a_long_value_is_cut_around_the_digits_that_differ():
    expected = [[row + column / 1000 for column in range(300)] for row in range(300)]
    actual = [list(row) for row in expected]
    actual[250][123] = 250.1239
    _, shown = side_by_side(expected, actual, RULE)
    assert len(shown.text) < 3000
    assert "250.1239" in shown.text
    assert [text for text, marked in shown.pieces() if marked] == ["9"]


@pytest.mark.parametrize(
    ("expected", "actual", "words"),
    [
        ([1.5, 2.5], [3.0, 5.0], "2 times"),
        ([1.5, 2.5], [-1.5, -2.5], "sign is flipped"),
        ([[1, 2, 3], [4, 5, 6]], [[1, 4], [2, 5], [3, 6]], "transposed"),
        ([1.5, 2.5], [2.5, 1.5], "wrong order"),
        ([1.5, 2.5], [[1.5], [2.5]], "extra dimension"),
        ([1.2345, -2.5678], [1, -2], "fractions are cut off"),
        ([1.0312, 2.0], [1.0, 2.0], "fractions are cut off"),
        ([1.2345, 2.5678], [1.23, 2.57], "rounded too early"),
        ([1.2345, 2.5678], [1.2347, 2.5675], "Rounding too early"),
    ],
)
def test_patterns_are_named(expected, actual, words):
    assert words in pattern([(expected, actual)], 4)


@pytest.mark.parametrize(
    ("expected", "actual"), [(None, 0), (1.5, 3.0), ([1.5, 2.5], [3.0, 7.0]), ([0, 1], [1, 0])]
)
def test_no_pattern_is_claimed_on_thin_evidence(expected, actual):
    assert pattern([(expected, actual)], 4) == ""
