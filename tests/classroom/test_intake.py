"""What a student hands in reaches the guest as they had it, or the teacher is told."""

import json

import pytest

from judge import InputError, Solution
from judge.classroom.intake.one_student import read_folder
from judge.submission import data_files as data
from judge.submission.attempts import is_attempt

pytestmark = pytest.mark.confined
DOUBLE, TRIPLE = "def double(x):\n    return 2 * x\n", "def triple(x):\n    return 3 * x\n"
STARTER = "def triple(x):\n    ...\n"
FC = "from ..layers import double\ndef triple(x):\n    return double(x) + x\n"
UUID = "0b1c2d3e-4f50-4a6b-8c7d-9e0f1a2b3c4d"
PROGRAM = """\
title: T
difficulty: easy
statement: S
examples: [{{stdin: "1", output: "{0}"}}]
hidden: [{{stdin: "0", output: "0"}}]
"""


def outcome(marked):
    return {grade.student.name: (grade.points(10), bool(grade.held)) for grade in marked.grades}


def doubts(course, files):
    course.hand_in(files)
    return read_folder(str(course.folder / "class"), course.judge.task(course.path)).doubts()


def test_a_package_from_a_course_system(course):
    package = {"course/layers.py": DOUBLE, "course/models/fc.py": FC}
    files = {f"Al_1_assignsubmission_file/hw/{name}": code for name, code in package.items()}
    files["ann_11_1_hw.zip"] = course.zip(package)
    files["bob_12_2_course.zip"] = course.zip({"layers.py": DOUBLE, "models/fc.py": FC})
    files["cy_13_3_hw.ipynb"] = course.notebook(
        "from lib.n import N", DOUBLE, TRIPLE.replace("3", "N")
    )
    files["cy_13_4_lib.zip"] = course.zip({"lib/n.py": "N = 3"})
    assert set(outcome(course.grade(files)).values()) == {("10", False)}


def test_run_grades_a_folder_a_zip_or_a_module(course, cli):
    course.assign("submit: [one.txt]\n")
    fc = FC.replace("+ x", "+ x * int(open('one.txt').read())")
    package = {"course/layers.py": DOUBLE, "course/models/fc.py": fc, "one.txt": "1"}
    course.hand_in(package)
    packed, folder = course.write("hw.zip", course.zip(package)), course.folder / "class"
    for work in packed, folder / "course/models/fc.py":
        assert course.judge.run(course.path, work).points == 10
    assert course.judge.run(course.folder / "problems/double.yaml", folder).score == 1
    (folder / "one.txt").unlink()
    result = cli("run", "hw1", "class", "--json", cwd=course.folder)
    assert result.json["points"] == 4 and "one.txt was not handed in" in result.err
    with pytest.raises(InputError, match=r"no \.py file or notebook"):
        course.judge.run(course.path, course.write("empty/a.pdf", "").parent)


def test_the_file_that_assigns_the_variables_is_graded(course):
    cases = "variables: [slope, bias]\nhidden: [{output: {slope: 2, bias: 1}}]"
    path = course.write("problems/fit.yaml", f"title: T\ndifficulty: easy\nstatement: S\n{cases}")
    problem = course.judge.load(path)
    done = course.notebook("slope = ...", "if True:\n    slope, bias = 2, 1")
    others = {"solution.py": "slope = ...\nbias = ...", "z.py": "def f():\n    slope = g(bias=1)"}
    course.hand_in({"hw.ipynb": done} | others)
    report = course.judge.run(problem, course.folder / "class")
    assert report.solution.endswith("hw.ipynb") and report.verdict == "accepted"
    starter, other = map(Solution, others.values())
    assert starter.defines(problem) and not other.defines(problem)
    assert not is_attempt(starter, problem) and is_attempt(Solution("bias = 0"), problem)


def test_answers_win_over_the_courses_starters_and_other_edits_do_not(course):
    course.assign("files: [course]\n")
    course.write("assignments/course/layers.py", "def double(x):\n    out = None\n    return out")
    course.write("assignments/course/models/fc.py", STARTER)
    course.write("assignments/course/tools.py", "N = 0\n")
    edited = {"course/layers.py": DOUBLE, "course/tools.py": "N = 3"}
    edited["course/models/fc.py"] = "from ..tools import N\n" + TRIPLE.replace("3", "N")
    same = edited | {"course/tools.py": "N = 0\r\n"}
    files = {"ann_11_1_layers.py": DOUBLE, "ann_11_2_fc-1.py": FC}
    files |= {"bob_12_3_hw.zip": course.zip(edited), "cy_13_4_hw.zip": course.zip(same)}
    files["di_14_5_hw.zip"] = course.zip(edited | {"course/tools.py": "N = 0  # Mine."})
    marked = course.grade(files)
    assert list(outcome(marked).values()) == [
        ("10", False),
        ("4", True),
        ("4", False),
        ("4", False),
    ]
    assert ["course/tools.py differs" in grade.flags for grade in marked.grades] == [0, 1, 0, 1]
    assert "tools" not in marked.grades[1].helpers
    assert "course's own copy" in dict(marked.ignored)["bob_12_3_hw.zip/course/tools.py"]


def test_canvas_numbers_are_taken_off_unless_the_assignment_asks_for_them(course):
    for number in 1, 2:
        course.write(f"problems/task-{number}.yaml", PROGRAM.format(number))
    questions = "[{problem: task-1, points: 5}, {problem: task-2, points: 5}]"
    course.write("assignments/hw1.yaml", f"title: T\nquestions: {questions}")
    one, two = "print(input())", "print(2 * int(input()))"
    files = {"ann_11_1_task-1.py": one, "ann_11_2_task-2.py": two, "cy_13_6_task-1.py": one}
    files |= {"bob_12_3_task-1-3.py": one, f"bob_12_4_task-2-{UUID}.py": "import utils"}
    files |= {f"bob_12_5_utils-{UUID}.py": two}
    assert outcome(course.grade(files)) == {
        "ann": ("10", False),
        "bob": ("10", False),
        "cy": ("5", False),
    }


def test_each_students_own_data_reaches_their_answer(course, monkeypatch):
    monkeypatch.setattr(data, "MAX_DATA_BYTES", 5)
    course.assign("submit: [out/n.txt]\n")
    reads = DOUBLE + TRIPLE.replace("3", "int(open('out/n.txt').read())")
    files = {f"{who}_1_hw.py": reads for who in ("ann_11", "bob_12", "cy_13", "di_14")}
    files |= {"ann_11_2_n-1.txt": "3", "bob_12_2_n.txt": "4", "di_14_2_n.txt": "3" + " " * 9}
    marked = course.grade(files)
    assert outcome(marked) == {
        "ann": ("10", False),
        "bob": ("4", False),
        "cy": ("4", True),
        "di": ("4", True),
    }
    ann, _, cy, di = marked.grades
    assert ann.helpers == "ann_11_2_n-1.txt"
    assert "out/n.txt was not handed in" in cy.flags and "larger than" in di.flags


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ([("markdown", f"Mine:\n\n```python\n{TRIPLE}```"), ("code", STARTER)], "in cell 2 of"),
        ([("markdown", f"It's this.\n{TRIPLE}That's all.")], "not a code cell"),
        ([("raw", TRIPLE)], "not a code cell"),
        ([("code", TRIPLE), ("code", STARTER)], "a later copy of the starter hides"),
        ([("markdown", f"Write:\n```\n{STARTER}```"), ("code", STARTER)], None),
        ([("raw", TRIPLE.replace("3", "4")), ("code", STARTER), ("code", TRIPLE)], None),
    ],
)
def test_an_answer_that_cannot_run_is_in_doubt(course, cells, words):
    saved = [{"cell_type": kind, "source": text} for kind, text in [("code", DOUBLE), *cells]]
    found = doubts(course, {"hw.ipynb": json.dumps({"cells": saved})})
    assert words in found.pop("triple") if words else not found
    assert not found
