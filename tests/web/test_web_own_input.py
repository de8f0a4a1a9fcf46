"""A learner's own input."""

import math

import pytest

from judge import Solution
from judge.core.problem import Problem
from judge.core.spec import Case
from judge.errors import InputError
from judge.guest.library_types import Table
from judge.web.own_input import compare, fields, literal, read_case


@pytest.fixture
def typed(judge):
    def read(text, declared="any", like=(1, 2)):
        example = Case(input={"X": list(like)}, output=0)
        problem = Problem.unwritten(function="f", parameters={"X": declared}, examples=(example,))
        return read_case(judge.sandbox, problem, {"X": text}).input["X"]

    return read


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("[1]*2", [1, 1]),
        (" X = [1, 2]  # a note\n", [1, 2]),
        ("np.array([(1, 2),\n (3, 4)]) * 2", [[2, 4], [6, 8]]),
        ("np.ones((10, 10))", [[1.0] * 10] * 10),
        ("n = 3\n[[i * n] for i in range(n)]", [[0], [3], [6]]),
        ("[None, null, True, -math.inf, float('inf')]", [None, None, True, -math.inf, math.inf]),
    ],
)
def test_python_is_run(typed, text, value):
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
def test_what_is_filled_in_reads_back(typed, value):
    assert typed(literal(value)) == value


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("[1", "never closed"),
        ("Y = 1", "does not end in its value"),
        ("ones(3)", "NameError"),
        ("1/0", "ZeroDivisionError"),
        ("len", "is not made of numbers"),
        ("\0", "is not Python"),
        ("[" * 999, "is not Python"),
    ],
)
def test_a_failure_names_its_cause_and_what_to_type(typed, text, cause):
    with pytest.raises(InputError, match=rf"^`X` .*{cause}.*Type one such as `\[1, 2\]`\.$"):
        typed(text)


@pytest.mark.parametrize("text", ["[[0] * 999] * 999", "'a' * 10**6", "1," * 200_000], ids=len)
def test_a_huge_value_is_refused(typed, text):
    with pytest.raises(InputError, match="too large"):
        typed(text)


@pytest.mark.confined
def test_it_runs_confined(typed, tmp_path):
    (tmp_path / "own").write_text("1")
    with pytest.raises(InputError, match="has no value"):
        typed(f"open({str(tmp_path / 'own')!r}).read()")


def test_the_declared_type_holds(typed):
    with pytest.raises(InputError, match="rows differ in length"):
        typed("[[1], [2, 3]]", "ndarray")
    kinds = [type(typed("[3]", "ndarray", like)[0]) for like in ([1, 2], [1.5, 2])]
    assert kinds == [int, float]
    pytest.importorskip("pandas")
    assert typed("pd.DataFrame({'a': [1]})", "dataframe") == Table({"a": [1]})


def test_tensors_of_ones_own(judge):
    pytest.importorskip("torch")
    grader = judge.grader("lora-linear")
    example, reference = fields(grader.problem), grader.package.reference()
    for text in "x = [[1, 2]]", "torch.randn(1, 3, 2)":
        assert compare(grader, reference, example | {"x": text}).report.verdict == "accepted"
    with pytest.raises(
        InputError, match=r"cannot be multiplied.*`x` has shape \(1, 5\), where example 1 has"
    ):
        compare(grader, reference, example | {"x": "torch.ones(1, 5)"})
    same = example | dict.fromkeys(("x", "W"), "torch.randn(2, 2)")
    first, again = (read_case(judge.sandbox, grader.problem, same).input for _ in range(2))
    assert first == again and first["x"] != first["W"]


def test_the_reference_says_why_it_has_no_answer(judge, bank):
    grader = judge.grader(bank.problem(reference="def f(x): return 2 * x + 0 / x  # secret"))
    report = compare(grader, Solution("def f(x): return x"), {"x": "1e1"}).report
    assert (report.verdict, report.cases[0].expected.text) == ("wrong_answer", "20.0")
    with pytest.raises(InputError, match=r"reference cannot answer.*ZeroDivisionError") as refusal:
        compare(grader, Solution(""), {"x": "0"})
    assert "secret" not in str(refusal.value)
