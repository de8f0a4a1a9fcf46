"""The ground truth of verl's scorer, as in Eurus's rows: `inputs` and `outputs`, or asserts."""

import msgspec

from judge.core.matching import Matching
from judge.evals.benchmarks import apps, preludes, stored_cases
from judge.evals.benchmarks.adapting import as_written
from judge.evals.records import Record
from judge.evals.task import Task

_PRELUDE = preludes.CONTEST + preludes.recursion(600_000)
# The two errors are those of NumPy's `allclose`.
_TOOL = stored_cases.Tool(5.0, Matching(1e-8, 1e-5, by_line=True), _PRELUDE, wraps=True)
_SECONDS_FOR_ASSERTS = 10.0


def task_of(record: Record) -> Task:
    if asserts := record.get("assert_case"):  # Any inputs and outputs only hold their places.
        return as_written(record, test_list=asserts).with_tool(_SECONDS_FOR_ASSERTS)
    return apps.from_tests(_TOOL, record, msgspec.convert(record, apps.Tests))
