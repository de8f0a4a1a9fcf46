"""KodCode: a `question`, a `solution`, and a file for pytest."""

import msgspec
from msgspec import Struct

from judge.core.matching import Matching
from judge.evals.benchmarks import stored_cases
from judge.evals.benchmarks.adapting import as_written
from judge.evals.records import Record, literal
from judge.evals.task import Task

_SECONDS = 30.0


class _Fields(Struct):
    test: str = ""
    test_code: str = ""
    solution: str = ""
    solution_code: str = ""


class _OnlineJudge(Struct):
    stdin: list[str]
    stdout: list[str]


def task_of(record: Record) -> Task:
    fields = msgspec.convert(record, _Fields)
    test, solution = fields.test or fields.test_code, fields.solution or fields.solution_code
    if test.startswith("{") and (stored := literal(test)):
        tests = msgspec.convert(stored, _OnlineJudge)
        task = stored_cases.program(
            stored_cases.Tool(_SECONDS, Matching()), record, tests.stdin, tests.stdout
        )
        return stored_cases.with_solutions(task, [solution])
    return as_written(record, test=test, code=solution).with_tool(_SECONDS)
