"""An answer is imported as the module that it is, and finds what it does in Python or Jupyter."""

import json
import subprocess
import sys

import pytest

from judge import InputError, Solution
from judge.report.text import render
from judge.submission.statements import in_statements

ANSWER = "\ndef f(x): return TWO * x\n"
CASES = "parameters: {x: any}\nexamples: [{input: {x: 1}, output: 2}]\nhidden: [{input: {x: 3}, output: 6}]\n"
FC, LAYERS = "course/models/fc.py", {"course/layers.py": "TWO = 2"}
MARKED = dict.fromkeys(["course/__init__.py", "course/models/__init__.py"], "")


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]})


@pytest.fixture
def both_ways(judge, bank):
    """Read the first of these files alone, and then their folder. Grade each."""

    def run(files, more="", function="f"):
        text = f"title: T\ndifficulty: easy\nstatement: S\nfunction: {function}\n{CASES}{more}"
        problem = judge.load(bank.write("problems/p.yaml", text))
        first, *_ = (bank.write(f"ann/{name}", code) for name, code in files.items())
        (alone,), (among,) = judge.read(problem, first), judge.read(problem, bank.folder / "ann")
        reports = [judge.run(problem, solution) for solution in (alone, among)]
        assert (alone.module, reports[0].verdict) == (among.module, reports[1].verdict)
        return alone, reports[0]

    return run


def test_a_course_file_that_only_mentions_the_answer_is_no_starter(both_ways, bank):
    bank.write(
        "problems/two.py", "TWO = 2  # For your `def f(x)`.\nclass Model:\n    def f(s): pass"
    )
    _, report = both_ways(
        {"a.py": "from two import TWO" + ANSWER, "two.py": "TWO = 5"}, "files: [two.py]"
    )
    assert report.verdict == "accepted"


@pytest.mark.parametrize(
    ("files", "module"),
    [
        ({FC: "from ..layers import *" + ANSWER} | LAYERS | MARKED, "course.models.fc"),
        ({FC: "from ..layers import *" + ANSWER} | LAYERS, "course.models.fc"),
        ({FC: "from course.layers import *" + ANSWER} | LAYERS, "course.models.fc"),
        ({FC: "TWO = len(__package__.split('.'))" + ANSWER} | MARKED, "course.models.fc"),
        (
            {"src/c/__init__.py": "from .a import TWO" + ANSWER, "src/c/a.py": "from b import TWO"}
            | {"src/b.py": "TWO = 2"},
            "c",
        ),
        ({"m/fc.py": "from ..two import TWO" + ANSWER, "two.py": "TWO = 2"}, "ann.m.fc"),
        ({"hw.py": "from two import *" + ANSWER, "two.py": "TWO = 2", "__init__.py": ""}, ""),
        ({"math/hw.py": "from math import e\nTWO = int(e)" + ANSWER}, ""),
    ],
)
def test_an_answer_in_a_package(both_ways, files, module):
    solution, report = both_ways(files)
    assert (solution.module, report.verdict) == (module, "accepted"), render(report)


def test_a_traceback_names_the_modules_of_a_package(both_ways):
    files = {
        FC: "from ..layers import g\ndef f(x): return g(x)",
        "course/layers.py": "g = lambda x: x.y",
    }
    frames = both_ways(files)[1].cases[0].traceback
    assert [(at.file, at.code[:5]) for at in frames] == [
        (FC, "def f"),
        ("course/layers.py", "g = l"),
    ]


def test_the_declared_module_is_graded(both_ways):
    files = {"hw.ipynb": notebook("import course"), "course/a.py": "def f(x): return 0"}
    files |= {"course/b.py": "TWO = 2" + ANSWER}
    solution, report = both_ways(files, function="course.b:f")
    assert (solution.module, report.verdict) == ("course.b", "accepted")


@pytest.mark.parametrize("path", [FC, "fc.py"])
def test_an_answer_takes_the_place_of_the_courses_starter(both_ways, bank, path):
    bank.write("problems/course/__init__.py", "from .models.fc import *")
    bank.write("problems/course/layers.py", "TWO = 2")
    bank.write(f"problems/{FC}", "def f(x): return None")
    _, report = both_ways({path: "from ..layers import TWO" + ANSWER}, "files: [course]")
    assert report.verdict == "accepted", render(report)


def test_a_module_with_a_syntax_error_can_go_a_statement_at_a_time(judge, bank):
    bank.write("w/course/layers.py", "TWO = 2")
    path = bank.write(f"w/{FC}", "from ..layers import TWO\ndef g(:\n    pass" + ANSWER)
    assert judge.run(bank.problem(), in_statements(Solution.read(path))).verdict == "accepted"


SRC = {"src/m.py": "TWO = 2"}


@pytest.mark.parametrize(
    ("name", "cells", "files"),
    [
        ("", ["import sys\nsys.path.append('src')", "from m import TWO"], SRC),
        ("", ["%cd src", "from m import TWO", "%cd .."], SRC),
        ("", ["cd /content/src", "%cd gone\n%cd /tmp\nfrom m import TWO"], SRC),
        ("nb/", ["import sys; sys.path.append('..')", "from src.m import TWO"], SRC),
        ("nb/", ["%cd ..", "from src.m import TWO"], SRC),
        (
            "nb/",
            [
                "import pathlib, sys\nHOME = pathlib.Path.cwd().parent",
                "sys.path.insert(0, str(HOME / 'src'))\nfrom m import TWO",
            ],
            SRC,
        ),
        ("", ["%load_ext autoreload\n%aimport m, -os\nTWO = m.TWO"], {"m.py": "TWO = 2"}),
        ("", ["%%writefile /content/m.py\nTWO = 2", "from m import TWO"], {}),
        ("", ["_one = 1\n%run -i src/m.py\nTWO = _two"], {"src/m.py": "_two = 2 * _one"}),
        (
            "",
            ["%run ./util.ipynb\nTWO = 2 * ONE"],
            {
                "util.ipynb": notebook("!ls\nfrom m import ONE", "%run util.ipynb"),
                "m.py": "ONE = 1",
            },
        ),
    ],
)
def test_a_notebook_finds_its_modules(both_ways, name, cells, files):
    _, report = both_ways({f"{name}hw.ipynb": notebook(*cells, ANSWER)} | files)
    assert report.verdict == "accepted", render(report)


def test_a_notebook_in_a_folder_finds_the_courses_files_in_either_place(both_ways, bank):
    bank.write("problems/one.txt", "1")
    cells = "a = open('one.txt').read()", "%cd ..", "TWO = len(a + open('one.txt').read())"
    _, report = both_ways({"hw.ipynb": notebook(*cells, ANSWER)}, "files: [one.txt]")
    assert report.verdict == "accepted", render(report)


def test_a_notebook_that_is_run_but_missing_is_named(both_ways):
    _, report = both_ways({"hw.ipynb": notebook("%run util.ipynb", ANSWER)})
    assert "util.ipynb" in report.failed_cells[0].message


def test_only_a_changed_path_reaches_other_folders_and_never_a_banks(bank):
    bank.problem(reference="TWO = 2"), bank.write("m.py", ""), bank.write("w/src/m.py", "")
    assert not Solution.read(bank.write("w/a.py", "import m\n'../src'")).helpers
    cheat = "import sys; sys.path.append('../solutions/p')\nimport solution, solutions, p"
    assert not Solution.read(bank.write("w/a.py", cheat)).helpers


def test_colabs_export_is_graded(judge, bank):
    export = (
        '"""hw.ipynb\n\nMade by Colab.\n"""\n\n!pip install x\n\nif True:\n    !ls\n    TWO = 2\n'
    )
    assert judge.run(bank.problem(), bank.write("hw.py", export + ANSWER)).verdict == "accepted"
    saved = ("!pip install x" + ANSWER + "TWO = 2").replace("\n", "\r\n").encode("utf-8-sig")
    assert judge.run(bank.path, bank.write("hw.py", saved)).verdict == "accepted"
    broken = judge.run(bank.path, bank.write("hw.py", "TWO = (4\n%6 - 2\n" + ANSWER))
    assert broken.verdict == "load_error"


@pytest.mark.parametrize("given", ["", FC])
def test_watch_follows_a_package(bank, given):
    bank.write(f"w/{FC}", "from ..layers import TWO" + ANSWER)
    layers = bank.write("w/course/layers.py", "TWO = 0")
    command = ["-m", "judge", "run", bank.problem(), bank.folder / "w" / given, "--watch", "--json"]
    with subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE) as process:
        try:
            assert json.loads(process.stdout.readline())["verdict"] == "wrong_answer"
            bank.write("next.py", "TWO = 2").replace(layers)
            assert json.loads(process.stdout.readline())["verdict"] == "accepted"
        finally:
            process.kill()


def test_a_marimo_notebook_is_named(bank):
    source = (
        "import marimo\n\napp = marimo.App()\n\n@app.cell\ndef _():\n    def f(x): return 2 * x"
    )
    with pytest.raises(InputError, match="marimo notebook"):
        Solution.read(bank.write("hw.py", source))


def test_a_reference_may_be_a_package(judge, bank):
    path = bank.problem(CASES)
    bank.write("solutions/p/course/layers.py", "TWO = 2")
    bank.write(f"solutions/p/{FC}", "from ..layers import TWO" + ANSWER)
    bank.write("solutions/p/accepted/a.py", "from ..layers import TWO\ndef f(x): return x * TWO")
    assert [each.module for each in judge.solution(path, reveal=True)] == ["course.models.fc"] * 2
    assert [result.findings for result in judge.verify(path, workers=1)] == [[]]


BUILT_IN = "def twice(x): return sum([x, x])\ndef unused(x): return [max(x) for _ in x]"
USES = "\ndef f(x): return twice(x)"


@pytest.mark.parametrize(
    ("files", "breach"),
    [
        ({FC: "from ..layers import *" + USES, "course/layers.py": BUILT_IN}, "course/layers.py"),
        (
            {FC: "from course import twice" + USES, "course/layers.py": BUILT_IN}
            | {"course/__init__.py": "from .layers import twice"},
            "course/layers.py",
        ),
        (
            {
                FC: "from ..layers import back\ndef f(x): return back(x)\n" + BUILT_IN,
                "course/layers.py": "def back(x):\n    from .models.fc import twice\n    return twice(x)",
            },
            FC,
        ),
        (
            {
                "nb/hw.ipynb": notebook(
                    "import sys; sys.path.append('../src')", "from m import *" + USES
                )
            }
            | {"src/m.py": BUILT_IN},
            "src/m.py",
        ),
        ({"hw.ipynb": notebook("%run u.ipynb", USES), "u.ipynb": notebook(BUILT_IN)}, "u.ipynb"),
        ({FC: "from ..layers import *" + ANSWER, "course/layers.py": "TWO = 2\n" + BUILT_IN}, ""),
    ],
)
def test_rules_follow_an_answer_through_its_package(both_ways, files, breach):
    _, report = both_ways(files, "forbid: [sum, max]\nloops: false")
    assert report.verdict == ("rule_violation" if breach else "accepted"), render(report)
    assert breach in report.message


def test_rules_do_not_bind_the_courses_part_of_a_package(both_ways, bank):
    bank.write("problems/course/layers.py", BUILT_IN)
    _, report = both_ways({FC: "from ..layers import *" + USES}, "forbid: [sum]\nfiles: [course]")
    assert report.verdict == "accepted", render(report)
