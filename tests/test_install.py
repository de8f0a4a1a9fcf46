"""The package as users get it: installed outside the checkout."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from judge.sandbox.backends.landlock import usable_abi

ROOT = Path(__file__).parents[1]
PROBLEM = "gradient-descent-matrix"


def uv(*arguments):
    subprocess.run([sys.executable, "-m", "uv", "--quiet", *arguments], check=True)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_brings_the_bank_and_grades(tmp_path, source):
    if source == "wheel":
        uv("build", "--wheel", ROOT, "--out-dir", tmp_path)
        (target,) = tmp_path.glob("*.whl")
    elif (ROOT / ".git").exists() and shutil.which("git"):
        target = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this is not a git checkout")
    uv("venv", "--python", sys.executable, tmp_path / "venv")
    uv("pip", "install", "--python", tmp_path / "venv", target)
    (command,) = [p for p in (tmp_path / "venv").glob("*/judge*") if p.is_file()]
    (reference,) = (tmp_path / "venv").rglob(f"judge/bank/solutions/{PROBLEM}/solution.py")

    def run(code):
        (tmp_path / "solution.py").write_text(code)
        return json.loads(
            subprocess.run(
                [command, "run", PROBLEM, "--json"], cwd=tmp_path, capture_output=True
            ).stdout
        )

    assert run(reference.read_text())["verdict"] == "accepted"
    assert "twice the size" in run(reference.read_text().replace("/ m", "/ m * 2"))["hint"]
    cell = {"cell_type": "code", "source": "%matplotlib inline\n" + reference.read_text()}
    (tmp_path / "answer.ipynb").write_text(json.dumps({"cells": [cell]}))
    subprocess.run([command, "run", PROBLEM, "answer.ipynb"], cwd=tmp_path, check=True)
    if source == "wheel":
        assert target.stat().st_size < 5_000_000
    if usable_abi():
        assert "does not allow" in run(f"open({str(reference)!r})")["message"]
        assert (
            run(f"from judge.bank.solutions import *\n{reference.read_text()}")["verdict"]
            == "load_error"
        )
