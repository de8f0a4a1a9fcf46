"""A function in a notebook earns what it would in Jupyter, run cell by cell and past errors."""

import json
import subprocess
import sys

import pytest
from msgspec.structs import replace

from judge import InputError, Solution
from judge.core.spec import NotebookLimits
from judge.report.text import render
from judge.submission import notebook

ANSWER = "def f(x):\n    return 2 * x"
USES_ONE = "def f(x):\n    return 2 * x * ONE"
BRIEF = "limits: {seconds: 0.2, memory_mb: 100}\nparameters: {x: any}\nexamples: [{input: {x: 1}, output: 2}]\nhidden: [{input: {x: 424242}, output: 848484}]"


@pytest.fixture
def run(judge, bank):
    return lambda *cells: judge.run(bank.problem(), bank.notebook(*cells))


@pytest.fixture
def briefly(judge, bank):
    problem = replace(judge.load(bank.problem(BRIEF)), notebook_limits=NotebookLimits(0.3, 9, 100))
    return lambda *cells: judge.run(problem, bank.notebook(*cells))


@pytest.mark.parametrize(
    ("cell", "error"),
    [
        ("open('data.csv')", "FileNotFoundError"),
        ("from google.colab import drive", "ModuleNotFoundError"),
        ("import okpy_client", "ModuleNotFoundError"),
        ("name = input()", "EOFError"),
        ("assert 1 == 2", "AssertionError"),
        ("return 3", "SyntaxError"),
        ("def other(x):\n    return x +", "SyntaxError"),
        ("def other(x):\n    # to do", "IndentationError"),
        ("raise NotImplementedError()", "NotImplementedError"),
        ("import sys; sys.exit()", "SystemExit"),
        ("import os; os._exit(0)", "ended its own process"),
        ("x = '\0'\0", "SyntaxError"),
        ("pip install torch", "SyntaxError"),
    ],
)
def test_a_failing_cell_costs_nothing_and_is_named(run, cell, error):
    report = run(cell, "ONE = int(1)", USES_ONE, cell)
    assert report.verdict == "accepted"
    assert [failed.cell for failed in report.failed_cells] == ["cell 1", "cell 4"]
    assert error in report.failed_cells[0].message
    assert "Went on past cell 4, line" in render(report)


@pytest.mark.parametrize(
    "cells",
    [
        ["%time ONE = 1", USES_ONE],
        ["ONE = %time 3 - 2", USES_ONE],
        ["for _ in 'a':\n    %time ONE = 1", USES_ONE],
        ["%%time\nONE = 1\n!ls", USES_ONE],
        ["%%capture\n%%time\nONE = 1", USES_ONE],
        ["pwd", ANSWER],
        ["from public_tests import *\n" + ANSWER + "\ncheck(f)"],
        ["from IPython import get_ipython", "%matplotlib inline\nONE = 1", USES_ONE],
        ["%prun -q -s time ONE = 1", USES_ONE],
        ["%env ONE=1\nimport os\nONE = int(os.environ['ONE'])", USES_ONE],
        ["?round\n" + ANSWER + "\nround?"],
        ["    def f(x):\n        return 2 * x"],
        ["%%writefile helper.py\nONE = 1", "import helper\nONE = helper.ONE", USES_ONE],
        ["%%writefile h.py\nONE = 2\n", "%%writefile -a h.py\nONE -= 1", "%run h.py", USES_ONE],
        [
            "%%writefile notes.txt\nclass starts at 1",
            "ONE = int(open('notes.txt').read()[-2:])",
            USES_ONE,
        ],
        ["%%writefile n.txt\n1", "ONE = int(open('/content/n.txt').read())", USES_ONE],
        ["%%writefile ../outside.py\nx", ANSWER],
        [ANSWER, "# Set up\n%%bash\nf=1"],
        [ANSWER, "%%html\nf = 1"],
        ["import asyncio\nONE = await asyncio.sleep(0.01, 1)", USES_ONE],
        ["get_ipython().system('ls')\nget_ipython().config.a.b = 1\nONE = 1", USES_ONE],
        ["%matplotlib inline\nONE = (7\n%6)", USES_ONE],
        ["%load_ext autoreload\nfiles = !ls\ndisplay(files)\nONE = 1", USES_ONE],
        ["from __future__ import annotations", "def f(x: Unknown):\n    return 2 * x"],
        ["if __name__ == '__main__':\n    ONE = 1", USES_ONE],
        ["import otter\nfrom math import e\nx = 1", "ONE = e / e", USES_ONE],
        ["def f(x): return 0", ANSWER + "\n1 / 0\ndef f(x): return 0"],
        ["import inspect\ndef g(): 'é'\nONE = len(inspect.getsource(g).splitlines())", USES_ONE],
        [
            "import dataclasses, pickle\n@dataclasses.dataclass\nclass P:\n    a: int",
            "ONE = pickle.loads(pickle.dumps(P(1))).a",
            USES_ONE,
        ],
    ],
)
def test_a_right_answer_is_found(run, cells):
    report = run(*cells)
    assert report.verdict == "accepted", render(report)


@pytest.mark.parametrize(
    "slow",
    [
        "while True: pass",
        "import time\nONE = time.sleep(8)",
        "ONE = sum(range(10**10))",
        "ONE = [b'x' * (64 << 20) for _ in range(8)]",
    ],
)
def test_the_run_goes_on_past_a_statement_at_a_limit(briefly, slow):
    report = briefly(f"ONE = int(1)\n{slow}\n{USES_ONE}", USES_ONE)
    assert report.verdict == "accepted"
    (failed,) = report.failed_cells
    assert (failed.cell, failed.line) == ("cell 1", 2 + slow.count("\n"))


@pytest.mark.parametrize(
    "first",
    [
        "from google.colab import drive\ndrive.mount('/content/drive')",
        "name = input()",
        "import absent",
        pytest.param("import subprocess\nsubprocess.run('true')", marks=pytest.mark.confined),
    ],
)
@pytest.mark.parametrize("rest", [ANSWER, "ONE = 1\n" + USES_ONE, "ONE = int(1)\n" + USES_ONE])
def test_what_works_only_at_home_does_not_end_its_cell(run, first, rest):
    assert run(f"{first}\n{rest}").verdict == "accepted"


@pytest.mark.parametrize(
    ("cells", "verdict", "words"),
    [
        (
            ["", "x = 1\n[].pop()\nONE = int(1)", USES_ONE],
            "runtime_error",
            "needs cell 2, which failed at line 2: IndexError",
        ),
        (
            ["ONE = sum(range(10**10))", USES_ONE],
            "runtime_error",
            "needs cell 1, which failed at line 1: It was stopped at the limit of 0.3 s for a cell",
        ),
        (
            ["1 / 0", "\n%time 1\ndef f(x):\n    return 2 *"],
            "load_error",
            "needs cell 2, which failed at line 4: SyntaxError",
        ),
        (["from lab import *", USES_ONE], "runtime_error", "needs cell 1, which failed at line 1"),
        (["1 / 0", "def g(x): 0"], "load_error", "must define `f`. It defines `g`."),
    ],
)
def test_the_cell_that_an_answer_needs_is_named(briefly, cells, verdict, words):
    report = briefly(*cells)
    assert report.verdict == verdict
    assert words in report.message and "__main__" not in report.message
    assert ("needs" in report.message) == ("needs" in words)


def test_a_traceback_names_the_cell_and_its_line(run):
    report = run("def g(x):\n    return x.nothing", "\n%%time\n!ls\ndef f(x):\n    return g(x)")
    assert [(at.file, at.line, at.code) for at in report.cases[0].traceback] == [
        ("cell 2", 5, "return g(x)"),
        ("cell 1", 2, "return x.nothing"),
    ]


def test_a_notebook_exported_as_a_script(judge, bank):
    source = f"""# In[1]:
get_ipython().run_line_magic('matplotlib', 'inline')
get_ipython().run_cell_magic('time', '', 'ONE = 1\\n')
{USES_ONE}
"""
    assert judge.run(bank.problem(), bank.write("export.py", source)).verdict == "accepted"
    broken = judge.run(bank.path, bank.write("lab.py", "import absent\n" + source))
    assert (broken.verdict, broken.failed_cells[0].cell) == ("accepted", "lab.py")
    asks = f"try:\n    get_ipython()\nexcept NameError:\n    ONE = 1\n{USES_ONE}"
    assert judge.run(bank.problem(), Solution(asks)).verdict == "accepted"
    assert judge.run(bank.problem(), Solution(asks + "\n1 / 0")).verdict == "load_error"


def test_a_notebook_as_people_save_it(judge, bank):
    cells = [
        {"cell_type": "markdown", "source": "# Hi )"},
        {"cell_type": "raw", "source": ["f = 0"]},
        {
            "cell_type": "code",
            "source": "import one\r\nimport absent\r\n",
            "outputs": [{"text": "x"}],
        },
        {"cell_type": "code", "source": ["def f(x):\r\n", "    return 2 * x * one.ONE"]},
    ]
    bank.write("one.py", "ONE = 1")
    path = bank.write("HW 1.IPYNB", json.dumps({"cells": cells}, indent=1).encode("utf-8-sig"))
    report = judge.run(bank.problem(), path)
    assert (report.verdict, report.failed_cells[0].cell) == ("accepted", "cell 3")


@pytest.mark.parametrize(
    "content", ["", "{", "[]", '{"worksheets": []}', '{"cells": [1]}', "[" * 10**5]
)
def test_what_is_no_notebook_is_refused(bank, content):
    with pytest.raises(InputError, match="not a valid notebook"):
        Solution.read(bank.write("a.ipynb", content))


def test_too_many_cells_are_refused(bank):
    with pytest.raises(InputError, match="more than 5,000 cells"):
        Solution.read(bank.notebook(*["1"] * 5001))


def test_ipython_is_loaded_only_for_its_own_syntax(bank):
    code = "import sys, judge; judge.Judge().run(*sys.argv[1:]); print('IPython' in sys.modules)"
    for cell, is_loaded in ("", "False"), ("!ls", "True"):
        command = [sys.executable, "-c", code, bank.problem(), bank.notebook(cell, ANSWER)]
        assert subprocess.check_output(command, text=True).strip() == is_loaded


def test_an_export_may_import_get_ipython(grade):
    head = "from IPython import get_ipython\nget_ipython().run_line_magic('time', 'ONE = 1')\n"
    assert grade(head + USES_ONE).verdict == "accepted"


def test_a_cell_that_would_keep_ipython_reading_fails_alone(monkeypatch, run):
    from IPython.core.inputtransformer2 import TransformerManager

    read, transform = [], TransformerManager.transform_cell
    monkeypatch.setattr(
        TransformerManager, "transform_cell", lambda *a: read.append(a[1]) or transform(*a)
    )
    report = run("!ls\n" * 2000, "%time ONE = 1", USES_ONE)
    assert report.verdict == "accepted" and read == ["%time ONE = 1"]
    assert [failed.cell for failed in report.failed_cells] == ["cell 1"]


@pytest.mark.parametrize("shown", [float("nan"), [float("-inf"), 1], "cut \ud83d", "\ude00"])
def test_an_output_that_only_jupyter_reads_costs_nothing(judge, bank, shown):
    source = ["ONE = len('\U0001f600') * (r'\\ud83d, NaN' == '\\x5cud83d, N' 'aN')\n", USES_ONE]
    cell = {"cell_type": "code", "source": source, "outputs": [{"data": {"a": shown}}]}
    path = bank.write("work/a.ipynb", json.dumps({"cells": [cell]}, indent=1).encode())
    assert judge.run(bank.problem(), path).verdict == "accepted"


@pytest.mark.parametrize(
    ("cell", "left"),
    [
        ("%reset -f", ""),
        ("%reset -sf", ""),
        ("get_ipython().reset()", ""),
        ("%reset -f out", "aa ab np"),
        ("%reset -f array", "aa np"),
        ("%reset_selective -f ^a", "np"),
        ("%xdel aa", "ab np"),
    ],
)
def test_a_reset_deletes_what_it_does_in_ipython(run, cell, left):
    check = f"ONE = [n for n in ('aa', 'ab', 'np') if n in globals()] == {left.split()}"
    report = run("import numpy as np\naa, ab = 1, np.ones(1)", cell, check, USES_ONE)
    assert report.verdict == "accepted", render(report)


def test_too_much_code_is_refused_before_any_is_parsed(bank, monkeypatch):
    monkeypatch.setattr(notebook, "parse", None)
    with pytest.raises(InputError, match="code is larger than 4 MB"):
        Solution.read(bank.notebook(*["a = 1\n" * 200_000] * 4))


def test_a_picture_in_a_cell_is_not_code(run):
    assert run("%%html\n" + "a" * (5 << 20), ANSWER).verdict == "accepted"


def test_the_trees_of_a_long_notebook_do_not_use_up_its_memory(judge, bank):
    filler = "def g(x):\n" + "    [x, x, x, x, x, x, x, x]\n" * 200
    problem = replace(judge.load(bank.problem()), notebook_limits=NotebookLimits(memory_mb=32))
    assert judge.run(problem, bank.notebook(*[filler] * 80, ANSWER)).verdict == "accepted"


@pytest.mark.parametrize("cell", ["%reset -f", "%reset_selective -f [f]", "%xdel f", "del f"])
def test_an_answer_that_is_deleted_later_still_counts(run, cell):
    assert run("ONE = int(1)", USES_ONE, cell).verdict == "accepted"


def test_a_constant_that_needs_the_work_before_it_is_not_named_as_failed(run):
    report = run("rows = list('ab')", "first = rows[0]", ANSWER)
    assert report.verdict == "accepted" and not report.failed_cells


@pytest.mark.parametrize(
    ("code", "count", "kind", "is_held"),
    [
        ("import math\nONE = math.gone()", 1, "stream", True),
        ("import math\nONE = math.gone()", 1, "error", False),
        ("import math\nONE = math.gone()", None, "stream", False),
        (
            "import sqlite3\nONE = sqlite3.connect('a.db').execute('SELECT * FROM t')",
            1,
            "stream",
            True,
        ),
        ("ONE = int(set_in_a_deleted_cell)", 1, "stream", False),
    ],
)
def test_a_cell_that_fails_only_here_holds_the_mark_back(judge, bank, code, count, kind, is_held):
    old = {"cell_type": "code", "source": code, "execution_count": count}
    cells = [old | {"outputs": [{"output_type": kind}]}, {"cell_type": "code", "source": USES_ONE}]
    report = judge.run(bank.problem(), bank.write("a.ipynb", json.dumps({"cells": cells}).encode()))
    assert report.score == 0 and ("but not in the saved notebook" in (report.held or "")) == is_held
