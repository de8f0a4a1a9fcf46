"""What a report says of a miscount, a shape, a table, a target, a print and a limit."""

import msgspec
import pytest

from judge.report.assignment import render_assignment
from judge.report.text import render

ECHO = "parameters: {x: any}\nexamples: [{input: {x: 0}, output: %s}]\nhidden: [{input: {x: 1}, output: %s}]"


@pytest.mark.parametrize(
    ("wanted", "got", "shown", "hidden"),
    [
        ([4, 2, 7], [4, 2], "Too few items: expected 3, got 2.", "It has too few items."),
        ([4], [], "Too few items: expected 1, got 0.", "It has too few items."),
        ({"a": [1]}, {"a": [1, 2]}, "Too many items at ['a']", "It has too many items."),
        ([[1, 2], [3, 4]], [[1, 2]], "shape (2, 2), got shape (1, 2)", "another length or shape"),
        ([[1, 2]], [[1]], "shape (1, 2), got shape (1, 1)", "another length or shape"),
        ([1, 2], [[1, 2]], "shape (2,), got shape (1, 2)", "another length or shape"),
        (
            {"a": [[1, 2]]},
            {"a": [[[1, 2]]]},
            "(1, 2) at ['a'], got shape (1, 1, 2)",
            "another length or shape",
        ),
    ],
)
def test_a_miscount_is_told_from_a_shape(grade, wanted, got, shown, hidden):
    body = ECHO % (wanted, wanted)
    assert shown in grade(f"def f(x): return {got}", body).message
    assert hidden in grade(f"def f(x): return {got} if x else {wanted}", body).message


def test_a_dataframe_is_a_grid_with_its_difference_in_view(grade):
    pytest.importorskip("pandas")
    ages = list(range(100, 140))
    body = f"examples: [{{output: {{$dataframe: {{age: {ages}, n: {[1] * 40}}}}}}}]"
    ages[30] = 999
    source = f"import pandas as pd\ndef f(): return pd.DataFrame({{'age': {ages}, 'n': 1}})"
    lines = render(grade(source, body)).splitlines()
    assert "  expected      age  n" in lines and "            30  130  1" in lines
    assert lines[lines.index("            30  999  1") + 1] == " " * 16 + "^^^"
    assert "            ... (40 rows and 2 columns in all)" in lines and len(lines) < 40


@pytest.mark.parametrize(
    ("figure", "second", "line"),
    [
        (0.95, "", "Your mean accuracy: 0.95. Target: at least 0.9 on each of 2 cases."),
        (0.5, "", "Your mean accuracy: 0.5. Target: at least 0.9 on each of 2 cases."),
        (
            0.5,
            "at_least: 0.4242",
            "Your mean accuracy: 0.5. Target: each of the 2 cases has its own.",
        ),
    ],
)
def test_a_figure_stands_beside_its_target(grade, figure, second, line):
    body = f"measure: accuracy\nat_least: 0.9\nexamples: [{{seed: 1}}]\nhidden: [{{{second}}}]"
    assert line in render(grade(f"def f(): return {figure}", body)).splitlines()


def test_the_top_level_prints_once(grade):
    report = grade("print('hello\\x1b')\ndef f(x):\n    print(x)\n    return 2 * x")
    assert report.verdict == "accepted" and report.printed == "hello\\x1b\n"
    assert "  printed   hello\\x1b\n" in render(report)
    assert "printed" not in msgspec.to_builtins(grade("def f(x): return 2 * x"))
    assert render(grade("print('hello')\n1 / 0")).count("printed   hello") == 1


def test_an_assignments_file_prints_once_and_a_notebook_never(judge, bank):
    bank.problem()
    bank.write("problems/q.yaml", bank.path.read_text().replace("function: f", "function: g"))
    task = bank.write(
        "assignments/hw.yaml",
        "title: T\nquestions: [{problem: p, points: 1}, {problem: q, points: 1}]",
    )
    code = "def f(x): return 0\ndef g(x): return 0\nprint('hel' + 'lo')\n"
    assert render_assignment(judge.run(task, bank.write("hw.py", code))).count("hello") == 1
    assert "hello" not in render_assignment(judge.run(task, bank.notebook(code)))


@pytest.mark.confined
@pytest.mark.parametrize(
    ("line", "limits", "verdict"),
    [
        ("list(range(10**8))", "memory_mb: 64, seconds: 20", "memory_limit"),
        ("list(itertools.islice(itertools.count(), 10**8))", "memory_mb: 64", "memory_limit"),
        ("sum(itertools.count())", "seconds: 0.2", "time_limit"),
    ],
)
def test_the_line_of_a_call_of_c_code_is_marked(grade, line, limits, verdict):
    source = f"import itertools\ndef é():\n    print('hi', flush=True)\n    {line}\ndef f(): é()"
    (case,) = grade(source, f"limits: {{{limits}}}\nexamples: [{{output: 1}}]").cases
    assert case.verdict == verdict and case.printed == "hi\n"
    assert [(at.line, at.function) for at in case.traceback] == [(5, "f"), (4, "é")]


def test_a_limit_is_exceeded_and_not_passed(grade):
    body = "limits: {seconds: 0.2}\n" + ECHO % (0, 1)
    report = grade("def f(x):\n    while x: pass\n    return 0", body)
    assert report.message.startswith("Hidden 1: The solution exceeded the time limit.")
