"""An assignment in show, start, run, verify, copy and pack."""

import json
import os
import subprocess
import sys
import zipfile

import pytest

from judge import Assignment, AssignmentReport, InputError, Judge, Solution

TRIPLE = "def triple(x):\n    '''Three times.'''\n    return 3 * x\n"
DATA = "files: [data/factor.txt]\n"
READS = "def double(x):\n    return int(open('data/factor.txt').read()) * x\n"


def points(report):
    return [answer.points for answer in report.questions]


@pytest.mark.parametrize(
    "broken",
    [
        "",
        "def double(x):\n    ...\n",
        "def double(x)\n    return 2 * x\n",
        "def double(x):\n    return (2 * x\n",
        "def double(x):\n    '''Twice.\n    return 2 * x\n",
        "def double(x):\n    # to do\n",
        "@cache\ndef double(x):\n\treturn 1\n        return 2\n",
        "def double(x):\nreturn 2 * x\n",
        "import otter\nassert double(1) == 2\nraise SystemExit\n",
        "%matplotlib inline\nname = input()\n",
    ],
)
def test_a_broken_answer_costs_only_its_own_question(course, judge, broken):
    for source in broken + TRIPLE, TRIPLE + broken:
        report = judge.run(course.path, Solution(source))
        assert (points(report), report.points, report.score) == ([0, 6], 6, 0.6)


def test_a_file_with_a_failing_statement_is_still_imported_as_a_module(course, judge):
    course.assign(DATA), course.write("assignments/data/factor.txt", "2")
    source = (
        "from __future__ import annotations\nimport dataclasses, pathlib\nopen('missing')\n"
        "TEXT = '''\nnot code (\n'''\n1 +\n@dataclasses.dataclass\nclass A:\n    n: int = 3\n"
        "TWO = int((pathlib.Path(__file__).parent / 'data/factor.txt').read_text())\n"
        "def double(x): return TWO * x * len(TEXT) // 12\ndef triple(x): return A().n * x\n"
        "if __name__ == '__main__':\n    TWO = 0\n"
    )
    report = judge.run(course.path, Solution(source))
    assert points(report) == [4, 6]
    assert [cell.line for cell in report.questions[0].report.failed_cells] == [3, 7]


@pytest.mark.confined
def test_no_hidden_input_crosses_to_another_questions_examples(course, cli):
    source = (
        "import os\nseen = []\n"
        "def double(x):\n    seen.append(x)\n    open('seen', 'a').write(str(x))\n    return 2 * x\n"
        "def triple(x):\n    print('saw', seen, os.path.exists('seen') and open('seen').read())\n"
    )
    result = cli("run", "hw1", course.write("a.py", source), "--bank", course.folder)
    assert "saw [] False" in result.out and "424242" not in result.out
    assert result.status == 1 and result.out.endswith("Total: 4 of 10 points.\n")


def test_show_start_and_run(course, cli):
    course.assign("  - {manual: essay, points: 2, statement: Why?}\n" + DATA)
    course.write("assignments/data/factor.txt", "2")
    shown = cli("show", "hw1", cwd=course.folder).out
    assert "## 2. Triple (6 points)" in shown and "Why?" in shown and "424242" not in shown
    assert cli("start", "hw1", cwd=course.folder).status == 0
    assert (course.folder / "hw1/data/factor.txt").exists()
    with open(course.folder / "hw1/solution.py", "a") as file:
        file.write(READS)
    report = cli("run", "hw1", "--json", cwd=course.folder).json
    assert [each["points"] for each in report["questions"]] == [4, 0, None]
    assert cli("start", "hw1", cwd=course.folder).status == 2


def test_a_program_has_a_file_of_its_own(course, judge):
    course.assign("  - {problem: echo, points: 1}\n")
    course.write(
        "problems/echo.yaml",
        "{title: E, difficulty: easy, statement: S, examples: [{stdin: a, output: a}]}",
    )
    course.write("work/echo.py", "print(input())")
    assert points(judge.run(course.path, course.write("work/hw1.py", course.RIGHT))) == [4, 6, 1]


def test_verify_and_copy_use_the_assignments_files(course, tmp_path):
    course.assign(DATA), course.write("assignments/data/factor.txt", "2")
    course.write("solutions/double/solution.py", READS)
    with Judge(course.folder) as judge:
        copied = judge.copy("hw1", tmp_path / "private")
        assert (copied.drawn, copied.private) == (0, 2)
        course.write("assignments/data/factor.txt", "5")
        for task, faults in (copied.path, [False, False]), ("hw1", [True, False]):
            assert [bool(each.findings) for each in judge.verify(task, workers=1)] == faults
        course.assign("  - {problem: tripel, points: 1}\n")
        assert "Did you mean `triple`" in str(list(judge.verify(workers=1))[-1].findings[0])


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("  - {problem: double, points: 1}", "hw1.yaml:5: `double` is a question twice"),
        ("  - {manual: Double, points: 1}", "`Double` is a question twice"),
        ("  - {manual: essay, points: -1}", "from 0 to"),
        ("  - {manual: essay, points: .nan}", "from 0 to"),
        ("  - {manual: essay}", "Missing key `points`"),
        ("  - {manual: essay, points: 2pts}", "hw1.yaml:5: .*`points`"),
        ("  - {points: 1}", "has `problem`, or `manual`"),
        ("  - {problem: double, manual: essay, points: 1}", "has no `manual`"),
        ("  - double", "Expected a mapping"),
        ("file: [a]", "Did you mean `files`"),
        ("files: [../solutions/double/solution.py]", "in or below"),
    ],
)
def test_a_fault_in_the_file_is_named(course, judge, more, cause):
    with pytest.raises(InputError, match=cause):
        judge.show(course.assign(more))


def test_the_handout(course, judge, cli, tmp_path):
    course.assign(DATA), course.write("assignments/data/factor.txt", "2")
    handout = tmp_path / "handout"
    assert judge.pack(course.path, out=handout) == ["double", "triple"]
    (wheel,) = handout.glob("*.whl")
    assert not [name for name in zipfile.ZipFile(wheel).namelist() if "solutions/" in name]
    for path in set(handout.rglob("*.*")) - {wheel}:
        assert "424242" not in path.read_text() and "* x" not in path.read_text()
    with open(handout / "hw1.py", "a") as file:
        file.write(READS)
    assert "4 of 10 points, on the examples alone" in cli("run", "hw1", "hw1.py", cwd=handout).out

    notebook = json.loads((handout / "hw1.ipynb").read_text())
    code = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    assert f"%pip install --quiet ./{wheel.name}\n" in code[0]["source"]
    code[1]["source"] = READS
    report = judge.run(course.path, course.write("done.ipynb", json.dumps(notebook).encode()))
    assert points(report) == [4, 0] and not report.questions[0].report.failed_cells

    cells = [code[0]["source"].partition("\n")[2], *(cell["source"] for cell in code[1:])]
    session = f"from IPython import InteractiveShell as S\nfor c in {cells!r}: S.instance().run_cell(c, True)"
    environment = os.environ | {"IPYTHONDIR": str(tmp_path / "ipython")}
    said = subprocess.check_output(
        [sys.executable, "-c", session], cwd=handout, env=environment, text=True
    )
    assert 0 < said.index("Accepted: 1 of 1 examples") < said.index("Wrong answer: 0 of 1")


def test_fill_and_verify_give_a_problem_its_assignments_files(course):
    course.assign(DATA), course.write("assignments/data/factor.txt", "2")
    course.write("assignments/broken.yaml", "questions: [")
    course.write("solutions/double/solution.py", READS)
    path = course.folder / "problems/double.yaml"
    path.write_text(path.read_text().replace(", output: 848484", ""))
    with Judge(course.folder) as judge:
        assert judge.fill("double").outputs == 1
        assert not next(judge.verify("double", workers=1)).findings
    assert "848484" in path.read_text() and "factor.txt" not in path.read_text()


def test_another_questions_answer_is_not_taken_for_a_misspelling(course, judge):
    path = course.folder / "problems/triple.yaml"
    path.write_text(path.read_text().replace("function: triple", "function: double2"))
    for name, is_suggested in ("double2", False), ("doubel", True):
        report = judge.run(course.path, Solution(f"def {name}(x): return 3 * x"))
        assert ("Should that replace" in report.questions[0].report.message) == is_suggested


def test_the_package_exports_an_assignments_types(course, judge):
    assert isinstance(judge.task(course.path), Assignment)
    assert isinstance(judge.run(course.path, Solution(TRIPLE)), AssignmentReport)


@pytest.mark.confined
def test_an_export_with_too_many_cells_is_bad_input_and_harms_no_one_else(course):
    source = "get_ipython().system('ls')\n" + "x = 1\n" * 5000
    with pytest.raises(InputError, match=r"Cannot grade solution\.py: it has more than 5,000"):
        Solution(source)
    ann, bob = course.grade({"ann_11_1_a.py": source, "bob_12_2_a.py": course.RIGHT}).grades
    assert "was not read: it has more than 5,000 cells" in ann.flags and bob.score == 1
    records = ({"task_id": "double", "solution": code} for code in (source, course.RIGHT))
    samples = course.write("../s.jsonl", "\n".join(map(json.dumps, records)))
    scores = course.judge.samples(samples, course.folder, course.out / "scored.jsonl", workers=1)
    assert scores.pass_at_k == {"pass@1": 0.5}


@pytest.mark.confined
@pytest.mark.parametrize("key", ["notebook: [own/hw.ipynb]", "starter: own"])
def test_a_solution_with_no_marker_is_not_handed_out(course, key):
    def pack(double, folder):
        course.write("assignments/own/hw.ipynb", course.notebook(f"import math\n{double}"))
        course.judge.pack(course.assign(key), out=course.out / folder)
        return b"".join(path.read_bytes() for path in (course.out / folder).rglob("hw.ipynb"))

    with pytest.raises(InputError, match=r"hw\.ipynb passes some cases of `double`"):
        pack("def double(x):\n    return x + 1", "unmarked")
    assert not course.out.exists()
    assert b"2 * x" not in pack("def double(x):\n    return 2 * x  # SOLUTION", "marked")
    assert b"x + 1" in pack("def double(x):\n    return x + 1  # TODO", "starter")


@pytest.mark.confined
def test_a_solved_notebook_about_variables_stays_out_of_a_starter_folder(course):
    course.write(
        "problems/triple.yaml",
        "title: T\ndifficulty: easy\nstatement: S\nvariables: [slope]\nhidden: [{output: {slope: 7}}]",
    )
    course.write("assignments/own/mine.ipynb", course.notebook("slope = 3 + 4"))
    course.write("assignments/own/hw.ipynb", course.notebook("slope = ..."))
    course.judge.pack(course.assign("starter: own"), out=course.out)
    assert [path.name for path in course.out.rglob("*.ipynb")] == ["hw.ipynb"]
