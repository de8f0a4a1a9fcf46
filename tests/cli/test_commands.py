import json
import os
import subprocess
import sys
import time

import pytest

from judge.report.markdown.to_terminal import plain_maths

RIGHT = "def f(x): return 2 * x"


def test_from_starter_to_verdict(cli, tmp_path):
    problem = "gradient-descent-simple"
    assert cli("start", problem).status == 0
    starter = tmp_path / problem / "solution.py"
    result = cli("run", problem)
    assert result.status == 1
    assert "returned None" in result.out and str(starter.relative_to(tmp_path)) in result.out
    starter.write_text("def gradient_descent(*_): return 1.9715, 0.0649")
    assert cli("start", problem).status == 2
    lines = cli("run", problem, "--examples").out.splitlines()
    at = lines.index("  actual    (1.9715, 0.0649)")
    assert lines[at - 1 : at + 2 : 2] == ["  expected  [1.9715, 0.0647]", " " * 26 + "^"]


def test_the_json_report(cli, bank):
    solution = bank.write("solution.py", "def f(x): return 3")
    bank.problem()
    result = cli("run", "p", "--json", cwd=bank.folder)
    report = result.json
    assert result.status == 1
    assert "--reveal" in report.pop("message")
    assert report.pop("confinement") in ("full", "partial")
    assert report == {
        "format": 1,
        "problem": "p",
        "solution": solution.name,
        "verdict": "wrong_answer",
        "score": 1 / 3,
        "passed": 1,
        "total": 3,
        "scope": "all",
        "hint": None,
        "counterexample": None,
        "import_failure": None,
        "measure": None,
        "cases": [
            {"name": "example 1", "hidden": False, "verdict": "accepted", "call": "f(x=1.5)"}
            | {"expected": {"text": "3.0", "marks": []}, "actual": {"text": "3", "marks": []}},
            {"name": "hidden 1", "hidden": True, "verdict": "wrong_answer"},
            {"name": "hidden 2", "hidden": True, "verdict": "wrong_answer"},
        ],
    }
    assert "424242.25" in cli("run", "p", "--reveal", cwd=bank.folder).out


def test_a_syntax_error_is_shown_once(cli, bank):
    out = cli("run", bank.problem(), bank.write("s.py", "\ndef f(x:\n")).out
    assert out.count("SyntaxError") == 1 and "line 2" in out


def test_output_cannot_drive_the_terminal(cli, bank):
    source = r"def f(x): print('\x1b[2J\r'); raise ValueError('\x1b]0;\udc80\x9b')"
    for options in [], ["--json"]:
        out = cli("run", bank.problem(), bank.write("s.py", source), *options).out
        assert "\\x1b[2J" in out and not {"\x1b", "\x9b"} & set(out)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["run", "gradient-descent-simpel"], "Did you mean `gradient-descent-simple`"),
        (["run", "gradient-descent-simple"], "judge start"),
        (["run", "gradient-descent-simple", "gone.py"], "Cannot read gone.py"),
        (["run", "gone.yaml"], "no problem file"),
        (
            ["run", "bank/problems/p.yaml", "bank/s.py", "--python", "no-such-python"],
            "no-such-python",
        ),
        (["list", "--bank", "nowhere"], "not a bank"),
        (["show", "bank/problems/bad.yaml"], "bad.yaml:1: Unknown key"),
        (["rnu"], "invalid choice"),
        (["samples", "a", "--tasks", "b", "--out", "c", "--k", "0"], "not between"),
    ],
)
def test_wrong_input_exits_2(cli, bank, arguments, words):
    bank.problem()
    bank.write("s.py", RIGHT)
    bank.write("problems/bad.yaml", "tilte: x")
    result = cli(*arguments)
    assert (result.status, result.out) == (2, "")
    assert words in result.err


def test_python_may_be_a_name_on_the_path(cli, bank):
    folder, name = os.path.split(sys.executable)
    solution = bank.write("s.py", "import yaml\n" + RIGHT)
    assert cli("run", bank.problem(), solution, "--python", name, PATH=folder).status == 0


def test_a_broken_checker_exits_3(cli, bank):
    problem = bank.problem("checker: 'check = None'\nexamples: [{output: 1}]")
    result = cli("run", problem, bank.write("s.py", "def f(): return 1"), "--json")
    assert (result.status, result.json["verdict"], result.json["score"]) == (3, "judge_error", None)


def test_list_filters_and_survives_a_broken_file(cli, bank):
    found = cli("list", "--json", "--topic", "linear regression", "--difficulty", "HARD").json
    assert "gradient-descent-simple" in [problem["id"] for problem in found]
    assert {problem["difficulty"] for problem in found} == {"hard"}
    bank.problem()
    bank.write("problems/bad.yaml", "[")
    result = cli("list", "--bank", bank.folder)
    assert (result.status, result.out.split()) == (2, ["p", "T", "easy"])
    assert "bad.yaml" in result.err


def test_the_users_bank_comes_before_the_shipped_one(cli, bank):
    bank.problem().rename(bank.path.with_name("gradient-descent-simple.yml"))
    assert cli("show", "gradient-descent-simple", cwd=bank.folder).out.startswith("# T\n")
    assert (
        "normal equation" in cli("show", "gradient-descent-matrix", "--teach", cwd=bank.folder).out
    )
    assert "4242" not in cli("--bank", bank.folder, "show", "gradient-descent-simple").out


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\frac{a+b}{2m}", "(a+b)/(2m)"),
        (r"\ln \frac{a_{i}}{b}", "ln((a_i)/b)"),
        (r"\det A \ne 0", "det A ≠ 0"),
        (r"\hat y \sqrt {x}", "ŷ √(x)"),
        (r"e^{z_i - m}", "e^(z_i - m)"),
        (r"\max(0, \lVert w \rVert)", "max(0, ‖w ‖)"),
    ],
)
def test_maths_keeps_its_meaning_in_a_terminal(latex, text):
    assert plain_maths(latex).replace(" ", "") == text.replace(" ", "")


def test_watch_grades_each_save(bank):
    solution = bank.write("s.py", "def f(x): return 0")
    command = [sys.executable, "-m", "judge", "run", bank.problem(), solution, "--watch", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            assert json.loads(process.stdout.readline())["verdict"] == "wrong_answer"
            bank.write("next.py", RIGHT).replace(solution)
            assert json.loads(process.stdout.readline())["verdict"] == "accepted"
        finally:
            process.kill()


def test_watch_follows_the_program_of_an_assignment(bank):
    heading = "title: T\ndifficulty: easy\nstatement: S\n"
    bank.write("problems/echo.yaml", heading + "examples: [{stdin: a, output: a}]")
    homework = bank.write(
        "assignments/hw.yaml", "title: T\nquestions: [{problem: echo, points: 1}]"
    )
    solution, program = bank.write("w/solution.py", ""), bank.write("w/echo.py", "print('b')")
    command = [sys.executable, "-m", "judge", "run", homework, solution, "--watch", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            assert json.loads(process.stdout.readline())["verdict"] == "wrong_answer"
            bank.write("next.py", "print(input())").replace(program)
            assert json.loads(process.stdout.readline())["verdict"] == "accepted"
        finally:
            process.kill()


@pytest.mark.confined
def test_doctor(cli):
    full, partial = cli("doctor", "--json"), cli("doctor", "--json", JUDGE_LANDLOCK_ABI="0")
    assert (full.status, full.json["confinement"]) == (0, "full"), full.out
    assert (partial.status, partial.json["confinement"]) == (1, "partial")
    assert all(
        check["ok"] != check["name"].startswith("refuses") for check in partial.json["checks"]
    )
    assert "--allow-unconfined" in partial.json["advice"]


def test_watch_follows_modules_and_the_problem_and_shows_no_overtaken_verdict(bank):
    solution = bank.write("work/s.py", "from parts.two import TWO\ndef f(x): return TWO * x")
    command = [sys.executable, "-m", "judge", "run", bank.problem(), solution, "--watch", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:

        def verdict_after(name, text):
            bank.write("next", text).replace(bank.folder / name)
            return json.loads(process.stdout.readline())["verdict"]

        try:
            assert json.loads(process.stdout.readline())["verdict"] == "load_error"
            bank.write("parts/two.py", "TWO = 3").parent.rename(solution.with_name("parts"))
            assert json.loads(process.stdout.readline())["verdict"] == "wrong_answer"
            bank.write("work/.s.py.swp", "An editor's own file is no save.")
            assert verdict_after("work/parts/two.py", "TWO = 2") == "accepted"
            changed = bank.path.read_text().replace("output: -4", "output: 4")
            assert verdict_after("problems/p.yaml", changed) == "wrong_answer"
            bank.write("work/s.py", "import time\ntime.sleep(2)\n1 / 0")
            time.sleep(0.1)
            assert verdict_after("work/s.py", "def f(x): return abs(2 * x)") == "accepted"
        finally:
            process.kill()


def test_watch_grades_once_a_missing_data_file_appears(bank):
    problem, solution = bank.problem(), bank.write("work/s.py", RIGHT)
    bank.path.write_text(bank.path.read_text() + "\nfiles: [d.csv]\n")
    command = [sys.executable, "-m", "judge", "run", problem, solution, "--watch", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            assert b"d.csv" in process.stderr.readline()
            bank.write("problems/d.csv", "1")
            assert json.loads(process.stdout.readline())["verdict"] == "accepted"
        finally:
            process.kill()
