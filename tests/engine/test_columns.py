"""Tables whose columns have declared types, and rules for their rows."""

import itertools
import random

import pytest

from judge import InputError, Solution
from judge.core.comparison import Tolerance, difference
from judge.core.rows import lined_up, rows_of
from judge.guest.library_types import Table
from judge.web import own_input

pd = pytest.importorskip("pandas")
EVERY_TYPE = """
parameters: {t: dataframe}
columns:
  t: {a: int, b: nullable int, c: float, d: bool, e: nullable bool, f: str, g: category,
      h: [low, high], i: date, j: datetime, k: utc datetime, l: timedelta}
"""
ROW = "[1, 9007199254740993, 2, true, false, 007, x, high, 2024-01-31, 2024-01-31 09:30, 2024-01-31 09:30+01:00, -1 days +23:00:00]"
GAPS = "[1, null, null, true, null, null, null, null, null, null, null, null]"
DTYPES = "int64 Int64 float64 bool boolean text category category datetime64[ns] datetime64[ns] datetime64[ns,UTC] timedelta64[ns]"
NAMING = (
    "' '.join('text' if d == pd.Series(['']).dtype else str(d).replace(' ', '') for d in t.dtypes)"
)
DAYS = """
parameters: {t: dataframe}
columns: {t: {day: date, n: int}}
returns: {day: date, n: int}
rows: any_order
examples:
  - input: {t: [[2024-01-02, 1], [2024-01-01, 2], [2024-01-02, 4]]}
    output: [[2024-01-01, 2], [2024-01-02, 5]]
hidden:
  - {input: {t: []}, output: []}
  - {input: {t: {n: [7], day: [2020-02-29]}}, output: [[2020-02-29, 7]]}
"""
SUMS = "t.groupby('day', as_index=False).n.sum()"


def returning(expression):
    return f"import pandas as pd\ndef f(t): return {expression}"


def test_columns_arrive_as_declared_though_empty_or_missing(grade):
    cases = [f"{{input: {{t: [{rows}]}}, output: '{DTYPES}'}}" for rows in (ROW, GAPS, "")]
    report = grade(returning(NAMING), f"{EVERY_TYPE}examples: [{', '.join(cases)}]")
    assert report.message.endswith(
        "3 examples, all right. This copy of the problem has no hidden cases."
    )
    for case in report.cases:  # The call that a learner can paste gives the same.
        pasted = "\n".join(case.call.split("\n")[-case.script_lines :])
        t = eval(pasted, {"pd": pd, "f": lambda t: t}).drop(columns="f")
        assert eval(NAMING, {"pd": pd, "t": t}) == DTYPES.replace("text ", "")


def test_every_type_comes_back_as_it_was_written(judge, bank):
    returns = "returns:" + EVERY_TYPE.partition("  t:")[2]
    body = f"{EVERY_TYPE}{returns}examples: [{{input: {{t: [{ROW}, {GAPS}]}}}}]"
    path = bank.problem(body, returning("t.iloc[:, ::-1]"))
    judge.fill(path)
    (case,) = judge.load(path).cases
    assert case.output == case.input["t"]
    assert rows_of(case.output)[0][1:6] == (9007199254740993, 2.0, True, False, "007")
    assert case.output.columns["k"] == ["2024-01-31T08:30:00+00:00", None]
    assert judge.run(path, Solution(returning("t"))).verdict == "accepted"


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (SUMS + ".iloc[::-1, ::-1].astype({'n': 'Int32'})", "All 3 cases pass"),
        (SUMS + ".astype({'n': float})", "'n' must keep its type (integers), but it holds floats"),
        (
            SUMS + ".astype({'day': str})",
            "'day' must keep its type (datetime64), but it holds text",
        ),
        (SUMS + ".head(1)", "Expected 2 rows, got 1. The row ('2024-01-02', 5) is missing."),
        (SUMS.replace("sum", "max") + "[::-1]", "Expected 5 in column 'n', row 1, got 4"),
        (SUMS + ".query('n < 7')", "Hidden 2: The answer is wrong. It has too few rows."),
    ],
)
def test_an_answer_is_held_to_its_types_and_rows(grade, answer, words):
    assert words in grade(returning(answer), DAYS).message


def test_rows_in_order_ignore_only_the_index(grade):
    body = DAYS.replace("any_order", "in_order")
    assert grade(returning(SUMS + ".rename(index=str)"), body).verdict == "accepted"
    assert "in the wrong order" in grade(returning(SUMS + "[::-1]"), body).message


@pytest.mark.parametrize(
    ("answer", "expected", "actual"),
    [
        (SUMS.replace("sum", "max"), ["5"], ["4"]),
        (SUMS + ".head(1)", ["2024-01-02", "5"], []),
        (SUMS + ".rename(columns={'n': 'm'})", ["n"], ["m"]),
        (SUMS + ".astype({'n': float})[::-1]", [], ["n"]),
    ],
)
def test_a_grid_marks_what_differs(grade, answer, expected, actual):
    case = grade(returning(answer), DAYS).cases[0]
    marked = [
        [text for text, is_marked in s.pieces() if is_marked] for s in (case.expected, case.actual)
    ]
    assert marked == [expected, actual]
    assert case.call.startswith("t:\n          day  n\n0  2024-01-02  1\n")


def test_a_grid_marks_a_wrong_index_and_writes_its_times_alike(grade):
    body = """
parameters: {t: dataframe}
columns: {t: {at: datetime}}
returns: {at: datetime}
examples:
  - input: {t: [[2024-01-02], [2024-01-01 09:30]]}
    output: [[2024-01-02], [2024-01-01 09:30]]
"""
    actual = grade(returning("t.set_axis([0, 7])"), body).cases[0].actual
    assert [text for text, is_marked in actual.pieces() if is_marked] == ["7"]
    assert actual.text.endswith("0  2024-01-02 00:00\n7  2024-01-01 09:30")


def test_a_generator_is_told_how_to_give_a_date(judge, bank):
    generator = "import datetime\ndef generate(rng): return {'t': [[datetime.date.min, 1]]}"
    with pytest.raises(InputError, match=r"cannot hold a date.*`str\(date\)`"):
        judge.fill(bank.problem(DAYS, returning(SUMS), generator=generator))


def test_a_checker_gets_the_declared_types(grade):
    check = "[t.day.dt.year.sum() for t in (inputs['t'], expected, actual)] and expected.n.sum() == actual.n.sum()"
    body = f'{DAYS}checker: "def check(inputs, expected, actual): return bool({check})"'
    assert grade(returning("t"), body).verdict == "accepted"
    assert grade(returning("t.head(1)"), body).verdict == "wrong_answer"


def test_a_table_made_from_a_seed_has_the_types(grade):
    body = DAYS.replace("input: {t: {n: [7], day: [2020-02-29]}}", "made: {seed: 1}")
    body += (
        """make: "def make(rng): return {'input': {'t': {'day': ['2020-02-29'], 'n': [7.0]}}}" """
    )
    assert grade(returning(SUMS), body).verdict == "accepted"


def test_a_series_and_an_index_can_be_declared(grade):
    body = """
    parameters: {t: series}
    columns: {t: {$series: float, $index: date}}
    returns: {$series: float, $index: date}
    examples: [{input: {t: {2024-01-01: 1, 2024-01-03: 2}}, output: {2024-01-01: 1, 2024-01-02: null, 2024-01-03: 2}}]
    """
    assert grade(returning("t.asfreq('D')"), body).verdict == "accepted"
    assert "The index must keep" in grade(returning("t.rename(index=str)"), body).message


def test_drawn_and_typed_inputs_have_the_types_too(judge, bank):
    generator = "def generate(rng): return {'t': [['2024-03-01', rng.randint(0, 20)]]}"
    path = bank.problem(DAYS, returning(SUMS), generator=generator)
    report = judge.run(path, Solution(returning(f"{SUMS}[lambda s: s.n < 7 + 0 * s.day.dt.day]")))
    assert report.counterexample.verdict == "wrong_answer"
    assert "0  2024-03-01  7" in report.counterexample.call
    typed = "pd.DataFrame({'day': pd.to_datetime(['2024-05-06']), 'n': [1]})"
    case = own_input.read_case(judge.sandbox, judge.load(path), {"t": typed})
    assert case.input["t"].types == {"day": "date", "n": "int"}


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (
            "2020-02-29]}",
            "2021-02-29]}",
            "`day` holds dates such as 2024-01-31, and not `2021-02-29`",
        ),
        ("n: [7]", "n: [null]", "needs `nullable int`"),
        ("n: [7]", "n: [7.5]", "`n` holds integers"),
        ("n: [7]", "m: [7]", "its columns must be day, n"),
        ("[2024-01-02, 1]", "[2024-01-02]", "Each row of `t` is a list of day, n"),
        ("columns: {t:", "columns: {tt:", "`tt` is no table"),
        ("{t: {day: date", "{t: {day: dates", "Did you mean `date`"),
        ("{t: {day: date", "{t: {day: [a, a]", "repeats one"),
        ("t: dataframe", "t: table", "is for a `query`"),
    ],
)
def test_a_fault_is_named_with_its_line(judge, bank, old, new, words):
    with pytest.raises(InputError, match=r"p\.yaml:\d+: ") as raised:
        judge.load(bank.problem(DAYS.replace(old, new)))
    assert words in str(raised.value)


def test_shuffled_rows_are_lined_up_without_a_search(monkeypatch):
    rng, calls = random.Random(0), []
    monkeypatch.setattr("judge.core.rows.difference", lambda *a: calls.append(1) or difference(*a))
    cells = [rng.random() for _ in range(2000)]
    found = lined_up(Table({"a": cells}), Table({"a": rng.sample(cells, 2000)}), 1)
    assert found.columns["a"] == cells and len(calls) == 2000


def test_rows_are_lined_up_whenever_some_order_matches():
    rng, tolerance, matched = random.Random(0), Tolerance.of(0), 0
    for _ in range(400):
        wanted, got = (
            Table({name: [rng.randrange(5) * 0.3 for _ in range(4)] for name in "ab"}) for _ in "12"
        )
        orders = itertools.permutations(rows_of(got))
        can_match = any(not difference(rows_of(wanted), order, tolerance) for order in orders)
        found = lined_up(wanted, got, 0)
        assert sorted(rows_of(found)) == sorted(rows_of(got))
        assert (difference(wanted, found, tolerance) is None) == can_match
        matched += can_match
    assert 20 < matched < 380


def test_rows_in_any_order_hold_for_a_list_and_for_a_made_output(grade):
    body = "parameters: {x: int}\nrows: any_order\n"
    series = body + "examples: [{input: {x: 1}, output: {$series: [3, 1, 2]}}]"
    made = body + "examples: [{made: {seed: 1}}]\nmake: |\n"
    made += "  def make(rng): return {'input': {'x': 1}, 'output': {'a': [3, 1, 2]}}"
    for cells, verdict in (
        ([3, 1, 2], "accepted"),
        ([2, 3, 1], "accepted"),
        ([3, 1, 1], "wrong_answer"),
    ):
        assert grade(f"def f(x): return {cells}", series).verdict == verdict
        frame = f"import pandas\ndef f(x): return pandas.DataFrame({{'a': {cells}}})"
        assert grade(frame, made).verdict == verdict
