"""APPS and TACO, with `input_output`: a program's cases, or calls of `fn_name`."""

from collections import UserList
from typing import Any

import msgspec
from msgspec import Struct

from judge.core.matching import Matching
from judge.evals.benchmarks import preludes, stored_cases
from judge.evals.records import Record, unpacked
from judge.evals.task import Task

_PRELUDE = preludes.lending(
    "typing collections heapq itertools math",
    "collections fractions heapq itertools math random sys time",
)
# Having freed a large block, glibc reuses smaller ones, as in APPS's own long-lived process.
_PRELUDE += f"from functools import lru_cache\n{preludes.NUMPY}bytes(30 << 20)\n"
_TOOL = stored_cases.Tool(4.0, Matching(relative=1e-5), _PRELUDE, wraps=True)


class Tests(Struct):
    inputs: list[Any] = []
    outputs: list[Any] = []
    fn_name: str | None = None


def task_of(record: Record) -> Task:
    tests = msgspec.convert(unpacked(record, "input_output") or {}, Tests)
    solutions = msgspec.convert(unpacked(record, "solutions") or [], list)
    return stored_cases.with_solutions(from_tests(_TOOL, record, tests), solutions)


def from_tests(tool: stored_cases.Tool, record: Record, tests: Tests) -> Task:
    """Other data sets have taken tasks from these two, and store the tests as they found them."""
    if not tests.fn_name:
        return stored_cases.program(tool, record, tests.inputs, tests.outputs)
    if tests.inputs and all(type(each) is str for each in tests.inputs):
        return stored_cases.calls_as_text(tool, record, tests.fn_name, tests.inputs, tests.outputs)
    # APPS wraps each output of most tasks in a list. The oracle knows those by their type.
    is_wrapped = all(type(each) is list and len(each) == 1 for each in tests.outputs)
    outputs = list(map(UserList, tests.outputs)) if is_wrapped else tests.outputs
    inputs = [
        list(map(_with_number_keys, given)) if type(given) is list else given
        for given in tests.inputs
    ]
    return stored_cases.calls(tool, record, tests.fn_name, inputs, outputs)


def _with_number_keys(value: Any) -> Any:
    """JSON has made strings of them."""
    if isinstance(value, dict) and all(
        type(key) is str and key.removeprefix("-").isdecimal() for key in value
    ):
        return {int(key): item for key, item in value.items()}
    return value
