"""Values that a notebook computes are answers, and so is a model that it trains."""

import json

import pytest

from judge import InputError, Solution
from judge.report.text import render
from judge.sandbox.watch import Guest

HEAD = "title: T\ndifficulty: easy\nstatement: S\n"
FIT = "variables: [slope, intercept]\nhidden:\n  - {label: the fit, output: {slope: 2.718, intercept: 1}}\n"
BLANK = "variables: [slope, intercept]\nhidden:\n  - label: the fit\n"
RIGHT = "slope = 5.436 / 2\nintercept = int('1')\n"


@pytest.fixture
def problem(bank):
    return lambda body: bank.write("problems/p.yaml", HEAD + body)


@pytest.mark.parametrize(
    ("code", "verdict", "words"),
    [
        (RIGHT, "accepted", "passes"),
        ("import numpy as np\nslope, intercept = np.array([2.718, 1])", "accepted", "passes"),
        ("if __name__ == '__main__':\n    slope, intercept = 2.718, 1", "accepted", "passes"),
        ("1 / 0\n" + RIGHT, "accepted", "passes"),
        (RIGHT + "intercept = 2", "wrong_answer", "`intercept` has the wrong value"),
        (RIGHT + "slope = [slope]", "wrong_answer", "`slope` has the wrong shape"),
        ("slope = 2.718", "runtime_error", "set each of `slope`, `intercept`"),
        ("slope = intercept = ...", "load_error", "must give a value to `slope` and `intercept`"),
    ],
)
def test_variables_are_compared_by_name(judge, problem, code, verdict, words):
    report = judge.run(problem(FIT), Solution(code))
    assert report.verdict == verdict and words in report.message
    assert "2.718" not in repr(report) and report.measure is None


def test_no_expected_value_enters_a_guest(judge, problem, monkeypatch):
    import struct

    sent, ask = [], Guest.ask
    monkeypatch.setattr(Guest, "ask", lambda *given: sent.append(given[1]) or ask(*given))
    assert judge.run(problem(FIT), Solution(RIGHT)).verdict == "accepted"
    everything = b"".join(sent)
    assert b"intercept" in everything
    assert b"2.718" not in everything and struct.pack("<d", 2.718) not in everything


def test_a_name_that_is_used_again_counts_at_its_check(judge, bank, problem):
    path = problem("variables: [answer]\nhidden: [{output: {answer: 42}}]")
    checked = bank.notebook("answer = 42", "grader.check('p')", "answer = 7")
    assert judge.run(path, checked).verdict == "accepted"
    assert judge.run(path, bank.notebook("answer = 42", "answer = 7")).verdict == "wrong_answer"


def test_each_case_earns_its_own_marks(judge, problem):
    body = "variables: [a, b]\nhidden: [{output: {a: 1}}, {script: 'b[1]', output: 5}]"
    assert judge.run(problem(body), Solution("a = 1")).score == 0.5
    assert judge.run(problem(body), Solution("a = 1; b = 4, 5")).score == 1


def test_the_examples_of_such_a_problem_only_ask_for_its_variables(judge, problem):
    report = judge.run(problem(FIT), Solution("slope = intercept = 0"), examples=True)
    assert (report.verdict, report.scope) == ("accepted", "examples")
    assert "no example to hold" in render(report)
    assert judge.run(problem(FIT), Solution(""), examples=True).verdict == "load_error"


def test_an_author_fills_verifies_and_packs_it(judge, bank, problem, cli, tmp_path):
    path = problem(BLANK)
    bank.write("solutions/p/solution.py", RIGHT)
    bank.write("solutions/p/mistakes/m.py", '"""Count from one."""\nslope, intercept = 2.718, 0')
    assert judge.fill(path).outputs == 1
    assert judge.load(path).hidden[0].output == {"slope": 2.718, "intercept": 1}
    (result,) = judge.verify(path, mutants=True, workers=1)
    assert result.mutants and not (result.findings or result.notes)
    assert judge.run(path, Solution("slope = 2.718\nintercept = 0")).hint == "Count from one."
    assert judge.run(path, Solution("slope = 2.718\nintercept = 3")).hint is None
    homework = bank.write("assignments/hw.yaml", "{title: T, questions: [{problem: p, points: 2}]}")
    judge.pack(homework, out=(out := tmp_path / "handout"))
    texts = [each.read_text() for each in out.rglob("*.*") if each.suffix != ".whl"]
    assert not any("2.718" in text for text in texts)
    cells = json.loads((out / "hw.ipynb").read_text())["cells"]
    assert "slope = ...\nintercept = ..." in [cell["source"] for cell in cells]
    assert "p: 0 of 2 points, unanswered" in cli("run", "hw", "hw.ipynb", cwd=out).out


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("variables: [a]\nfunction: f\nexamples: [{output: 1}]", "not both"),
        ("variables: [a]\nhidden: [{output: 1}]", "maps variables to their values"),
        ("variables: [slope]\nhidden: [{output: {slop: 1}}]", "Did you mean `slope`"),
        ("variables: [a, b]\nhidden: [{at_least: 1}]", "needs a `script`"),
        ("variables: [a]\nhidden: [{input: {x: 1}, output: {a: 1}}]", "need a `script`"),
        ("variables: [a b]\nhidden: [{}]", "cannot be a name"),
    ],
)
def test_a_fault_in_the_file_is_named(judge, problem, body, words):
    with pytest.raises(InputError, match=words):
        judge.load(problem(body))


MODEL = """variables: [model]
script: model.predict(X)
checker: |
  def check(inputs, expected, actual):
      return sum(a == b for a, b in zip(actual, expected)) / len(expected)
measure: accuracy
at_least: 0.9
hidden:
  - {input: {X: [[-3], [-1], [2], [4]]}, output: [0, 0, 1, 1]}
  - {input: {X: [[-5], [7]]}, output: [0, 1]}
"""


@pytest.mark.parametrize(("labels", "measure"), [("[0, 1, 1]", 1), ("[0, 0, 1]", 0.875)])
def test_a_trained_model_is_held_to_a_threshold(judge, bank, problem, labels, measure):
    pytest.importorskip("sklearn")
    notebook = bank.notebook(
        "from sklearn.tree import DecisionTreeClassifier\nmodel = DecisionTreeClassifier()",
        f"model.fit([[-2], [2], [4]], {labels})",
    )
    report = judge.run(problem(MODEL), notebook)
    assert report.measure == measure and (report.verdict == "accepted") == (measure == 1)
    assert f"Your mean accuracy: {measure}. Target: at least 0.9 on each of 2 cases." in render(
        report
    )


def test_the_statement_gives_the_target_that_no_example_shows(judge, problem):
    statement = judge.show(problem(MODEL))
    assert "The target is accuracy of at least 0.9." in statement and "decimals" not in statement
