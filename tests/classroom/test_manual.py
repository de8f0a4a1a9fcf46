"""The worked homework of docs/grading.md."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs/grading.md").read_text("utf-8")
BLOCKS = re.findall(r"(?ms)^```(\w+)\n(.*?)^```$", PAGE)
ASSIGNMENT, WORKFLOW = (text for kind, text in BLOCKS if kind == "yaml")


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
            result = cli(*shlex.split(command), cwd=folder)
            assert result.status == 0 and result.out.startswith(output), result.out + result.err
            if command.startswith("pack"):
                hand_in(course, folder)
    (_, program), (_, printed) = BLOCKS[-2:]
    assert (
        subprocess.check_output([sys.executable, "-c", program], cwd=folder, text=True) == printed
    )
    course.out = folder / "grades"
    assert [row["Homework 1"] for row in course.table("canvas.csv")] == ["10", "10", "6.4"]


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_the_workflow_is_valid():
    subprocess.run(["actionlint", "-"], input=WORKFLOW, text=True, check=True)
