"""A solution's own modules, and the files that a problem gives."""

import subprocess
import sys

import pytest

from judge import InputError, Solution

BODY = "parameters: {x: any}\nexamples: [{input: {x: 1}, output: 2}]\nhidden: [{input: {x: 2}, output: 4}]\n"
TWO = "import {0}\ndef f(x): return {0}.TWO * x"


@pytest.mark.parametrize(
    "files",
    [
        {"solution.py": TWO.format("bisect"), "bisect.py": "TWO = 2"},
        {"solution.py": TWO.format("numpy"), "numpy.py": "TWO = 2"},
        {"solution.py": TWO.format("guest"), "guest.py": "TWO = 2"},
        {"solution.py": "import os\ndef f(x): return x * len(os.pardir)", "os.py": "1 / 0"},
        {
            "solution.py": TWO.format("utils"),
            "utils/__init__.py": "from .a import *",
            "utils/a.py": "from b import TWO",
            "b.py": "TWO = 2",
        },
        {"solution.py": TWO.format("lib.maths"), "lib/maths.py": "TWO = 2"},
        {
            "solution.py": "import importlib\ndef f(x): return importlib.import_module('m').TWO * x",
            "m.py": "TWO = 2",
        },
    ],
)
@pytest.mark.confined
def test_run_and_grade_import_what_plain_python_does(judge, bank, files):
    for name, source in files.items():
        folder = bank.write(f"class/ann/{name}", source).parents[name.count("/")]
    plain = [sys.executable, "-B", "-c", "import solution; print(solution.f(2))"]
    assert subprocess.check_output(plain, cwd=folder, text=True).strip() == "4"
    assert judge.run(bank.problem(), folder / "solution.py").verdict == "accepted"
    marked = judge.grade(bank.path, folder, bank.folder / "out", workers=1)
    assert [grade.verdict for grade in marked.grades] == ["accepted"]


def test_a_comment_brings_no_module_and_any_file_has_helpers(judge, bank):
    bank.write("w/private.py", "")
    bank.write("w/solution.py", "def f(x): return 2 * x")
    path = bank.write("w/hw.py", "from solution import f  # import private\n'import private'")
    assert set(Solution.read(path).helpers) == {"solution.py"}
    assert judge.run(bank.problem(), path).verdict == "accepted"


def test_a_banks_own_folders_are_no_helpers(judge, bank):
    problem = bank.problem(reference="def f(x): return 2 * x")
    cheat = bank.write("solution.py", "from solutions.p.solution import f")
    assert judge.run(problem, cheat).verdict == "load_error"


def test_a_right_solution_may_bear_the_name_of_what_it_imports(judge, bank):
    right = "import fractions\ndef f(x): return fractions.Fraction(2) * x"
    path = bank.problem(BODY, right, accepted_fractions=right, accepted_other=right)
    assert [result.findings for result in judge.verify(path)] == [[]]


def test_text_is_a_solution_too(judge, bank):
    source = "# coding: latin-1\nimport two\ndef f(x): return two.TWO * len('é') * x"
    assert judge.run(bank.problem(), Solution(source, helpers={"two.py": "TWO = 2"})).score == 1
    with pytest.raises(InputError, match="relative"):
        Solution("", helpers={"../two.py": ""})


def test_a_problems_files_win_and_stay_as_they_are(judge, bank):
    bank.write("problems/data/train.csv", "2")
    bank.write("problems/utils.py", "def two(): return int(open('data/train.csv').read())")
    grader = judge.grader(bank.problem(BODY + "files: [data, utils.py]"))
    source = "import utils\nTWO = utils.two()\nopen('data/train.csv', 'w').write('9')\ndef f(x): return TWO * x"
    own = {"utils.py": "1 / 0", "utils/__init__.py": "1 / 0", "data/train.csv": "9"}
    for helpers in {}, own, {}:
        assert grader.grade(Solution(source, helpers=helpers)).verdict == "accepted"
    assert (bank.folder / "problems/data/train.csv").read_text() == "2"
    judge.pack(bank.path, out=bank.folder / "pack")
    assert judge.run(bank.folder / "pack/problems/p.yaml", Solution(source)).verdict == "accepted"


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("gone.csv", "No such file"),
        ("../solutions/p/solution.py", "in or below"),
        ("p.yaml", "holds answers"),
    ],
)
def test_a_file_that_cannot_be_given_is_named(judge, bank, name, words):
    with pytest.raises(InputError, match=rf"p\.yaml:8: .*{words}"):
        judge.load(bank.problem(BODY + f"files: ['{name}']", ""))
