"""DeepMind's CodeContests, as Hugging Face stores it."""

from typing import Any

import msgspec
from msgspec import Struct

from judge.core.matching import Matching
from judge.errors import InputError
from judge.evals.benchmarks import stored_cases
from judge.evals.records import Record
from judge.evals.task import Task

_TOOL = stored_cases.Tool(10.0, Matching(1e-5, 0, ignore_case=True))
_PYTHON_3 = (3, "PYTHON3")


class _Tests(Struct):
    input: list[str] = []
    output: list[str] = []


class _Solutions(Struct):
    language: list[int | str] = []
    solution: list[str] = []


def task_of(record: Record) -> Task:
    if record.get("input_file") or record.get("output_file"):
        raise InputError("its programs must use named files, and not standard input and output")
    groups = [_tests(record.get(f"{kind}_tests")) for kind in ("public", "private", "generated")]
    inputs = [given for group in groups for given in group.input]
    outputs = [printed for group in groups for printed in group.output]
    stored = msgspec.convert(record.get("solutions", {}), _Solutions)
    pairs = zip(stored.language, stored.solution, strict=False)
    solutions = (code for language, code in pairs if language in _PYTHON_3)
    return stored_cases.with_solutions(
        stored_cases.program(_TOOL, record, inputs, outputs), solutions
    )


def _tests(stored: Any) -> _Tests:
    if isinstance(stored, list):
        return _Tests(*stored_cases.columns(stored))
    return msgspec.convert(stored or {}, _Tests)
