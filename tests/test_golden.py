"""The reports of the shipped solutions and mistakes, held against recorded ones.

After a change that is meant, run these tests with JUDGE_RECORD=1 and read the diff. To add a
problem, first make an empty file for it.
"""

import json
import os
import re
from pathlib import Path

import msgspec
import pytest

from judge import Grader, Solution

GOLDEN = Path(__file__).parent / "golden"
PROBLEMS = sorted(path.stem for path in GOLDEN.glob("*.json"))
FLOAT = re.compile(r"-?\d+(?:\.\d+)?e[-+]\d+|-?\d+\.\d+")


def steady(text):
    """The last digits of a float depend on the processor."""
    return FLOAT.sub(lambda number: f"{round(float(number[0]), 5) + 0.0:.4g}", text)


def digest(report):
    fields = msgspec.to_builtins(report)
    cases = fields.pop("cases")
    del fields["solution"], fields["confinement"], fields["problem"], fields["counterexample"]
    assert fields.pop("measure") is None  # None of these problems has a threshold.
    shown = next((case for case in cases if case["verdict"] != "accepted"), cases[0])
    return fields | {
        "message": steady(report.message),
        "cases": "".join(case["verdict"][0] for case in cases),
        "call": shown.get("call"),
        "actual": steady(shown.get("actual", {"text": ""})["text"]),
        "lines": [frame["code"] for frame in shown.get("traceback", ())],
    }


@pytest.mark.parametrize("problem", PROBLEMS)
def test_reports_are_as_recorded(judge, problem):
    grader = Grader(judge.sandbox, judge.load(problem), counterexamples=False)
    folder = Path(grader.problem.solutions)
    paths = [folder / "solution.py", *sorted(folder.glob("*/*.py"))]
    # Which ties NumPy's default sort reorders depends on the processor.
    paths = [path for path in paths if path.stem != "unstable_sort"]
    reports = {
        path.relative_to(folder).as_posix(): digest(grader.grade(Solution(path.read_bytes())))
        for path in paths
    }
    recorded = GOLDEN / f"{problem}.json"
    if os.environ.get("JUDGE_RECORD"):
        rows = (f"{json.dumps(name)}: {json.dumps(report)}" for name, report in reports.items())
        recorded.write_text("{\n" + ",\n".join(rows) + "\n}\n")
    assert reports == json.loads(recorded.read_text())
