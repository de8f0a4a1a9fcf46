"""BigCodeBench, whose tool runs a sample and its test as one module."""

from judge.evals.benchmarks import preludes
from judge.evals.benchmarks.adapting import as_written
from judge.evals.records import Record
from judge.evals.task import Task

_SECONDS = 240.0
_PRELUDE = "import os, sys\nfrom os import environ\n"


def task_of(record: Record) -> Task:
    task = as_written(record, **record)
    return task.with_tool(_SECONDS, _PRELUDE + preludes.imports_of(record.get("test", "")))
