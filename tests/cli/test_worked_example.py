"""The example that opens docs/verdicts.md prints what the page says."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

PAGE = Path(__file__).parents[2] / "docs/verdicts.md"


@pytest.mark.confined
def test_a_newcomer_sees_what_the_page_shows(cli, tmp_path):
    opening, rest = PAGE.read_text("utf-8").split("\n## ", 1)
    blocks = re.findall(r"(?ms)^```(\w+)\n(.*?)^```", opening)
    assert [kind for kind, _ in blocks] == ["console", "python", "console", "python", "console"]
    for kind, text in blocks:
        if kind == "python":
            (tmp_path / "hinge-loss/solution.py").write_text(text)
        for command, printed in re.findall(r"(?m)^\$ judge (.*)\n([^$]*)", text):
            finished = cli(*command.split())
            assert finished.out + finished.err == printed
    program, printed = re.findall(r"(?ms)^```\w+\n(.*?)^```", rest)[-2:]
    assert (
        subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True) == printed
    )
