"""The notes of `judge verify` on what a problem's cases lack, and the problems that it skips."""

import os
import subprocess
import sys
import venv

import pytest

from judge.authoring.fill import fill
from judge.authoring.verification.verify import verify
from judge.formats.loader import ProblemError, load
from judge.formats.writer import Writer

TOTAL = "def f(x): return x.sum()"
DOT = "def f(x, y): return x @ y"
OPTIONAL = "def f(x, y): return x @ (x if y is None else y)"
BEST = "def f(x): return x.argmax()"
VARIANCE = "def f(x): return x.var()"
SOFTMAX = "import numpy as np\ndef f(x): return np.exp(x - x.max()) / np.exp(x - x.max()).sum()"
DISTANCE = "def f(x, y): return ((x - y) ** 2).sum()"
SHARES = "def f(x): return x / (x.sum() or 1)"
SIGNS = "def f(x): return x.sum(), x > 0"
RATIO = "def f(x, y): return x.sum() / y.sum()"
PAIRS = ["[1, 2], y: [3, 5]", "[1.5, 2], y: [3, 4]", "[1, 2], y: [3.5, 4]"]


def body(inputs, extra=""):
    names = "x: ndarray, y: ndarray" if "y:" in inputs[0] else "x: ndarray"
    rows = "".join(f"  - input: {{x: {each}}}\n" for each in inputs)
    return f"parameters: {{{names}}}\n{extra}\nexamples:\n{rows}"


@pytest.fixture
def notes(judge, bank):
    def run(text, reference, **code):
        path = str(bank.problem(text, reference, **code))
        fill(judge.sandbox, path)
        result = verify(judge.sandbox, path)
        assert result.findings == []
        return result.notes

    return run


@pytest.mark.parametrize(
    ("gap", "reference", "inputs", "closing"),
    [
        ("integers x", TOTAL, ["[1.5, 2]", "[-4.0]", "[0, 0]"], "[1, 2]"),
        ("mixed", DOT, [*PAIRS[:2], "[0.5], y: [2.5]"], PAIRS[2]),
        ("mixed", DOT, PAIRS[1:], PAIRS[0]),
        ("mixed", OPTIONAL, [PAIRS[0], PAIRS[2], "[1.5, 2], y: null"], PAIRS[1]),
        ("square x", TOTAL, ["[[1, 2], [3, 4]]", "[[5]]"], "[[1, 2]]"),
        ("ties", BEST, ["[1, 2]", "[3, 2, 1]"], "[2, 2]"),
        ("offset", VARIANCE, ["[1, 2]", "[1000000.5, 1000003]"], "[100000001, 100000002]"),
        ("offset", SOFTMAX, ["[1, 2]", "[0.5, 3]"], "[1000, 1001]"),
        ("offset", DISTANCE, PAIRS, "[100000001, 100000003], y: [100000002, 100000001]"),
        ("tiny", SHARES, ["[1, 3]", "[0.5, 2]"], "[1e-13, 4e-13]"),
        ("tiny", SHARES, ["[1, 3]", "[0.5, 2]", "[1e-13, 4]", "[1e-9, 3e-9]"], "[1e-13, 0]"),
        ("tiny", SIGNS, ["[1, -3]", "[0.5, 0]"], "[1e-13, 4]"),
        ("tiny", RATIO, PAIRS, "[1e-13, 2e-13], y: [3e-13, 1e-13]"),
    ],
)
def test_a_gap_is_noted_until_it_is_closed_or_ruled_out(notes, gap, reference, inputs, closing):
    (note,) = notes(body(inputs), reference)
    assert note.check == "gap" and f"ruled_out: {{{gap}: REASON}}" in note.message
    excuse = f"ruled_out: {{{gap}: The constraints say so.}}"
    assert notes(body(inputs, excuse), reference) == []
    assert notes(body([*inputs, closing]), reference) == []
    (stale,) = notes(body([*inputs, closing], excuse), reference)
    assert f"no gap `{gap}`" in stale.message


@pytest.mark.parametrize(
    ("reference", "inputs"),
    [
        (VARIANCE, ["[0.25, 0.75]", "[0.1, 0.9]"]),
        (TOTAL, ["[-0.25, -1.5]", "[-2.5]"]),
        (TOTAL, ["[[2, 1], [1, 3]]", "[[5]]"]),
        ("def f(x): return (x ** 2).sum()", ["[1, 2]", "[0.5, 3]"]),
        ("def f(x): return x.sum(), len(x)", ["[1, 2]", "[0.5, 3]"]),
        ("def f(x): return x / (x.sum() + 1e-5)", ["[1, 2]", "[0.5, 3]"]),
        ("def f(x): return x @ x / x.sum()", ["[1, 2]", "[0.5, 3]"]),
    ],
)
def test_what_cannot_occur_or_matter_is_not_noted(notes, reference, inputs):
    assert notes(body(inputs), reference) == []


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("{tie: Why.}", "not one of: integers NAME"),
        ("{square: Why.}", "not one of"),
        ("{ties x: Why.}", "not one of"),
        ("{square z: Why.}", "`z` is not in `parameters`"),
        ("{ties: ''}", "Say why"),
        ("ties", "Expected a mapping"),
    ],
)
def test_a_bad_entry_of_ruled_out_is_refused(bank, entry, words):
    with pytest.raises(ProblemError, match=words):
        load(str(bank.problem(body(["[1]"], f"ruled_out: {entry}"))), blanks=True)


def test_ruled_out_survives_writing(bank):
    text = body(PAIRS, "ruled_out: {square x y: 'Both: square.', ties: None can occur.}")
    problem = load(str(bank.problem(text)), blanks=True)
    written = Writer("p").spec(problem).encode()
    assert load(problem.path, blanks=True, data=written).ruled_out == problem.ruled_out


def test_cases_and_draws_without_labels(notes):
    text = body(["[1]"]) + "hidden:\n  - input: {x: [2]}\ngenerate: {cases: 0}\n"
    found = notes(text, TOTAL, generator="def generate(rng): return {'x': [rng.randint(3, 9)]}")
    assert [(note.check, note.line) for note in found] == [("unlabelled", 11), ("unlabelled", 1)]


@pytest.mark.parametrize(
    ("draw", "reference", "other", "words"),
    [
        ("[7, 7]", BEST, "def f(x): return len(x) - 1 - x[::-1].argmax()", "accepted/a.py fails"),
        ("[7]", "def f(x): return int(x[1] > x[0])", BEST, "solution.py, line 1 fails"),
        ("[0.1, 0.2, 0.3]", BEST, BEST, None),
        (
            "[0.1, 0.2, 0.3]",
            "def f(x): return int(x[0] + x[1] > x[-1] and x[1] > x[0])",
            "def f(x): return int(round(x[0] + x[1], 9) > x[-1] and x[1] > x[0])",
            None,
        ),
    ],
)
def test_right_solutions_are_compared_on_fresh_draws(notes, draw, reference, other, words):
    generator = f"def generate(rng): return {{'label': 'a', 'input': {{'x': {draw}}}}}"
    text = body(["[1, 2]", "[3, 1, 1]"], "generate: {cases: 0}")
    found = notes(text, reference, accepted_a=other, generator=generator)
    assert [note.check for note in found] == (["disagreement"] if words else [])
    assert all(words in note.message and draw in note.message for note in found)


def test_the_strict_plugin_fails_a_note(notes, bank):
    def run(*options):
        command = [sys.executable, "-m", "pytest", "-q", *options]
        return subprocess.run(command, cwd=bank.folder, capture_output=True, text=True).stdout

    assert notes(body(["[1, 2]", "[3, 1]"]), BEST)
    assert "1 passed" in run()
    assert "1 failed" in (said := run("--judge-strict")) and "[gap]" in said


@pytest.mark.parametrize(("kind", "title"), [("tensor", "PyTorch"), ("series", "pandas")])
def test_a_problem_that_needs_a_missing_library_is_skipped(cli, bank, tmp_path, kind, title):
    venv.create(tmp_path / "bare")
    python = tmp_path / "bare" / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    bank.problem(f"parameters: {{x: {kind}}}\nexamples: [{{input: {{x: [1]}}, output: 1}}]", TOTAL)
    result = cli("verify", "--bank", bank.folder, "--python", python)
    assert result.status == 0
    assert f"p: skipped. It needs {title}" in result.out
    assert "0 of 1 problem passed" in result.out and "1 skipped" in result.out


def test_the_plugin_names_what_it_skips(bank):
    bank.problem("parameters: {x: tensor}\nexamples: [{input: {x: [1]}, output: 1}]", TOTAL)
    broken = bank.write("../site/torch.py", "raise ImportError")
    said = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-rs", "--judge-strict"],
        cwd=bank.folder,
        env=os.environ | {"PYTHONPATH": str(broken.parent.resolve())},
        capture_output=True,
        text=True,
    ).stdout
    assert "1 skipped" in said and "p: It needs PyTorch" in said
