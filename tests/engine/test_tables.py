"""DataFrames, Series and masked arrays as inputs and answers."""

import subprocess
import sys

import pytest

from judge import InputError, Judge, Solution

pytest.importorskip("pandas")
SALES = """
parameters: {t: dataframe}
examples: [{input: {t: {city: [Oslo, Lima, Oslo], n: [1, 5, 3]}}}]
hidden: [{input: {t: {$dataframe: {city: [Rome, Rome], n: [2.5, null]}, $index: [7, 3]}}}]
"""
RANGES = "t.groupby('city').n.agg(['min', 'max'])"


def returning(expression):
    return f"import numpy as np, pandas as pd\ndef f(t=None): return {expression}"


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (RANGES + "[['max', 'min']]", "All 2 cases pass"),
        (RANGES + ".astype('Float64')", "All 2 cases pass"),
        (
            RANGES + ".set_axis(['max', 'min'], axis=1)",
            "Expected 1 in column 'min', row 'Oslo', got 3",
        ),
        (RANGES + ".rename(columns={'max': 'top'})", "lacks the columns ['max']"),
        (RANGES + ".reset_index()", "extra columns ['city']"),
        (RANGES + ".iloc[::-1]", "Expected the index ['Lima', 'Oslo'], got ['Oslo', 'Lima']"),
        (RANGES + ".head(1)", "Expected 2 rows, got 1"),
        (RANGES + ".to_numpy()", "Expected a DataFrame, got a list"),
        (RANGES + "['min']", "Expected a DataFrame, got a Series"),
    ],
)
def test_a_frame_is_judged_by_its_labels(judge, bank, answer, words):
    path = bank.problem(SALES, returning(RANGES))
    judge.fill(path)
    report = judge.run(path, Solution(returning(answer)))
    assert words in report.message
    assert report.cases[0].call.startswith("f(t=pd.DataFrame({'city': ['Oslo',")
    end = "'Oslo'    1    3" if report.verdict != "accepted" else "index=['Lima', 'Oslo'])"
    assert report.cases[0].expected.text.endswith(end)


@pytest.mark.parametrize(
    "expression",
    [
        "pd.Series([1.5, None, 3], index=list('abc'))",
        "pd.DataFrame({'a': [1, 1], 'b': ['x', None], 'n': [2, 3]}).groupby(['a', 'b'], dropna=False).agg(['sum'])",
        "pd.DataFrame({'d': pd.to_datetime(['2024-01-01', None]), 'c': pd.cut([1, 5], 2)})",
        "pd.DataFrame([[1, 2]], columns=['a', 'a'])",
        "pd.DataFrame({'a': []})",
        "{'both': (pd.Series([1]), pd.DataFrame(index=[4]))}",
    ],
)
def test_what_fill_stores_the_reference_passes(judge, bank, expression):
    path = bank.problem("examples: [{}]", returning(expression))
    judge.fill(path)
    assert judge.run(path, Solution(returning(expression))).verdict == "accepted"
    assert judge.run(path, Solution(returning("pd.Series([1.5, 2, 3])"))).verdict == "wrong_answer"


@pytest.mark.parametrize(
    ("output", "expression", "verdict"),
    [
        ("[[1, 2], [3, .nan]]", "pd.DataFrame({'a': [1, 3], 'b': [2, None]})", "accepted"),
        ("[1, null]", "pd.Series([1, None], index=[5, 6])", "accepted"),
        ("{b: [2], a: [1]}", "pd.DataFrame({'a': [1], 'b': [2]})", "accepted"),
        ("{b: [1], a: [2]}", "pd.DataFrame({'a': [1], 'b': [2]})", "wrong_answer"),
        ("[{a: 1, b: 2}]", "pd.DataFrame({'a': [1], 'b': [2]})", "accepted"),
        ("{x: 1, y: 2}", "pd.Series({'y': 2, 'x': 1})", "accepted"),
        ("{$series: [1, .nan]}", "np.array([1, np.nan])", "accepted"),
        ("{$series: [1, 2]}", "pd.Series([1, 2], index=[1, 0])", "wrong_answer"),
        ("[1.0, 2.0]", "np.ma.array([1.0, 2.0], mask=[0, 1])", "wrong_answer"),
        ("0.0", "np.ma.masked", "wrong_answer"),
        ("[1.0, 2.0]", "np.ma.array([1.0, 2.0], mask=[0, 0])", "accepted"),
    ],
)
def test_an_output_counts_the_labels_that_it_has(grade, output, expression, verdict):
    assert grade(returning(expression), f"examples: [{{output: {output}}}]").verdict == verdict


def test_a_series_arrives_as_one_and_a_checker_gets_tables(grade):
    body = """
    parameters: {t: series}
    checker: "def check(inputs, expected, actual): return actual.add(inputs['t']).equals(expected)"
    examples: [{input: {t: {a: 1, b: 2}}, output: {$series: [3, 6], $index: [a, b]}}]
    """
    assert grade(returning("t.mul(2)"), body).verdict == "accepted"
    assert grade(returning("t.mul(3)"), body).verdict == "wrong_answer"


def test_verify_notes_an_output_without_labels(judge, bank):
    (result,) = judge.verify(bank.problem("examples: [{output: [1]}]", returning("pd.Series([1])")))
    assert [note.check for note in result.notes] == ["labels"]


def test_uneven_columns_are_refused(judge, bank):
    with pytest.raises(InputError, match=r"p\.yaml:7: .*lists of one length"):
        judge.fill(bank.problem(SALES.replace("[1, 5, 3]", "[1]")))


@pytest.mark.parametrize(("kind", "package"), [("series", "pandas"), ("tensor", "torch")])
def test_a_missing_library_says_how_to_install_it(bank, tmp_path, kind, package):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare"], check=True)
    (python,) = (tmp_path / "bare").glob("*/python" + (".exe" if sys.platform == "win32" else ""))
    problem = bank.problem(
        f"parameters: {{x: {kind}}}\nexamples: [{{input: {{x: [1]}}, output: 1}}]"
    )
    with Judge(python=python) as bare, pytest.raises(InputError, match=f"pip install {package}"):
        bare.run(problem, Solution("def f(x): return 1"))
