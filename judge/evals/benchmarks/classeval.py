"""ClassEval: a whole class, with tests for unittest."""

import msgspec
from msgspec import Struct

from judge.evals.benchmarks import preludes
from judge.evals.benchmarks.adapting import as_written
from judge.evals.records import Record
from judge.evals.task import Task

_SECONDS = 30.0  # Its tool gives 5 s to each class of tests, and a task has about six.


class _Fields(Struct):
    class_name: str
    test: str
    solution_code: str = ""
    import_statement: list[str] = []


def task_of(record: Record) -> Task:
    fields = msgspec.convert(record, _Fields)
    imports = "\n".join(fields.import_statement)
    task = as_written(
        record,
        test=fields.test,
        test_imports=fields.import_statement,
        code=fields.solution_code,
        entry_point=fields.class_name,
    )
    return task.with_tool(_SECONDS, preludes.imports_of(fields.test) + imports)
