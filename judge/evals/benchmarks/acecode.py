"""AceCode: a `question`, and asserts in `test_cases`."""

import msgspec
from msgspec import Struct

from judge.evals.benchmarks.adapting import as_written
from judge.evals.records import Record, unpacked
from judge.evals.replies.extraction import unfenced
from judge.evals.task import Task

_SECONDS = 16.0


class _Inference(Struct):
    completion: str = ""
    pass_rate: float = 0.0


def task_of(record: Record) -> Task:
    """It has no reference, but it stores models' answers with the share of tests they passed."""
    answers = msgspec.convert(record.get("inferences", []), list[_Inference])
    right = next((each.completion for each in answers if each.pass_rate == 1), "")
    tests = unpacked(record, "test_cases")
    return as_written(record, test_list=tests, code=unfenced("", right) or right).with_tool(
        _SECONDS
    )
