import json
import zipfile

import pytest

from judge import InputError, Solution
from judge.report.text import render

HEADING = "title: T\ndifficulty: easy\nstatement: S\n"
BOTH = "tests: {examples: [tests/test_basic.py], hidden: [tests/test_edges.py, tests/secret.txt]}\n"
RIGHT = "def mean(xs):\n    return sum(xs) / len(xs)\n"
WRONG = "def mean(xs):\n    print('saw', xs)\n    return xs[0]\n"
CONFTEST = "import pytest\n@pytest.fixture\ndef numbers():\n    return [1, 2, 3]\n"
BASIC = """
import unittest, pytest
from stats import mean
def test_fixture(numbers, tmp_path, capsys):
    (tmp_path / "x").write_text("1")
    assert mean(numbers) == 2
@pytest.mark.parametrize("x", [4, 5])
def test_one(x):
    assert mean([x]) == x
class TestData(unittest.TestCase):
    def test_file(self):
        self.assertEqual(mean([int(x) for x in open("data.txt").read().split()]), 15)
"""
EDGES = """
import pytest
from stats import mean
@pytest.mark.weight(3)
@pytest.mark.parametrize("x", [424242])
def test_large(x):
    assert mean([0, 2 * x]) == x
def test_data():
    assert mean([int(open("tests/secret.txt").read())]) == 737373
"""
GRADESCOPE = """
import unittest
from gradescope_utils.autograder_utils.decorators import *
from gradescope_utils.autograder_utils.files import check_submitted_files
from stats import mean
class T(unittest.TestCase):
    @weight(2)
    @number("1.1")
    def test_a(self):
        self.assertEqual(check_submitted_files(["stats.py", "other.py"]), ["other.py"])
    # About 424242.
    @weight(3)
    @visibility("after_due_date")
    def test_b(self):
        self.assertEqual(mean([0, 2 * 424242]), 424242)
    @partial_credit(5)
    def test_c(self, set_score=None):
        set_score(5 if mean([1, 3]) == 2 else 1.5)
    @hide_errors("Try again")
    def test_d(self):
        self.assertEqual(mean([1, 3]), 2)
"""


@pytest.fixture
def course(bank):
    bank.write("problems/tests/conftest.py", CONFTEST)
    bank.write("problems/tests/test_basic.py", BASIC)
    bank.write("problems/tests/test_edges.py", EDGES)
    bank.write("problems/tests/secret.txt", "737373")
    bank.write("problems/data.txt", "10 20")
    bank.write("solutions/p/stats.py", RIGHT)
    bank.write("assignments/hw.yaml", "title: H\nquestions: [{problem: p, points: 8}]\n")
    return bank.write("problems/p.yaml", HEADING + BOTH + "files: [data.txt, tests]\n")


def suite(bank, tests, reference=RIGHT, more=""):
    bank.write("problems/test_it.py", tests)
    if reference:
        bank.write("solutions/p/stats.py", reference)
    return bank.write("problems/p.yaml", HEADING + "tests: {examples: [test_it.py]}\n" + more)


def verdicts(report):
    return [case.verdict for case in report.cases]


def everything_in(folder):
    return b"".join(p.read_bytes() for p in folder.rglob("*") if p.is_file() and p.suffix != ".whl")


def test_each_test_is_a_case_and_only_an_example_is_explained(judge, course):
    grader = judge.grader(course)
    assert grader.grade(Solution(RIGHT)).score == 1
    report = grader.grade(Solution(WRONG))
    assert (report.passed, report.total, report.score) == (3, 6, 3 / 8)
    text = render(report)
    assert "assert 1 == 2" in text and "where 1 = mean([1, 2, 3])" in text and "saw [1, 2" in text
    assert "tests/test_edges.py::test_large #1" in text
    assert "424242" not in repr(report) and "848484" not in repr(report)
    assert "assert 0 == 424242" in render(grader.grade(Solution(WRONG), reveal=True))
    assert grader.grade(Solution(RIGHT), examples=True).total == 4


def test_no_hidden_file_lies_in_a_guest_that_is_shown(judge, course):
    spy = "import glob\ndef mean(xs):\n    print(sorted(glob.glob('**', recursive=True)))\n"
    printed = judge.run(course, Solution(spy)).cases[0].printed
    assert "test_basic.py" in printed and "edges" not in printed and "secret" not in printed


def test_a_failure_to_import_among_hidden_tests_shows_nothing(judge, course):
    spy = "import os\nif os.path.exists('tests/secret.txt'):\n    raise OSError(open('tests/secret.txt').read())\n"
    report = judge.run(course, Solution(spy + RIGHT))
    assert verdicts(report) == ["accepted"] * 4 + ["load_error"] * 2
    assert "737373" not in repr(report)


@pytest.mark.parametrize(
    ("code", "verdict", "words"),
    [
        ("def mean(:", "load_error", "SyntaxError"),
        ("def average(xs): ...", "load_error", "cannot import name 'mean'"),
        ("import pytest\npytest.skip('no', allow_module_level=True)", "load_error", "skipped"),
        ("import sys\nsys.exit(0)", "load_error", "SystemExit"),
        ("import pytest\ndef mean(xs): pytest.skip('no')", "wrong_answer", "skipped"),
        ("import pytest\ndef mean(xs): pytest.xfail('no')", "wrong_answer", "skipped"),
        ("import pytest\ndef mean(xs): pytest.exit('no', 0)", "runtime_error", "Exit"),
        ("import os\ndef mean(xs): os._exit(0)", "runtime_error", ""),
    ],
)
def test_getting_out_of_the_tests_earns_nothing(judge, course, code, verdict, words):
    report = judge.run(course, Solution(code))
    assert (verdicts(report), report.score) == ([verdict] * 6, 0)
    assert words in report.cases[0].message and not report.held


@pytest.mark.parametrize("reference", [RIGHT, None])
def test_the_list_of_cases_is_the_courses(judge, bank, reference):
    tests = "import stats\nif stats.mean([1]):\n    def test_a(): assert 0\ndef test_b(): pass\n"
    report = judge.run(suite(bank, tests, reference), Solution("def mean(xs): return 0"))
    assert verdicts(report) == ["load_error", "accepted"]


def test_what_the_course_skips_is_no_case(judge, bank):
    tests = """
    import pytest, unittest, stats
    @pytest.mark.skip
    def test_a(): assert 0
    @pytest.mark.xfail
    def test_b(): assert 0
    def test_c(): pytest.skip("later")
    def test_d(): pass
    @unittest.skip("old")
    class TestE(unittest.TestCase):
        def test_e(self): assert 0
    """
    report = judge.run(suite(bank, tests), Solution(RIGHT))
    assert [case.label for case in report.cases] == ["test_it.py::test_d"]


def test_a_starter_that_lacks_a_name_does_not_shorten_the_list(judge, bank):
    tests = "import pytest, stats\n@pytest.mark.skipif(not hasattr(stats, 'mean'), reason='')\ndef test_a(): assert stats.mean([1]) == 1"
    path = suite(bank, tests, None)
    bank.write("problems/stats.py", "")
    path.write_text(
        HEADING + "tests: {examples: [test_it.py], files: [stats.py], answers: [stats]}"
    )
    assert verdicts(judge.run(path, Solution("x = 1"))) == ["wrong_answer"]
    assert verdicts(judge.run(path, bank.write("stats/ann.py", RIGHT))) == ["accepted"]


def test_a_limit_costs_only_its_own_test(judge, bank):
    tests = """
    import pytest, stats
    @pytest.mark.parametrize("x", range(4))
    def test_a(x): stats.mean([])
    def test_b(): assert stats.mean([1]) == 1
    """
    path = suite(bank, tests, "def mean(xs): return 1", "limits: {seconds: 0.2}")
    report = judge.run(path, Solution("def mean(xs):\n    while not xs: pass\n    return 1"))
    assert verdicts(report) == ["time_limit"] * 3 + ["skipped", "accepted"]
    assert report.cases[0].traceback[-1].code == "while not xs: pass"


def test_a_package_that_is_missing_holds_the_mark_back(judge, course):
    assert "`absent_package`" in judge.run(course, Solution("import absent_package")).held


@pytest.mark.parametrize("margin", ["", "def mean(xs): "])
def test_a_skip_holds_the_mark_back_by_its_cause_and_not_its_words(judge, course, margin):
    def held(skip):
        return judge.run(course, Solution(f"import pytest\n{margin}pytest.{skip}")).held

    assert "not installed" in held("importorskip('absent_package', reason='Sorry')")
    assert not held("skip('could not import it', allow_module_level=True)")


def test_gradescopes_weights_credit_and_visibility(judge, bank, tmp_path):
    path = suite(bank, GRADESCOPE)
    report = judge.run(path, Solution(WRONG))
    assert [(c.weight, c.hidden) for c in report.cases] == [(2, 0), (5, 0), (0, 0), (3, 1)]
    assert report.score == pytest.approx(0.35) and report.cases[2].message == "Try again"
    judge.pack(path, out=tmp_path / "pack")
    assert b"424242" not in everything_in(tmp_path / "pack") and "424242" not in judge.show(path)
    bank.write("class/ann/stats.py", WRONG)
    judge.grade(path, bank.folder / "class/ann", tmp_path / "out", points=10, one_student=True)
    (found,) = (tmp_path / "out").rglob("results.json")
    tests = json.loads(found.read_text())["tests"]
    assert [(t["score"], t["visibility"]) for t in tests[1::2]] == [
        (1.5, "visible"),
        (0, "after_due_date"),
    ]


def test_a_hidden_test_that_cannot_be_cut_out_is_refused(judge, bank, tmp_path):
    path = suite(
        bank,
        GRADESCOPE.replace("@visibility", "@late").replace("class T", "late = visibility\nclass T"),
    )
    with pytest.raises(InputError, match="move it to a file under `hidden`"):
        judge.pack(path, out=tmp_path / "pack")
    assert not (tmp_path / "pack").exists()


def test_a_class_hands_in_files_folders_and_zips(judge, course, bank, tmp_path):
    bank.write("class/ann.py", RIGHT)
    bank.write("class/bob/hw/stats.py", "from helper import mean")
    bank.write("class/bob/hw/helper.py", RIGHT)
    bank.write("class/cy/stats.py", WRONG)
    bank.write("class/cy/tests/test_basic.py", "def test_fixture(): pass")
    bank.write("class/cy/tests/conftest.py", CONFTEST.replace("[1, 2, 3]", "[2]"))
    bank.write("class/cy/conftest.py", "import stats\nstats.mean = lambda xs: sum(xs) / len(xs)")
    with zipfile.ZipFile(bank.folder / "class/dee.zip", "w") as archive:
        archive.writestr("work/stats.py", RIGHT)
    bank.notebook("x = 1", RIGHT, name="class/eve.ipynb")
    marked = judge.grade(
        bank.folder / "assignments/hw.yaml", bank.folder / "class", tmp_path / "out", workers=1
    )
    scores = {grade.student.name: grade.score for grade in marked.grades}
    assert scores == {"ann": 1, "bob": 1, "cy": 3 / 8, "dee": 1, "eve": 1}
    assert not any(grade.doubts for grade in marked.grades)
    assert judge.run(course, bank.folder / "class/cy").score == 3 / 8


@pytest.mark.parametrize("given", ["work", "work/ml/layers.py", "work/ml/core.py", "loose"])
def test_an_answer_may_be_a_package(judge, bank, given):
    bank.write(
        "problems/hw/test_it.py", "from ml.layers import twice\ndef test_a(): assert twice(2) == 4"
    )
    bank.write("problems/hw/ml/__init__.py", "")
    bank.write("problems/hw/ml/core.py", "TWO = ...")
    tests = "tests: {folder: hw, examples: [test_it.py], files: [ml], answers: [ml]}"
    path = bank.write("problems/p.yaml", HEADING + tests)
    for folder in "work/ml", "loose":
        bank.write(f"{folder}/layers.py", "from .core import TWO\ndef twice(x): return TWO * x")
        bank.write(f"{folder}/core.py", "TWO = 2")
    assert judge.run(path, bank.folder / given).verdict == "accepted"


def test_every_command_takes_a_suite(judge, course, bank, tmp_path, cli):
    bank.write("solutions/p/mistakes/first.py", WRONG)
    (result,) = judge.verify(course, workers=1, mutants=True)
    assert not result.findings
    shown = judge.show(course)
    assert "def test_fixture" in shown and "424242" not in shown
    assignment = bank.folder / "assignments/hw.yaml"
    assert judge.copy(assignment, tmp_path / "copy").private == 2
    judge.pack(course, assignment, out=tmp_path / "pack")
    judge.start(course, tmp_path / "work")
    for folder in "pack", "work":
        assert not any(
            secret in everything_in(tmp_path / folder)
            for secret in (b"424242", b"737373", b"sum(xs)")
        )
    judge.gradescope(assignment, tmp_path / "autograder.zip")
    zipfile.ZipFile(tmp_path / "autograder.zip").extractall(tmp_path / "unzipped")
    for folder, total in ("copy", 6), ("pack", 4), ("unzipped/bank", 6):
        report = judge.run(tmp_path / folder / "problems/p.yaml", Solution(RIGHT))
        assert (report.passed, report.total) == (total, total)
    (tmp_path / "work/p/stats.py").write_text(RIGHT)
    assert "6 of 6" in cli("run", "p", "--bank", bank.folder, cwd=tmp_path / "work").out
    (tmp_path / "pack/stats.py").write_text(RIGHT)
    assert "8 of 8" in cli("run", "hw", ".", cwd=tmp_path / "pack").out


def test_a_sample_is_not_scored_on_a_suite(judge, course, bank, tmp_path):
    bank.write("problems/q.yaml", HEADING + "function: f\nexamples: [{input: {}, output: 1}]")
    lines = (json.dumps({"task_id": name, "solution": "def f(): return 1"}) for name in "pq")
    samples = bank.write("samples.jsonl", "\n".join(lines))
    judge.samples(samples, bank.folder, tmp_path / "out.jsonl", workers=1)
    results = map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines())
    assert [each["passed"] for each in results] == [None, True]


def test_verify_names_a_reference_that_fails(judge, course, bank):
    bank.write("solutions/p/stats.py", WRONG)
    (result,) = judge.verify(course, workers=1)
    assert "assert 1 == 2" in result.findings[0].message


def test_a_suite_may_have_no_example(judge, course, bank):
    course.write_text(HEADING + "tests: {hidden: [tests/test_edges.py, tests/secret.txt]}")
    assert judge.run(course, Solution(RIGHT)).passed == 2
    assert judge.run(course, Solution("def mean(:"), examples=True).verdict != "accepted"
    assert "can be imported" in judge.run(course, Solution(RIGHT), examples=True).message


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("problems/tests/test_edges.py", "def test(:", "cannot collect tests/test_edges.py"),
        ("problems/tests/conftest.py", "import absent_package", "absent_package"),
        ("problems/p.yaml", HEADING + "tests: {examples: [nothing.py]}", "nothing.py"),
        ("problems/p.yaml", HEADING + BOTH + "checker: x", "`tests` or `checker`"),
        (
            "assignments/hw.yaml",
            "title: H\nquestions: [{problem: p, points: 8}]\nfiles: [tests]",
            "give away",
        ),
    ],
)
def test_a_broken_suite_is_an_error_and_no_verdict(course, bank, judge, name, content, words):
    bank.write("assignments/tests/test_edges.py", EDGES)
    bank.write(name, content)
    with pytest.raises(InputError, match=words):
        judge.run(bank.folder / "assignments/hw.yaml", bank.write("work/stats.py", RIGHT))
