"""The worked homework of docs/teacher.md."""

import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from judge import Judge

DOCS = Path(__file__).parents[2] / "docs"
FENCE = re.compile(r"(?ms)^```(\w+)\n(.*?)^```$")
BLOCKS = FENCE.findall((DOCS / "teacher.md").read_text("utf-8"))
ASSIGNMENT = BLOCKS[0][1]
WORKFLOW = FENCE.findall((DOCS / "reference/assignments.md").read_text("utf-8"))[-1][1]


def hand_in(course, folder):
    """Ann fills in the notebook. Bob, who is late, answers one question in the .py file."""
    hinge, squared = (
        (folder / f"solutions/{name}/solution.py").read_text()
        for name in ("hinge-loss", "r-squared")
    )
    notebook = json.loads((folder / "handout/hw1.ipynb").read_text())
    starters = [cell for cell in notebook["cells"] if cell["source"].startswith("def ")]
    for cell, answer in zip(starters, (hinge, squared), strict=True):
        cell["source"] = answer
    script = (folder / "handout/hw1.py").read_text() + hinge
    files = {"ann_101_1_hw1.ipynb": json.dumps(notebook), "bob_LATE_102_2_hw1.py": script}
    (folder / "submissions.zip").write_bytes(course.zip(files))


@pytest.mark.confined
def test_the_worked_homework(cli, course, tmp_path):
    folder = course.write("../new/assignments/hw1.yaml", ASSIGNMENT).parents[1].resolve()
    for kind, text in BLOCKS:
        if kind == "csv":
            path = folder / "grades/adjustments.csv"
            assert path.read_text("utf-8-sig").startswith(text.partition("\n")[0])
            path.write_text(text)
        for command, output in re.findall(r"(?m)^\$ judge (.*)\n((?:[^$].*\n)*)", text):
            result, output = cli(*shlex.split(command), cwd=folder), output.removesuffix("...\n")
            assert result.status == 0 and result.out.startswith(output), result.out + result.err
            if command.startswith("pack"):
                hand_in(course, folder)
    with Judge(folder) as judge:
        marked = judge.grade("hw1", folder / "submissions.zip", folder / "grades")
    assert [(each.student.name, each.score) for each in marked.grades] == [
        ("ann", 1),
        ("bob", 0.64),
    ]
    course.out = folder / "grades"
    assert [row["Homework 1"] for row in course.table("canvas.csv")] == ["10", "10", "6.4"]


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_the_workflow_is_valid():
    subprocess.run(["actionlint", "-"], input=WORKFLOW, text=True, check=True)
